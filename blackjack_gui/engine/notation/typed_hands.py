"""Read a hand as players say it: `A7`, `soft 18`, `16`, `pair 8`, `88 v T`."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from ..cards import (
    ACE,
    SUITS,
    TEN,
    Card,
    count_values,
    have_suits,
    parse_card,
    parse_cards,
    value_name,
)
from ..errors import InputError, quoted

_LONGEST = 200
_AGAINST = re.compile(r"versus|against|vs?\.?", re.IGNORECASE)
# No two cards are written as a number from 4 to 21, so `22` is a pair and `12` a total.
_TOTAL = re.compile(r"(soft|hard|s|h)[-\s]*([0-9]+)|()([4-9]|1[0-9]|2[01])")
_PAIR = re.compile(r"(?:a\s+)?pair[-\s]*(?:of\s+)?(10|[2-9atjqk])(?:['’]?s)?")
_NAMES = {
    "ace": "A",
    "two": "2",
    "deuce": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "six": "6",
    "seven": "7",
    "eight": "8",
    "nine": "9",
    "ten": "10",
    "jack": "J",
    "queen": "Q",
    "king": "K",
}
_NAMED = re.compile(rf"\b({'|'.join(_NAMES)})(e?s)?\b", re.IGNORECASE | re.ASCII)
# Before an upcard, where `a` is not an ace unless it stands alone.
_DEALER = re.compile(r"^(?:(?:the|dealer(?:['’]s)?|an?)\s+)+", re.IGNORECASE)
_TOTALS = {"hard": range(4, 22), "soft": range(12, 22)}
_SOFT_ACE = 11


class TypedHand(NamedTuple):
    cards: list[Card]
    up: Card
    taken_for: str | None  # `soft 18`, where the cards were chosen to make a total
    suited: bool = False  # whether each of the cards was given with its suit


def read_hand(text: str, up: str | None, shoe: Sequence[int]) -> TypedHand:
    """Read a hand and upcard. A total is made from cards in the shoe, ten counts from ace to ten.

    Against a hand with suits, an upcard with none is taken to be of another, as it mostly is.
    """
    if len(text) > _LONGEST:
        raise InputError(f"a hand is written in at most {_LONGEST} characters")
    held, *against = _AGAINST.split(_with_symbols(text), maxsplit=1)
    ups = [*against, *([] if up is None else [up])]
    upcard, held = _upcard(ups), held.strip(", \t\n")
    if pair := _PAIR.fullmatch(held.lower()):
        return TypedHand([parse_card(pair[1])] * 2, upcard, None)
    if not (found := _TOTAL.fullmatch(held.lower())):
        cards = parse_cards(held)
        suited = bool(cards) and have_suits(held)
        if suited and not all(
            have_suits(_DEALER.sub("", _with_symbols(each).strip())) for each in ups
        ):
            upcard = upcard._replace(suit=next(suit for suit in SUITS if suit != cards[0].suit))
        return TypedHand(cards, upcard, None, suited)
    kind = "soft" if found[1] in ("soft", "s") else "hard"
    total, totals = int(found[2] or found[4]), _TOTALS[kind]
    if total not in totals:
        raise InputError(f"a {kind} total is {totals[0]} to {totals[-1]}, not {quoted(total)}")
    for values in _soft_hands(total) if kind == "soft" else _hard_hands(total):
        cards = [parse_card(value_name(value)) for value in values]
        needed = count_values([*cards, upcard])
        if all(need <= count for need, count in zip(needed, shoe, strict=True)):
            return TypedHand(cards, upcard, f"{kind} {total}")
    raise InputError(f"the shoe lacks the cards for {kind} {total} against {upcard.rank}")


def _with_symbols(text: str) -> str:
    """Replace the names of ranks with symbols: `ace` becomes `A`, and `aces` a pair of them."""

    def sign(named: re.Match[str]) -> str:
        lone_plural = named[2] and not text[: named.start()].strip()
        return "pair " * bool(lone_plural) + _NAMES[named[1].lower()]

    return _NAMED.sub(sign, text)


def _upcard(given: list[str]) -> Card:
    words = [word for text in given if (word := text.strip(", \t\n"))]
    if not words:
        raise InputError("the dealer's upcard is missing: add --up T, or write 88 v T")
    first, *others = (parse_card(_DEALER.sub("", _with_symbols(word))) for word in words)
    if others and others[0].value != first.value:
        raise InputError(f"the upcard is given twice, as {first.rank} and as {others[0].rank}")
    return first


def _hard_hands(total: int) -> Iterator[tuple[int, ...]]:
    """Yield hands with this total, the usual first: a ten and another, or else two that are close.
    A pair has its own row in a chart, so it comes after those."""
    values = range(TEN, ACE, -1)
    unpaired = [hand for hand in combinations(values, 2) if sum(hand) == total]
    yield from sorted(unpaired, key=lambda hand: (TEN not in hand, hand[0]))
    for length in (2, 3):
        yield from (h for h in combinations_with_replacement(values, length) if sum(h) == total)


def _soft_hands(total: int) -> Iterator[tuple[int, ...]]:
    """Soft 21 takes three cards, since two would be a blackjack."""
    rest = total - _SOFT_ACE
    if rest < TEN:
        yield ACE, rest
    yield from ((ACE, rest - low, low) for low in range(rest // 2, 0, -1))
