"""This package works out what there is to learn of basic strategy, and in which lessons."""
