"""This package presents the plan screen: a trip's risks, and a counter's bets."""
