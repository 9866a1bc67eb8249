"""The table as a player sees it, built from events alone, so that it can give nothing away."""

from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from ...counting.systems import red_sevens_in
from ...engine.cards import Card, count_values
from ...engine.dealing import events as ev
from ...engine.dealing.events import Event, HandId
from ...engine.dealing.remarks import Remark
from ...engine.dealing.seating import ALONE, Seating
from ...engine.hand import Question, Shape
from ...engine.money import Cents
from ...engine.rules import Rules
from ...engine.settlement import Result
from ...engine.side_bets.wagers import SideWager
from ...engine.situation import NO_CARDS, Situation


class ShownCard(NamedTuple):
    number: int  # in the order dealt this round
    card: Card | None  # None is face down


@dataclass(frozen=True)
class HandView:
    spot: int
    stake: Cents
    cards: tuple[ShownCard, ...] = ()
    free: Cents = 0  # the house's stake
    doubled_on: int = 0  # how many cards it had when it was doubled
    even_money: bool = False
    result: Result | None = None
    net: Cents = 0
    remark: Remark | None = None

    @property
    def bet(self) -> Cents:
        return (self.stake + self.free) // (2 if self.doubled_on else 1)

    @property
    def has_double_card(self) -> bool:
        return 0 < self.doubled_on < len(self.cards)

    def after(self, event: ev.HandEvent, cards_out: int) -> "list[HandView]":
        match event:
            case ev.CardDealt(_, card):
                return [replace(self, cards=(*self.cards, ShownCard(cards_out, card)))]
            case ev.EvenMoneyTaken():
                return [replace(self, even_money=True)]
            case ev.Doubled(_, stake, free):
                stake, free = self.stake + stake, self.free + free
                return [replace(self, stake=stake, free=free, doubled_on=len(self.cards))]
            case ev.HandSplit(_, stake, free):
                first, second = self.cards
                return [replace(self, cards=(first,)), HandView(self.spot, stake, (second,), free)]
            case ev.HandSettled(_, result, _, net, remark):
                return [replace(self, result=result, net=net, remark=remark)]


class InsuranceView(NamedTuple):
    spot: int
    stake: Cents
    net: Cents | None = None  # once it is settled


