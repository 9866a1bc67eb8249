"""Dealing rounds: the shoe, the seats, and the events that a round gives rise to."""
