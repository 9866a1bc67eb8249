"""The window: scenes, widgets, sprites, animation and sound."""
