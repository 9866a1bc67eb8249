"""The first start's question: where the player will play."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine.notation.plain_words import odds_words
from ...engine.notation.presets import Region, by_place
from ...engine.rules import BlackjackPays, Rules
from ...play.application import Application
from ...storage.settings.values import Settings
from ..base import Presenter


class WelcomePresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.place: Region | None = None  # None is "not sure"
        self.sign_copied = False  # which answers in place of a region

    @property
    def places(self) -> Sequence[Region]:
        """The regions to offer. A game that is dealt anywhere is no answer to the question."""
        return [place for place in by_place() if place is not Region.ANYWHERE]

    @property
    def short_pay(self) -> str | None:
        """What the chosen region's usual game pays for a blackjack, if that is under 3 to 2."""
        pays = self._application.next_venue.rules.blackjack_pays
        short = pays.odds < BlackjackPays.THREE_TO_TWO.odds
        return odds_words(pays) if short and self.place and not self.sign_copied else None

    def choose_place(self, place: Region | None) -> None:
        """Choose a region, and take its usual game to the table."""
        self.place, rules = place, by_place()[place][0].rules if place else Rules()
        self._application.play.change_rules(rules)
        if self.sign_copied:
            self.save_settings(replace(self.settings, limits=Settings().limits))
        self._application.draft.rules, self.sign_copied = rules, False

    def choose_sign(self) -> None:
        self.sign_copied = True
