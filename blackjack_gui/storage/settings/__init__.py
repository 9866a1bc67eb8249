"""This package holds the player's settings, and keeps them in a TOML file."""
