"""The table screen: the round, the bets, the count and the exam."""
