"""This package presents the table screen: the round, the bets, the count and the exam."""
