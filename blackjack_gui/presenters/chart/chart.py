"""The chart screen: the table's chart and its tools, the user's own chart, and the ladder."""

from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ...analysis.checks import check_hand
from ...analysis.indices import IndicesJob
from ...analysis.jobs import Job
from ...analysis.ladder_job import LadderJob
from ...analysis.own_chart import ChartReport, OwnChartJob
from ...counting.index_plays.chart_by_count import ChartByCount, chart_by_count
from ...counting.index_plays.index_card import IndexCard
from ...disk.files import write_bytes
from ...engine.hand import Action, Shape
from ...engine.notation.presets import PRESETS
from ...engine.settlement import Outcome
from ...formats.printing.paper import Paper
from ...formats.printing.writers import CHART_WRITERS
from ...formats.reading.charts import NoChartError, read_chart
from ...play.application import Application
from ...storage.presets import saved_presets
from ...strategy.chart import Chart
from ...strategy.departures import Departure, departures
from ...strategy.ladder import Ladder, Rung
from ...strategy.notation import MAIN_PAGE, Sections, on_a_page, page_named, pages_of
from ...strategy.own_chart import Difference, OwnChart, plays_in
from ...strategy.plays import Plays
from ...strategy.rows import Cell, Kind, Row
from ...strategy.solution import SolvedGame
from ...trainer.course.syllabus import syllabus_of
from ..base import Presenter
from ..files import RULES_FILES

_PRINTER = ThreadPoolExecutor(1)
_PRINTING_PATIENCE = 0.004  # seconds that a frame waits for it


class Tool(StrEnum):
    VALUES = "values"
    CALCULATOR = "calculator"
    PICK = "pick"
    OWN = "own"  # the user's own chart
    LADDER = "ladder"
    COUNT = "count"  # the chart as the user's indices change it


TABS = (Tool.VALUES, Tool.CALCULATOR, Tool.PICK)  # the other tools show another player's chart


