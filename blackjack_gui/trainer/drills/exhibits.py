"""The pictures that questions and lessons share. `ui/felt/exhibits.py` draws them."""

from dataclasses import dataclass
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.money import Cents
from ...engine.situation import Situation


class Sign(NamedTuple):
    """A figure that the player is told, such as the running count."""

    name: str
    figure: str


class Exhibit:
    """Something to show on the felt. A drill may declare another kind in its own file."""


@dataclass(frozen=True)
class DealtHand(Exhibit):
    situation: Situation
    signs: tuple[Sign, ...] = ()
    tray: float | None = None  # how full the discard tray is, if it is to be read


@dataclass(frozen=True)
class WholeTable(Exhibit):
    """Every card of a finished round."""

    dealer: tuple[Card, ...]
    hands: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class CountedCards(Exhibit):
    """Cards that have gone by, each with the running count after it."""

    cards: tuple[Card, ...]
    counts: tuple[str, ...]


@dataclass(frozen=True)
class LooseCards(Exhibit):
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class HeldBack(LooseCards):
    """These cards stay face down while the rest of a deck is turned."""


@dataclass(frozen=True)
class DiscardTray(Exhibit):
    filled: float  # from 0 to 1
    signs: tuple[Sign, ...] = ()


@dataclass(frozen=True)
class BetChips(Exhibit):
    stakes: tuple[tuple[Cents, str], ...]  # each with its label
    signs: tuple[Sign, ...]


class ShownHand(NamedTuple):
    cards: tuple[Card | None, ...]  # None is face down
    label: str = ""
    is_lit: bool = False  # the words beside the picture are about this hand


@dataclass(frozen=True)
class TableMoment(Exhibit):
    """A moment of a round, with the dealer's cards above the player's."""

    dealer: ShownHand | None
    hands: tuple[ShownHand, ...]


@dataclass(frozen=True)
class AverageResults(Exhibit):
    """What some plays of one hand win or lose on average, the best first."""

    bet: Cents
    results: tuple[tuple[str, float], ...]  # each play's name, and its result in cents


@dataclass(frozen=True)
class LargeFigure(Exhibit):
    text: str


class Example(NamedTuple):
    """A small worked answer, under a picture or a title."""

    answer: str
    title: str = ""
    note: str = ""
    exhibit: Exhibit | None = None
