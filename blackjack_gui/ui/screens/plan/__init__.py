"""The Plan screen shows how a casino trip may go, with flat bets or with a count."""
