"""Charts and solved values, as plain data."""
