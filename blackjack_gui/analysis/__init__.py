"""The questions that users ask, and the process that answers them for the window."""
