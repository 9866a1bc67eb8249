"""What each screen shows and can do, with no pygame. The window uses only these."""
