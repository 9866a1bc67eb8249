"""This package holds the game itself (cards, rules, dealing, payouts), and needs no library."""
