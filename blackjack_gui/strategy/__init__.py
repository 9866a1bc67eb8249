"""This package holds charts, plans and solved values as plain data, and puts them into words."""
