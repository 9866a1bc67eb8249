"""The fastest way to play rounds, for an ordinary average. It is a check on the other kernel."""
