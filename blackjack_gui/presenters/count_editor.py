"""Edits a counter's conventions and indices, whether they are the table's or only being planned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..analysis.indices import IndicesJob
from ..analysis.jobs import Job
from ..analysis.planning_jobs import IndexWinningsJob
from ..counting.conventions import Conventions
from ..counting.count import LARGEST_COUNT, Count, why_not_count
from ..counting.index_plays.choose_indices import PlayWinnings
from ..counting.index_plays.computed_indices import ComputedIndices, IndexChoice, is_ten_split
from ..counting.index_plays.index_sets import IndexedPlay, IndexSet
from ..counting.index_plays.indices import NO_INDICES, Index, Indices
from ..counting.price import Price
from ..counting.typed_numbers import read_count, whole_number
from ..engine.errors import InputError, quoted
from ..formats.reading.indices import read_indices
from ..play.application import Application
from ..trainer.counting.setup import CountSetup
from .base import Presenter


@dataclass(frozen=True)
class IndexRow:
    index: Index  # with the user's own number, if they play it
    is_ticked: bool
    computed: int | None  # the number for this table, where it has one
    hourly: float | None = None  # what it adds to the others that are ticked, in cents


class CountEditor(Presenter):
    def __init__(
        self,
        application: Application,
        setup: Callable[[], CountSetup],
        edit: Callable[[Callable[[CountSetup], CountSetup]], None],
    ) -> None:
        """`setup` has the ramp that the indices are valued with. `edit` applies a change."""
        super().__init__(application)
        self._setup, self._edit = setup, edit
        self.is_listing = False  # the indices are on show, so they are wanted with their worth
        self._priced: tuple[IndexWinningsJob, int] | None = None  # and the unit, in cents

    @property
    def setup(self) -> CountSetup:
        return self._setup()

    @property
    def count(self) -> Count:
        return self.setup.count_at(self.venue.rules)

    @property
    def why_no_indices(self) -> str | None:
        return why_not_count(self.venue.rules)

    @property
    def rows(self) -> Sequence[IndexRow] | None:
        """Every index that the user plays or could, the most valuable first, once they are known.
        Their order owes nothing to the ticks, so that no row moves under the pointer."""
        computed, setup = self._computed, self.setup
        if (chosen := setup.chosen_among(computed)) is None:
            return None
        winnings = self._application.analyst.answer(self._priced[0]) if self._priced else None
        rows = _rows(computed or ComputedIndices(), chosen, setup.splits_tens, winnings)
        if not (self._priced and winnings):
            return rows
        job, unit = self._priced
        an_hour = Price.of_addition(self.venue, unit, 1, job.ramp).hourly
        return [replace(row, hourly=an_hour * (row.hourly or 0)) for row in rows]

    def wanted(self) -> Sequence[Job[Any]]:
        if not self.is_listing or self.why_no_indices:
            return ()
        return [self._indices_job, *(self._priced[:1] if self._priced else ())]

    def open_list(self) -> None:
        """The indices are valued with the ramp as it is now, even if ticking them changes it."""
        setup, venue = self.setup, self.venue
        ramp = setup.ramp_at(venue)
        counter = setup.system, setup.conventions, ramp, setup.leaving, venue.players
        self.is_listing, self._priced = True, (IndexWinningsJob(venue.rules, *counter), setup.unit)

    def close_list(self) -> None:
        self.is_listing = False

    def change_conventions(self, **changes: Any) -> None:
        conventions: Conventions = replace(self.setup.conventions, **changes)
        self._edit(lambda setup: setup.with_conventions(conventions, self.venue.rules))

    def type_start(self, text: str) -> None:
        self.change_conventions(start=read_count(text) if text.strip() else None)

    def choose(self, choice: IndexChoice) -> None:
        self._edit(lambda setup: replace(setup, indices=choice))

    def choose_best(self, text: str) -> None:
        if (number := whole_number(text)) is None or number < 0:
            raise InputError(f"{quoted(text)} is not a number of indices")
        self.choose(number or NO_INDICES)

    def read_file(self, path: Path) -> None:
        self.choose(read_indices(path, self.venue.rules, self.setup.system))

    def split_tens(self, *, ever: bool) -> None:
        self._edit(lambda setup: replace(setup, splits_tens=ever))

    def tick(self, row: IndexRow) -> None:
        others = tuple(index for index in self._chosen if index != row.index)
        self.choose(Indices(others if row.is_ticked else (*others, row.index)))

    def renumber(self, row: IndexRow, text: str) -> None:
        """Give an index the user's own number, and tick it."""
        if (number := whole_number(text)) is None or abs(number) > LARGEST_COUNT:
            raise InputError(f"An index is a whole count, as 3 or -1, and not {quoted(text)}")
        kept = [*self._chosen, *[row.index] * (not row.is_ticked)]
        changed = replace(row.index, index=number)
        self.choose(Indices(tuple(changed if each == row.index else each for each in kept)))

    @property
    def _chosen(self) -> Indices:
        """The indices, with any that split tens, which come back if tens are split again."""
        return (self._computed or ComputedIndices()).chosen(self.setup.indices)

    @property
    def _computed(self) -> ComputedIndices | None:
        if self.why_no_indices:
            return ComputedIndices()
        return self._application.analyst.answer(self._indices_job)

    @property
    def _indices_job(self) -> IndicesJob:
        return IndicesJob(self.venue.rules, self.setup.system, self.setup.conventions)


@lru_cache(maxsize=1)
def _rows(
    computed: ComputedIndices, chosen: Indices, splits_tens: bool, winnings: PlayWinnings | None
) -> list[IndexRow]:
    """Return the rows, with what each adds in units per 100 rounds."""
    offered = _offered(computed, winnings)
    places = {play: place for place, play in enumerate(offered)}
    ticked = {_play_of(index) for index in chosen}
    spare = (i for play, i in offered.items() if play not in ticked)
    found = [(i, True) for i in chosen] + [(i, False) for i in spare]
    found.sort(key=lambda each: places.get(_play_of(each[0]), len(places)))
    return [
        IndexRow(
            index,
            is_ticked,
            best.index if (best := offered.get(_play_of(index))) else None,
            winnings.adds_per_100(index, chosen) if winnings else None,
        )
        for index, is_ticked in found
        if splits_tens or not is_ten_split(index)
    ]


@lru_cache(maxsize=1)
def _offered(computed: ComputedIndices, winnings: PlayWinnings | None) -> dict[IndexedPlay, Index]:
    """Return the computed indices by their plays, those that add most to the rest first."""
    offered: dict[IndexedPlay, Index] = {}
    for index in (*computed.best, *computed.chosen(IndexSet.BOTH)):
        offered.setdefault(_play_of(index), index)
    if not winnings:
        return offered
    adds = {play: winnings.adds_per_100(index, computed.best) for play, index in offered.items()}
    return {play: offered[play] for play in sorted(adds, key=lambda play: -adds[play])}


def _play_of(index: Index) -> IndexedPlay:
    return index.cell, index.play, index.otherwise
