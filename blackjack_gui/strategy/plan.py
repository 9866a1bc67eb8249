"""A plan gives an action for each state. The solver makes it, and the simulator follows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..engine.cards import VALUES
from ..engine.hand import PLAYS, Action, Shape, Stake
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from .hands import Floats, Ints, all_hands
from .rows import Row, row_of

TIE = 1e-12  # plays that differ by less are equal, and the one that comes first in PLAYS is made


@dataclass(frozen=True, eq=False)
class Plan:
    """A plan is a strategy that is complete enough to follow, with its exact value.

    A hand's first action goes by its two cards. Later ones go by its row, on the page that those
    two cards turn to; most strategies have only one. Preferences are NaN for plays never made.
    """

    rulebook: Rulebook
    mean: float  # profit per initial bet from a fresh shoe
    openings: Mapping[Stake, Floats]  # [first card, second card, up, play] -> preference
    page_of: Ints  # [first card, second card]
    rows: Mapping[Row, int]
    pages: Floats  # [page, row, up, play] -> preference

    @property
    def rules(self) -> Rules:
        return self.rulebook.rules

    def opening(
        self, first: int, second: int, stake: Stake, up: int, legal: Sequence[Action]
    ) -> Action:
        return _preferred(self.openings[stake][first - 1, second - 1, up - 1], legal)

    def later(self, page: int, hand: Shape, up: int, legal: Sequence[Action]) -> Action:
        if len(legal) == 1:
            return legal[0]
        return _preferred(self._line(page, hand)[up - 1], legal)

    def pages_after(self, page: int) -> Sequence[int]:
        return [page] * len(VALUES)

    def action(self, cards: Sequence[int], hand: Shape, up: int, legal: Sequence[Action]) -> Action:
        """Return the play of a hand that holds cards of these values, in the order dealt."""
        first, second, *more = cards
        if more:
            page = int(self.page_of[first - 1, second - 1])
            for card in more:
                page = self.pages_after(page)[card - 1]
            return self.later(page, hand, up, legal)
        if hand.split_from and Action.SPLIT in legal:
            return Action.SPLIT
        return self.opening(first, second, hand.stake, up, legal)

    def _line(self, page: int, hand: Shape) -> Floats:
        line: Floats = self.pages[page, self.rows[row_of(self.rulebook, hand)]]
        return line


@dataclass(frozen=True, eq=False)
class HandPlan(Plan):
    """This plan is composition-dependent: each multiset is a page, with a line for each stake."""

    lines: Mapping[Stake, int]

    def pages_after(self, page: int) -> Sequence[int]:
        after: list[int] = all_hands().successor[page].tolist()
        return after

    def _line(self, page: int, hand: Shape) -> Floats:
        line: Floats = self.pages[page, self.lines[hand.stake]]
        return line


def _preferred(preference: Floats, legal: Sequence[Action]) -> Action:
    best, liking = Action.STAND, dict(zip(PLAYS, preference.tolist(), strict=True))
    for play in legal:
        if liking[play] > liking[best] + TIE:
            best = play
    return best