class Player(NamedTuple):
    """A player who does not follow the table's chart, with the cells where they depart."""

    plays: Mapping[Cell, Plays]
    wrong: frozenset[Cell]

    def at(self, cell: Cell) -> Plays:
        return plays_in(self.plays, cell)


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
        self.own_name = ""  # of the file that the user's own chart came from
        self.departure: Cell | None = None  # the cell of that chart that was last chosen
        self.all_indices = False  # or only those that the user plays by
        self._slider_count: int | None = None  # None until the slider is moved
        self._own_chart: OwnChart | None = None
        self._page = MAIN_PAGE
        self._rules_known = -1  # until it is set, a ladder shows the rules that are enough
        self._cell = Cell(Row(Kind.HARD, 16), 10)

    @property
    def ready(self) -> bool:
        return self._application.solved is not None

    @property
    def chart(self) -> Chart:
        return self._solved.chart

    @property
    def title(self) -> str:
        presets = [*saved_presets(self._application.store.folder), *PRESETS]
        return next((each.title for each in presets if each.rules == self.chart.rules), "")

    @property
    def other_rules(self) -> OtherRules | None:
        sitting, edited = self._application.sitting, self._application.draft.rules
        if edited != (sitting.next_rules or sitting.rules):
            return OtherRules.EDITED
        return OtherRules.WAITING if sitting.next_rules else None

    @property
    def pages(self) -> list[str]:
        return list(pages_of(self.chart))

    @property
    def page(self) -> str:
        return page_named(self.chart, self._page)

    @property
    def sections(self) -> Sections:
        return pages_of(self.chart)[self.page]

    @property
    def cell(self) -> Cell:
        """The chosen cell or, on another page or in another game, the one most like it."""
        return _most_like(self.chart, self._page, self._cell)

    @property
    def cell_in_play(self) -> Cell | None:
        now, chart = self._application.sitting.table.situation, self.chart
        return on_a_page(chart, chart.cell_of(now.shape, now.up.value)) if now else None

    @property
    def cell_values(self) -> Mapping[Action, float]:
        """The chosen cell's values, best first. There are none where there is no choice."""
        cell, chart = self.cell, self.chart
        if not chart.chance(cell) or len(chart.ranking(cell)) == 1:
            return {}
        hand = Shape(cards=cell.row.cards or 2)
        if cell.row.free or cell.row.kind is Kind.RESCUE:  # no longer the hand that was dealt
            hand = Shape(cards=hand.cards + 1)
        found = chart.values_of(cell).at_first_decision(chart.rules, hand, cell.up)
        return {play: found.plays[play] for play in found.ranking}

    @property
    def departures(self) -> Mapping[Cell, Sequence[Departure]]:
        return departures(self._solved)

    @property
    def cells_to_drill(self) -> list[Cell]:
        return sorted(self.picked & syllabus_of(self._solved).topics.keys())

    @property
    def own_report(self) -> ChartReport | None:
        job = self._own_job
        return self._application.analyst.answer(job) if job else None

    @property
    def departures_to_drill(self) -> list[Cell]:
        return sorted(self._own_departures & syllabus_of(self._solved).topics.keys())

    @property
    def ladder(self) -> Ladder | None:
        return self._application.analyst.answer(LadderJob(self._application.sitting.rules))

    @property
    def rules_known(self) -> int:
        ladder, known = self.ladder, self._rules_known
        assert ladder
        return min(known, len(ladder.rungs) - 1) if known >= 0 else ladder.enough()

    @property
    def rung(self) -> Rung | None:
        ladder = self.ladder if self.tool is Tool.LADDER else None
        return ladder.rungs[self.rules_known] if ladder else None

    @property
    def player(self) -> Player | None:
        """The player whose plays the grid shows, if it does not show the chart's own."""
        if self.tool is Tool.OWN and (job := self._own_job):
            return Player(_plays_of(job), self._own_departures)
        return Player(rung.plays, rung.wrong) if (rung := self.rung) else None

    @property
    def counting(self) -> bool:
        return self.settings.counting

    @property
    def why_not_count(self) -> str | None:
        return self._application.why_not_count

    @property
    def index_card(self) -> IndexCard | None:
        """The user's indices and bets, if they count and those are known."""
        job, setup = self._indices_job, self.settings.count_setup
        computed = self._application.analyst.answer(job) if job else None
        if computed is None:
            return None
        every = self.all_indices and self.tool is Tool.COUNT
        indices = computed.best if every else setup.chosen_among(computed)
        assert indices is not None
        ramp = setup.ramp_at(self.venue)
        return IndexCard(setup.count_at(self.chart.rules), indices, ramp, setup.unit, setup.leaving)

    @property
    def by_count(self) -> ChartByCount | None:
        card = self.index_card if self.tool is Tool.COUNT else None
        return chart_by_count(self.chart, card, self._slider_count) if card else None

    def slide_to(self, count: int) -> None:
        self._slider_count = count

    def enter(self) -> None:
        self.tool = Tool.VALUES
        if self.ready and (cell := self.cell_in_play):
            self.show(cell)

    def wanted(self) -> Sequence[Job[Any]]:
        if self.tool is Tool.LADDER:
            return [LadderJob(self._application.sitting.rules)]
        job = self._own_job if self.tool is Tool.OWN else self._indices_job
        return [job] if job else []

    def turn_to(self, page: str) -> None:
        self._page = page

    def show(self, cell: Cell) -> None:
        """Select a cell, and turn to its page."""
        self._cell, row = cell, on_a_page(self.chart, cell).row
        pages = pages_of(self.chart).items()
        self._page = next((n for n, page in pages if row in page.get(row.section, ())), MAIN_PAGE)

    def show_departure(self, cell: Cell) -> None:
        self.show(cell)
        self.departure = cell

    def press(self, cell: Cell) -> None:
        if self.tool is Tool.PICK:
            self.picked ^= {cell}
        elif self.tool is Tool.OWN:
            self.departure = cell
        elif self.tool is Tool.LADDER:
            rungs = self.ladder.rungs if self.ladder else ()
            self.know(max((n for n, r in enumerate(rungs) if cell in r.cells), default=0))
        elif self.tool is Tool.COUNT:
            self._cell = cell
        else:
            self._cell, self.tool = cell, Tool.VALUES

    def know(self, rules: int) -> None:
        """Show the player who knows this many rules of the ladder."""
        self._rules_known = rules

    def open_chart(self, path: Path) -> None:
        """Open the user's own chart. If it cannot be read, raise InputError and keep the last."""
        self._own_chart, self.own_name, self.tool = read_chart(path), path.name, Tool.OWN
        self.departure = None

    def set_paper(self, paper: Paper) -> None:
        self.save_settings(replace(self.settings, paper=paper))

    def export(
        self, path: Path, draw_png: Callable[[Chart, str], bytes]
    ) -> Generator[int, None, None]:
        """Write the chart on a thread, since a PDF takes many frames. Only the window can draw."""
        chart, title = self.chart, self.title
        if path.suffix == ".png":
            write_bytes(path, draw_png(chart, title))
        else:
            write, paper = CHART_WRITERS[path.suffix], self.settings.paper
            made = _PRINTER.submit(write, chart, title, self.index_card, paper)
            while not wait([made], _PRINTING_PATIENCE).done:
                yield 0
            write_bytes(path, made.result())
        yield len(chart.rows)

    def calculate(self) -> Calculation:
        """Value the calculator's hand, or raise InputError if its cards are no hand."""
        rules, hand = self.chart.rules, Shape.of(self.cards)
        check_hand(rules, self.cards, self.up, None)
        found = self._solved.exact.values_of(self.cards, self.up)
        found = found.at_first_decision(rules, hand, self.up)
        values = {play: found.plays[play] for play in found.ranking}
        return Calculation(hand, values, self.chart.play(hand, self.up, values), found.dealer)

    def play_edited_rules(self) -> None:
        self._application.play_edited_rules()

    @property
    def _own_job(self) -> OwnChartJob | None:
        rules = self._application.sitting.rules
        return OwnChartJob(rules, self._own_chart) if self._own_chart else None

    @property
    def _indices_job(self) -> IndicesJob | None:
        if not self.counting or self.why_not_count:
            return None
        setup = self.settings.count_setup
        return IndicesJob(self._application.sitting.rules, setup.system, setup.conventions)

    @property
    def _own_departures(self) -> frozenset[Cell]:
        return _printed_cells(self.chart, report.cells if (report := self.own_report) else None)

    @property
    def _solved(self) -> SolvedGame:
        assert self._application.solved
        return self._application.solved


def may_be_rules(path: Path, refusal: Exception) -> bool:
    """True if a file that was refused holds no chart at all, and is named as rules files are."""
    return isinstance(refusal, NoChartError) and path.suffix.lower() in RULES_FILES.endings


@lru_cache(maxsize=1)
def _most_like(chart: Chart, page: str, cell: Cell) -> Cell:
    chosen, sections = on_a_page(chart, cell).row, pages_of(chart)[page_named(chart, page)]
    row = min(
        (row for rows in sections.values() for row in rows),
        key=lambda row: (row != chosen, row.kind != chosen.kind, abs(row.value - chosen.value)),
    )
    return Cell(row, cell.up)


@lru_cache(maxsize=1)
def _printed_cells(chart: Chart, found: tuple[Difference, ...] | None) -> frozenset[Cell]:
    return frozenset(chart.printed(each.cell) for each in found or ())


@lru_cache(maxsize=1)
def _plays_of(job: OwnChartJob) -> Mapping[Cell, Plays]:
    return job.chart.at(job.rules)
