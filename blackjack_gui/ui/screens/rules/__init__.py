"""The rules being edited, and what they cost."""
