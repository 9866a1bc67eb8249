"""A side bet's odds, as people write them."""

import re
from collections.abc import Sequence

from .errors import InputError, quoted
from .side_bets import Odds, SideBet

MOST_ODDS = 100_000
LONGEST_TABLE = 200  # characters
_TO_ONE = re.compile(r"\s*(?::|to)\s*1\b(?![.\d])", re.IGNORECASE)
_BETWEEN = re.compile(r"[,;/\s]+|(?<=\d)[-–](?=\d)")
_NUMBER = re.compile(r"[-−]?[0-9]+(\.[0-9]+)?")


def read_odds(bet: SideBet, pays: str | Sequence[float]) -> Odds:
    """`25,12,6`, `25/12/6` or `25:1 12:1 6:1`, in the order of the bet's outcomes."""
    if isinstance(pays, str) and len(pays) > LONGEST_TABLE:
        raise InputError(f"a pay table has at most {LONGEST_TABLE} characters")
    typed = _BETWEEN.split(_TO_ONE.sub("", pays)) if isinstance(pays, str) else map(str, pays)
    words = [word for word in typed if word]
    if len(words) != len(bet.outcomes):
        raise InputError(
            f"{bet.title} needs {len(bet.outcomes)} odds, not {len(words)}: "
            + "; ".join(bet.outcomes).lower()
        )
    return tuple(read_one(bet, *each) for each in zip(bet.outcomes, words, strict=True))


def odds_text(odds: Odds) -> str:
    return ", ".join(f"{each:.10g}" for each in odds)


def read_one(bet: SideBet, outcome: str, typed: str) -> float:
    word = _TO_ONE.sub("", typed).strip()
    odds = float(word.replace("−", "-")) if _NUMBER.fullmatch(word) else -1.0
    if not 0 <= odds <= MOST_ODDS or round(odds, 2) != odds:  # so that it settles to the cent
        raise InputError(
            f"{bet.title}: the odds for {quoted(outcome.lower())} must be 0 to {MOST_ODDS:,}, "
            f"with two decimals at most, not {quoted(word)}"
        )
    return int(odds) if odds.is_integer() else odds
