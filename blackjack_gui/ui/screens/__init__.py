"""Each screen has a folder here, with its `scene.py` and the panels that only it uses."""
