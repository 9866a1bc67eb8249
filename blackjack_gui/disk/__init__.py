"""This package has the basics of file access: folders, atomic writes, text and the log."""
