"""This package defines a player's stored rounds and answers, and totals them."""
