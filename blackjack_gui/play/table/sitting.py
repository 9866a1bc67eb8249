"""A sitting at the table: the user's bets and plays, and the steps that show them."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ...counting.systems import red_sevens_in
from ...engine.cards import count_values
from ...engine.dealing import events as ev
from ...engine.dealing.shoe import Shoe
from ...engine.dealing.table import Table
from ...engine.errors import IllegalActionError
from ...engine.hand import Action
from ...engine.money import Cents, dollars
from ...engine.rules import Rules
from ...engine.side_bets.bets import Odds, SideBet
from ...engine.side_bets.wagers import SideWager
from ...storage.settings.values import Settings
from ...strategy.solution import SolvedGame
from .bets import Bets
from .other_players import by_the_chart, seats_for
from .side_offers import SideOffers
from .view import Step, TableView, steps_of


class Sitting:
    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bankroll: Cents,
        bets: Bets,
        settings: Callable[[], Settings],
        chance: Random | None,
    ) -> None:
        """A sitting starts between rounds. `chance` fixes the shuffles of the shoes to come."""
        self.bets, self._settings, self._chance = bets, settings, chance
        # The other players wait until this gives their chart, so a round can be replayed first.
        self.solved: Callable[[Rules], SolvedGame | None] = lambda _: None
        self.table = self._table(rules, shoe, bankroll)
        self.table.shuffle_if_due()
        self.next_rules: Rules | None = None
        self.side_offers = SideOffers()
        self.view = TableView(
            rules,
            bankroll,
            count_values(shoe.discards),
            seating=bets.seating,
            red_discards=red_sevens_in(shoe.discards),
        )
        self._unshown: list[Step] = []

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def broke(self) -> bool:
        return not self.table.in_round and self.table.bankroll < dollars(
            self._settings().limits.min_bet
        )

    @property
    def side_bets(self) -> dict[SideBet, Odds]:
        """The side bets that this table takes, with what they pay."""
        return self.side_offers.dealt(self.rules)

    @property
    def side_wagers(self) -> tuple[SideWager, ...]:
        return tuple(
            SideWager(spot, bet, self.side_bets[bet], stake)
            for (spot, bet), stake in sorted(self.bets.side.items(), key=lambda each: each[0][0])
            if stake and bet in self.side_bets
        )

    def why_not_deal(self) -> str | None:
        refusal = self.table.why_not_deal(self.bets.amounts, self.side_wagers)
        return refusal or self.bets.outside_limits(self._settings())

    def why_not(self, action: Action) -> str | None:
        if self.table.in_round and not self.table.situation:
            return "Another player is thinking"
        return self.table.why_not(action)

    def deal(self, bets: tuple[Cents, ...], side: tuple[SideWager, ...]) -> None:
        """Deal a round. `bets` has every spot's, the other players' too."""
        events = self.table.deal(*bets, side=side)
        self.bets.last, self.bets.last_side = self.bets.seating.own_share(bets), side
        self._show_deal(events)

    def take_chips_off(self) -> None:
        """Clear the bets, but keep them as the last ones, which go back down after the round."""
        if self.bets.placed:
            self.bets.last, self.bets.last_side = tuple(self.bets.amounts), self.side_wagers
        self.bets.clear()

    def sit_out(self, bets: tuple[Cents, ...]) -> None:
        """Deal to the others' `bets`. The user's last ones are kept, to come back in with."""
        self._show_deal(self.table.sit_out(self.bets.seating.middle, *bets))

    def play(self, action: Action) -> None:
        self._show(self.table.play(action))

    def let_others_play(self) -> None:
        self._show(self.table.let_others_play())

    def prepare_next_round(self) -> None:
        """Between rounds: seat the players, put the bets down, and bring in any new rules."""
        if self.table.in_round:
            return
        if (seating := self._settings().seating) != self.bets.seating:
            self.bets = self.bets.moved_to(seating)
            self.table = self._table(self.rules, self.table.shoe, self.table.bankroll)
            self.view = replace(self.view.swept(), seating=seating)
        if rules := self.next_rules:
            self.table = self._table(
                rules, Shoe.for_rules(rules, self._chance), self.table.bankroll
            )
            self.view, self.next_rules = self.view.swept().with_new_shoe(rules), None
            self._unshown.append(Step(ev.Shuffled(), self.view))
        self.bets.fit(self.table.bankroll, self._settings(), self.side_bets)

    def refill(self, bankroll: Cents) -> None:
        if self.table.in_round:
            raise IllegalActionError("Finish this round first")
        self.table.bankroll = bankroll
        self.view, self._unshown = replace(self.view.swept(), bankroll=bankroll), []

    def take_steps(self) -> list[Step]:
        """Return what has happened since the last call, back to the latest deal."""
        steps, self._unshown = self._unshown, []
        return steps

    def _table(self, rules: Rules, shoe: Shoe, bankroll: Cents) -> Table:
        chart = by_the_chart(lambda: self.solved(rules))
        return Table(rules, shoe, bankroll, seats_for(self.bets.seating, chart), chart)

    def _show_deal(self, events: list[ev.Event]) -> None:
        swept = self.view.swept()
        self._unshown = [Step(None, swept)] if self.view.on_table else []
        self.view = swept
        self._show(events)

    def _show(self, events: list[ev.Event]) -> None:
        self._unshown += steps_of(self.view, events)
        self.view = self._unshown[-1].view if events else self.view
