"""The table, with the trainer at its side."""
