"""Choosing a lesson or a drill."""

from functools import partial

import pygame

from ....presenters.drills.count_drills import CountDrillsPresenter
from ....presenters.drills.menu import NO_POINTS, DrillsPresenter, Standing, points_text
from ....trainer.course.lessons import EXAM, Lesson
from ....trainer.drills.chart_drills import Drill
from ...dialogs.menu import Menu, MenuItem
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import (
    CONFIRM,
    PLAIN,
    PRIMARY,
    Look,
    Note,
    button,
    empty_state,
    panel,
    waiting,
)
from ...shell import Scene, Shell
from ...style import theme
from .count_menu import put_count_course, put_count_drills
from .count_run import CountDrillScreen
from .drill_run import DrillScreen
from .lesson import LessonDialog
from .menu import put_length, put_lesson, put_tile, titled
from .real_table import RealTableScreen

_FOOT_BUTTON_WIDTH = 170
_QUIET = Look(theme.PANEL, theme.RAISED, theme.MUTED)


class DrillsScene(Scene):
    def __init__(
        self, shell: Shell, presenter: DrillsPresenter, counting: CountDrillsPresenter
    ) -> None:
        super().__init__(shell)
        self._presenter, self._counting = presenter, counting
        self._hands, self._counts = DrillScreen(shell, presenter), CountDrillScreen(shell, counting)
        self._real_table = RealTableScreen(shell, presenter)

    @property
    def _running(self) -> Scene | None:
        return self._hands if self._presenter.run else self._counts if self._counting.run else None

    def enter(self) -> None:
        self._hands.enter()
        self._counts.enter()
        if self._presenter.busy:
            self._counting.in_front = False

    def advance(self, seconds: float) -> bool:
        return (self._running or self._hands).advance(seconds)

    def hurry(self) -> bool:
        return self._running is not None and self._running.hurry()

    def drawn(self) -> None:
        (self._running or self._hands).drawn()

    def key(self, key: int) -> bool:
        if stopping := key == pygame.K_ESCAPE and bool(self._presenter.busy or self._counting.run):
            self._presenter.stop()
        return stopping or self._counts.key(key)

    def lay_out(self, page: Page, box: Box) -> None:
        if self._running:
            self._running.lay_out(page, box)
        elif lesson := self._presenter.table_lesson:
            self._real_table.lay_out(page, box, lesson)
        elif self._presenter.pricing or not self._presenter.chart:
            waiting(page, box.cut_top(theme.GAP)[1])
        else:
            self._menu(page, box.cut_top(theme.GAP)[1])

    def _menu(self, page: Page, box: Box) -> None:
        course, drills = (panel(page, each) for each in box.columns([2, 3], theme.MARGIN))
        foot, drills = drills.cut_bottom(theme.ROW_HEIGHT, theme.GAP)
        if counting := self._counting.in_front:
            put_count_course(page, course, self.shell, self._counting)
            put_count_drills(page, drills, self._counting, self._presenter)
            settings = self.shell.set_up_counting
            control = Control("how I count", foot.cut_left(_FOOT_BUTTON_WIDTH)[0], settings)
            button(page, control, "How I count…", style=theme.SMALL_STRONG)
        else:
            self._course(page, course)
            self._drills(page, drills)
        turn = partial(setattr, self._counting, "in_front", not counting)
        control = Control("other drills", foot.cut_right(_FOOT_BUTTON_WIDTH)[0], turn, once=True)
        label = "Basic strategy →" if counting else "Card counting →"
        button(page, control, label, _QUIET, theme.SMALL_STRONG)

    def _course(self, page: Page, box: Box) -> None:
        course, exam = self._presenter.course, self._presenter.open_exam
        if not course:
            empty_state(page, box, "Working out the course for your table…")
            return
        done = sum(standing is Standing.DONE for standing in course.values())
        about = f"New to basic strategy? Start here. {done} of {len(course)} done."
        rows = titled(page, box, "The course", about).rows(len(course), theme.TIGHT)
        for number, (lesson, row) in enumerate(zip(course, rows, strict=True), 1):
            control = Control(
                f"lesson:{lesson.name}",
                row,
                partial(self._introduce, lesson),
                keys=CONFIRM if course[lesson] is Standing.NEXT else (),
                once=True,
            )
            state = f"Paused at {exam.answered} of {exam.total}" if exam and lesson is EXAM else ""
            points = self._presenter.points_behind(lesson)
            note = "" if points is None else _behind_words(points)
            put_lesson(page, control, number, course[lesson], lesson.title, note, state)

    def _drills(self, page: Page, box: Box) -> None:
        put_length(page, box, self._presenter, "Hands in a drill")
        about = "Decisions only, one key each. A miss comes back until you have it."
        cells = titled(page, box, "Drills", about).grid(len(Drill), 2, theme.GAP)
        for drill, cell in zip(Drill, cells, strict=True):
            why_not = self._presenter.why_not(drill)
            control = Control(
                f"drill:{drill.name}", cell, partial(self._open, drill), why_not, once=True
            )
            look = PRIMARY if drill is Drill.ADAPTIVE else PLAIN
            put_tile(page, control, drill.title, self._presenter.about(drill), look)

    def _open(self, drill: Drill) -> None:
        if drill is Drill.PICKED:
            self.shell.pick_cells()
        elif drill is Drill.DIFFERENCES:
            items = [
                MenuItem(
                    game.title,
                    partial(self._presenter.compare_with, game),
                    Note(game.rules.summary()),
                )
                for game in self._presenter.other_games
            ]
            self.shell.open(Menu(self.shell, "Where does your table differ from…", items))
        else:
            self.shell.practise(drill)

    def _introduce(self, lesson: Lesson) -> None:
        self.shell.open(LessonDialog(self.shell, self._presenter, lesson))


def _behind_words(points: float) -> str:
    if points < NO_POINTS:
        return "then as good as the full chart"
    return f"then {points_text(points)} points behind the full chart"
