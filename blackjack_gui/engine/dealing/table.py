"""A table seats players at a shoe, takes their bets and answers, and moves their money."""

from collections.abc import Mapping, Sequence

from ..cards import Card
from ..errors import IllegalActionError
from ..hand import Action
from ..money import Cents, dollars
from ..rules import Rules
from ..side_bets.wagers import SideWager
from ..situation import Situation
from . import events as ev
from .events import Event
from .round import Round
from .seating import MAX_SPOTS
from .seats import PlayChooser, Seat
from .shoe import Shoe


class Table:
    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bankroll: Cents,
        others: Mapping[int, Seat] | None = None,
        stand_in: PlayChooser | None = None,
    ) -> None:
        """`others` are the seats that a strategy plays, by spot. The rest are the user's, and
        `stand_in` plays one that they sit out."""
        self.rules, self.shoe = rules, shoe
        self.user, self._others = Seat(bankroll), others or {}
        self._stand_in = Seat(0, stand_in)
        self.round = Round(rules, shoe, ())  # the one being played, or else the last
        self._before_round = bankroll
        self._asked: tuple[object, Situation | None] = None, None

    @property
    def bankroll(self) -> Cents:
        """Return the user's money, less what is on the table."""
        return self.user.bankroll

    @bankroll.setter
    def bankroll(self, cents: Cents) -> None:
        self.user.bankroll = cents

    @property
    def opening_bankroll(self) -> Cents:
        """Return the user's money before the current round, or as it stands between rounds."""
        return self._before_round if self.in_round else self.bankroll

    def seat_at(self, spot: int) -> Seat:
        return self._others.get(spot, self.user)

    @property
    def in_round(self) -> bool:
        return self.round.turn is not None

    @property
    def net(self) -> Cents:
        """Return what the user has won in this round so far, or in the last."""
        return sum(self._share(self.user, self.round.nets))

    @property
    def situation(self) -> Situation | None:
        moment = self.round, len(self.round.actions), self.bankroll
        if moment != self._asked[0]:  # a window asks many times in each frame
            asked = self._seat_to_act is self.user
            self._asked = moment, self.round.situation(self.legal_actions()) if asked else None
        return self._asked[1]

    @property
    def seen(self) -> list[Card]:
        """Return every card shown since the shuffle, on any spot."""
        if self.in_round:
            return [*self.shoe.discards, *self.round.face_up]
        return self.shoe.order[: self.shoe.dealt]

    def why_not_deal(self, bets: Sequence[Cents], side: Sequence[SideWager] = ()) -> str | None:
        if self.in_round:
            return "Finish this round first"
        own = self._share(self.user, bets)
        if not any(own) or len(own) > MAX_SPOTS:
            return f"Place a bet on 1 to {MAX_SPOTS} spots"
        if any(bet < 0 or bet % dollars(1) for bet in (*bets, *(wager.stake for wager in side))):
            return "Bets are whole dollars"
        staked = list(bets)
        for wager in side:
            if not (wager.spot < len(bets) and bets[wager.spot]):
                return "A side bet needs a main bet on its spot"
            staked[wager.spot] += wager.stake
        seats = (self.user, *self._others.values())
        return next(filter(None, (s.why_not_bet(sum(self._share(s, staked))) for s in seats)), None)

    def why_not(self, action: Action) -> str | None:
        if not (seat := self._seat_to_act):
            return "Deal a round first"
        return self.round.why_not(action) or seat.why_not_pay(self.round.price(action), action)

    def legal_actions(self) -> list[Action]:
        return [action for action in Action if self.why_not(action) is None]

    def deal(self, *bets: Cents, side: Sequence[SideWager] = ()) -> list[Event]:
        """Start a round with one bet for each spot, in dealing order; 0 leaves a spot empty."""
        if reason := self.why_not_deal(bets, side):
            raise IllegalActionError(reason)
        return self._start(Round(self.rules, self.shoe, bets, side))

    def sit_out(self, spot: int, *bets: Cents) -> list[Event]:
        """Start a round in which this spot is played as ever, with nothing of the user's staked."""
        if self.in_round:
            raise IllegalActionError("Finish this round first")
        assert self.seat_at(spot) is self.user and not any(self._share(self.user, bets))
        return self._start(Round(self.rules, self.shoe, bets, sat_out=spot))

    def play(self, action: Action) -> list[Event]:
        if reason := self.why_not(action):
            raise IllegalActionError(reason)
        return self._go_on(self.round.play(action))

    def let_others_play(self) -> list[Event]:
        """Play on until the user is asked, the round ends, or a strategy has no answer."""
        strategy = seat.strategy if (seat := self._seat_to_act) else None
        action = strategy and strategy(self.round.situation(self.legal_actions()))
        return self.play(action) if action else []

    def shuffle_if_due(self) -> list[Event]:
        """Shuffle as soon as the last round ends: a counter bets on the shoe to be dealt."""
        if self.in_round or not self.shoe.cut_card_out:
            return []
        self.shoe.shuffle()
        return [ev.Shuffled()]

    @property
    def _seat_to_act(self) -> Seat | None:
        if not self.round.turn:
            return None
        spot = self.round.turn[0].spot
        return self._stand_in if spot == self.round.sat_out else self.seat_at(spot)

    def _start(self, new: Round) -> list[Event]:
        self.round, self._before_round = new, self.bankroll
        return self._go_on(new.start())

    def _go_on(self, events: list[Event]) -> list[Event]:
        for event in events:
            for spot, cents in ev.payments(event):
                self.seat_at(spot).bankroll += cents
        return events + self.let_others_play() + self.shuffle_if_due()

    def _share(self, seat: Seat, by_spot: Sequence[Cents]) -> list[Cents]:
        return [cents for spot, cents in enumerate(by_spot) if self.seat_at(spot) is seat]
