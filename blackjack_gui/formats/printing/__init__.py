"""Writers of charts and indices as PDF, HTML and CSV. `writers.py` lists them."""
