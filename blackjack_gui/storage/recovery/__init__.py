"""Backups, and what is done when a stored file is damaged or the disk refuses."""
