"""Defines a table to export, whatever its rows hold and whatever file it goes to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

Batch: TypeAlias = Sequence[Sequence[object]]


@dataclass
class ExportTable:
    title: str
    headings: Sequence[str]
    batches: Iterable[Batch]
    rows_written: int = 0

    def __iter__(self) -> Iterator[Batch]:
        for batch in self.batches:
            self.rows_written += len(batch)
            yield batch
