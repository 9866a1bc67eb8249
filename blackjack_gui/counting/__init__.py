"""This package holds the arithmetic of card counting: systems, indices, bet ramps and risk."""
