"""Blackjack Trainer. The public Python interface is `blackjack_gui.api`."""

__version__ = "2.0.0"
NAME = "Blackjack Trainer"
# For a process that draws no frames. Python's own 700 spends a fifth of a start on finding nothing.
OBJECTS_BETWEEN_COLLECTIONS = 100_000
