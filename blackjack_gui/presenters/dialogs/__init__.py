"""This package presents the dialogs that belong to no one screen."""
