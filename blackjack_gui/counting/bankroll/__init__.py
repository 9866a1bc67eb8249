"""Choose a counter's ramp, in real chips, from a bankroll and a risk of ruin."""
