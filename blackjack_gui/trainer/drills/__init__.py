"""This package supplies each drill's questions, and decides the order of asking."""
