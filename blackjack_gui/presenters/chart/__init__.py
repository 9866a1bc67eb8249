"""The chart screen and its tools."""
