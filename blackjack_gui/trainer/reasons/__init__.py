"""Puts into words why a play is right."""
