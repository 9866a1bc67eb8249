"""Reduce a hand to what the rules can see of it, and decide which plays it may make."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from .cards import ACE, SPADES, TEN, words
from .errors import InputError, quoted
from .rules import Rules, Surrender

_RUN_VALUES = (6, 7, 8)
_FREE_DOUBLES = range(9, 12)  # no soft total is so low
_NOT_AGAINST_AN_ACE = "This table does not allow surrender against an ace"


class Action(StrEnum):
    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


PLAYS = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
DRAWING_PLAYS = (Action.HIT, Action.DOUBLE)


class Question(StrEnum):
    EARLY_SURRENDER = "early_surrender"
    INSURANCE = "insurance"
    PLAY = "play"


ANSWERS = {
    Question.EARLY_SURRENDER: (Action.SURRENDER, Action.DECLINE),
    Question.INSURANCE: (Action.INSURE, Action.DECLINE),
    Question.PLAY: PLAYS,
}


def parse_actions(text: str) -> list[Action]:
    for word in words(text):
        if word.lower() not in tuple(Action):
            raise InputError(f"{quoted(word)} is not an action: use {', '.join(Action)}")
    return [Action(word.lower()) for word in words(text)]


class Stake(NamedTuple):
    """A stake is what rides on a hand, in initial bets."""

    own: int = 1
    house: int = 0  # put up by the house: paid on a win, and otherwise it costs nothing

    @property
    def doubled(self) -> bool:
        return self.own + self.house > 1


ONE_BET, FREE_BET = Stake(), Stake(own=0, house=1)


class Suits(StrEnum):
    MIXED = "mixed"
    SUITED = "suited"
    SPADES = "spades"

    @classmethod
    def of(cls, suits: Iterable[str]) -> "Suits":
        first, *others = set(suits)
        return cls.MIXED if others else cls.SPADES if first == SPADES else cls.SUITED


class Shape(NamedTuple):
    """A shape is all that the rules need to know of a hand: its total, its history and so on."""

    hard: int = 0  # the total with every ace as one
    ace: bool = False
    cards: int = 0
    pair: int = 0  # the value of both cards of a two-card pair
    run: tuple[int, ...] = ()  # its values, lowest first, while it may make a 6-7-8 or 7-7-7
    split_from: int = 0  # the value of the pair that this hand was split from
    hands: int = 1  # how many hands its spot has
    stake: Stake = ONE_BET
    surrendered: bool = False
    suits: Suits | None = None  # None where they are not known

    @classmethod
    def of(cls, values: Iterable[int], hands: int = 1, stake: Stake = ONE_BET) -> "Shape":
        """Return the hand with these card values, in the order dealt."""
        return _shape_of(tuple(values), hands, stake)

    def plus(self, value: int) -> "Shape":
        pair = value if self.cards == 1 and self.hard == value else 0
        ace = self.ace or value == ACE
        runs = value in _RUN_VALUES and len(self.run) == self.cards < 3
        run = tuple(sorted((*self.run, value))) if runs else ()
        return Shape._make((self.hard + value, ace, self.cards + 1, pair, run, *self[_HISTORY:]))

    def with_past(self, other: "Shape") -> "Shape":
        """Return these cards as a hand that was split, staked and played as the other was."""
        return Shape._make(self[:_HISTORY] + other[_HISTORY:])

    @property
    def soft(self) -> bool:
        return self.ace and self.hard <= 11

    @property
    def total(self) -> int:
        return self.hard + 10 if self.soft else self.hard

    @property
    def bust(self) -> bool:
        return self.hard > 21

    @property
    def blackjack(self) -> bool:
        return self.cards == 2 and self.total == 21 and not self.split_from


_HISTORY = Shape._fields.index("split_from")  # from this field on, a new card changes nothing


def is_charlie(rules: Rules, hand: Shape) -> bool:
    return 0 < rules.charlie <= hand.cards and not hand.bust


def surrender_is_early(rules: Rules, up: int) -> bool:
    """Return True if a surrender against this upcard saves half the bet from a blackjack too."""
    early = rules.surrender in (Surrender.EARLY, Surrender.EARLY_VS_TEN)
    return early and not _barred_by_ace(rules, up)


def dealer_checks(rules: Rules, up: int) -> bool:
    return rules.dealer_peeks and (up == ACE or (up == TEN and rules.peek_under_ten))


def asks_early_surrender(rules: Rules, hand: Shape, up: int) -> bool:
    """Return True if the hand is offered surrender before the dealer checks for blackjack."""
    as_dealt = hand.cards == 2 and not (hand.split_from or hand.surrendered or hand.stake.doubled)
    return (
        as_dealt
        and not hand.blackjack
        and dealer_checks(rules, up)
        and surrender_is_early(rules, up)
    )


@lru_cache(maxsize=4096)
def _shape_of(values: tuple[int, ...], hands: int, stake: Stake) -> Shape:
    shape = Shape(split_from=values[0] if hands > 1 else 0, hands=hands, stake=stake)
    for value in values:
        shape = shape.plus(value)
    return shape


def why_not(rules: Rules, hand: Shape, up: int, action: Action) -> str | None:
    """Return why the rules forbid this play on the hand's turn, or None if they allow it."""
    if action is Action.STAND:
        return None
    if action not in PLAYS:
        return "Nothing is on offer now: play the hand"
    if _is_finished(rules, hand):
        return "This hand is finished"
    return _why_not_play(rules, hand, up, action)


