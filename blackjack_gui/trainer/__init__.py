"""This package teaches, with grades, reasons, lessons and drills. It does no I/O."""
