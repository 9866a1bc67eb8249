"""One round: deals to the spots, asks each in turn, and says what happened.

It knows nothing of who answers for a spot, or of how much money they have left.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias

from . import events as ev
from .cards import ACE, TEN, Card, count_values
from .events import Event, HandId
from .hand import (
    ANSWERS,
    Action,
    Question,
    Shape,
    asks_early_surrender,
    dealer_checks,
    legal_plays,
    why_not,
)
from .insurance import is_even_money
from .money import Cents
from .rules import Rules
from .settlement import (
    INSURANCE_PAYS,
    TENTHS,
    Outcome,
    Result,
    dealer_outcome,
    pays,
    possible_outcomes,
    result_of,
    result_of_surrender,
)
from .shoe import Shoe
from .situation import ShoeAsSeen, Situation

_DEALER_PIPS = 17  # cards that add up to this much always finish the dealer's hand
_Steps: TypeAlias = Generator[None, Action, None]


@dataclass(eq=False)
class Hand:
    spot: int
    stake: Cents
    cards: list[Card] = field(default_factory=list)
    surrendered: bool = False
    even_money: bool = False
    result: Result | None = None
    net: Cents = 0  # without any insurance


class Round:
    """A coroutine that pauses at each question."""

    def __init__(self, rules: Rules, shoe: Shoe, bets: Sequence[Cents]) -> None:
        """One bet for each spot, in dealing order; 0 leaves a spot empty."""
        self.rules, self.shoe, self.bets = rules, shoe, tuple(bets)
        self.hands = [Hand(spot, bet) for spot, bet in enumerate(bets) if bet]
        self.dealer: list[Card] = []  # face-up cards only
        self.insurance: dict[int, Cents] = {}  # stakes not yet settled, by spot
        self.nets = [0] * len(bets)  # what each spot has won so far
        self.drawn: list[Card] = []
        self.actions: list[Action] = []
        self.turn: tuple[Hand, Question] | None = None
        self._hole: Card | None = None
        self._checked = False
        self._events: list[Event] = []
        self._steps = self._run()

    @property
    def net(self) -> Cents:
        """What all the spots have won so far."""
        return sum(self.nets)

    def start(self) -> list[Event]:
        next(self._steps, None)
        return self._events

    def play(self, action: Action) -> list[Event]:
        """Only an action that `why_not` allows."""
        self._events = []
        self.actions.append(action)
        with suppress(StopIteration):
            self._steps.send(action)
        return self._events

    def situation(self, legal: Sequence[Action]) -> Situation:
        assert self.turn
        hand, question = self.turn
        face_up = [*self.dealer, *(card for each in self.hands for card in each.cards)]
        seen = ShoeAsSeen(count_values(self.shoe.discards), count_values(face_up))
        hands = self.shape(hand).hands
        return Situation(
            question, tuple(hand.cards), self.dealer[0], tuple(legal), hand.stake, hands, seen
        )

    def shape(self, hand: Hand) -> Shape:
        hands = sum(other.spot == hand.spot for other in self.hands)
        return Shape.of((card.value for card in hand.cards), hands)

    def why_not(self, action: Action) -> str | None:
        assert self.turn
        hand, question = self.turn
        if question is Question.PLAY:
            if reason := why_not(self.rules, self.shape(hand), self._up, action):
                return reason
        elif action not in ANSWERS[question]:
            return "First answer the offer: {} or {}".format(*ANSWERS[question])
        if action in (Action.HIT, Action.DOUBLE, Action.SPLIT) and not self._enough_cards(action):
            return "Too few cards are left to finish the round"
        return None

    def price(self, action: Action) -> Cents:
        """The chips that the hand whose turn it is must put down for this."""
        assert self.turn
        hand, _ = self.turn
        if action is Action.INSURE:
            return 0 if is_even_money(self.rules, self.shape(hand)) else hand.stake // 2
        return hand.stake if action in (Action.DOUBLE, Action.SPLIT) else 0

    def _enough_cards(self, action: Action) -> bool:
        """Three spots, split many times, can put nearly all of a single deck on the table."""
        waiting = sum(len(hand.cards) == 1 for hand in self.hands)
        draws = waiting + (2 if action is Action.SPLIT else 1)
        return self.shoe.can_supply(TEN * draws + _DEALER_PIPS)

    @property
    def _up(self) -> int:
        return self.dealer[0].value

    def _run(self) -> _Steps:
        self._open()
        for hand in self.hands:
            if asks_early_surrender(self.rules, self.shape(hand), self._up):
                action = yield from self._ask(hand, Question.EARLY_SURRENDER)
                hand.surrendered = action is Action.SURRENDER
                if hand.surrendered:
                    self._settle(hand, Result.SURRENDER)
        if self._up == ACE:
            for hand in self._unsettled():
                if (yield from self._ask(hand, Question.INSURANCE)) is Action.INSURE:
                    self._insure(hand)
        if not self._peek_finds_blackjack():
            self._settle_decided([hand for hand in self.hands if self.shape(hand).blackjack])
            for hand in self._unsettled():
                yield from self._play_hand(hand)
                self._settle_decided([hand])
        self._play_dealer()
        self._events.append(ev.RoundEnded(tuple(self.nets)))

    def _open(self) -> None:
        self.shoe.start_round()
        self._events.append(ev.BetsPlaced(self.bets))
        for hand in self.hands:
            self._deal_to(hand)
        self._deal_to_dealer()
        for hand in self.hands:
            self._deal_to(hand)
        if self.rules.dealer_peeks:
            self._hole = self._draw()
            self._events.append(ev.DealerDrew(None))

    def _insure(self, hand: Hand) -> None:
        hand.even_money = is_even_money(self.rules, self.shape(hand))
        if hand.even_money:
            self._events.append(ev.EvenMoneyTaken(self._hand_id(hand)))
        else:
            self.insurance[hand.spot] = hand.stake // 2
            self._events.append(ev.Insured(hand.spot, self.insurance[hand.spot]))

    def _peek_finds_blackjack(self) -> bool:
        if not (self._hole and dealer_checks(self.rules, self._up) and any(self._unsettled())):
            return False
        self._events.append(ev.Peeked())
        if Shape.of((self._up, self._hole.value)).blackjack:
            return True
        self._checked = True
        self._settle_insurance(won=False)
        return False

    def _play_hand(self, hand: Hand) -> _Steps:
        while True:
            if len(hand.cards) == 1:
                self._deal_to(hand)
            if legal_plays(self.rules, self.shape(hand), self._up) == (Action.STAND,):
                return
            match (yield from self._ask(hand, Question.PLAY)):
                case Action.HIT:
                    self._deal_to(hand)
                case Action.SPLIT:
                    second = Hand(hand.spot, hand.stake, [hand.cards.pop()])
                    self.hands.insert(self.hands.index(hand) + 1, second)
                    self._events.append(ev.HandSplit(self._hand_id(hand), second.stake))
                case Action.DOUBLE:
                    self._events.append(ev.Doubled(self._hand_id(hand), hand.stake))
                    hand.stake *= 2
                    self._deal_to(hand)
                    return
                case action:
                    hand.surrendered = action is Action.SURRENDER
                    return

    def _play_dealer(self) -> None:
        if self._hole:
            self.dealer.append(self._hole)
            self._events.append(ev.HoleRevealed(self._hole))
            self._hole = None
        while True:
            dealer = self._dealer_shape()
            if dealer.cards > 1:
                self._settle_insurance(won=dealer.blackjack)
            self._settle_decided(self.hands)
            if not (self.insurance or any(self._unsettled())):
                return
            self._deal_to_dealer()

    def _settle_decided(self, hands: list[Hand]) -> None:
        """Pay those of these finished hands whose result the dealer can no longer change."""
        dealer = self._dealer_shape()
        final = dealer_outcome(self.rules.hit_soft_17, dealer)
        outcomes = possible_outcomes(dealer, checked=self._checked) if final is None else (final,)
        for hand in hands:
            results = {self._result(hand, outcome) for outcome in outcomes}
            if hand.result is None and len(results) == 1:
                self._settle(hand, results.pop())

    def _result(self, hand: Hand, outcome: Outcome) -> Result:
        if hand.surrendered:
            return result_of_surrender(self.rules, self._up, outcome)
        return result_of(self.rules, self.shape(hand), outcome)

    def _settle(self, hand: Hand, result: Result) -> None:
        hand.result, hand.net = result, hand.stake * pays(self.rules, result) // TENTHS
        net = hand.stake if hand.even_money else hand.net
        self.nets[hand.spot] += net
        self._events.append(ev.HandSettled(self._hand_id(hand), result, hand.stake, net))

    def _settle_insurance(self, *, won: bool) -> None:
        for spot, stake in self.insurance.items():
            net = INSURANCE_PAYS * stake if won else -stake
            self.nets[spot] += net
            self._events.append(ev.InsuranceSettled(spot, stake, net))
        self.insurance = {}

    def _ask(self, hand: Hand, question: Question) -> Generator[None, Action, Action]:
        self.turn = hand, question
        self._events.append(ev.Asked(self._hand_id(hand), question))
        action = yield
        self.turn = None
        return action

    def _unsettled(self) -> Iterator[Hand]:
        """Lazy, so that it reaches the hands that splits insert on the way."""
        return (hand for hand in self.hands if hand.result is None)

    def _dealer_shape(self) -> Shape:
        return Shape.of(card.value for card in self.dealer)

    def _hand_id(self, hand: Hand) -> HandId:
        return HandId(hand.spot, [h for h in self.hands if h.spot == hand.spot].index(hand))

    def _deal_to(self, hand: Hand) -> None:
        hand.cards.append(self._draw())
        self._events.append(ev.CardDealt(self._hand_id(hand), hand.cards[-1]))

    def _deal_to_dealer(self) -> None:
        self.dealer.append(self._draw())
        self._events.append(ev.DealerDrew(self.dealer[-1]))

    def _draw(self) -> Card:
        if self.shoe.just_ran_out:
            self._events.append(ev.Shuffled(mid_round=True))
        was_in = not self.shoe.cut_card_out
        self.drawn.append(self.shoe.draw())
        if was_in and self.shoe.cut_card_out and self.rules.cut_card:
            self._events.append(ev.CutCardOut())
        return self.drawn[-1]
