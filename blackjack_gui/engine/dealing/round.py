"""A round deals to the spots, asks each in turn, and reports what happened.

It knows nothing of who answers for a spot, or of how much money they have left.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from ..cards import ACE, TEN, Card, count_values
from ..hand import ANSWERS, DRAWING_PLAYS, ONE_BET, Action, Question, Shape, Stake, Suits
from ..insurance import insurance_stake, is_even_money
from ..money import Cents
from ..rulebook import Rulebook
from ..rules import Rules
from ..settlement import DEALER_STANDS_ON, INSURANCE_PAYS, TENTHS, Outcome, Pay, Result
from ..side_bets.wagers import SideWager
from ..situation import ShoeAsSeen, Situation
from . import events as ev
from .events import Event, HandId
from .remarks import remark_on
from .shoe import Shoe

_Steps: TypeAlias = Generator[None, Action, None]


@dataclass(eq=False)
class Hand:
    spot: int
    bet: Cents  # the spot's initial bet
    staked: Stake = ONE_BET
    cards: list[Card] = field(default_factory=list)
    surrendered: bool = False
    even_money: bool = False
    result: Result | None = None
    net: Cents = 0  # without any insurance

    @property
    def stake(self) -> Cents:
        """Return the player's own chips on the hand."""
        return self.bet * self.staked.own

    @property
    def free(self) -> Cents:
        """Return what the house has staked on the hand."""
        return self.bet * self.staked.house


_rulebook_for = lru_cache(maxsize=8)(Rulebook)


@lru_cache(maxsize=4096)
def _pay_and_results(rulebook: Rulebook, hand: Shape, up: int) -> tuple[Pay, dict[Outcome, Result]]:
    results = {outcome: rulebook.result(hand, up, outcome) for outcome in rulebook.dealer.outcomes}
    return rulebook.pay(hand, up), results


