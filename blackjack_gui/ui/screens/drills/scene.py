"""Choosing a lesson or a drill."""

from collections.abc import Collection
from functools import partial

import pygame

from ....analysis.jobs import Job, SolveJob
from ....engine.presets import PRESETS, Preset
from ....storage.rules_files import saved_presets
from ....strategy.rows import Cell
from ....trainer.course import LESSONS, Lesson
from ....trainer.drills import Drill, chart_cells
from ....trainer.syllabus import syllabus_of
from ... import theme
from ...dialogs.menu import Item, Menu
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PLAIN, PRIMARY, Note, button_face, empty_state, panel
from ...shell import Scene, Shell
from .drill_run import DrillScreen
from .lesson import LessonDialog


class DrillsScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._running = DrillScreen(shell)
        self._rival: SolveJob | None = None  # the game to compare with, while it is being solved

    def start(self, subject: Drill | Lesson, cells: Collection[Cell] = ()) -> None:
        self.game.start_drill(subject, cells)
        self._running.enter()

    def wanted(self) -> list[Job[object]]:
        return [self._rival] if self._rival else []

    def enter(self) -> None:
        self._rival = None
        self._running.enter()

    def advance(self, seconds: float) -> bool:
        self._running.advance(seconds)
        ours, theirs = self.game.solved, self._rival and self.game.analyst.answer(self._rival)
        if not (ours and theirs):
            return False
        self._rival, topics = None, syllabus_of(ours).topics
        differing = (ours.chart.printed(cell) for cell in ours.chart.differences(theirs.chart))
        self._start_with(
            Drill.DIFFERENCES, [cell for cell in dict.fromkeys(differing) if cell in topics]
        )
        return True

    def hurry(self) -> bool:
        return self.game.drill is not None and self._running.hurry()

    def drawn(self) -> None:
        self._running.drawn()

    def key(self, key: int) -> bool:
        if key == pygame.K_ESCAPE and self.game.drill:
            self.game.drill = None
            return True
        return False

    def lay_out(self, page: Page, box: Box) -> None:
        if self.game.drill:
            self._running.lay_out(page, box)
        elif not self.game.solved:
            empty_state(
                page,
                panel(page, box.cut_top(theme.GAP)[1]),
                "Working out the strategy for your table…",
            )
        else:
            course, drills = box.cut_top(theme.GAP)[1].columns([2, 3], theme.MARGIN)
            self._course(page, panel(page, course))
            self._drills(page, panel(page, drills))

    def _course(self, page: Page, box: Box) -> None:
        done = self.game.statistics.milestones
        upcoming = next((lesson for lesson in LESSONS if lesson.name not in done), None)
        box = _titled(
            page,
            box,
            "The course",
            f"New to basic strategy? Start here. {len(done)} of {len(LESSONS)} done.",
        )
        for number, (lesson, row) in enumerate(
            zip(LESSONS, box.rows(len(LESSONS), theme.GAP - 2), strict=True), 1
        ):
            is_next = lesson is upcoming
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
            passed = lesson.name in done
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
            state, rest = rest.cut_right(44)
            page.text(rest, lesson.title, theme.BUTTON)
            page.text(state, "Done" if passed else "Next" if is_next else "", theme.SMALL, "right")

    def _drills(self, page: Page, box: Box) -> None:
        box = _titled(
            page,
            box,
            "Drills",
            "Decisions only, one key each. A miss comes back until you have it.",
        )
        cells = [
            cell
            for row in box.rows(len(Drill) // 2, theme.GAP)
            for cell in row.columns(2, theme.GAP)
        ]
        for drill, cell in zip(Drill, cells, strict=True):
            why_not = (
                drill.when_empty
                if drill in (Drill.SURRENDER, Drill.MISTAKES) and not self._cells(drill)
                else None
            )
            control = Control(
                f"drill:{drill.name}", cell, partial(self._open, drill), why_not, once=True
            )
            look = button_face(page, control, PRIMARY if drill is Drill.ADAPTIVE else PLAIN)
            title, about = cell.inset(theme.PAD, 0).centred(h=70).cut_top(30)
            page.text(title, drill.title, theme.HEADING.tinted(look.ink))
            page.paragraph(
                about,
                why_not or drill.about,
                theme.SMALL._replace(size=15).tinted(theme.MUTED if look is PLAIN else look.ink),
            )

    def _cells(self, drill: Drill) -> Collection[Cell]:
        solved, skill = self.game.solved, self.game.statistics.skill
        assert solved and skill
        return (
            list(skill.leaks)
            if drill is Drill.MISTAKES
            else chart_cells(drill, syllabus_of(solved))
        )

    def _open(self, drill: Drill) -> None:
        if drill is Drill.PICKED:
            self.shell.pick_cells()
        elif drill is Drill.DIFFERENCES:
            presets = [
                Preset("", "The rules that you are editing", self.game.draft.rules.as_dict()),
                *PRESETS,
                *saved_presets(self.game.store.folder),
            ]
            others = [preset for preset in presets if preset.rules != self.game.sitting.rules]
            items = [
                Item(p.title, partial(self._compare, p), Note(p.rules.summary())) for p in others
            ]
            self.shell.open(Menu(self.shell, "Where does your table differ from…", items))
        else:
            self._start_with(drill, self._cells(drill))

    def _compare(self, preset: Preset) -> None:
        self._rival = SolveJob(preset.rules)

    def _start_with(self, drill: Drill, cells: Collection[Cell]) -> None:
        if cells:
            self.start(drill, cells)
        else:
            self.shell.say(drill.when_empty)

    def _introduce(self, lesson: Lesson) -> None:
        self.shell.open(LessonDialog(self.shell, lesson))


def _titled(page: Page, box: Box, title: str, about: str) -> Box:
    top, box = box.cut_top(34)
    page.text(top, title, theme.TITLE)
    line, box = box.cut_top(theme.LINE_HEIGHT, theme.MARGIN)
    page.text(line, about, theme.QUIET)
    return box
