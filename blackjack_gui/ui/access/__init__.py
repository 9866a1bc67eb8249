"""Makes the window usable with a screen reader."""
