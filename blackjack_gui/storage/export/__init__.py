"""Exports of the history, as CSV and as Excel workbooks."""
