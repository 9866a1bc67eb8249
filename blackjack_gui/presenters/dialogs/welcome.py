"""The first start's question: where the player will play."""

from collections.abc import Sequence

from ...engine.notation.presets import Preset, Region, by_place
from ...engine.rules import Rules
from ...play.application import Application
from ..base import Presenter


class WelcomePresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.place: Region | None = None  # None is "not sure"

    @property
    def places(self) -> Sequence[Region]:
        """The regions to offer. A game that is dealt anywhere is no answer to the question."""
        return [place for place in by_place() if place is not Region.ANYWHERE]

    @property
    def games(self) -> Sequence[Preset]:
        return by_place()[self.place] if self.place else ()

    @property
    def rules(self) -> Rules:
        sitting = self._application.sitting
        return sitting.next_rules or sitting.rules

    def choose_place(self, place: Region | None) -> None:
        """Choose a region, and take its usual game to the table."""
        self.place = place
        self.choose_rules(self.games[0].rules if place else Rules())

    def choose_rules(self, rules: Rules) -> None:
        self._application.play.change_rules(rules)
        self._application.draft.rules = rules
