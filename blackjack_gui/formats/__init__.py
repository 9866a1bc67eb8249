"""This package reads the files that users bring, and writes the charts that they print."""
