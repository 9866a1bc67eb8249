"""A sitting at the table: the user's bets and plays, and the steps that show them."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ..engine import events as ev
from ..engine.cards import count_values
from ..engine.errors import IllegalActionError
from ..engine.hand import Action
from ..engine.money import Cents, dollars
from ..engine.rules import Rules
from ..engine.shoe import Shoe
from ..engine.side_wagers import SideWager
from ..engine.table import Table
from ..storage.settings import Settings
from .betting import Bets
from .side_offers import SideOffers
from .view import Step, TableView, steps_of


class Sitting:
    def __init__(
        self, table: Table, bets: Bets, settings: Callable[[], Settings], chance: Random | None
    ) -> None:
        """Between rounds. `chance` fixes the shuffles of the shoes to come."""
        self.table, self.bets, self._settings, self._chance = table, bets, settings, chance
        self.next_rules: Rules | None = None
        self.side_offers = SideOffers()
        self.view = TableView(table.rules, table.bankroll, count_values(table.shoe.discards))
        self._unshown: list[Step] = []

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def broke(self) -> bool:
        return not self.table.in_round and self.table.bankroll < dollars(self._settings().min_bet)

    @property
    def side_wagers(self) -> tuple[SideWager, ...]:
        """Those that are down for the next round."""
        return tuple(
            SideWager(spot, bet, self.side_offers.odds(bet, self.rules), stake)
            for (spot, bet), stake in sorted(self.bets.side.items(), key=lambda each: each[0][0])
            if stake
        )

    def why_not_deal(self) -> str | None:
        refusal = self.table.why_not_deal(self.bets.amounts, self.side_wagers)
        return refusal or self.bets.outside_limits(self._settings())

    def deal(self, bets: tuple[Cents, ...], side: tuple[SideWager, ...]) -> None:
        events = self.table.deal(*bets, side=side)
        swept = self.view.swept()
        self._unshown = [Step(None, swept)] if self.view.on_table else []
        self.bets.last, self.bets.last_side, self.view = bets, side, swept
        self._show(events)

    def play(self, action: Action) -> None:
        self._show(self.table.play(action))

    def prepare_next_round(self) -> None:
        """Between rounds: put the bets down, and bring in any new rules with their shoe."""
        if self.table.in_round:
            return
        self.bets.fit(self.table.bankroll, self._settings(), self.side_offers.on_felt)
        if rules := self.next_rules:
            self.table = Table(rules, Shoe.for_rules(rules, self._chance), self.table.bankroll)
            self.view, self.next_rules = self.view.with_new_shoe(rules), None
            self._unshown.append(Step(ev.Shuffled(), self.view))

    def refill(self, bankroll: Cents) -> None:
        if self.table.in_round:
            raise IllegalActionError("Finish this round first")
        self.table.bankroll = bankroll
        self.view, self._unshown = replace(self.view.swept(), bankroll=bankroll), []

    def take_steps(self) -> list[Step]:
        """What has happened since this was last asked, back to the latest deal."""
        steps, self._unshown = self._unshown, []
        return steps

    def _show(self, events: list[ev.Event]) -> None:
        self._unshown += steps_of(self.view, events)
        self.view = self._unshown[-1].view
