"""Plumbing for files: the program's folders, atomic writes, text, and the log."""
