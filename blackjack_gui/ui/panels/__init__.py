"""This package holds the pieces of layout that several screens share."""
