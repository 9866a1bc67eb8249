"""Published sets of index plays. Only the plays are listed: their indices are computed."""

import re
from enum import StrEnum
from typing import TypeAlias

from ...engine.cards import ACE, TEN
from ...engine.hand import Action
from ...strategy.rows import INSURANCE, Cell, Kind, Row

# A cell, its play at the higher counts, and its play at the lower.
IndexedPlay: TypeAlias = tuple[Cell, Action, Action]


def _for_hit(play: Action, upcards: dict[int, tuple[int, ...]]) -> list[IndexedPlay]:
    cells = (Cell(Row(Kind.HARD, total), up) for total, ups in upcards.items() for up in ups)
    return [(cell, play, Action.HIT) for cell in cells]


# Both are from Don Schlesinger's Blackjack Attack.
_ILLUSTRIOUS_18 = (
    (INSURANCE, Action.INSURE, Action.DECLINE),
    *_for_hit(Action.STAND, {16: (9, TEN), 15: (TEN,), 13: (2, 3), 12: (2, 3, 4, 5, 6)}),
    *_for_hit(Action.DOUBLE, {11: (ACE,), 10: (TEN, ACE), 9: (2, 7)}),
    *((Cell(Row(Kind.PAIR, TEN), up), Action.SPLIT, Action.STAND) for up in (5, 6)),
)
_FAB_4 = tuple(_for_hit(Action.SURRENDER, {14: (TEN,), 15: (9, TEN, ACE)}))


class IndexSet(StrEnum):
    ILLUSTRIOUS_18 = "illustrious-18"
    FAB_4 = "fab-4"
    BOTH = "illustrious-18+fab-4"

    @property
    def label(self) -> str:
        return self.replace("-", " ").replace("+", " + ").title()

    @property
    def plays(self) -> tuple[IndexedPlay, ...]:
        alone = {IndexSet.ILLUSTRIOUS_18: _ILLUSTRIOUS_18, IndexSet.FAB_4: _FAB_4}
        return alone.get(self, _ILLUSTRIOUS_18 + _FAB_4)


def index_set_named(text: str) -> IndexSet | None:
    """Return the set with this name, in any case and however it is spaced or hyphenated."""

    def parts(name: str) -> set[str]:
        letters = re.sub(r"[-_\s]", "", name.lower()).replace("illustrious", "i")
        return set(letters.split("+"))

    return next((each for each in IndexSet if parts(each) == parts(text)), None)
