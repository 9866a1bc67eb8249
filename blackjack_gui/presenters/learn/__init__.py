"""This package presents the Learn screen: two courses, their drills, and the run in progress."""
