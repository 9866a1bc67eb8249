"""How well the player counts: a row for each drill, with a square for each thing that it asks."""

from collections.abc import Callable
from functools import partial

from ....presenters.learn.counting_course import FULL_SHOE, CountingCourse
from ....presenters.learn.learn import LearnPresenter
from ....presenters.window import Screen
from ....trainer.counting.skills import CountingSkill
from ....trainer.drills.counting_drills import Mastery
from ...kit.box import Box
from ...kit.marks import Control, Handler
from ...kit.page import Page
from ...kit.widgets import (
    button,
    button_face,
    empty_state,
    figure_line,
    meter,
    panel,
    side_column,
    waiting,
)
from ...panels.chart_grid import Face, put_key
from ...shell import Shell
from ...style import theme
from ...style.theme import CONTROL_HEIGHT, GAP, LINE_HEIGHT, MARGIN, TIGHT
from .readiness import put_next_step

_NAME_WIDTH, _DUE_WIDTH, _WORDS_HEIGHT = 190, 60, 44
_SQUARE, _SQUARES_A_ROW = 22, 40
_RECORD_HEIGHT = 276
_AT_TABLE = {
    FULL_SHOE: "Counts at the table",
    CountingSkill.INDICES: "Index plays at the table",
    CountingSkill.BETS: "Bets at the table",
}


def put_counting(page: Page, box: Box, shell: Shell, learn: LearnPresenter) -> None:
    presenter = learn.counting
    if not presenter.subjects:
        waiting(page, box)
        return

    def go(start: Handler) -> None:
        learn.show(presenter)
        start()
        shell.go(Screen.LEARN)

    side, main = side_column(box)
    key, rows = panel(page, main, presenter.about).cut_bottom(LINE_HEIGHT, TIGHT)
    mastery = presenter.mastery
    for (skill, each), row in zip(mastery.items(), rows.rows(len(mastery), TIGHT), strict=True):
        drill = partial(go, partial(presenter.drill, skill))
        _put_row(
            page, Control(f"skill:{skill}", row, drill, presenter.why_not(skill), once=True), each
        )
    shown = [(Face("", *colours), _heat_label(least)) for least, colours in theme.HEAT.items()]
    page.text(put_key(page, key, shown), "Right lately. Click to drill.", theme.SMALL)

    record, weak = side.cut_top(_RECORD_HEIGHT, GAP + 2)
    step, inside = panel(page, record).cut_bottom(CONTROL_HEIGHT)
    _put_record(page, inside, presenter)
    put_next_step(page, step, shell, learn, presenter)
    _put_weakest(page, panel(page, weak, "Missed lately"), presenter, go)


def _heat_label(least: float) -> str:
    return f"{least:.0%} and up" if least else "Less"


def _put_row(page: Page, control: Control, mastery: Mastery) -> None:
    look = button_face(page, control)
    is_low = control.box.h < _WORDS_HEIGHT
    words, box = control.box.inset(MARGIN, 0).cut_left(_NAME_WIDTH * (1.55 if is_low else 1), GAP)
    title, about = words.columns(2, GAP) if is_low else words.centred(h=_WORDS_HEIGHT).rows(2)
    page.text(title, mastery.subject.title, theme.STRONG.tinted(look.ink))
    if control.why_not:
        page.text(box, control.why_not, theme.SMALL)
        return
    page.text(about, mastery.record or "Not tried yet", theme.SMALL)
    due, box = box.cut_right(_DUE_WIDTH, GAP)
    style = theme.SMALL_STRONG.tinted(theme.GOLD)
    page.text(due, f"{mastery.due:,} due" * bool(mastery.due), style, "right")
    items = mastery.subject.items
    lines = -(-len(items) // _SQUARES_A_ROW)
    across = -(-len(items) // lines)
    grid = box.cut_left(min(box.w, across * _SQUARE))[0].inset(0, TIGHT).centred(h=lines * _SQUARE)
    gap = theme.HAIR if lines < 4 else 0
    for item, square in zip(items, grid.grid(len(items), across, gap), strict=True):
        fill = theme.SUNKEN
        if record := mastery.records.get(item):
            right = 1 - record.recent_misses
            fill = next(colours[0] for least, colours in theme.HEAT.items() if right >= least)
        page.plate(square, fill, gap)


def _put_share(page: Page, box: Box, label: str, figure: str, part: int, whole: int) -> Box:
    line, box = box.cut_top(LINE_HEIGHT, TIGHT)
    figure_line(page, line, label, figure)
    bar, box = box.cut_top(theme.METER_HEIGHT, MARGIN)
    meter(page, bar, part / (whole or 1))
    return box


def _put_record(page: Page, box: Box, presenter: CountingCourse) -> None:
    done, steps = presenter.progress
    box = _put_share(page, box, "The course", f"{done} of {steps}", done, steps)
    for skill, label in _AT_TABLE.items():
        answers = presenter.at_table[skill]
        score = answers.score
        box = _put_share(page, box, label, score, answers.unhinted_correct, answers.unhinted)


def _put_weakest(
    page: Page, box: Box, presenter: CountingCourse, go: Callable[[Handler], None]
) -> None:
    if not (weakest := presenter.weakest):
        empty_state(page, box, "Nothing lately.")
        return
    last, box = box.cut_bottom(CONTROL_HEIGHT, TIGHT)
    for item, line in zip(weakest, box.lines(LINE_HEIGHT), strict=False):
        page.text(line, item.name, theme.BODY, elide=True)
    drill = partial(go, presenter.drill_weakest)
    button(page, Control("weakest", last, drill, once=True), "Drill these")
