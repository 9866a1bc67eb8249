"""The window as a whole: its presenters, which screen is in front, and the bar along the top."""

from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from enum import StrEnum

from ..analysis.analyst import Analyst as Analyst
from ..disk.folders import data_folder
from ..engine.errors import InputError
from ..engine.rules import Rules
from ..play.application import Application
from ..storage.store import Store
from ..strategy.rows import Cell
from ..trainer.drills.chart_drills import Drill
from .base import Presenter
from .chart.chart import ChartPresenter
from .dialogs.count_setup import CountSetupPresenter
from .dialogs.settings import SettingsPresenter
from .dialogs.sign import SignPresenter
from .dialogs.stored_data import StoredDataPresenter
from .dialogs.welcome import WelcomePresenter
from .goal import GoalPresenter
from .learn.course import CourseStep
from .learn.learn import LearnPresenter
from .plan.trip import PlanPresenter
from .progress.progress import Part, ProgressPresenter
from .rules.editor import RulesPresenter
from .rules.side_bets import SideBetsPresenter
from .rules_summary import summaries
from .table.betting import BettingPresenter
from .table.count import TableCountPresenter
from .table.exam import ExamPresenter
from .table.rehearsal import RehearsalPresenter
from .table.round import TablePresenter


class Screen(StrEnum):
    """The screens, in the order of their tabs and keys."""

    TABLE = "Table"
    LEARN = "Learn"
    CHART = "Chart"
    RULES = "Rules"
    PROGRESS = "Progress"
    PLAN = "Plan"


class WindowPresenter:
    def __init__(self, application: Application) -> None:
        self._application, self.screen = application, Screen.TABLE
        self.table, self.betting = TablePresenter(application), BettingPresenter(application)
        self.learn, self.chart = LearnPresenter(application), ChartPresenter(application)
        self.rules, self.welcome = RulesPresenter(application), WelcomePresenter(application)
        self.exam, self.goal = ExamPresenter(application), GoalPresenter(application)
        self.progress = ProgressPresenter(application)
        self.settings, self.data = SettingsPresenter(application), StoredDataPresenter(application)
        self.count_setup = CountSetupPresenter(application)
        self.sign = SignPresenter(application)
        self.table_count = TableCountPresenter(application)
        self.rehearsal = RehearsalPresenter(application)
        self.side_bets = SideBetsPresenter(application)
        self.plan = PlanPresenter(application)
        self._screens: dict[Screen, Presenter] = {
            Screen.TABLE: self.table,
            Screen.LEARN: self.learn,
            Screen.CHART: self.chart,
            Screen.RULES: self.rules,
            Screen.PROGRESS: self.progress,
            Screen.PLAN: self.plan,
        }
        self._remarks: list[str] = []
        busy_at_table = self.table.in_round or self.exam.answered or self.rehearsal.progress
        if self.learn.has_returning_learner and not busy_at_table:
            self.screen = Screen.LEARN

    @property
    def table_rules(self) -> Rules:
        return self._application.sitting.rules

    @property
    def table_name(self) -> str:
        """The name of the table that is being played, or nothing if no preset describes it."""
        preset = self._application.named_tables.preset_for(self._application.venue)
        return preset.title if preset else ""

    @property
    def rules_summaries(self) -> tuple[str, ...]:
        return summaries(self.table_rules)

    @property
    def table_edge(self) -> float | None:
        return self._application.pricing.edge_percent(self._application.venue)

    def go(self, screen: Screen) -> None:
        self.screen = screen
        self._screens[screen].enter()

    def start_drill(self, drill: Drill, cells: Collection[Cell] | None = None) -> None:
        self.learn.strategy.start(drill, cells)

    def start_step(self, step: CourseStep) -> None:
        self.learn.running.stop()
        step.start()

    def update(self) -> bool:
        """Take in the worker's answers for this frame. Return True if anything is new."""
        front = self._screens[self.screen]
        course = self.learn.counting if self.progress.part is Part.COUNTING else self.learn.strategy
        suggested = course.wanted() if front is self.progress else ()  # for its next step
        dialogs = *self.sign.wanted(), *self.count_setup.editor.wanted()
        news = self._application.update([*dialogs, *front.wanted(), *suggested])
        try:
            return front.update() or news
        except InputError as error:
            self._remarks.append(str(error))
            return True

    def take_remarks(self) -> list[str]:
        remarks, self._remarks = self._remarks, []
        return remarks + self._application.analyst.take_troubles()

    def start_again(self) -> None:
        """Reload the game from what is stored, after an unexpected error."""
        self.sign.end()
        self._application.sit_down()
        self.go(Screen.TABLE)


@contextmanager
def open_presenter(seed: int | None, analyst: Analyst) -> Iterator[WindowPresenter]:
    """Open the user's own data."""
    store = Store(data_folder())
    with closing(Application(store, analyst, seed)) as application:
        application.update()
        store.start_backup()
        yield WindowPresenter(application)
