"""The table's rules in a line, at every length that the bar along the top may have room for."""

from functools import lru_cache

from ..engine.rules import RULES, SUMMARY_SEPARATOR, Rules

# These make it another game, so they are the last to be dropped; the chief first.
_DEFINING = ("free_bets", "spanish_deck", "blackjack_pays")


@lru_cache(maxsize=4)
def summaries(rules: Rules) -> tuple[str, ...]:
    """Return the whole line, and then ever shorter ones that say how many rules they omit."""
    parts = rules.summary_parts()
    defining = (RULES[key].summary.get(getattr(rules, key)) for key in _DEFINING)
    first = [*defining, parts[0], rules.depth_words]  # the decks, and how deep they are dealt
    ranked = list(dict.fromkeys([*(part for part in first if part in parts), *parts]))
    shorter = (
        [*(part for part in parts if part in ranked[:kept]), f"{len(parts) - kept} more…"]
        for kept in range(len(parts) - 1, 0, -1)
    )
    return tuple(map(SUMMARY_SEPARATOR.join, [parts, *shorter]))
