"""A trip to the casino, and what a count would make of it."""