def _why_not_play(rules: Rules, hand: Shape, up: int, action: Action) -> str | None:
    if action is Action.STAND:
        return None
    if hand.stake.doubled:
        return _why_not_rescue(rules, up, action)
    if action is Action.HIT:
        one_card = hand.split_from == ACE and not rules.hit_split_aces
        return "Split aces get one card each" if one_card else None
    if action is Action.DOUBLE:
        return _why_not_double(rules, hand)
    if action is Action.SPLIT:
        return _why_not_split(rules, hand)
    return _why_not_surrender(rules, hand, up)


def legal_plays(rules: Rules, hand: Shape, up: int) -> tuple[Action, ...]:
    if _is_finished(rules, hand):
        return (Action.STAND,)
    return tuple([play for play in PLAYS if not _why_not_play(rules, hand, up, play)])


def first_plays(rules: Rules, hand: Shape, up: int) -> tuple[Action, ...]:
    """Return the legal plays, and any early surrender offered before the hand's turn."""
    early = (Action.SURRENDER,) if asks_early_surrender(rules, hand, up) else ()
    return legal_plays(rules, hand, up) + early


def may_surrender(rules: Rules, hand: Shape, up: int) -> bool:
    """Return True if the hand may surrender, either on its turn or before it."""
    on_turn = not _why_not_play(rules, hand, up, Action.SURRENDER) and not _is_finished(rules, hand)
    return on_turn or asks_early_surrender(rules, hand, up)


def after_play(rules: Rules, hand: Shape, action: Action) -> Shape:
    """Return the hand once it has made this play, but before any card that the play draws."""
    if action is Action.DOUBLE:
        free = rules.free_bets and hand.cards == 2 and hand.total in _FREE_DOUBLES
        own, house = hand.stake
        return hand._replace(stake=Stake(own, house + 1) if free else Stake(own + 1, house))
    return hand._replace(surrendered=True) if action is Action.SURRENDER else hand


def new_hand_stake(rules: Rules, pair: int) -> Stake:
    """Return the stake that a split puts on the new hand. The first hand keeps its own."""
    return FREE_BET if rules.free_bets and pair != TEN else ONE_BET


def _is_finished(rules: Rules, hand: Shape) -> bool:
    if hand.bust or hand.surrendered or is_charlie(rules, hand):
        return True
    if hand.stake.doubled:
        return hand.total == 21 or not rules.double_rescue
    chasing_charlie = hand.soft and hand.cards == rules.charlie - 1
    return hand.total == 21 and not chasing_charlie


def _why_not_double(rules: Rules, hand: Shape) -> str | None:
    if hand.cards != 2 and not rules.double_any_cards:
        return "You can double only on two cards"
    if hand.split_from and not rules.double_after_split:
        return "This table does not allow doubling after a split"
    if hand.split_from == ACE and not rules.double_split_aces:
        return "This table does not allow doubling split aces"
    totals = rules.double_on.totals
    if totals and (hand.soft or hand.total not in totals):
        span = f"{totals[0]} to {totals[-1]}" if len(totals) > 1 else totals[0]
        return f"This table allows doubling only on hard {span}"
    return None


def _why_not_split(rules: Rules, hand: Shape) -> str | None:
    if rules.max_hands == 1:
        return "This table does not allow splitting"
    if not hand.pair:
        return "You can split only two cards of equal value"
    if hand.hands >= rules.max_hands:
        return f"This table allows splitting to {rules.max_hands} hands at most"
    if hand.split_from == ACE and not rules.resplit_aces:
        return "This table does not allow splitting aces again"
    return None


def _why_not_rescue(rules: Rules, up: int, action: Action) -> str | None:
    if action is not Action.SURRENDER:
        return "A doubled hand gets one card: stand, or surrender it"
    return _NOT_AGAINST_AN_ACE if up == ACE and not rules.surrender_vs_ace else None


def _barred_by_ace(rules: Rules, up: int) -> bool:
    return up == ACE and (rules.surrender is Surrender.EARLY_VS_TEN or not rules.surrender_vs_ace)


def _why_not_surrender(rules: Rules, hand: Shape, up: int) -> str | None:
    if rules.surrender is Surrender.NONE:
        return "This table does not allow surrender"
    if _barred_by_ace(rules, up):
        return _NOT_AGAINST_AN_ACE
    if hand.split_from:
        return "You cannot surrender after a split"
    if hand.cards != 2:
        return "You can surrender only your first two cards"
    if asks_early_surrender(rules, hand, up):
        return "The chance to surrender came before the dealer's check"
    return None
