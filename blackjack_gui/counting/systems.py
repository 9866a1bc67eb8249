"""A counting system gives each card a tag, which it adds to the running count."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..engine.cards import ACE, DECK, TEN, UPCARDS, VALUES, Card, a_value, count_values
from ..engine.errors import InputError, quoted
from .typed_numbers import count_text, plain

LARGEST_TAG = 12
_SEVEN, _RED = 7, ("H", "D")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)")
_LONGEST_TEXT = 200
_WITH_CARD = re.compile(r"[=:]")
_CARDS = {str(value): value for value in UPCARDS[:-1]}
_CARDS |= dict.fromkeys(["t", "j", "q", "k"], TEN) | dict.fromkeys(["a", "ace", "1", "11"], ACE)
_SPELLINGS = {
    "hi-lo": ("hi-low", "plus-minus"),
    "ko": ("knock-out",),
    "omega-2": ("advanced omega 2", "ao2"),
    "halves": ("wong halves", "wong's halves"),
    "red-7": ("red seven",),
}


@dataclass(frozen=True)
class System:
    """Tags are whole or half points, so that sums of them are exact in floating point."""

    name: str  # as it is typed and stored; the user's own system is named by its tags
    title: str
    tags: tuple[float, ...]  # ace to ten
    red_sevens: bool = False  # whether a red seven counts 1 and a black one 0, for a mean of a half

    def __str__(self) -> str:
        return self.name

    @property
    def tag_words(self) -> str:
        """Return each tag with its cards, as in `+1: 2 3 4 5 6 · 0: 7 8 9 · −1: 10 A`."""
        cards: dict[float, list[str]] = {}
        for value in UPCARDS:
            if self.red_sevens and value == _SEVEN:
                cards.setdefault(1, []).append("red 7")
                cards.setdefault(0, []).append("black 7")
            else:
                cards.setdefault(self.tags[value - 1], []).append("A" if value == 1 else str(value))
        return " · ".join(f"{count_text(t)}: {' '.join(cards[t])}" for t in sorted(cards)[::-1])

    def tag(self, card: Card) -> float:
        if self.red_sevens and card.value == _SEVEN:
            return int(card.suit in _RED)
        return self.tags[card.value - 1]

    def sum_of(self, counts: Sequence[int], red_sevens: int | None = None) -> float:
        """Sum the tags of so many cards of each value. Sevens of unknown colour take the mean."""
        total = sum(tag * count for tag, count in zip(self.tags, counts, strict=True))
        if self.red_sevens and red_sevens is not None:
            total += red_sevens - counts[_SEVEN - 1] / 2
        return total

    @property
    def tag_texts(self) -> list[str]:
        """Return the tags from ace to ten. That of Red 7's seven is for a red one alone."""
        return ["red +1" if self.red_sevens and tag % 1 else count_text(tag) for tag in self.tags]

    def imbalance(self, deck: Iterable[Card] = DECK) -> float:
        """Return what one whole deck adds to the running count."""
        return self.sum_of(count_values(deck))


_NAMED = (
    System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
    System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    System("hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
    System("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    System("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    System("halves", "Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    System("red-7", "Red 7", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1), red_sevens=True),
)
SYSTEMS = {system.name: system for system in _NAMED}
HI_LO = SYSTEMS["hi-lo"]


def red_sevens_in(cards: Iterable[Card]) -> int:
    return sum(card.value == _SEVEN and card.suit in _RED for card in cards)


def parse_system(text: str) -> System:
    """Read a system's name, or its tags: ten from ace to ten, or each with its card."""
    if len(text) > _LONGEST_TEXT:
        raise InputError(f"{quoted(text)} is too long for a system's name or ten tags")
    typed = plain(text).strip("[](){},; ")
    items = _by_card(typed) if _WITH_CARD.search(typed) else re.split(r"\s*[,;]\s*|\s+", typed)
    if sum(bool(_NUMBER.fullmatch(item)) for item in items) < 2:  # a name may end in a number
        return _named(text)
    if len(items) != len(VALUES):
        raise InputError(f"a system has ten tags, ace to ten, and {quoted(text)} has {len(items)}")
    tags = tuple(_tag(item, value) for item, value in zip(items, VALUES, strict=True))
    if len(set(tags)) == 1:
        raise InputError(f"the tags {quoted(text)} are all alike, so they count nothing")
    own = System(",".join(f"{tag:g}" for tag in tags), "Your tags", tags)
    return next((each for each in _NAMED if each.tags == tags and not each.red_sevens), own)


def read_system(given: str | Sequence[float]) -> System:
    """Read what a user gives, as text or as numbers. Unlike stored tags, it may be misordered."""
    listed = isinstance(given, Iterable) and not isinstance(given, str)
    system = parse_system(text := ",".join(map(str, given)) if listed else str(given))
    if not _WITH_CARD.search(plain(text)) and _runs_from_two(system):
        raise InputError(
            f"the tags {quoted(text)} seem to run from two to ace: put the ace first,"
            " or give each with its card, as 2=1,3=1,…,T=-1,A=-1"
        )
    return system


def _runs_from_two(system: System) -> bool:
    """Return True if the last two tags make sense only as the tens' and the ace's."""
    first, *_, ninth, last = system.tags
    if ninth < 0:
        return ninth < last or first > 0
    turned = replace(system, tags=(last, *system.tags[:-1]))
    return ninth == 0 > last and system.imbalance() < 0 == turned.imbalance()


def _by_card(text: str) -> list[str]:
    """Put `2-6=1, 7=0, …` in the order ace to ten."""
    tags: dict[int, str] = {}
    tag = ""  # cards that are listed with none take that of the next, as in `10,J,Q,K=-1`
    for item in reversed(re.split(r"\s*[,;]\s*|\s+", re.sub(r"\s*[=:]\s*", "=", text.lower()))):
        cards, _, own = item.replace('"', "").partition("=")
        tag = own or tag
        ends = [_CARDS.get(end) for end in cards.split("-")]
        if not tag or None in ends or len(ends) > 2:
            raise InputError(f"{quoted(item)} is not a card and its tag, as 5=1 or T=-1")
        low, high = sorted(UPCARDS.index(end) for end in (ends[0], ends[-1]))
        for value in UPCARDS[low : high + 1]:
            if _tag(tags.setdefault(value, tag), value) != _tag(tag, value):
                raise InputError(f"{a_value(value)} is given two tags")
    if missing := [value for value in VALUES if value not in tags]:
        raise InputError(f"the tag for {a_value(missing[0])} is missing")
    return [tags[value] for value in VALUES]


def _named(text: str) -> System:
    for system in _NAMED:
        if _letters(text) in map(_letters, (system.name, *_SPELLINGS.get(system.name, ()))):
            return system
    raise InputError(
        f"{quoted(text)} is not a system: use {', '.join(SYSTEMS)}, or ten tags from ace to ten"
    )


def _letters(name: str) -> str:
    letters = re.sub(r"\b(the|count|system)\b|[-_./\s]", "", plain(name).lower())
    return re.sub("i$", "1", re.sub("ii$", "2", letters)).replace("high", "hi")


def _tag(item: str, value: int) -> float:
    tag = float(item) if _NUMBER.fullmatch(item) else None
    if tag is None or abs(tag) > LARGEST_TAG or not (2 * tag).is_integer():
        raise InputError(
            f"the tag for {a_value(value)} is {quoted(item)}:"
            f" use whole or half points from -{LARGEST_TAG} to {LARGEST_TAG}"
        )
    return int(tag) if tag.is_integer() else tag
