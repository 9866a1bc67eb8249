"""Grading, reasons, drills and scheduling. No I/O: time and chance are passed in."""
