"""The chart, with its cells' values and a calculator."""
