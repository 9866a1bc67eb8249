"""Parses the words of an index as people write them: hand, upcard, plays and count."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine.hand import Action
from ...strategy.rows import INSURANCE, Row
from . import chart_words as words

_LONGEST = 120  # characters; anything longer is prose
_YES_NO_WORDS = {
    **dict.fromkeys(["insure", "insurance", "take", "buy", "yes", "y", "i"], Action.INSURE),
    **dict.fromkeys(["decline", "refuse", "no", "n", "never"], Action.DECLINE),
}
_AGAINST = re.compile(
    r"\s*(?<![b-su-z])(?:against(?: an?(?= \d| ace| ten))?|versus|vs?\.?)(?![b-su-z])\s*"
)
_COUNT = re.compile(
    r"""(?P<before> >=|=>|<=|=<|[≥≤<>] | \b(?:at[ ]or[ ])?(?:below|under|above|over)
          | \b(?:less|more|greater)[ ]than )?
        [ ]? (?:\b(?:tc|rc)[ ]?)? (?<![\d.]) (?P<number> [-+]? [ ]? \d{1,9} )
        (?:[.,]0+)? (?![.,]?\d)
        (?P<after> [ ]?[-+] | [ ](?:or|and|&)[ ](?:more|above|higher|up|over|greater|better|less
          |below|lower|under) )?""",
    re.VERBOSE,
)
_FILLER = re.compile(
    r"\b(?:at|if|when|tc|rc|true|running|count|index|of|is|the|or|else|otherwise|instead|rather"
    r"|than|not|from|down|on|then|only|with|above|below)\b|[-,;:/()=@→>.*]"
)
_NEGATED = re.compile(r"\b(?:don'?t|do not|no) (?=insur|take|buy|split|double|surrender)")


class ParsedCell(NamedTuple):
    plays: tuple[Action, ...] = ()
    count_from: int | None = None  # the count from which the higher play is made


def rows(name: str, section: words.Section) -> list[Row]:
    if re.fullmatch(r"(take |buy )?(insurance|insure|ins\.?)( bet|( or |/)even money)?", name):
        return [INSURANCE.row]
    found, within = words.rows_named(name, section) or ([], section)
    stated = within.kind if within != section else None
    return found if all(stated in (None, row.kind) for row in found) else []


def hand_and_upcard(text: str) -> Sequence[str]:
    """Split `16 vs 10` in two. Any other text comes back as the only part."""
    return _AGAINST.split(text, maxsplit=1) if len(text) <= _LONGEST else [text]


@lru_cache(maxsize=1024)
def parse(text: str) -> ParsedCell | None:
    """Read `stand`, `+3`, `TC < -1` or `double at 4+`. Return None for anything else."""
    if len(text) > _LONGEST or re.fullmatch(r"\(\d+\)", text):  # a spreadsheet's minus, or not
        return None
    count = _COUNT.search(text)
    rest = f"{text[: count.start()]} {text[count.end() :]}" if count else text
    negated, rest = _NEGATED.search(rest), _FILLER.sub(" ", _NEGATED.sub("", rest))
    plays = [_play(word) for word in rest.split()]
    if None in plays:
        return None
    named = tuple(dict.fromkeys(filter(None, plays)))
    if negated and Action.INSURE in named:
        named = (Action.DECLINE,)
    return ParsedCell(named, _index(count) if count else None)


def _play(word: str) -> Action | None:
    entry = None if word in _YES_NO_WORDS else words.entry(word)
    return entry.plays[0] if entry and entry.plays else _YES_NO_WORDS.get(word)


def _index(count: re.Match[str]) -> int:
    """Return the index. `n-` and `≤ n` include n, so give n + 1; but `0-` means under 0."""
    number, before = int(count["number"].replace(" ", "")), count["before"] or ""
    after = (count["after"] or "").strip()
    if after == "-":
        return number + 1 if number else 0
    at_most = before in ("<=", "=<", "≤", "at or below", "at or under")
    at_most |= after.endswith(("less", "below", "lower", "under"))
    more_than = before in (">", "above", "over", "more than", "greater than")
    return number + (at_most or more_than)
