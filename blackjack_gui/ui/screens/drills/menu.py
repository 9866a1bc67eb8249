"""The pieces of a page of lessons and drills, for basic strategy and for counting alike."""

from ....presenters.drills.menu import DrillsPresenter, Standing
from ....trainer.drills.chart_drills import LENGTHS
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import PLAIN, Look, button_face, choices
from ...style import theme

_TITLE_HEIGHT, _LENGTH_WIDTH, _LESSON_HEIGHT, _NUMBER_SIZE = 34, 52, 38, 30
_TILE_TITLE_HEIGHT = 30
_STANDINGS = {Standing.DONE: "Done", Standing.NEXT: "Next", Standing.LATER: ""}
_LESSON_NOTE = theme.CAPTION._replace(weight=theme.SMALL.weight)


def titled(page: Page, box: Box, title: str, about: str) -> Box:
    top, box = box.cut_top(_TITLE_HEIGHT)
    page.text(top, title, theme.TITLE)
    line, box = box.cut_top(theme.LINE_HEIGHT, theme.MARGIN)
    page.text(line, about, theme.QUIET)
    return box


def put_length(page: Page, box: Box, presenter: DrillsPresenter, label: str) -> None:
    """Beside the title of the panel that this box is the inside of."""
    top = box.cut_top(_TITLE_HEIGHT)[0]
    buttons, top = top.cut_right(_LENGTH_WIDTH * len(LENGTHS), theme.GAP)
    page.text(top, label, theme.SMALL, "right")
    lengths = {hands: str(hands) for hands in LENGTHS}
    choices(page, "length", buttons, lengths, presenter.length, presenter.set_length)


def put_lesson(
    page: Page,
    control: Control,
    number: int,
    standing: Standing,
    title: str,
    note: str,
    state: str = "",
) -> None:
    is_next, passed = standing is Standing.NEXT, standing is Standing.DONE
    look = button_face(page, control)
    if is_next:
        page.ring(control.box, theme.GOLD, theme.RADIUS)
    mark, rest = control.box.inset(theme.MARGIN, 0).cut_left(_NUMBER_SIZE, theme.MARGIN)
    fill = theme.GOOD if passed else theme.GOLD if is_next else theme.SUNKEN
    page.plate(mark.centred(h=_NUMBER_SIZE), fill, _NUMBER_SIZE)
    ink = theme.INK if passed or is_next else theme.MUTED
    page.text(mark, "✓" if passed else str(number), theme.STRONG.tinted(ink), "centre")
    taken = page.text(rest, state or _STANDINGS[standing], theme.SMALL, "right")
    rest = rest.cut_right(taken.w, theme.GAP)[1]
    if note:
        line, rest = rest.centred(h=_LESSON_HEIGHT).cut_bottom(theme.CAPTION.size + 3)
        page.text(line, note, _LESSON_NOTE)
    page.text(rest, title, theme.STRONG.tinted(look.ink))


def put_tile(page: Page, control: Control, title: str, about: str, look: Look = PLAIN) -> None:
    """One that cannot be pressed says why, in place of what it is about."""
    look, inside = button_face(page, control, look), control.box.inset(theme.PAD, 0)
    words, style = control.why_not or about, theme.NOTE
    lines = page.height(words, style, inside.w) + 2
    top, below = inside.centred(h=_TILE_TITLE_HEIGHT + lines).cut_top(_TILE_TITLE_HEIGHT)
    page.text(top, title, theme.HEADING.tinted(look.ink))
    page.paragraph(below, words, style if look is PLAIN else style.tinted(look.ink))
