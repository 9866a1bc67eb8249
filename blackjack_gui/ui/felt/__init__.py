"""This package draws the felt and what lies on it, for play, drills and review."""
