"""How the player counts. The counting settings, the plan and the course all set it here."""

from typing import Any

from ..counting.count import why_not_count
from ..counting.indices import Indices
from ..engine.money import dollars
from ..storage.settings import Settings
from ..trainer.count_setup import ALL, NONE, OWN, CountSetup, stored_indices
from .base import Presenter


class CountSetupPresenter(Presenter):
    @property
    def settings(self) -> Settings:
        return self._application.settings

    @property
    def setup(self) -> CountSetup:
        return self.settings.count_setup

    def why_not_count(self) -> str | None:
        """At the table's game."""
        return why_not_count(self._application.sitting.rules)

    def change(self, **changes: Any) -> None:
        self._application.change_settings(**changes)

    def practise(self, setup: CountSetup, **changes: Any) -> None:
        """Grade the table by this from now on. Nothing changes if any of it is refused."""
        self.change(
            **{
                "counting": True,
                "grade_bets": True,
                "count_system": setup.system.name,
                "count_resolution": setup.resolution,
                "ramp": str(setup.ramp),
                "bet_unit": setup.unit // dollars(1),
                **_index_settings(setup.indices),
                **changes,
            }
        )


def _index_settings(indices: int | Indices | None) -> dict[str, str]:
    if indices and isinstance(indices, Indices):
        return {"count_indices": OWN, "own_indices": stored_indices(indices)}
    return {"count_indices": ALL if indices is None else str(indices or NONE)}
