"""This package holds a counter's set-up and current count, and grades their bets."""
