"""This package puts into words why a play is right."""
