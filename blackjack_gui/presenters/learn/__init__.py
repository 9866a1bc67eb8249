"""The Learn screen: its two courses, their drills, and the run in progress."""
