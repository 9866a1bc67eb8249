"""A table to export, whatever its rows are of and whatever file it goes to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

Batch: TypeAlias = Sequence[Sequence[object]]


@dataclass
class ExportTable:
    title: str
    headings: Sequence[str]
    batches: Iterable[Batch]
    taken: int = 0  # rows, so far

    def __iter__(self) -> Iterator[Batch]:
        for batch in self.batches:
            self.taken += len(batch)
            yield batch
