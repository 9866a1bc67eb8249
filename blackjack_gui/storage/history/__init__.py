"""The SQLite database of rounds and decisions, with the game in progress."""
