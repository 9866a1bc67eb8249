"""This package writes the pages of the lessons, and the quiz on a real table."""
