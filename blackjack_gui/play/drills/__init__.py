"""A drill, a lesson or an exam in progress."""
