"""The side bets: what each pays on, its odds, and the stakes on it in a round."""
