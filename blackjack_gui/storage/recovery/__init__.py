"""This package keeps backups, and handles a damaged file or a disk that refuses to write."""
