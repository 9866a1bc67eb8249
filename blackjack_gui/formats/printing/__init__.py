"""This package writes charts and indices as PDF, HTML and CSV. `writers.py` lists the forms."""
