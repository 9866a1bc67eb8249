"""This package holds the dialogs in which a counter says how they count."""
