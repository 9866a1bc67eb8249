"""The Chart screen shows the strategy chart, with a panel for each tool beside it."""
