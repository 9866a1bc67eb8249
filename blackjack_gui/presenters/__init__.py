"""What each screen shows and can do, with no pygame. One knows nothing of another."""
