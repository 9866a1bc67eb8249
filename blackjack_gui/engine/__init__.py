"""The game of blackjack itself: its cards, rules and payouts. It needs no library."""
