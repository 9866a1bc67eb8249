"""This package defines the history's formats, and the migrations from each to the next."""
