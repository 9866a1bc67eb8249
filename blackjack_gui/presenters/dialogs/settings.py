"""The settings, and taking a fresh bankroll."""

from typing import NamedTuple

from ...engine.money import Cents, dollars
from ...play.table.table_play import IN_REHEARSAL
from ..base import Presenter


class BankrollOffer(NamedTuple):
    held: Cents
    fresh: Cents
    unmet_minimum: Cents | None


class SettingsPresenter(Presenter):
    @property
    def bankroll_offer(self) -> BankrollOffer:
        sitting, settings = self._application.sitting, self.settings
        minimum = dollars(settings.limits.min_bet) if sitting.broke else None
        return BankrollOffer(sitting.table.bankroll, dollars(settings.starting_bankroll), minimum)

    def why_no_fresh_bankroll(self) -> str | None:
        if self._application.play.bankroll.rehearsal:
            return IN_REHEARSAL
        return "Finish this round first" if self._application.sitting.table.in_round else None

    def take_fresh_bankroll(self) -> None:
        self._application.play.fresh_bankroll()
