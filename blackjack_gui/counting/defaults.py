"""A counter uses these settings unless they choose others."""

USUAL_INDEX_COUNT = 18  # how many indices are played
USUAL_SPREAD = 12
USUAL_LEAVE_COSTS = 6  # in rounds
USUAL_RISK = 5  # of ever losing the bankroll, in percent
USUAL_CHIP, USUAL_MIN_BET, USUAL_MAX_BET = 5, 5, 500  # in dollars