class Round:
    """A round runs as a coroutine that pauses at each question."""

    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bets: Sequence[Cents],
        side: Sequence[SideWager] = (),
        sat_out: int | None = None,
    ) -> None:
        """Take one bet for each spot, in dealing order. 0 leaves it empty, unless sat out."""
        self.rules, self.shoe, self.bets, self.sat_out = rules, shoe, tuple(bets), sat_out
        self.hands = [Hand(spot, bet) for spot, bet in enumerate(bets) if bet or spot == sat_out]
        self.side_wagers = list(side)
        self.dealer: list[Card] = []  # face-up cards only
        self.insurance: dict[int, Cents] = {}  # stakes not yet settled, by spot
        self.nets = [0] * len(bets)  # what each spot has won so far
        self.cards_before = shoe.dealt  # in earlier rounds of this shoe
        self.drawn: list[Card] = []
        self.actions: list[Action] = []
        self.turn: tuple[Hand, Question] | None = None
        self._rulebook = _rulebook_for(rules)
        self._hole: Card | None = None
        self._checked = False
        self._first_two: dict[int, tuple[Card, Card]] = {}  # by spot, as side bets see them
        self._fates: dict[Hand, list[tuple[Result, int]]] = {}
        self._forfeited: set[int] = set()  # spots whose one bet a blackjack would already take
        self._events: list[Event] = []
        self._steps = self._run()

    @property
    def net(self) -> Cents:
        return sum(self.nets)

    @property
    def face_up(self) -> list[Card]:
        return [*self.dealer, *(card for hand in self.hands for card in hand.cards)]

    def start(self) -> list[Event]:
        next(self._steps, None)
        return self._events

    def play(self, action: Action) -> list[Event]:
        self._events = []
        self.actions.append(action)
        with suppress(StopIteration):
            self._steps.send(action)
        return self._events

    def situation(self, legal: Sequence[Action]) -> Situation:
        assert self.turn
        hand, question = self.turn
        seen = ShoeAsSeen(count_values(self.shoe.discards), count_values(self.face_up))
        hands = self.shape(hand).hands
        return Situation(
            question,
            tuple(hand.cards),
            self.dealer[0],
            tuple(legal),
            hand.bet,
            hands,
            seen,
            hand.staked,
        )

    def shape(self, hand: Hand) -> Shape:
        hands = sum(other.spot == hand.spot for other in self.hands)
        shape = Shape.of((card.value for card in hand.cards), hands, hand.staked)
        return shape._replace(surrendered=True) if hand.surrendered else shape

    def why_not(self, action: Action) -> str | None:
        assert self.turn
        hand, question = self.turn
        if question is Question.PLAY:
            if reason := self._rulebook.why_not(self.shape(hand), self._up, action):
                return reason
        elif action not in ANSWERS[question]:
            return "First answer the offer: {} or {}".format(*ANSWERS[question])
        if action in (*DRAWING_PLAYS, Action.SPLIT) and not self._enough_cards(action):
            return "Too few cards are left to finish the round"
        return None

    def price(self, action: Action) -> Cents:
        """Return the chips that the hand whose turn it is must put down for this action."""
        assert self.turn
        hand, _ = self.turn
        shape = self.shape(hand)
        if action is Action.INSURE:
            return 0 if is_even_money(self.rules, shape) else insurance_stake(hand.bet)
        if action is Action.SPLIT:
            return hand.bet * self._rulebook.new_hand_stake(shape.pair).own
        return hand.bet * self._rulebook.after(shape, action).stake.own - hand.stake

    def _enough_cards(self, action: Action) -> bool:
        """Three spots, split many times, can put nearly all of a single deck on the table."""
        waiting = sum(len(hand.cards) == 1 for hand in self.hands)
        draws = waiting + (2 if action is Action.SPLIT else 1)
        return self.shoe.can_supply(TEN * draws + DEALER_STANDS_ON)

    @property
    def _up(self) -> int:
        return self.dealer[0].value

    def _run(self) -> _Steps:
        self._open()
        self._settle_side_bets()
        for hand in self.hands:
            if self._rulebook.asks_early_surrender(self.shape(hand), self._up):
                action = yield from self._ask(hand, Question.EARLY_SURRENDER)
                hand.surrendered = action is Action.SURRENDER
                if hand.surrendered:
                    self._settle_decided([hand])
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
        self._events.append(ev.BetsPlaced(self.bets, self.sat_out))
        if self.side_wagers:
            self._events.append(ev.SideBetsPlaced(tuple(self.side_wagers)))
        for hand in self.hands:
            self._deal_to(hand)
        self._deal_to_dealer()
        for hand in self.hands:
            self._deal_to(hand)
            self._first_two[hand.spot] = hand.cards[0], hand.cards[1]
        if self._rulebook.deals_hole_card:
            self._hole = self._draw()
            self._events.append(ev.DealerDrew(None))

    def _insure(self, hand: Hand) -> None:
        hand.even_money = is_even_money(self.rules, self.shape(hand))
        if hand.even_money:
            self._events.append(ev.EvenMoneyTaken(self._hand_id(hand)))
        else:
            self.insurance[hand.spot] = insurance_stake(hand.bet)
            self._events.append(ev.Insured(hand.spot, self.insurance[hand.spot]))

    def _peek_finds_blackjack(self) -> bool:
        if not (self._hole and self._rulebook.checks_under(self._up) and any(self._unsettled())):
            return False
        self._events.append(ev.Peeked())
        if Shape.of((self._up, self._hole.value)).blackjack:
            return True
        self._checked = True
        self._settle_insurance(won=False)
        self._settle_side_bets()
        return False

    def _play_hand(self, hand: Hand) -> _Steps:
        while True:
            if len(hand.cards) == 1:
                self._deal_to(hand)
            if self._rulebook.plays(self.shape(hand), self._up) == (Action.STAND,):
                return
            action = yield from self._ask(hand, Question.PLAY)
            if action is Action.SPLIT:
                self._split(hand)
                continue
            own, free, after = hand.stake, hand.free, self._rulebook.after(self.shape(hand), action)
            hand.staked, hand.surrendered = after.stake, after.surrendered
            if action is Action.DOUBLE:
                added = hand.stake - own, hand.free - free
                self._events.append(ev.Doubled(self._hand_id(hand), *added))
            if action not in DRAWING_PLAYS:
                return
            self._deal_to(hand)

    def _split(self, hand: Hand) -> None:
        card = hand.cards.pop()
        new = Hand(hand.spot, hand.bet, self._rulebook.new_hand_stake(card.value), [card])
        self.hands.insert(self.hands.index(hand) + 1, new)
        self._events.append(ev.HandSplit(self._hand_id(hand), new.stake, new.free))

    def _play_dealer(self) -> None:
        if self._hole:
            self.dealer.append(self._hole)
            self._events.append(ev.HoleRevealed(self._hole))
            self._hole = None
        while True:
            dealer = self._dealer_shape()
            if dealer.cards > 1:
                self._settle_insurance(won=dealer.blackjack)
            self._settle_side_bets()
            self._settle_decided(self.hands)
            side_bet_waits = any(wager.net is None for wager in self.side_wagers)
            if not (self.insurance or side_bet_waits or any(self._unsettled())):
                return
            self._deal_to_dealer()

    def _settle_decided(self, hands: list[Hand]) -> None:
        """Pay those of these finished hands whose result the dealer can no longer change."""
        dealer = self._rulebook.dealer
        outcomes = dealer.possible_outcomes(self._dealer_shape(), checked=self._checked)
        for hand in hands:
            if hand.result is None:
                if hand not in self._fates:
                    self._fates[hand] = self._fate_by_outcome(hand)
                fate, *others = {self._fates[hand][outcome] for outcome in outcomes}
                if not others:
                    self._settle(hand, *fate, outcomes[0])

    def _fate_by_outcome(self, hand: Hand) -> list[tuple[Result, int]]:
        """Return a finished hand's result and profit by outcome, given its spot's earlier hands."""
        pay, results = _pay_and_results(self._rulebook, self._with_suits(hand), self._up)
        profits = pay.profits if hand.spot in self._forfeited else pay.alone
        if pay.forfeits:
            self._forfeited.add(hand.spot)
        return [(result, profits[outcome]) for outcome, result in results.items()]

    def _settle(self, hand: Hand, result: Result, profit: int, outcome: Outcome) -> None:
        hand.result, hand.net = result, hand.bet * profit // TENTHS
        net = hand.stake if hand.even_money else hand.net
        self.nets[hand.spot] += net
        remark = remark_on(self.rules, self._with_suits(hand), self._up, outcome, profit)
        self._events.append(ev.HandSettled(self._hand_id(hand), result, hand.stake, net, remark))

    def _settle_side_bets(self) -> None:
        """Settle each side bet, unless its pay still depends on a dealer blackjack."""
        for number, wager in enumerate(self.side_wagers):
            if wager.net is not None:
                continue
            ends = self._rulebook.dealer.possible_outcomes(
                self._dealer_shape(), checked=self._checked
            )
            cards = *self._first_two[wager.spot], self.dealer[0]
            hits, *others = {wager.bet.hits(*cards, end is Outcome.BLACKJACK) for end in ends}
            if not others:
                self.side_wagers[number] = settled = wager.settled(hits)
                self.nets[wager.spot] += settled.net or 0
                self._events.append(ev.SideBetSettled(settled))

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
        """Yield the unsettled hands lazily, so as to reach those that splits insert."""
        return (hand for hand in self.hands if hand.result is None)

    def _with_suits(self, hand: Hand) -> Shape:
        return self.shape(hand)._replace(suits=Suits.of(card.suit for card in hand.cards))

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