@dataclass(frozen=True)
class TableView:
    rules: Rules
    bankroll: Cents
    discards: tuple[int, ...] = NO_CARDS  # counts by value, since the shuffle
    hands: tuple[HandView, ...] = ()
    dealer: tuple[ShownCard, ...] = ()
    insurance: tuple[InsuranceView, ...] = ()
    side_bets: tuple[SideWager, ...] = ()
    turn: tuple[int, Question] | None = None  # with the hand's place in `hands`
    net: Cents | None = None  # once the round is over
    cut_card_out: bool = False
    shuffled_away: bool = False  # the cards on the table belong to a shoe that has been replaced
    seating: Seating = ALONE
    red_discards: int = 0  # how many of the discards are red sevens
    sat_out: int | None = None  # the user's spot, if it is played for them with nothing staked

    @classmethod
    def of(cls, rules: Rules, now: Situation) -> "TableView":
        """Return a view of just the cards of one decision."""
        cards, (own, house) = tuple(map(ShownCard, count(), now.cards)), now.stake
        doubled_on = len(cards) - 1 if now.stake.doubled else 0
        hand = HandView(ALONE.middle, now.bet * own, cards, now.bet * house, doubled_on)
        dealer = ShownCard(-1, now.up), ShownCard(-2, None)
        return cls(
            rules, 0, hands=(hand,), dealer=dealer[: 1 + rules.dealer_peeks], turn=(0, now.question)
        )

    @property
    def on_table(self) -> list[ShownCard]:
        return [*self.dealer, *(card for hand in self.hands for card in hand.cards)]

    @property
    def dealt(self) -> int:
        """The number of cards that are out of the shoe."""
        return sum(self.discards) + (0 if self.shuffled_away else len(self.on_table))

    @property
    def seen(self) -> tuple[int, ...]:
        """The cards shown since the shuffle, counted by value."""
        shown = count_values(self._shown_from_shoe)
        return tuple(a + b for a, b in zip(self.discards, shown, strict=True))

    @property
    def red_sevens(self) -> int:
        """The number of red sevens seen, since one system tells them from black ones."""
        return self.red_discards + red_sevens_in(self._shown_from_shoe)

    @property
    def _shown_from_shoe(self) -> list[Card]:
        gone = self.shuffled_away or self.rules.infinite
        return [] if gone else [card for _, card in self.on_table if card]

    @property
    def dealer_shape(self) -> Shape:
        return Shape.of(card.value for _, card in self.dealer if card)

    def user_plays(self, spot: int) -> bool:
        return spot in self.seating.own and spot != self.sat_out

    def shape(self, hand: HandView) -> Shape:
        hands = sum(other.spot == hand.spot for other in self.hands)
        return Shape.of((card.value for _, card in hand.cards if card), hands if hand.cards else 1)

    def place(self, hand_id: HandId) -> int:
        return [hand.spot for hand in self.hands].index(hand_id.spot) + hand_id.hand

    def swept(self) -> "TableView":
        kept = self.rules, self.bankroll, self.seen
        return TableView(
            *kept,
            cut_card_out=self.cut_card_out,
            seating=self.seating,
            red_discards=self.red_sevens,
        )

    def with_new_shoe(self, rules: Rules) -> "TableView":
        return replace(self.after(ev.Shuffled()), rules=rules)

    def after(self, event: Event) -> "TableView":
        cash = sum(cents for spot, cents in ev.payments(event) if spot in self.seating.own)
        view = replace(self, turn=None, bankroll=self.bankroll + cash)
        match event:
            case ev.Shuffled(mid_round):
                return replace(
                    view,
                    discards=NO_CARDS,
                    red_discards=0,
                    cut_card_out=mid_round,
                    shuffled_away=not mid_round,
                )
            case ev.CutCardOut():
                return replace(view, cut_card_out=True)
            case ev.BetsPlaced(bets, sat_out):
                dealt = (
                    HandView(spot, bet) for spot, bet in enumerate(bets) if bet or spot == sat_out
                )
                return replace(view, hands=tuple(dealt), sat_out=sat_out)
            case ev.DealerDrew(card):
                return replace(view, dealer=(*self.dealer, ShownCard(len(self.on_table), card)))
            case ev.HoleRevealed(card):
                return replace(view, dealer=(self.dealer[0], self.dealer[1]._replace(card=card)))
            case ev.Asked(hand_id, question):
                return replace(view, turn=(self.place(hand_id), question))
            case ev.Insured(spot, stake):
                return replace(view, insurance=(*self.insurance, InsuranceView(spot, stake)))
            case ev.InsuranceSettled(spot, _, net):
                settled = (i._replace(net=net) if i.spot == spot else i for i in self.insurance)
                return replace(view, insurance=tuple(settled))
            case ev.SideBetsPlaced(wagers):
                return replace(view, side_bets=wagers)
            case ev.SideBetSettled(done):
                wagers = tuple(done if each[:2] == done[:2] else each for each in self.side_bets)
                return replace(view, side_bets=wagers)
            case ev.RoundEnded(nets):
                return replace(view, net=sum(self.seating.own_share(nets)))
            case ev.Peeked():
                return view
            case _:
                at = self.place(event.hand_id)
                changed = self.hands[at].after(event, len(self.on_table))
                return replace(view, hands=(*self.hands[:at], *changed, *self.hands[at + 1 :]))


class Step(NamedTuple):
    """A step is an event and the table after it. With no event, the last round is swept away."""

    event: Event | None
    view: TableView


def steps_of(view: TableView, events: list[Event]) -> list[Step]:
    steps = []
    for event in events:
        view = view.after(event)
        steps.append(Step(event, view))
    return steps
