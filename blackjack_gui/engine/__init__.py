"""The game itself: cards, rules, the shoe and a round. Standard library only."""
