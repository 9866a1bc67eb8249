"""This package answers the questions that only the commands and the Python API ask."""
