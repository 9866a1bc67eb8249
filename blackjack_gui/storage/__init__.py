"""This package keeps the data folder: history, settings and presets. `store.py` opens it."""
