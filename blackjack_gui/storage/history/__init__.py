"""This package keeps the SQLite database of rounds and decisions, with the game in progress."""
