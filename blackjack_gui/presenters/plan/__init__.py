"""The plan screen: a trip's risks, and a counter's bets."""
