"""The window. `app.py` holds its screens and dialogs, and `window.py` runs the loop."""
