"""A table's rules as a game to walk: states, plays, stakes, the dealer's outcomes and pay.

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
    """The hands whose play depends on their number of cards."""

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
        """A hand that stands for all that may do the same, and come to the same, as this one."""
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
        """A hand that stands for all that are paid as this one is, if it takes no more cards."""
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
    def upcard_like(up: int) -> int:
        """An upcard that stands for all that the rules treat as they do this one."""
        return up if up in (ACE, TEN) else _OTHER_UPCARD

    @property
    def played_like(self) -> Rules:
        """Rules that stand for all with the same states and plays, whatever those are paid."""
        return self._forgetting("decks", "spanish_deck", "hit_soft_17", "blackjack_pays")

    @property
    def split_like(self) -> Rules:
        """Rules that stand for all in which a split hand is played and paid as it is here."""
        return self._forgetting("blackjack_pays", "blackjack_wins_ties", "surrender")

    def _forgetting(self, *keys: str) -> Rules:
        return replace(self.rules, cut_card=0, **{key: getattr(_DEFAULT, key) for key in keys})

    # Plays.

    def checks_under(self, up: int) -> bool:
        return hands.dealer_checks(self.rules, up)

    def asks_early_surrender(self, hand: Shape, up: int) -> bool:
        return hands.asks_early_surrender(self.rules, hand, up)

    def why_not(self, hand: Shape, up: int, action: Action) -> str | None:
        return hands.why_not(self.rules, hand, up, action)

    def plays(self, hand: Shape, up: int) -> tuple[Action, ...]:
        """What the hand may do on its turn."""
        return hands.legal_plays(self.rules, hand, up)

    def choices(self, hand: Shape, up: int) -> tuple[Action, ...]:
        """Its plays, with an early surrender that is offered before its turn."""
        return hands.first_plays(self.rules, hand, up)

    def choices_by_upcard(self, hand: Shape, ups: Iterable[int]) -> list[tuple[Action, ...]]:
        """The same for many upcards, sooner: only surrender depends on the upcard."""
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
        """The hand once it has made any play but a split, before the card that it may draw."""
        return hands.after_play(self.rules, hand, action)

    def new_hand_stake(self, pair: int) -> Stake:
        """What a split of this pair puts on the new hand. The first hand keeps what it had."""
        return hands.new_hand_stake(self.rules, pair)

    # Pay.

    def result(self, hand: Shape, up: int, outcome: Outcome) -> Result:
        return settlement.result_of(self.rules, hand, up, outcome)

    def pay(self, hand: Shape, up: int) -> Pay:
        return settlement.pay_of(self.rules, hand, up)

    def by_suits(
        self, hand: Shape, held: Sequence[Card] = (), seen: Sequence[Card] = ()
    ) -> list[tuple[float, Shape]]:
        """What a finished hand may prove to be once its suits are known, with the chance of each.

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
