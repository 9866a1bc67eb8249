"""This package reads and writes games and hands as players do, such as `6D H17` and `A7`."""
