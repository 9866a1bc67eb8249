"""This package presents the chart screen and its tools."""
