"""Writes the texts that a counter's bets and counts are stored as, and reads their numbers back."""

import re
from typing import NamedTuple

from ...counting.typed_numbers import read_count
from ...engine.money import Cents, dollars, money
from ..counting.bet_grades import LEAVING, SITTING_OUT, Stakes, bets_words
from .exercises import Exercise

LOST, LEFT, SAT_OUT = "lost", "leave", money(0)
_STAKE = re.compile(r"(?:(\d) × )?\$([\d,]+)")
_UNCHECKED = re.compile(r"(\d+) of them unchecked")


class Check(NamedTuple):
    """The table asked for the running count before this round."""

    round_id: int
    running: float
    given: float | None  # None if the count was lost
    cards: int | None  # since the player last knew the count, where that was stored

    @property
    def is_right(self) -> bool:
        return self.given == self.running


def bets_text(bets: Stakes) -> str:
    return {SITTING_OUT: SAT_OUT, LEAVING: LEFT}.get(bets) or bets_words(bets)


def total_in(text: str) -> Cents:
    """Return the sum of the bets that `bets_text` wrote."""
    found = _STAKE.findall(text)
    return sum(int(spots or 1) * dollars(int(each.replace(",", ""))) for spots, each in found)


def bet_verdict(bet: Exercise) -> str:
    doing = {SAT_OUT: "sitting out", LEFT: "leaving"}
    yours, right = (
        doing.get(bet.given, f"your bet of {bet.given}"),
        doing.get(bet.answer, bet.answer),
    )
    if bet.given == bet.answer:
        return f"At {bet.asked}, {yours} kept to your ramp."
    if bet.correct:
        return (
            f"At {bet.asked} your ramp called for {right}, but it was so close that {yours} passes."
        )
    did = {SAT_OUT: "chose to sit out", LEFT: "chose to leave"}.get(
        bet.given, f"put out {bet.given}"
    )
    return f"At {bet.asked} your ramp called for {right}, and you {did}."


def check_text(seen: int, unchecked: int) -> str:
    return f"after {seen} cards, {unchecked} of them unchecked"


def check_in(made: Exercise) -> Check | None:
    """Return None for a text that is garbled."""
    try:
        running, given = (
            read_count(made.answer),
            None if made.given == LOST else read_count(made.given),
        )
    except ValueError:
        return None
    cards = _UNCHECKED.search(made.asked)
    return Check(made.round_id or 0, running, given, int(cards[1]) if cards else None)
