"""This package is the window. `app.py` holds its screens, and `window.py` runs the loop."""
