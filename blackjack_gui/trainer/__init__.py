"""Everything about teaching: grades, reasons, lessons and drills. It does no I/O."""
