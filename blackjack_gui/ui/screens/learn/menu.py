"""The menu of the Learn screen: the steps of a course, and its drills."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from ....presenters.learn.course import CourseStep, DrillTile
from ....presenters.learn.learn import LearnPresenter
from ...dialogs.menu import Menu, MenuItem
from ...dialogs.sign.questions import SIGN_OFFER, SIGN_TIP
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import (
    Note,
    action,
    button,
    button_face,
    choices,
    panel,
    side_column,
)
from ...shell import Shell
from ...style import theme
from ...style.theme import GAP, MARGIN, TIGHT

_FIRST_TILES = 4
_TABS_WIDTH, _SETUP_WIDTH, _WORDS_HEIGHT, _NUMBER_SIZE = 300, 190, 42, 30
_TITLE = theme.STRONG._replace(size=18)


class CourseMenu:
    def __init__(self, shell: Shell, presenter: LearnPresenter) -> None:
        self._shell, self._presenter = shell, presenter

    def lay_out(self, page: Page, box: Box) -> None:
        drills, steps = side_column(box)
        self._put_steps(page, panel(page, steps))
        self._put_drills(page, panel(page, drills, "Drills"))

    def _put_steps(self, page: Page, box: Box) -> None:
        presenter, course = self._presenter, self._presenter.course
        top, box = box.cut_top(theme.SMALL_CONTROL_HEIGHT, TIGHT)
        courses = {each.title: each for each in (presenter.strategy, presenter.counting)}
        tabs, top = top.cut_left(_TABS_WIDTH, MARGIN)
        titles = {title: title for title in courses}
        choices(page, "course", tabs, titles, course.title, lambda t: presenter.show(courses[t]))
        setup, top = top.cut_right(_SETUP_WIDTH, MARGIN)
        if course is presenter.counting:
            count = Control("How I count…", setup, self._shell.set_up_counting)
            button(page, count, count.name, style=theme.SMALL_STRONG)
        else:
            copy = Control("copy the sign", setup, self._shell.copy_the_sign, tip=SIGN_TIP)
            button(page, copy, SIGN_OFFER, style=theme.SMALL_STRONG)
        if not (steps := course.steps):
            return
        page.text(top, "{} of {} done".format(*course.progress), theme.QUIET, "right")
        about, box = box.cut_top(theme.LINE_HEIGHT, TIGHT)
        page.text(about, course.about, theme.NOTE)
        down, today = ceil(len(steps) / 2), presenter.today()
        columns = box.columns(2, GAP)
        rows = [row for column in columns for row in column.rows(down, TIGHT)]
        for number, (step, row) in enumerate(zip(steps, rows, strict=False), 1):
            control = Control(
                f"lesson:{step.name}", row, partial(self._shell.take, step), step.why_not, once=True
            )
            _put_step(
                page, control, number, step, is_next=bool(today and step.name == today.step.name)
            )

    def _put_drills(self, page: Page, box: Box) -> None:
        course = self._presenter.course
        tiles, (more, box) = course.tiles, box.cut_bottom(theme.CONTROL_HEIGHT, GAP)
        rows = box.rows(_FIRST_TILES, GAP)
        for tile, row in zip(tiles, rows, strict=False):
            control = Control(
                f"drill:{tile.name}", row, partial(self._open, tile), tile.why_not, once=True
            )
            _put_words(
                page,
                row.inset(MARGIN, 0),
                tile.title,
                tile.why_not or tile.about,
                button_face(page, control).ink,
            )
        rest = [*tiles[_FIRST_TILES:], course.length_tile]
        action(page, more, "More…", partial(self._open_menu, "More drills", rest, 2))

    def _open(self, tile: DrillTile) -> None:
        if tile.options:
            self._open_menu(tile.title, tile.options(), 1)
        else:
            (tile.start or self._shell.pick_cells)()

    def _open_menu(self, title: str, tiles: Sequence[DrillTile], columns: int) -> None:
        items = [
            MenuItem(
                t.title,
                partial(self._open, t),
                Note(t.why_not or t.about) if t.about else None,
                why_not=t.why_not,
            )
            for t in tiles
        ]
        self._shell.open(Menu(self._shell, title, items, columns))


def _put_step(
    page: Page, control: Control, number: int, step: CourseStep, *, is_next: bool
) -> None:
    look = button_face(page, control)
    if is_next:
        page.ring(control.box, theme.GOLD, theme.RADIUS)
    mark, rest = control.box.inset(GAP, 0).cut_left(_NUMBER_SIZE, GAP)
    fill = theme.GOOD if step.done else theme.GOLD if is_next else theme.SUNKEN
    page.plate(mark.centred(h=_NUMBER_SIZE), fill, _NUMBER_SIZE)
    ink = theme.INK if step.done or is_next else theme.MUTED
    with page.untold():
        page.text(mark, "✓" if step.done else str(number), theme.STRONG.tinted(ink), "centre")
    state = "done" if step.done else "next" * is_next
    control.label = ", ".join(filter(None, [f"{number}. {step.title}", state, step.note]))
    _put_words(page, rest, step.title, step.note, look.ink)


def _put_words(page: Page, box: Box, title: str, note: str, ink: theme.Colour) -> None:
    if note:
        line, box = box.centred(h=_WORDS_HEIGHT).cut_bottom(theme.SMALL.size + 4)
        page.text(line, note, theme.SMALL)
    page.text(box, title, _TITLE.tinted(ink))
