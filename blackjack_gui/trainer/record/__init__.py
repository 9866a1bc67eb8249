"""A player's rounds and answers, and the totals that are derived from them."""
