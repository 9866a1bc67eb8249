"""Count systems, the count that a player holds, indices and ramps, as plain data."""
