"""This package deals rounds: it holds the shoe, the seats, the table and a round's events."""
