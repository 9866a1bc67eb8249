"""This package draws cards, chips and the table from vectors, at whatever size is asked for."""
