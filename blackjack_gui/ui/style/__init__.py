"""This package holds the window's colours, type, spacing and number formats."""
