"""A folder for each screen, with its panels inside."""
