"""This package runs the game behind the window: table play, drills, and what both use."""
