"""The words of the game that a beginner meets first, each with its meaning."""

TERMS = {
    "Hard": "A total with no ace counting as 11.",
    "Soft": "A total with an ace counting as 11. One more card cannot bust it.",
    "Bust": "To go over 21. If you bust, you lose at once.",
    "Push": "A tie with the dealer. You keep your bet, and win nothing.",
    "House edge": "The share of all that you bet which the casino keeps, over time.",
    "Basic strategy": "The best play for every hand, by your total and the dealer’s card.",
    "Shoe": "The box that the cards are dealt from. It holds several decks.",
    "Bankroll": "The money that you have set aside to play with.",
}
_LONGEST_LABEL = 4  # in words


def terms_explained(label: str) -> str:
    """Return the meanings of the terms in a short label, such as `Soft 17` or `19 · Push`."""
    if len(label.split()) > _LONGEST_LABEL:
        return ""
    words = f" {label.lower()} "
    return " ".join(
        f"{term}: {meaning[0].lower()}{meaning[1:]}"
        for term, meaning in TERMS.items()
        if f" {term.lower()} " in words
    )
