"""This package runs a sitting at the table, with its bets, its coach and its saved game."""
