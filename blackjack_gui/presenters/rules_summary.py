"""A table with no name in plain words, at every length that the top bar may have room for."""

from functools import lru_cache

from ..engine.notation.plain_words import rules_in_words
from ..engine.rules import RULES, SUMMARY_SEPARATOR, Rules

# These make it another game, so they come first and are the last to be dropped.
_DEFINING = {"free_bets": "Free bets", "spanish_deck": "Spanish deck"}


@lru_cache(maxsize=4)
def summaries(rules: Rules) -> tuple[str, ...]:
    """Return the whole line, and then ever shorter ones that say how many rules they omit. The
    bar gives the cut card a place of its own."""
    said, usual = rules_in_words(rules), Rules()
    said |= {key: words for key, words in _DEFINING.items() if key in said}
    said["blackjack_pays"] = said["blackjack_pays"].replace("Blackjack pays", "Pays")
    unusual = [key for key in said if getattr(rules, key) != getattr(usual, key)]
    first = [key for key in (*_DEFINING, "blackjack_pays") if key in unusual]
    keys = dict.fromkeys([*first, "decks", *unusual, *said])
    parts = [said[key] for key in keys if RULES[key].options]
    shorter = (
        [*parts[:kept], f"{len(parts) - kept} more…"] for kept in range(len(parts) - 1, 0, -1)
    )
    return tuple(map(SUMMARY_SEPARATOR.join, [parts, *shorter]))
