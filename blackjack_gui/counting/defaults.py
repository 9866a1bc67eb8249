"""A counter uses these settings unless they choose others."""

USUAL_INDEX_COUNT = 18  # how many indices are played
USUAL_SPREAD = 12
