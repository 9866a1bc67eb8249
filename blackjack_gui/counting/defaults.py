"""What a counter does unless they say otherwise."""

USUAL_NUMBER = 18  # of indices
USUAL_SPREAD = 12
