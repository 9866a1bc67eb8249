"""This package plays rounds as fast as it can, for a plain average that checks the main kernel."""
