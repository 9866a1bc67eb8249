"""What the presenters of all screens have."""

from collections.abc import Sequence
from typing import Any

from ..analysis.jobs import Job
from ..engine.venue import Venue
from ..play.application import Application


class Presenter:
    def __init__(self, application: Application) -> None:
        self._application = application

    @property
    def venue(self) -> Venue:
        return self._application.venue

    def enter(self) -> None:
        """Its screen has come to the front."""

    def wanted(self) -> Sequence[Job[Any]]:
        """What the worker should do while its screen is in front, most urgent first."""
        return ()

    def update(self) -> bool:
        """After the worker's answers are in. Has anything changed?"""
        return False
