"""Exact values of hands and strategies. `docs/method.md` has the mathematics."""
