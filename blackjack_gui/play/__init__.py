"""Headless controllers. Each settles and saves first; a scene then shows what happened."""
