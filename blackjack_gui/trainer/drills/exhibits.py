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
    stakes: tuple[Cents, ...]
    signs: tuple[Sign, ...]


class Example(NamedTuple):
    """A small worked answer, under a picture or a title."""

    answer: str
    title: str = ""
    note: str = ""
    exhibit: Exhibit | None = None
