"""Events report what happened at the table, in order. None gives away a face-down card."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..cards import Card
from ..hand import Question
from ..money import Cents
from ..settlement import Result
from ..side_bets.wagers import SideWager
from .remarks import Remark


class HandId(NamedTuple):
    """A hand is known by its spot, and its position among that spot's hands."""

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
    sat_out: int | None = None  # a spot that is dealt to with nothing staked


@dataclass(frozen=True)
class SideBetsPlaced:
    wagers: tuple[SideWager, ...]


@dataclass(frozen=True)
class SideBetSettled:
    wager: SideWager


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
    stake: Cents
    net: Cents


@dataclass(frozen=True)
class EvenMoneyTaken:
    """A blackjack was insured for even money. That needs no chips, and is settled with the hand."""

    hand_id: HandId


@dataclass(frozen=True)
class Doubled:
    hand_id: HandId
    stake: Cents  # the player's chips that it adds
    free: Cents = 0  # or the house's


@dataclass(frozen=True)
class HandSplit:
    hand_id: HandId
    stake: Cents  # the player's chips on the new hand
    free: Cents = 0  # or the house's


@dataclass(frozen=True)
class HandSettled:
    hand_id: HandId
    result: Result
    stake: Cents
    net: Cents
    remark: Remark | None = None


@dataclass(frozen=True)
class RoundEnded:
    nets: tuple[Cents, ...]  # by spot


HandEvent: TypeAlias = CardDealt | EvenMoneyTaken | Doubled | HandSplit | HandSettled
Event: TypeAlias = (
    Shuffled
    | CutCardOut
    | BetsPlaced
    | SideBetsPlaced
    | SideBetSettled
    | DealerDrew
    | Peeked
    | HoleRevealed
    | Asked
    | Insured
    | InsuranceSettled
    | HandEvent
    | RoundEnded
)


def payments(event: Event) -> list[tuple[int, Cents]]:
    """Return the chips that change hands: each spot, and what its owner gains or puts down."""
    match event:
        case BetsPlaced(bets):
            return [(spot, -bet) for spot, bet in enumerate(bets)]
        case SideBetsPlaced(wagers):
            return [(wager.spot, -wager.stake) for wager in wagers]
        case SideBetSettled(wager):
            return [(wager.spot, wager.stake + (wager.net or 0))]
        case Insured(spot, stake) | Doubled((spot, _), stake) | HandSplit((spot, _), stake):
            return [(spot, -stake)]
        case InsuranceSettled(spot, stake, net) | HandSettled((spot, _), _, stake, net):
            return [(spot, stake + net)]
    return []
