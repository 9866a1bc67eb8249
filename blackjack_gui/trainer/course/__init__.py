"""What there is to learn of basic strategy, and the lessons that teach it."""
