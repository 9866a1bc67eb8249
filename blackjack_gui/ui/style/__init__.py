"""The window's colours, type and spacing, and how it writes numbers."""
