"""This package plays real shoes by Monte Carlo simulation; see `docs/method.md`."""
