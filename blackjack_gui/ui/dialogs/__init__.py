"""This package holds the dialogs that open over a screen."""
