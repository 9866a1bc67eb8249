"""This package defines the side bets, reads their pay tables, and settles wagers on them."""
