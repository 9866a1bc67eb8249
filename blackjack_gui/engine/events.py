"""What happened at the table, in order. No event gives away a face-down card."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from .cards import Card
from .hand import Question
from .money import Cents
from .settlement import Result


class HandId(NamedTuple):
    """A hand's place: its spot, and its position among that spot's hands."""

    spot: int
    hand: int


@dataclass(frozen=True)
class Shuffled:
    mid_round: bool = False


@dataclass(frozen=True)
class CutCardOut:
    pass


@dataclass(frozen=True)
class BetsPlaced:
    bets: tuple[Cents, ...]


@dataclass(frozen=True)
class CardDealt:
    hand_id: HandId
    card: Card


@dataclass(frozen=True)
class DealerDrew:
    card: Card | None  # None is the hole card


@dataclass(frozen=True)
class Peeked:
    pass


@dataclass(frozen=True)
class HoleRevealed:
    card: Card


@dataclass(frozen=True)
class Asked:
    hand_id: HandId
    question: Question


@dataclass(frozen=True)
class Insured:
    spot: int
    stake: Cents


@dataclass(frozen=True)
class InsuranceSettled:
    spot: int
    net: Cents


@dataclass(frozen=True)
class Doubled:
    hand_id: HandId


@dataclass(frozen=True)
class HandSplit:
    hand_id: HandId


@dataclass(frozen=True)
class HandSettled:
    hand_id: HandId
    result: Result
    net: Cents


@dataclass(frozen=True)
class RoundEnded:
    net: Cents


Event: TypeAlias = (
    Shuffled
    | CutCardOut
    | BetsPlaced
    | CardDealt
    | DealerDrew
    | Peeked
    | HoleRevealed
    | Asked
    | Insured
    | InsuranceSettled
    | Doubled
    | HandSplit
    | HandSettled
    | RoundEnded
)
