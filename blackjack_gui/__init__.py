"""Blackjack Trainer. The public Python interface is `blackjack_gui.api`."""

__version__ = "1.0.0"
NAME = "Blackjack Trainer"
