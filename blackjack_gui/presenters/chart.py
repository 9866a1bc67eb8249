"""The chart screen: the table's chart, a cell's values, the calculator, and picking cells."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from ..analysis.checks import check_hand
from ..engine.hand import Action, Shape
from ..engine.presets import PRESETS
from ..engine.settlement import Outcome
from ..play.application import Application
from ..storage.rules_files import saved_presets
from ..strategy.chart import Chart
from ..strategy.departures import Departure, departures
from ..strategy.rows import Cell, Kind, Row
from ..strategy.solution import SolvedGame
from ..trainer.syllabus import syllabus_of
from .base import Presenter

Sections = Mapping[str, Sequence[Row]]


class Tool(StrEnum):
    VALUES = "values"
    CALCULATOR = "calculator"
    PICK = "pick"


class OtherRules(StrEnum):
    """Rules that the player has in mind, but which this chart is not for."""

    EDITED = "edited"  # on the rules screen, and not taken to the table
    WAITING = "waiting"  # for the round to end


class Calculation(NamedTuple):
    hand: Shape
    values: Mapping[Action, float]  # best first
    by_chart: Action
    dealer: Mapping[Outcome, float]


class ChartPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.tool = Tool.VALUES
        self.picked: set[Cell] = set()
        self.cards, self.up = [4, 5, 7], 10  # in the calculator
        self.showing_extra = False  # the rows for long hands, in place of the main ones
        self._cell = Cell(Row(Kind.HARD, 16), 10)

    @property
    def ready(self) -> bool:
        return self._application.solved is not None

    @property
    def chart(self) -> Chart:
        return self._solved.chart

    @property
    def title(self) -> str:
        """The name of the game, if it has one."""
        presets = [*saved_presets(self._application.store.folder), *PRESETS]
        return next((each.title for each in presets if each.rules == self.chart.rules), "")

    @property
    def other_rules(self) -> OtherRules | None:
        sitting, edited = self._application.sitting, self._application.draft.rules
        if edited != (sitting.next_rules or sitting.rules):
            return OtherRules.EDITED
        return OtherRules.WAITING if sitting.next_rules else None

    @property
    def has_extra(self) -> bool:
        return any(row.cards for row in self.chart.rows)

    @property
    def sections(self) -> Sections:
        extra = self.showing_extra and self.has_extra
        return {
            t: rows for t, rows in self.chart.sections().items() if bool(rows[0].cards) == extra
        }

    @property
    def cell(self) -> Cell:
        return self.chart.printed(self._cell)

    @property
    def cell_in_play(self) -> Cell | None:
        now, chart = self._application.sitting.table.situation, self.chart
        return chart.printed(chart.cell_of(now.shape, now.up.value)) if now else None

    @property
    def cell_values(self) -> Mapping[Action, float]:
        """Best first. None are given where there is no choice."""
        cell, chart = self.cell, self.chart
        if not chart.chance(cell) or len(chart.ranking(cell)) == 1:
            return {}
        hand = Shape(cards=cell.row.cards or 2)
        found = chart.values_of(cell).at_first_decision(chart.rules, hand, cell.up)
        return {play: found.plays[play] for play in found.ranking}

    @property
    def departures(self) -> Mapping[Cell, Sequence[Departure]]:
        return departures(self._solved)

    @property
    def cells_to_drill(self) -> list[Cell]:
        return sorted(self.picked & syllabus_of(self._solved).topics.keys())

    def enter(self) -> None:
        self.tool = Tool.VALUES
        if self.ready and (cell := self.cell_in_play):
            self._cell, self.showing_extra = cell, bool(cell.row.cards)

    def press(self, cell: Cell) -> None:
        if self.tool is Tool.PICK:
            self.picked ^= {cell}
        else:
            self._cell, self.tool = cell, Tool.VALUES

    def calculate(self) -> Calculation:
        """Raises InputError if the calculator's cards are no hand."""
        rules, hand = self.chart.rules, Shape.of(self.cards)
        check_hand(rules, self.cards, self.up, None)
        found = self._solved.exact.values_of(self.cards, self.up)
        found = found.at_first_decision(rules, hand, self.up)
        values = {play: found.plays[play] for play in found.ranking}
        return Calculation(hand, values, self.chart.play(hand, self.up, values), found.dealer)

    def play_edited_rules(self) -> None:
        self._application.play.change_rules(self._application.draft.rules)

    @property
    def _solved(self) -> SolvedGame:
        assert self._application.solved
        return self._application.solved
