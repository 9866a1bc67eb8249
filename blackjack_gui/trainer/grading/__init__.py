"""This package grades a play against a standard, such as the chart or the count."""
