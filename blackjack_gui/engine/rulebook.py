"""Present a table's rules as a state machine: states, plays, stakes, dealer outcomes and pay.

The round, the solver, the simulator and the chart all ask this, and none of them reads a rule.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from . import hand as hands
from . import settlement
from .bonuses import MOST_BONUS_CARDS, may_earn_bonus, suit_chances
from .cards import ACE, TEN, Card
from .hand import Action, Shape, Stake
from .rules import Rules
from .settlement import DEALER_STANDS_ON, Dealer, Outcome, Pay, Result

_OTHER_UPCARD = 2
_BUST = 22
_MANY_CARDS = 3  # more than the first two
_CARDS_TO_GO = 2  # a hand this near to a number of cards that pays is played differently
_DEFAULT = Rules()


class LongHands(NamedTuple):
    """This says for which numbers of cards a chart needs rows of their own."""

    cards: range  # any longer hand is played like the last of these
    open_ended: bool = False  # whether a longer one can have a choice to make
    name: str = "cards"  # of these rows in a chart's JSON
    title: str = "Longer hands"


class Rulebook:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.dealer = Dealer.under(rules)
        self.deals_hole_card = rules.dealer_peeks
        self.long_hands = _long_hands(rules)
        self._most_cards = rules.charlie or (
            MOST_BONUS_CARDS if rules.spanish_bonuses else _MANY_CARDS
        )

    # States. Each forgets all that it can, since the solver's and simulator's work grows with them.

    def state(self, hand: Shape) -> Shape:
        """Return the canonical form of a hand, shared by all that play and are paid alike."""
        split_from = 0 if hand.stake.doubled else hand.split_from
        runs = self.rules.spanish_bonuses and (hand.cards < _MANY_CARDS or hand.hard == 21)
        return Shape(
            hard=min(hand.hard, _BUST),
            ace=hand.soft,
            cards=min(hand.cards, self._most_cards),
            pair=hand.pair,
            run=hand.run if runs else (),
            split_from=TEN if split_from > ACE else split_from,
            hands=1 if not split_from else hand.hands if hand.pair else 2,
            stake=hand.stake,
            surrendered=hand.surrendered,
        )

    def ending(self, hand: Shape) -> Shape:
        """Return the canonical form of a finished hand, shared by all that are paid alike."""
        if hand.blackjack or hand.surrendered:
            kept = hand if hand.blackjack else Shape(cards=_MANY_CARDS, surrendered=True)
            return kept._replace(stake=hand.stake)
        if hand.bust:
            return Shape(_BUST, cards=_MANY_CARDS, stake=hand.stake)
        if may_earn_bonus(self.rules, hand):
            cards = max(hand.cards, _MANY_CARDS)
            return Shape(21, cards=cards, run=hand.run, stake=hand.stake, suits=hand.suits)
        cards = self._most_cards if hands.is_charlie(self.rules, hand) else _MANY_CARDS
        return Shape(max(hand.total, DEALER_STANDS_ON - 1), cards=cards, stake=hand.stake)

    @staticmethod
    def canonical_upcard(up: int) -> int:
        """Return one upcard to represent all that the rules treat as they do this one."""
        return up if up in (ACE, TEN) else _OTHER_UPCARD

    @property
    def played_like(self) -> Rules:
        """Return canonical rules, shared by all games with the same states and plays."""
        return self._with_defaults("decks", "spanish_deck", "hit_soft_17", "blackjack_pays")

    @property
    def split_like(self) -> Rules:
        """Return canonical rules, shared by all games that play and pay split hands alike."""
        return self._with_defaults("blackjack_pays", "blackjack_wins_ties", "surrender")

    def _with_defaults(self, *keys: str) -> Rules:
        return replace(self.rules, cut_card=0, **{key: getattr(_DEFAULT, key) for key in keys})

    # Plays.

    def checks_under(self, up: int) -> bool:
        return hands.dealer_checks(self.rules, up)

    def asks_early_surrender(self, hand: Shape, up: int) -> bool:
        return hands.asks_early_surrender(self.rules, hand, up)

    def why_not(self, hand: Shape, up: int, action: Action) -> str | None:
        return hands.why_not(self.rules, hand, up, action)

    def plays(self, hand: Shape, up: int) -> tuple[Action, ...]:
        """Return what the hand may do on its turn."""
        return hands.legal_plays(self.rules, hand, up)

    def choices(self, hand: Shape, up: int) -> tuple[Action, ...]:
        """Return the hand's plays, and any early surrender offered before its turn."""
        return hands.first_plays(self.rules, hand, up)

    def choices_by_upcard(self, hand: Shape, ups: Iterable[int]) -> list[tuple[Action, ...]]:
        """Return `choices` for each upcard. It is quick, since only surrender can differ."""
        usual = self.choices(hand, _OTHER_UPCARD)
        if Action.SURRENDER not in usual:  # an ace or a ten only ever takes it away
            return [usual for _ in ups]
        rest = usual[:-1]
        gives_up = (hands.may_surrender(self.rules, hand, up) for up in ups)
        return [(*rest, Action.SURRENDER) if may else rest for may in gives_up]

    @property
    def doubles_after_a_split(self) -> bool:
        return Action.DOUBLE in self.plays(Shape.of((5, 6), hands=2), 6)

    def after(self, hand: Shape, action: Action) -> Shape:
        """Return the hand after any play but a split, before the card that it may draw."""
        return hands.after_play(self.rules, hand, action)

    def new_hand_stake(self, pair: int) -> Stake:
        """Return the stake that a split puts on the new hand. The first hand keeps its own."""
        return hands.new_hand_stake(self.rules, pair)

    # Pay.

    def result(self, hand: Shape, up: int, outcome: Outcome) -> Result:
        return settlement.result_of(self.rules, hand, up, outcome)

    def pay(self, hand: Shape, up: int) -> Pay:
        return settlement.pay_of(self.rules, hand, up)

    def by_suits(
        self, hand: Shape, held: Sequence[Card] = (), seen: Sequence[Card] = ()
    ) -> list[tuple[float, Shape]]:
        """Return what a finished hand may be once its suits are known, with the chance of each.

        `held` are those of its cards whose suits are known, and `seen` any others that are out.
        """
        if hand.suits or not (hand.run and may_earn_bonus(self.rules, hand)):
            return [(1.0, hand)]
        chances = suit_chances(self.rules, hand.run, held, seen)
        return [(chance, hand._replace(suits=suits)) for suits, chance in chances.items()]


def _long_hands(rules: Rules) -> LongHands:
    if rules.spanish_bonuses:
        cards = range(_MANY_CARDS, MOST_BONUS_CARDS)
    else:  # only two cards double for free
        cards = range(_MANY_CARDS, _MANY_CARDS + (rules.free_bets and rules.double_any_cards))
    if rules.charlie:
        first = cards[0] if cards else rules.charlie - _CARDS_TO_GO
        return LongHands(
            range(first, rules.charlie + 1), name="charlie", title="Close to a Charlie"
        )
    return LongHands(cards, open_ended=True)
