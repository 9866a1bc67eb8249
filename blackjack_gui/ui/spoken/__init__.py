"""The words that a screen reader says for what the felt and the lessons show."""
