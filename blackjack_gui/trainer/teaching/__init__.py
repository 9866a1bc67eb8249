"""The pages that lessons show before their questions, and the lessons on a real table."""
