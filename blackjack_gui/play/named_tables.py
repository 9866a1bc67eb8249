"""The tables that have names. A name is looked up from the rules, so it cannot outlive them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..engine.notation.presets import PRESETS, Preset
from ..engine.venue import Pace, Venue
from ..storage.presets import saved_presets
from ..storage.store import Store


class Listed(NamedTuple):
    preset: Preset
    venue: Venue

    @classmethod
    def of(cls, preset: Preset) -> "Listed":
        return cls(preset, preset.venue)

    def describes(self, venue: Venue) -> bool:
        """A preset with no limits or pace of its own describes the venue whatever they are."""
        return (
            self.venue.rules == venue.rules
            and self.venue.limits in (None, venue.limits)
            and self.venue.pace in (Pace(), venue.pace)
        )


class NamedTables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.read_again()

    def read_again(self) -> None:
        self.listed = [Listed.of(each) for each in (*saved_presets(self._store.folder), *PRESETS)]

    def save(self, name: str, venue: Venue) -> Preset:
        self._store.save_preset(name, venue)
        self.read_again()
        return next(p for p, _ in self.listed if p.name.casefold() == name.strip().casefold())

    def preset_for(self, venue: Venue, first: Iterable[Listed] = ()) -> Preset | None:
        """Return the preset that describes the venue. Of several, one of `first` wins, then the
        one that was last taken to the table, at whatever pace, and then the user's own."""
        name = self._store.settings.table_name
        chosen = (
            Listed(preset, replace(its, pace=Pace()))
            for preset, its in self.listed
            if preset.name == name
        )
        return next((e.preset for e in (*first, *chosen, *self.listed) if e.describes(venue)), None)
