"""Keeps the trainer's tallies in the database, each entry as a JSON key and value."""

import json
from collections.abc import Callable, ItemsView, Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ...engine.hand import Action
from ...strategy.rows import Cell
from ...trainer.counting.skills import Topic
from ...trainer.record.decisions import Source
from ...trainer.record.memory import Fact, Recall
from ...trainer.record.tallies import (
    Answers,
    CellRecord,
    Miss,
    Results,
    Streak,
    Tallies,
    TopicRecord,
)
from .decoding import GARBLED, check_numbers
from .history import History

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class _Codec(Generic[_Item]):
    read: Callable[..., _Item]
    write: Callable[[Any], Sequence[Any]] = tuple

    def text(self, item: _Item) -> str:
        return json.dumps(self.write(item), separators=(",", ":"))


class _Items(ItemsView[_Key, _Value]):
    def __init__(self, items: list[tuple[_Key, _Value]]) -> None:
        self._items = items

    def __iter__(self) -> Iterator[tuple[_Key, _Value]]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)


class _StoredTally(MutableMapping[_Key, _Value]):
    def __init__(
        self, history: History, name: str, key: _Codec[_Key], value: _Codec[_Value]
    ) -> None:
        self._history, self._name, self._key, self._value = history, name, key, value

    def __getitem__(self, key: _Key) -> _Value:
        if (text := self._history.tally(self._name, self._key.text(key))) is None:
            raise KeyError(key)
        with self._unless_garbled():
            return self._checked(json.loads(text))
        raise KeyError(key)

    def __setitem__(self, key: _Key, value: _Value) -> None:
        self._history.set_tally(self._name, self._key.text(key), self._value.text(value))

    def __delitem__(self, key: _Key) -> None:
        raise TypeError("a tally only grows")

    def __iter__(self) -> Iterator[_Key]:
        return (key for key, _ in self.items())

    def __len__(self) -> int:
        return len(self.items())

    def items(self) -> ItemsView[_Key, _Value]:
        """Read every entry in one query, since there may be tens of thousands."""
        with self._unless_garbled():
            entries = json.loads(f"[{self._history.tally_entries(self._name)}]")
            return _Items([(self._key.read(*key), self._checked(value)) for key, value in entries])
        return _Items([])

    def _checked(self, stored: list[Any]) -> _Value:
        check_numbers(value := self._value.read(*stored))
        if list(self._value.write(value)) != stored:
            raise ValueError(f"{self._name} has {stored}")
        return value

    @contextmanager
    def _unless_garbled(self) -> Iterator[None]:
        """Treat a garbled entry as missing, and flag the tallies to be counted again."""
        try:
            yield
        except GARBLED:
            self._history.tallies_garbled = True


def needs_recount(history: History) -> bool:
    """True if the tallies are missing or garbled. Those with many entries are not checked until
    they are read, so that a long history opens at once."""
    tallies = stored_tallies(history)
    for small in (tallies.totals, tallies.streaks, tallies.mistakes, tallies.results):
        small.items()
    return history.tallies_garbled or history.lacks_tallies()


def stored_tallies(history: History) -> Tallies:
    def kept(name: str, key: _Codec[_Key], value: _Codec[_Value]) -> _StoredTally[_Key, _Value]:
        return _StoredTally(history, name, key, value)

    def one_item(item: object) -> tuple[object]:
        return (item,)

    fact: _Codec[Fact] = _Codec(
        lambda c, answer: (Cell.from_key(c), answer), lambda f: (f[0].key, f[1])
    )
    game: _Codec[Any] = _Codec(
        lambda *key: (*map(int, key[:-1]), history.rules(key[-1])),
        lambda key: (*key[:-1], history.rules_id(key[-1])),
    )
    day: _Codec[tuple[int, Source]] = _Codec(lambda day, source: (int(day), Source(source)))
    topic: _Codec[Topic] = _Codec(lambda skill, topic: (str(skill), topic))
    results = _Codec(Results, lambda run: run if run.count_gain else run[:-1])
    return Tallies(
        totals=kept("totals", _Codec(Source, one_item), _Codec(Answers)),
        days=kept("days", day, _Codec(Answers)),
        cells=kept("cells", fact, _Codec(_cell_record, _flat_cell_record)),
        recalls=kept("recalls", fact, _Codec(Recall)),
        streaks=kept("streaks", _Codec(lambda: None, lambda _: ()), _Codec(Streak)),
        mistakes=kept("mistakes", _Codec(int, one_item), _Codec(float, one_item)),
        results=kept("results", game, results),
        blocks=kept("blocks", game, results),
        side_bets=kept("side_bets", _Codec(int, one_item), results),
        skills=kept("knacks", _Codec(lambda k, source: (str(k), Source(source))), _Codec(Answers)),
        skill_days=kept("knack_days", day, _Codec(Answers)),
        skill_costs=kept(
            "knack_costs", _Codec(lambda b, k: (int(b), str(k))), _Codec(float, one_item)
        ),
        topics=kept("topics", topic, _Codec(TopicRecord)),
        topic_recalls=kept("topic_recalls", topic, _Codec(Recall)),
    )


def _cell_record(*stored: Any) -> CellRecord:
    *counts, best, chosen = stored
    return CellRecord(*counts)._replace(last_miss=best and Miss(Action(best), Action(chosen)))


def _flat_cell_record(record: CellRecord) -> Sequence[Any]:
    return *record[:-1], *(record.last_miss or (None, None))
