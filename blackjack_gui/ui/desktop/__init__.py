"""This package deals with the desktop: its keyboard, clipboard, displays and sound."""
