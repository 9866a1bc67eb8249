"""The user's bets for the next round, by spot."""

from collections.abc import Collection, Iterable, Sequence

from ...engine.dealing.seating import Seating
from ...engine.money import Cents, dollars, money
from ...engine.plurals import counted
from ...engine.side_bets.bets import SideBet
from ...engine.side_bets.wagers import SideWager
from ...storage.settings.values import Settings


class Bets:
    def __init__(
        self, seating: Seating, last: Sequence[Cents] = (), last_side: Iterable[SideWager] = ()
    ) -> None:
        self.seating, self.last_side = seating, tuple(last_side)
        self.last = seating.own_share(last or [0] * seating.spots)
        self.amounts = list(self.last)
        self.side: dict[tuple[int, SideBet], Cents] = {}  # by spot and bet
        # Where chips go: to this spot's main bet, or to one of its side bets.
        usual = self.last[seating.middle] or not any(self.last)
        self.spot = seating.middle if usual else self.last.index(max(self.last))
        self.side_bet: SideBet | None = None

    @property
    def total(self) -> Cents:
        return sum(self.amounts) + sum(self.side.values())

    @property
    def placed(self) -> tuple[Cents, ...]:
        return tuple(filter(None, self.amounts))

    @property
    def chosen_amount(self) -> Cents:
        bet = self.side_bet
        return self.side.get((self.spot, bet), 0) if bet else self.amounts[self.spot]

    def moved_to(self, seating: Seating) -> "Bets":
        """Return the bets for a new seating, with the largest on the user's new seat."""
        last = [0] * seating.spots
        last[seating.middle] = max(self.amounts) or max(self.last)
        return Bets(seating, last)

    def put(self, amount: Cents, bankroll: Cents, settings: Settings) -> str | None:
        """Set the chosen bet, or return why not. It may be under the minimum for now, since it is
        built up chip by chip."""
        if amount > self.chosen_amount:
            if amount > dollars(settings.limits.max_bet):
                return _over_the_maximum(settings)
            if self.total - self.chosen_amount + amount > bankroll:
                return f"You have only {money(bankroll)}"
        if self.side_bet:
            self.side[self.spot, self.side_bet] = max(0, amount)
        else:
            self.amounts[self.spot] = max(0, amount)
        return None

    def put_on(self, spots: int, amount: Cents, bankroll: Cents, settings: Settings) -> str | None:
        """Bet this amount on each of so many spots, or return why not."""
        if spots > (free := len(self.seating.own)):
            return f"You have only {counted(free, 'spot')}"
        if amount > dollars(settings.limits.max_bet):
            return _over_the_maximum(settings)
        if spots * amount + sum(self.side.values()) > bankroll:
            return f"You have only {money(bankroll)}"
        self.set_all(amount, spots)
        return None

    def set_all(self, amount: Cents, spots: int = 1) -> None:
        """Bet this amount on so many spots: first those that have a bet, then the nearest."""
        own = sorted(self.seating.own, key=lambda s: (not self.amounts[s], abs(s - self.spot)))
        for spot in own[spots:]:
            self.leave(spot)
        for spot in own[:spots]:
            self.amounts[spot] = amount
        if self.spot not in own[:spots]:
            self.spot, self.side_bet = own[0], None

    def leave(self, spot: int) -> None:
        self.amounts[spot] = 0
        self.side = {place: stake for place, stake in self.side.items() if place[0] != spot}

    def clear(self) -> None:
        self.amounts, self.side, self.side_bet = [0] * self.seating.spots, {}, None

    def repeat(self, on_felt: Collection[SideBet]) -> None:
        self.amounts = list(self.last)
        self.side = {(wager.spot, wager.bet): wager.stake for wager in self.last_side}
        self.limit_side_bets(on_felt)

    def limit_side_bets(self, on_felt: Collection[SideBet]) -> None:
        self.side = {place: stake for place, stake in self.side.items() if place[1] in on_felt}
        self.side_bet = None

    def fit(self, bankroll: Cents, settings: Settings, on_felt: Collection[SideBet]) -> None:
        """Put down the last bets if they can still be made; else without their side bets; else
        the minimum."""
        self.repeat(on_felt)
        if self.total > bankroll or self.outside_limits(settings):
            self.side = {}
        if not any(self.last) or self.outside_limits(settings) or self.total > bankroll:
            self.clear()
            if bankroll >= dollars(settings.limits.min_bet):
                self.amounts[self.spot] = dollars(settings.limits.min_bet)

    def outside_limits(self, settings: Settings) -> str | None:
        if any(0 < bet < dollars(settings.limits.min_bet) for bet in self.amounts):
            return under_the_minimum(settings)
        largest = max([*self.amounts, *self.side.values()])
        return _over_the_maximum(settings) if largest > dollars(settings.limits.max_bet) else None


def under_the_minimum(settings: Settings) -> str:
    return f"The table minimum is {money(dollars(settings.limits.min_bet))} a spot"


def _over_the_maximum(settings: Settings) -> str:
    return f"The table maximum is {money(dollars(settings.limits.max_bet))} a spot"
