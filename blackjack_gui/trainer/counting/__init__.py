"""How a player counts: their set-up, the count they should hold, and their bets."""
