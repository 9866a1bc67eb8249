"""Refuse questions that have no answer. The checks come before numba is loaded, so are quick."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import isfinite
from numbers import Integral, Real

from ..engine.cards import ACE, TEN, VALUES, value_plural, words
from ..engine.dealing.seating import TABLE_SPOTS
from ..engine.errors import InputError, check_numbers, quoted
from ..engine.hand import Action, Shape, dealer_checks, legal_plays
from ..engine.notation.typed_hands import TypedHand, read_hand
from ..engine.rules import Rules
from ..strategy.strategies import Strategy

MOST_OF_A_VALUE = 10_000
MOST_THREADS = 256
MOST_PLAYERS = TABLE_SPOTS
FINEST_PRECISION = 1e-5
MOST_ROUNDS = 10**12
_AVOIDABLE = (Action.DOUBLE, Action.SPLIT, Action.SURRENDER)


def read_strategy(name: str) -> Strategy:
    try:
        return Strategy(str(name).strip().lower().replace("_", "-"))
    except ValueError:
        raise InputError(f"{quoted(name)} is not a strategy: use {', '.join(Strategy)}") from None


class DeviceName(StrEnum):
    CPU = "cpu"
    CUDA = "cuda"


def read_device(name: str) -> DeviceName:
    try:
        return DeviceName(str(name).strip().lower())
    except ValueError:
        raise InputError(f"{quoted(name)} is not a device: use {' or '.join(DeviceName)}") from None


def read_never(names: Iterable[str] | str) -> frozenset[Action]:
    names = words(names) if isinstance(names, str) else list(names)
    for name in names:
        if name.lower() not in _AVOIDABLE:
            raise InputError(f"never takes {', '.join(_AVOIDABLE)}, not {quoted(name)}")
    return frozenset(Action(name.lower()) for name in names)


def read_shoe(counts: Sequence[int] | str) -> tuple[int, ...]:
    typed = words(counts) if isinstance(counts, str) else [str(count) for count in counts]
    if len(typed) != len(VALUES):
        raise InputError(f"the shoe needs ten counts, ace to ten, not {len(typed)}")
    for count in typed:
        if not (count.isdecimal() and len(count) < 9 and int(count) <= MOST_OF_A_VALUE):
            raise InputError(
                f"a count of the shoe is 0 to {MOST_OF_A_VALUE:,}, not {quoted(count)}"
            )
    return tuple(map(int, typed))


@dataclass(frozen=True)
class Run:
    """A run says how to simulate. By default it uses all cores, and a seed from entropy."""

    precision: float | None = None
    rounds: int | None = None
    seed: int | None = None
    threads: int | None = None
    players: int = 1  # the others play basic strategy, and are dealt to first
    plain: bool = False  # take only the ordinary average
    device: DeviceName = DeviceName.CPU

    def __post_init__(self) -> None:
        precision, rounds, seed, threads = self.precision, self.rounds, self.seed, self.threads
        check_numbers(Real, precision=precision, rounds=rounds)
        check_numbers(Integral, seed=seed, threads=threads, players=self.players)
        if not 1 <= self.players <= MOST_PLAYERS:
            raise InputError(f"players must be 1 to {MOST_PLAYERS}, not {quoted(self.players)}")
        if precision is not None and rounds is not None:
            raise InputError("give precision or rounds, not both")
        if precision is not None and not (isfinite(precision) and precision >= FINEST_PRECISION):
            raise InputError(f"precision must be at least {FINEST_PRECISION:.5f}, not {precision}")
        if rounds is not None and not 1 <= rounds <= MOST_ROUNDS:
            raise InputError(f"rounds must be 1 to {MOST_ROUNDS:,}, not {quoted(rounds)}")
        if seed is not None and seed < 0:
            raise InputError(f"seed must be 0 or more, not {quoted(seed)}")
        if threads is not None and not 1 <= threads <= MOST_THREADS:
            raise InputError(f"threads must be 1 to {MOST_THREADS}, not {quoted(threads)}")


def checked_hand(rules: Rules, text: str, up: str | None, shoe: Sequence[int] | None) -> TypedHand:
    full = (MOST_OF_A_VALUE,) * len(VALUES) if rules.infinite else rules.shoe_counts
    hand = read_hand(text, up, shoe or full)
    check_hand(rules, [card.value for card in hand.cards], hand.up.value, shoe)
    return hand


def check_hand(rules: Rules, cards: Sequence[int], up: int, shoe: Sequence[int] | None) -> None:
    if len(cards) < 2:
        raise InputError("a hand needs at least two cards")
    hand = Shape.of(cards)
    if hand.bust:
        raise InputError(f"the hand is bust, with {hand.total}")
    if 0 < rules.charlie < hand.cards:
        raise InputError(f"a hand ends at {rules.charlie} cards under this Charlie rule")
    if shoe is None and rules.infinite:
        return
    left = dict(zip(VALUES, shoe or rules.shoe_counts, strict=True))
    for value, held in left.items():
        needed = [*cards, up].count(value)
        if needed > held:
            raise InputError(
                f"too many {value_plural(value)}: the cards have {needed}, the shoe {held}"
            )
        left[value] -= needed
    if sum(value * count for value, count in left.items()) < _pips_needed(rules, hand, up, left):
        raise InputError("too few cards in the shoe: it could run out before the round ends")
    if dealer_checks(rules, up) and left[ACE + TEN - up] == sum(left.values()):
        raise InputError("with that shoe the dealer is sure to have blackjack")


def _pips_needed(rules: Rules, hand: Shape, up: int, left: dict[int, int]) -> int:
    """Return a sum of card values that is enough for every way of playing the hand."""
    dealer = 17 - up
    if Action.SPLIT not in legal_plays(rules, hand, up):
        return 21 - hand.hard + dealer
    hands = min(rules.max_hands, 2 + left[hand.pair])
    return hands * (21 - hand.pair) + (hands - 1) * TEN + dealer
