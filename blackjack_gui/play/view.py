"""The table as a player sees it, built from events alone, so that it can give nothing away."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..engine import events as ev
from ..engine.cards import VALUES, Card, count_values
from ..engine.events import Event, HandId
from ..engine.hand import Question, Shape
from ..engine.money import Cents
from ..engine.rules import Rules
from ..engine.settlement import Result
from ..engine.situation import Situation
from .betting import MIDDLE


class Shown(NamedTuple):
    number: int  # in the order dealt this round
    card: Card | None  # None is face down


@dataclass(frozen=True)
class HandView:
    spot: int
    stake: Cents
    cards: tuple[Shown, ...] = ()
    doubled: bool = False
    result: Result | None = None
    net: Cents = 0


@dataclass(frozen=True)
class TableView:
    rules: Rules
    bankroll: Cents
    discards: tuple[int, ...] = (0,) * len(VALUES)  # counts by value, since the shuffle
    hands: tuple[HandView, ...] = ()
    dealer: tuple[Shown, ...] = ()
    insurance: tuple[tuple[int, Cents, Cents | None], ...] = ()  # spot, stake, and net once known
    turn: tuple[int, Question] | None = None  # with the hand's place in `hands`
    net: Cents | None = None  # once the round is over
    cut_card_out: bool = False
    shuffled_away: bool = False  # the cards on the table belong to a shoe that has been replaced

    @classmethod
    def of(cls, rules: Rules, now: Situation) -> "TableView":
        """Just the cards of one decision."""
        hand = HandView(MIDDLE, 0, tuple(Shown(n, card) for n, card in enumerate(now.cards)))
        dealer = Shown(-1, now.up), Shown(-2, None)
        return cls(
            rules, 0, hands=(hand,), dealer=dealer[: 1 + rules.dealer_peeks], turn=(0, now.question)
        )

    @property
    def on_table(self) -> list[Shown]:
        return [*self.dealer, *(card for hand in self.hands for card in hand.cards)]

    @property
    def dealt(self) -> int:
        """How many cards are out of the shoe."""
        return sum(self.discards) + (0 if self.shuffled_away else len(self.on_table))

    @property
    def seen(self) -> tuple[int, ...]:
        """Counts by value of the cards shown since the shuffle."""
        shown = [] if self.shuffled_away else [card for _, card in self.on_table if card]
        return tuple(a + b for a, b in zip(self.discards, count_values(shown), strict=True))

    @property
    def dealer_shape(self) -> Shape:
        return Shape.of(card.value for _, card in self.dealer if card)

    def shape(self, hand: HandView) -> Shape:
        hands = sum(other.spot == hand.spot for other in self.hands)
        return Shape.of((card.value for _, card in hand.cards if card), hands if hand.cards else 1)

    def place(self, hand_id: HandId) -> int:
        return [hand.spot for hand in self.hands].index(hand_id.spot) + hand_id.hand

    def swept(self) -> "TableView":
        discards = (0,) * len(VALUES) if self.rules.infinite else self.seen
        return TableView(self.rules, self.bankroll, discards, cut_card_out=self.cut_card_out)

    def with_new_shoe(self, rules: Rules) -> "TableView":
        return replace(self.after(ev.Shuffled()), rules=rules, shuffled_away=True)

    def after(self, event: Event) -> "TableView":
        view = replace(self, turn=None)
        match event:
            case ev.Shuffled(mid_round):
                return replace(view, discards=(0,) * len(VALUES), cut_card_out=mid_round)
            case ev.CutCardOut():
                return replace(view, cut_card_out=True)
            case ev.BetsPlaced(bets):
                hands = tuple(HandView(spot, bet) for spot, bet in enumerate(bets) if bet)
                return replace(view, hands=hands, bankroll=self.bankroll - sum(bets))
            case ev.DealerDrew(card):
                return replace(view, dealer=(*self.dealer, Shown(len(self.on_table), card)))
            case ev.HoleRevealed(card):
                return replace(view, dealer=(self.dealer[0], self.dealer[1]._replace(card=card)))
            case ev.Asked(hand_id, question):
                return replace(view, turn=(self.place(hand_id), question))
            case ev.Insured(spot, stake):
                insurance = (*self.insurance, (spot, stake, None))
                return replace(view, insurance=insurance, bankroll=self.bankroll - stake)
            case ev.InsuranceSettled(spot, net):
                back = sum(stake + net for at, stake, _ in self.insurance if at == spot)
                insurance = tuple(
                    (at, stake, net if at == spot else n) for at, stake, n in self.insurance
                )
                return replace(view, insurance=insurance, bankroll=self.bankroll + back)
            case ev.CardDealt() | ev.Doubled() | ev.HandSplit() | ev.HandSettled():
                return view._after_hand_event(event)
            case ev.RoundEnded(net):
                return replace(view, net=net)
            case ev.Peeked():
                return view

    def _after_hand_event(
        self, event: ev.CardDealt | ev.Doubled | ev.HandSplit | ev.HandSettled
    ) -> "TableView":
        at = self.place(event.hand_id)
        hand, cash = self.hands[at], 0
        match event:
            case ev.CardDealt(_, card):
                hands = [replace(hand, cards=(*hand.cards, Shown(len(self.on_table), card)))]
            case ev.Doubled():
                hands, cash = [replace(hand, stake=2 * hand.stake, doubled=True)], -hand.stake
            case ev.HandSplit():
                hands, cash = [replace(hand, cards=(card,)) for card in hand.cards], -hand.stake
            case ev.HandSettled(_, result, net):
                hands, cash = [replace(hand, result=result, net=net)], hand.stake + net
        return replace(
            self,
            hands=(*self.hands[:at], *hands, *self.hands[at + 1 :]),
            bankroll=self.bankroll + cash,
        )


class Step(NamedTuple):
    """One thing to show, and the table after it. With no event, the last round is swept away."""

    event: Event | None
    view: TableView


def steps_of(view: TableView, events: list[Event]) -> list[Step]:
    steps = []
    for event in events:
        view = view.after(event)
        steps.append(Step(event, view))
    return steps
