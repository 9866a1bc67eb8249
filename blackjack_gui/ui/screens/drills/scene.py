"""Choosing a lesson or a drill."""

from functools import partial

import pygame

from ....presenters.drills import NO_POINTS, DrillsPresenter, Standing
from ....trainer.course import EXAM, Lesson
from ....trainer.drills import LENGTHS, Drill
from ... import theme
from ...dialogs.menu import Item, Menu
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import (
    CONFIRM,
    PLAIN,
    PRIMARY,
    Note,
    button_face,
    choices,
    empty_state,
    panel,
    waiting,
)
from ...shell import Scene, Shell
from .drill_run import DrillScreen
from .lesson import LessonDialog
from .real_table import RealTableScreen

_TITLE_HEIGHT, _LENGTH_WIDTH, _LESSON_HEIGHT = 34, 52, 38


class DrillsScene(Scene):
    def __init__(self, shell: Shell, presenter: DrillsPresenter) -> None:
        super().__init__(shell)
        self._presenter, self._running = presenter, DrillScreen(shell, presenter)
        self._real_table = RealTableScreen(shell, presenter)

    def enter(self) -> None:
        self._running.enter()

    def advance(self, seconds: float) -> bool:
        return self._running.advance(seconds)

    def hurry(self) -> bool:
        return self._presenter.run is not None and self._running.hurry()

    def drawn(self) -> None:
        self._running.drawn()

    def key(self, key: int) -> bool:
        presenter = self._presenter
        busy = presenter.run or presenter.table_lesson or presenter.pricing
        if stopping := key == pygame.K_ESCAPE and bool(busy):
            presenter.stop()
        return stopping

    def lay_out(self, page: Page, box: Box) -> None:
        if self._presenter.run:
            self._running.lay_out(page, box)
        elif lesson := self._presenter.table_lesson:
            self._real_table.lay_out(page, box, lesson)
        elif self._presenter.pricing or not self._presenter.chart:
            waiting(page, box.cut_top(theme.GAP)[1])
        else:
            course, drills = box.cut_top(theme.GAP)[1].columns([2, 3], theme.MARGIN)
            self._course(page, panel(page, course))
            self._drills(page, panel(page, drills))

    def _course(self, page: Page, box: Box) -> None:
        course, exam = self._presenter.course, self._presenter.open_exam
        if not course:
            empty_state(page, box, "Working out the course for your table…")
            return
        done = sum(standing is Standing.DONE for standing in course.values())
        box = _titled(
            page,
            box,
            "The course",
            f"New to basic strategy? Start here. {done} of {len(course)} done.",
        )
        for number, (lesson, row) in enumerate(
            zip(course, box.rows(len(course), theme.TIGHT), strict=True), 1
        ):
            is_next, passed = course[lesson] is Standing.NEXT, course[lesson] is Standing.DONE
            control = Control(
                f"lesson:{lesson.name}",
                row,
                partial(self._introduce, lesson),
                keys=CONFIRM if is_next else (),
                once=True,
            )
            button_face(page, control)
            if is_next:
                page.ring(row, theme.GOLD, theme.RADIUS)
            mark, rest = row.inset(theme.MARGIN, 0).cut_left(30, theme.MARGIN)
            page.plate(
                mark.centred(h=30),
                theme.GOOD if passed else theme.GOLD if is_next else theme.SUNKEN,
                30,
            )
            page.text(
                mark,
                "✓" if passed else str(number),
                theme.STRONG.tinted(theme.INK if passed or is_next else theme.MUTED),
                "centre",
            )
            state = "Done" if passed else "Next" if is_next else ""
            if exam and lesson is EXAM:
                state = f"Paused at {exam.answered} of {exam.total}"
            taken = page.text(rest, state, theme.SMALL, "right")
            rest = rest.cut_right(taken.w, theme.GAP)[1]
            if (points := self._presenter.points_behind(lesson)) is not None:
                note, rest = rest.centred(h=_LESSON_HEIGHT).cut_bottom(theme.CAPTION.size + 3)
                page.text(
                    note, _behind_words(points), theme.CAPTION._replace(weight=theme.SMALL.weight)
                )
            page.text(rest, lesson.title, theme.STRONG)

    def _drills(self, page: Page, box: Box) -> None:
        self._length(page, box.cut_top(_TITLE_HEIGHT)[0])
        box = _titled(
            page,
            box,
            "Drills",
            "Decisions only, one key each. A miss comes back until you have it.",
        )
        drills = list(Drill)
        for drill, cell in zip(drills, box.grid(len(drills), 2, theme.GAP), strict=True):
            why_not = self._presenter.why_not(drill)
            control = Control(
                f"drill:{drill.name}", cell, partial(self._open, drill), why_not, once=True
            )
            look = button_face(page, control, PRIMARY if drill is Drill.ADAPTIVE else PLAIN)
            title, about = cell.inset(theme.PAD, 0).centred(h=52).cut_top(30)
            page.text(title, drill.title, theme.HEADING.tinted(look.ink))
            words = why_not or self._presenter.about(drill)
            page.text(about, words, theme.NOTE.tinted(theme.MUTED if look is PLAIN else look.ink))

    def _length(self, page: Page, box: Box) -> None:
        buttons, box = box.cut_right(_LENGTH_WIDTH * len(LENGTHS), theme.GAP)
        page.text(box, "Hands in a drill", theme.SMALL, "right")
        lengths, presenter = {hands: str(hands) for hands in LENGTHS}, self._presenter
        choices(page, "length", buttons, lengths, presenter.length, presenter.set_length)

    def _open(self, drill: Drill) -> None:
        if drill is Drill.PICKED:
            self.shell.pick_cells()
        elif drill is Drill.DIFFERENCES:
            items = [
                Item(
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
    return f"then {points:.2f} points behind the full chart"


def _titled(page: Page, box: Box, title: str, about: str) -> Box:
    top, box = box.cut_top(_TITLE_HEIGHT)
    page.text(top, title, theme.TITLE)
    line, box = box.cut_top(theme.LINE_HEIGHT, theme.MARGIN)
    page.text(line, about, theme.QUIET)
    return box
