"""The computer around the window: its keyboard, clipboard, displays and sound."""
