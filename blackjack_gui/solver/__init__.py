"""This package computes the exact values of hands and strategies; see `docs/method.md`."""
