"""The panel beside a question: its correction, a hint, or the answers so far."""

from collections.abc import Sequence

from ....presenters.learn.run import QuestionView
from ....trainer.drills.exhibits import DiscardTray, Example
from ....trainer.drills.questions import Attempt
from ...felt.exhibits import put_thumbnail
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import captioned, empty_state, figure_line
from ...panels.feedback import put_advice, put_verdict
from ...panels.past_plays import put_ticks
from ...shell import Shell
from ...style import theme
from ...style.theme import GAP, LINE_HEIGHT, MARGIN, TIGHT
from ...style.words import capitalised
from .pages import put_example

LAST_HAND_HEIGHT = 52
_AFTERWORD = theme.SMALL_STRONG.tinted(theme.BLUE)


def put_side(page: Page, box: Box, shell: Shell, view: QuestionView) -> None:
    if view.message and (view.hinted or not view.reminder):
        with page.announced():
            empty_state(page, box, view.message)
    elif view.correction or view.hinted:
        _put_working(page, _put_afterword(page, box, view.correction), shell, view)
    elif view.reminder:
        _put_reminder(page, box, view)
    else:
        _put_streak(page, _put_afterword(page, box, view.streak[0]), view)


def _put_reminder(page: Page, box: Box, view: QuestionView) -> None:
    line, box = box.cut_bottom(LINE_HEIGHT, GAP)
    if view.streak:
        page.text(line, f"✓ {len(view.streak):,} in a row", theme.BUTTON.tinted(theme.GOOD))
    if view.message:
        note, box = box.cut_bottom(page.height(view.message, theme.NOTE, box.w), GAP)
        page.paragraph(note, view.message, theme.NOTE)
    box = captioned(page, box, "The rule")
    for place, rule in enumerate(view.reminder):
        style = theme.BODY if place else theme.BUTTON.tinted(theme.GOLD)
        box = page.paragraph(box, rule, style).cut_top(MARGIN)[1]


def _put_afterword(page: Page, box: Box, attempt: Attempt | None) -> Box:
    if not (attempt and (words := attempt.question.afterword)):
        return box
    plate, box = box.cut_bottom(page.height(words, _AFTERWORD, box.w - 2 * GAP) + 2 * TIGHT, GAP)
    page.plate(plate, theme.RAISED, theme.RADIUS)
    page.paragraph(plate.inset(GAP, TIGHT), words, _AFTERWORD)
    return box


def _put_working(page: Page, box: Box, shell: Shell, view: QuestionView) -> None:
    question, miss = view.question, view.correction
    if advice := question.advice:
        put_advice(page, box, shell, advice, miss.grade if miss else None, bet_in_view=False)
        return
    did, right = question.verdict(miss.given if miss else None)
    with page.announced():
        box = put_verdict(page, box, did, right).cut_top(GAP)[1]
        box = page.paragraph(box, question.working, theme.BODY.tinted(theme.GOLD_LIGHT))
    _put_crib(page, box.cut_top(MARGIN)[1], question.crib(miss.given if miss else None))


def _put_crib(page: Page, box: Box, examples: Sequence[Example]) -> None:
    """Draw trays side by side, or else a list. A list that does not fit whole is left out."""
    lines = box.lines(LINE_HEIGHT, TIGHT)
    if any(isinstance(example.exhibit, DiscardTray) for example in examples):
        cells = box.cut_top(min(box.h, 0.8 * box.w))[0].columns(2, GAP)
        for example, cell in zip(examples, cells, strict=False):
            put_example(page, cell, example)
    elif len(examples) <= len(lines):
        for example, line in zip(examples, lines, strict=False):
            page.plate(line, theme.SUNKEN, theme.SMALL_RADIUS)
            figure_line(page, line.inset(GAP, 0), example.title, example.answer)


def _put_streak(page: Page, box: Box, view: QuestionView) -> None:
    """Only plays are listed, and only while totals show: a list would hold the next answer."""
    last, question = view.streak[0], view.streak[0].question
    top, box = box.cut_top(LINE_HEIGHT, GAP)
    page.text(top, f"✓ {len(view.streak):,} in a row", theme.BUTTON.tinted(theme.GOOD))
    if last.grade:
        hand, box = box.cut_top(LAST_HAND_HEIGHT, MARGIN)
        put_thumbnail(
            page,
            hand.cut_left(page.text(hand, "LAST HAND", theme.CAPTION).w, GAP)[1],
            question.exhibit,
        )
        put_ticks(
            page, box, (each.grade for each in view.streak if each.grade and view.shows_totals)
        )
        return
    timed = f", in {last.millis / 1000:.1f} seconds" * bool(
        question.deck and not question.turn_seconds
    )
    words = f"{capitalised(question.asked)}: {question.choices[last.given].lower()}{timed}"
    box = captioned(page, box.cut_top(MARGIN)[1], "Last answer")
    page.paragraph(box, words if question.takes_numbers else question.working, theme.BODY)
