"""The pickers, which choose the item that a drill asks next."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Hashable, Mapping
from math import sqrt
from random import Random
from typing import Generic, TypeVar

from ...strategy.rows import Cell
from ..course.readiness import untaught_miss_chance
from ..course.syllabus import Syllabus
from ..record.memory import Fact, Recall, forgotten

RETRY_GAPS = (4, 15)  # a miss comes back after so many decisions, and if right then, once more
_NO_REPEAT_WITHIN = 3
_LEAST_COST = 0.02  # so that near-ties are taught too, in the end
_AFTER_A_RIGHT = 0.03  # what a right answer in this sitting leaves of the chance of a miss
_FOCUS = 2  # above 1, so that the many small needs do not crowd out the few large ones
_Item = TypeVar("_Item", bound=Hashable)


class Picker(Generic[_Item]):
    """Goes through its items in shuffled passes, and brings a miss back soon."""

    def __init__(
        self,
        items: Collection[_Item],
        chance: Random,
        *,
        once: bool = False,
        retries: bool = True,
        first_by: Callable[[_Item], int] = lambda _: 0,
    ) -> None:
        """`first_by` sorts the first pass. With `once` there is no other, but for the misses."""
        self.items = list(items)
        self._chance, self._once, self._retries = chance, once, retries
        self._bag = sorted(chance.sample(self.items, len(self.items)), key=first_by)
        self._due: dict[_Item, tuple[int, int]] = {}  # -> when, and which retry it is
        self._recent: deque[_Item] = deque(maxlen=min(_NO_REPEAT_WITHIN, len(self.items) - 1))
        self._asked = 0

    @property
    def remaining(self) -> int | None:
        """The number of items still to come, if the picker has an end."""
        return len({*self._bag, *self._due}) if self._once else None

    @property
    def owed(self) -> list[_Item]:
        """The misses that have not been answered right since, the earliest first."""
        return sorted(
            (item for item in self._due if not self._due[item][1]), key=self._due.__getitem__
        )

    def pick(self, room: int | None = None) -> _Item | None:
        """Return the next item. `room` is the questions left, into which the misses must fit."""
        if room is not None and (owed := self.owed) and room <= len(owed):
            return owed[0]
        waiting = sorted(self._due, key=self._due.__getitem__)
        if waiting and (self._due[waiting[0]][0] <= self._asked or (self._once and not self._bag)):
            return waiting[0]
        return None if self._once and not self._bag else self._pick_new()

    def record(self, item: _Item, right: bool) -> None:
        self._asked += 1
        self._recent.append(item)
        if item in self._bag:
            self._bag.remove(item)
        _, retry = self._due.pop(item, (0, len(RETRY_GAPS)))
        retry = retry + 1 if right else 0
        if self._retries and retry < len(RETRY_GAPS):
            self._due[item] = self._asked + RETRY_GAPS[retry], retry

    def _pick_new(self) -> _Item:
        self._bag = self._bag or self._chance.sample(self.items, len(self.items))
        return next((item for item in self._bag if item not in self._recent), self._bag[0])


class TablePicker(Picker[Cell]):
    """Picks a cell more often the more it comes up, though not so much that the rare never do."""

    def __init__(self, syllabus: Syllabus, chance: Random) -> None:
        super().__init__(syllabus.topics, chance)
        self._weights = {cell: sqrt(topic.frequency) for cell, topic in syllabus.topics.items()}

    def _pick_new(self) -> Cell:
        cells = [cell for cell in self.items if cell not in self._recent]
        return self._chance.choices(cells, [self._weights[cell] for cell in cells])[0]


class AdaptivePicker(Picker[Cell]):
    """Picks by how often a cell comes up × what missing it costs × how likely a miss is."""

    def __init__(
        self, syllabus: Syllabus, recalls: Mapping[Fact, Recall], day: int, chance: Random
    ) -> None:
        super().__init__(syllabus.topics, chance)
        self._rights: Counter[Cell] = Counter()
        self._need = {
            cell: topic.frequency
            * (topic.gap + _LEAST_COST)
            * _miss_chance(recalls.get((cell, topic.answer)), topic.gap, day)
            for cell, topic in syllabus.topics.items()
        }

    def record(self, cell: Cell, right: bool) -> None:
        super().record(cell, right)
        self._rights[cell] = self._rights[cell] + 1 if right else 0

    def _pick_new(self) -> Cell:
        cells = [cell for cell in self.items if cell not in self._recent and cell not in self._due]
        needs = [self._need[cell] * _AFTER_A_RIGHT ** min(self._rights[cell], 20) for cell in cells]
        return self._chance.choices(cells, [need**_FOCUS + 1e-200 for need in needs])[0]


def _miss_chance(recall: Recall | None, gap: float, day: int) -> float:
    """Before any evidence, close calls are the likely misses, and obvious plays are not."""
    untaught = untaught_miss_chance(gap)
    if recall is None:
        return untaught
    return forgotten(recall, day) * (1 if recall.lapses else untaught)
