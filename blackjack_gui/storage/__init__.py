"""All that is kept in the data folder. `store.py` opens it."""
