"""The window's contents: which scene and dialogs are open, and the page that they make."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

import pygame

from ..engine.plurals import counted
from ..presenters.chart.chart import Tool
from ..presenters.learn.course import CourseStep
from ..presenters.progress.progress import Part
from ..presenters.window import Screen, WindowPresenter
from ..storage.settings.values import Settings
from ..strategy.rows import Cell
from ..trainer.drills.chart_drills import Drill
from .access.reader import Reader
from .desktop.sound import SoundEffect
from .dialogs.counting.setup import CountingDialog
from .dialogs.data_problems import report_at_start, report_news
from .dialogs.message import Answer, Message
from .dialogs.sign.dialog import CopyTheSign
from .dialogs.welcome import Welcome
from .kit.box import Box
from .kit.field import Field
from .kit.input import Input
from .kit.marks import Control, Role
from .kit.page import Page, scale_for
from .kit.painter import Painter
from .kit.telling import Told
from .kit.widgets import PRIMARY, bubble
from .moments import AWARD_SECONDS, RAIN_SECONDS, put_award, put_chip_rain
from .panels.abbreviations import explain_abbreviations
from .panels.exam import show_exam_summary
from .panels.header import put_header
from .panels.rehearsal import RehearsalSummary
from .screens.chart.scene import ChartScene
from .screens.learn.scene import LearnScene
from .screens.plan.scene import PlanScene
from .screens.progress.scene import ProgressScene
from .screens.rules.scene import RulesScene
from .screens.table.scene import TableScene
from .shell import Dialog, Layer, Scene
from .style import theme

_REMARK_SECONDS, _TIP_DELAY = 3.5, 0.6
_REMARK_OFFSET = (-150, -82)  # from the bottom centre, to the table's near rail


class App:
    def __init__(
        self,
        presenter: WindowPresenter,
        size: tuple[int, int],
        play_sound: Callable[[SoundEffect, float], None],
    ) -> None:
        self.presenter, self.size, self._play_sound = presenter, size, play_sound
        self.running, self.dirty, self.time = True, True, 0.0
        self.display_scale = 1.0
        self.input, self.painter = Input(self.say), Painter()
        self.reader = Reader()
        self.dialogs: list[Dialog] = []
        self.remark, self._remark_until, self.pointer_moved = "", 0.0, 0.0
        self._award, self._award_until = "", -1.0  # unlike a remark, it outlasts the next key
        self._rain_from = -RAIN_SECONDS
        self.table = TableScene(
            self,
            presenter.table,
            presenter.betting,
            presenter.table_count,
            presenter.settings,
            presenter.exam,
            presenter.goal,
        )
        self.rules = RulesScene(self, presenter.rules, presenter.side_bets)
        self.scenes: dict[Screen, Scene] = {
            Screen.TABLE: self.table,
            Screen.LEARN: LearnScene(self, presenter.learn),
            Screen.CHART: ChartScene(self, presenter.chart),
            Screen.RULES: self.rules,
            Screen.PROGRESS: ProgressScene(
                self, presenter.progress, presenter.exam, presenter.goal, presenter.learn
            ),
            Screen.PLAN: PlanScene(self, presenter.plan),
        }
        self._shown: Page | None = None
        if not self.settings.introduced:
            self.open(Welcome(self, presenter.welcome))
        report_at_start(self, presenter.data)

    @property
    def settings(self) -> Settings:
        return self.presenter.settings.settings

    @property
    def scene(self) -> Scene:
        return self.scenes[self.presenter.screen]

    @property
    def field(self) -> Field | None:
        """The text field that has the focus, if any."""
        return self.top_layer.field if Field.has_focus(self.input.focus) else None

    @property
    def shows_maths(self) -> bool:
        return self.settings.show_maths

    @property
    def is_heard(self) -> bool:
        """True while a screen reader is running."""
        return self.reader.is_on

    def toggle_maths(self) -> None:
        self.presenter.settings.save_settings(
            replace(self.settings, show_maths=not self.shows_maths)
        )

    def go(self, screen: Screen) -> None:
        self.scene.hurry()
        self.remark, self.input.focus = "", None
        self.presenter.go(screen)
        self.scene.enter()

    def open(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)
        dialog.opened_from = self.input.focus
        self.input.focus, self.dirty = None, True

    def close(self, dialog: Dialog) -> None:
        self.dialogs = [each for each in self.dialogs if each is not dialog]
        self.input.focus = dialog.opened_from if self.is_heard else None

    def close_all(self) -> None:
        for dialog in self.dialogs[::-1]:
            dialog.close()

    def say(self, message: str) -> None:
        self.remark, self._remark_until = message, self.time + _REMARK_SECONDS
        self.tell(message)

    def tell(self, words: str, *, last: bool = False) -> None:
        """Say this through a screen reader alone: before the page's own news, or else `last`."""
        self.reader.say(words, last=last)

    def sound(self, effect: SoundEffect) -> None:
        if not self.settings.muted:
            self._play_sound(effect, self.settings.volume / 100)

    def practise(self, drill: Drill, cells: Collection[Cell] | None = None) -> None:
        self.presenter.start_drill(drill, cells)
        self.go(Screen.LEARN)

    def take(self, step: CourseStep) -> None:
        def start(screen: Screen) -> None:
            self.presenter.start_step(step)
            self.go(screen)

        if step.at_table:
            answers = Answer("To the table", partial(start, Screen.TABLE), PRIMARY), Answer("Back")
            self.open(Message(self, step.title, step.at_table, *answers))
        else:
            start(Screen.LEARN)

    def take_course(self, *, from_first_hand: bool = False) -> None:
        self.close_all()
        learn = self.presenter.learn
        learn.show(learn.strategy)
        if from_first_hand:
            learn.first_hand.start()
        else:
            learn.first_hand.skip()
        self.go(Screen.LEARN)

    def celebrate(self) -> None:
        self.sound(SoundEffect.FANFARE)
        if not self.settings.reduced_motion:
            self._rain_from = self.time

    def pick_cells(self) -> None:
        self.go(Screen.CHART)
        self.presenter.chart.tool = Tool.PICK

    def set_up_counting(self) -> None:
        self.open(CountingDialog(self, self.presenter.count_setup))

    def copy_the_sign(self, then: Callable[[], None] | None = None) -> None:
        def show_the_new_table() -> None:
            screen = self.presenter.screen
            self.presenter.rules.forget_opened()
            self.go(Screen.TABLE if screen is Screen.RULES else screen)
            if then:
                then()

        self.open(CopyTheSign(self, self.presenter.sign, show_the_new_table))

    def review(self) -> None:
        self.go(Screen.PROGRESS)
        self.presenter.progress.part = Part.REVIEW

    def start_again(self) -> None:
        self.dialogs = []
        self.presenter.start_again()

    def quit(self) -> None:
        self.running = False

    def advance(self, seconds: float) -> None:
        before, self.time = self.time, self.time + seconds
        news = self.presenter.update()
        for remark in self.presenter.take_remarks():
            self.say(remark)
        if report_news(self, self.presenter.data):
            self.go(self.presenter.screen)
        news |= self.table.catch_up(aloud=self.scene is self.table)
        moved = [layer.advance(seconds) for layer in (self.scene, *self.dialogs[-1:])]
        self._announce_exam_and_goal()
        self._announce_end_of_rehearsal()
        news |= before < self._rain_from + RAIN_SECONDS
        timers = self._remark_until, self._award_until, self.pointer_moved + _TIP_DELAY
        self.dirty |= news or any(moved) or any(before <= timer < self.time for timer in timers)

    def draw(self, surface: pygame.Surface) -> Page:
        page = self.look()
        self.painter.paint(surface, page)
        return page

    def look(self) -> Page:
        """Lay out the page, and tell the scene that the player has now seen it."""
        page, self.dirty = self.lay_out(), False
        self._shown = page
        self.reader.follow(page, [self.scene, *self.dialogs])
        if not self.dialogs:
            self.scene.drawn()
        return page

    def lay_out(self) -> Page:
        pointer = None if self.dialogs else self.input.pointer
        focus = self.input.focus or self.input.dragging
        page = Page(self.size, self.scale, pointer, focus, tells=self.reader.is_on)
        page.tell(lambda: Told(Box(0, 0, 1, 1), f"{self.presenter.screen} screen", Role.HEADING))
        content = page.box.centred(*theme.LARGEST).inset(theme.MARGIN, 0)
        header, box = content.cut_top(theme.HEADER_HEIGHT)
        self.scene.lay_out(page, box.cut_bottom(theme.MARGIN)[1])
        put_header(page, header, self, self.presenter, self.table.shown.bankroll)
        if self.dialogs:
            page.new_layer()
            page.controls, page.pointer, page.told = [], self.input.pointer, page.told and []
            self.dialogs[-1].lay_out(page)
        with page.untold():
            self._put_focus_and_remarks(page, box)
        return page

    def _announce_exam_and_goal(self) -> None:
        """An exam's score waits for the last cards to land."""
        exam, goal = self.presenter.exam, self.presenter.goal
        if not (self.dialogs or self.table.playback.step) and exam.end_if_over():
            show_exam_summary(self, exam)
            if (summary := exam.summary()).pass_mark and summary.passed:
                self.celebrate()
        if goal.just_met():
            run = f", and {goal.days} days in a row" if goal.days > 1 else ""
            self._award = f"That makes {counted(goal.target, 'decision')}{run}."
            self._award_until, self.dirty = self.time + AWARD_SECONDS, True
            self.sound(SoundEffect.WIN)
            self.tell(f"Today’s goal is met. {self._award}", last=True)

    def _announce_end_of_rehearsal(self) -> None:
        if self.presenter.rehearsal.is_over and not (self.dialogs or self.table.playback.step):
            self.open(RehearsalSummary(self, self.presenter.rehearsal))

    def _put_focus_and_remarks(self, page: Page, box: Box) -> None:
        described = self.input.focused(page.controls)
        if described:
            page.ring(described.box.inset(-3), theme.FOCUS, described.radius + 3, 2.5)
        elif self.time >= self.pointer_moved + _TIP_DELAY:
            described = self.input.pointed_at(page.controls)
        if self.time <= self._award_until:
            put_award(page, "Today’s goal is met", self._award)
        if self.time < self._rain_from + RAIN_SECONDS:
            put_chip_rain(page, self.time - self._rain_from)
        if self.remark and self.time <= self._remark_until:
            anchor = Box(box.centre[0], box.bottom, 0, 0).moved(*_REMARK_OFFSET)
            bubble(page, anchor, self.remark, theme.GOLD)
        elif described and (text := described.why_not or described.tip):
            bubble(page, described.box, text)
        elif self.time >= self.pointer_moved + _TIP_DELAY:
            explain_abbreviations(page)

    @property
    def scale(self) -> float:
        return scale_for(self.size, self.settings.text_size, self.display_scale)

    @property
    def controls(self) -> list[Control]:
        return (self._shown if self._shown and not self.dirty else self.lay_out()).controls

    @property
    def top_layer(self) -> Layer:
        return self.dialogs[-1] if self.dialogs else self.scene
