"""The felt and what lies on it, for play, drills and review."""
