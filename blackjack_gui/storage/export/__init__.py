"""This package exports the history as CSV and as Excel workbooks."""
