"""The card at the top of Learn: the day's plan, its one button, and the trip's date."""

from functools import partial

from ....presenters.learn.learn import LearnPresenter
from ...dialogs.calendar import DatePicker
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PLAIN, PRIMARY, button
from ...shell import Shell
from ...style import theme
from ...style.theme import GAP, MARGIN, PAD

TODAY_HEIGHT = 124
_BUTTON_WIDTH, _START_HEIGHT = 232, 54


def put_today(page: Page, box: Box, shell: Shell, presenter: LearnPresenter) -> None:
    page.plate(box, theme.GOOD_SHADE, theme.PANEL_RADIUS)
    buttons, box = box.inset(PAD, MARGIN).cut_right(_BUTTON_WIDTH, PAD)
    caption, box = box.cut_top(theme.CAPTION_HEIGHT, theme.HAIR)
    page.text(caption, "TODAY", theme.CAPTION.tinted(theme.GOOD_LIGHT))
    line, note = box.cut_top(theme.ROW_HEIGHT, theme.HAIR)
    start, trip = buttons.cut_top(_START_HEIGHT, GAP)
    if today := presenter.today():
        page.text(
            line,
            today.words,
            theme.TITLE if page.width(today.words, theme.TITLE) <= line.w else theme.HEADING,
        )
        page.paragraph(note, today.note, theme.BODY)
        control = Control(
            "today",
            start,
            partial(shell.take, today.step),
            today.step.why_not,
            keys=CONFIRM,
            once=True,
        )
        label, look = ("Do more", PLAIN) if today.is_done else ("Start", PRIMARY)
        button(page, control, label, look, theme.BUTTON, keycap=True)
    else:
        page.text(line, "Working out the course for your table…", theme.HEADING)
    day = presenter.settings.trip_date if presenter.course.days_to_trip is not None else None
    picker = partial(
        DatePicker, shell, "When is your trip?", presenter.date_today, day, presenter.set_trip_date
    )
    label = f"Trip: {day.day} {day:%B}" if day else "Add your trip’s date…"
    button(
        page,
        Control("trip date", trip, lambda: shell.open(picker())),
        label,
        style=theme.SMALL_STRONG,
    )
