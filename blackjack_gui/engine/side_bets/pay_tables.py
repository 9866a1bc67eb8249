"""Read and write a side bet's odds as people do."""

import re
from collections.abc import Sequence

from ..errors import InputError, quoted
from ..rules import Rules
from .bets import LOSES, Odds, SideBet

MOST_ODDS = 100_000
LONGEST_TABLE = 200  # characters
_LOSE = "lose"
_TO_ONE = re.compile(r"\s*(?::|to)\s*1\b(?![.\d])", re.IGNORECASE)
_JOINED_TO_ONE = re.compile(r"(?<![-–/\d.])([\d.]+)\s*[-–/]\s*1(?![-–/\d.])")
_BETWEEN = re.compile(r"[,;/\s]+|(?<=\w)[-–](?=\w)")
_THOUSANDS = re.compile(r"(?<![\d.])(\d{1,3}),(\d{3})(?!\d)")
_SURELY_THOUSANDS = re.compile(r"(?<![\d.])(\d{1,3}),(0\d\d)(?!\d)")
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")


def odds_for(bet: SideBet, rules: Rules, pays: str | Sequence[float] | None) -> Odds:
    """Return the odds that were given, or else those that casinos pay with this shoe."""
    if pays is not None:
        return read_odds(bet, pays)
    if odds := bet.usual_odds(rules):
        return odds
    raise InputError(f"casinos have no usual odds for {bet.title} with this shoe: give its pays")


def read_odds(bet: SideBet, pays: str | Sequence[float]) -> Odds:
    """Read `25,12,6`, `25/12/6` or `25-1 12-1 6-1`, in the order of the bet's outcomes."""
    return in_order(bet, listed_odds(bet, pays))


def listed_odds(bet: SideBet, pays: str | Sequence[float]) -> Odds:
    """Read odds whatever their order, as stored ones must be."""
    if isinstance(pays, str) and len(pays) > LONGEST_TABLE:
        raise InputError(f"a pay table has at most {LONGEST_TABLE} characters")
    words = (
        _words(pays, len(bet.outcomes)) if isinstance(pays, str) else [str(each) for each in pays]
    )
    if len(words) != len(bet.outcomes):
        raise InputError(
            f"{bet.title} needs {len(bet.outcomes)} odds, not {len(words)}: "
            + "; ".join(bet.outcomes).lower()
        )
    return tuple(read_one(bet, *each) for each in zip(bet.outcomes, words, strict=True))


def in_order(bet: SideBet, odds: Odds) -> Odds:
    if odds[0] < odds[-1]:
        raise InputError(
            f"{bet.title}: these odds are the wrong way round, since the first is for"
            f" {quoted(bet.outcomes[0].lower())}, which pays most"
        )
    return odds


def odds_text(odds: Odds) -> str:
    return ", ".join(_LOSE if each == LOSES else f"{each:.10g}" for each in odds)


def pays_words(odds: float) -> str:
    return "Loses" if odds == LOSES else f"{odds:,g} to 1" if odds else "Pushes"


def read_one(bet: SideBet, outcome: str, typed: str) -> float:
    word = _without_to_one(_THOUSANDS.sub(r"\1\2", typed)).strip()
    if word.lower() in (_LOSE, "loses"):
        return LOSES
    odds = float(word) if _NUMBER.fullmatch(word) else 0.0 if word.lower() == "push" else -1.0
    if not 0 <= odds <= MOST_ODDS or round(odds, 2) != odds:  # so that it settles to the cent
        raise InputError(
            f"{bet.title}: the odds for {quoted(outcome.lower())} must be 0 to {MOST_ODDS:,}, "
            f"with two decimals at most, or {_LOSE}, not {quoted(word)}"
        )
    return int(odds) if odds.is_integer() else odds


def _words(pays: str, wanted: int) -> list[str]:
    """A comma may mark thousands and `-1` may mean to 1, unless that leaves too few odds."""
    bare_commas = re.search(r",\S", _THOUSANDS.sub("", pays))
    parted_otherwise = re.search(r"[\s;/]", pays.strip()) and not bare_commas
    joined = (_THOUSANDS if parted_otherwise else _SURELY_THOUSANDS).sub(r"\1\2", pays)
    readings = _without_to_one(joined), _TO_ONE.sub("", _SURELY_THOUSANDS.sub(r"\1\2", pays))
    first, second = ([word for word in _BETWEEN.split(each) if word] for each in readings)
    plain = len(second) == wanted and not _JOINED_TO_ONE.search(pays)
    return second if plain else first


def _without_to_one(text: str) -> str:
    return _JOINED_TO_ONE.sub(r"\1", _TO_ONE.sub("", text))
