"""The base class of every screen's presenter."""

from collections.abc import Sequence
from typing import Any

from ..analysis.jobs import Job
from ..engine.venue import Venue
from ..play.application import Application
from ..storage.settings.values import Settings


class Presenter:
    def __init__(self, application: Application) -> None:
        self._application = application

    @property
    def venue(self) -> Venue:
        return self._application.venue

    @property
    def settings(self) -> Settings:
        return self._application.settings

    def save_settings(self, settings: Settings) -> None:
        self._application.save_settings(settings)

    def enter(self) -> None:
        """The window calls this when the presenter's screen comes to the front."""

    def wanted(self) -> Sequence[Job[Any]]:
        """Return the jobs for the worker while this screen is in front, most urgent first."""
        return ()

    def update(self) -> bool:
        """Take in the worker's answers. Return True if the screen has changed."""
        return False
