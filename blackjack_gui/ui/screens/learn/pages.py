"""The pages of a lesson: a row of pictures, a grid of examples, or rules with their chart."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

import pygame

from ....engine.cards import UPCARDS, value_name
from ....presenters.learn.learn import LearnPresenter
from ....presenters.learn.run import PageView
from ....strategy.rows import Cell
from ....trainer.drills.exhibits import Example, LooseCards
from ....trainer.drills.pages import CaptionedPicture, ChartExcerpt, ListedRule
from ...felt.exhibits import put_thumbnail
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page, untold
from ...kit.widgets import CONFIRM, PRIMARY, action, button, panel
from ...panels.chart_grid import Face, play_key, put_key, told_table
from ...style import theme
from ...style.theme import ANSWER_HEIGHT, CAPTION_HEIGHT, GAP, LINE_HEIGHT, MARGIN, PAD, TIGHT

LARGEST = 1280, 700  # of a page, and of the menu
_TITLE_HEIGHT, _BUTTON_WIDTH = 34, 190
_TALLEST = 1.1  # a picture's height to its width
_ACROSS, _CARDS_ACROSS, _PICTURED_HEIGHT, _WORDED_HEIGHT = 6, 11, 230, 110  # of examples
_ROW_HEIGHT, _NAME_WIDTH, _CELL_GAP = 48, 130, 2
_TALLEST_RULE, _HAND_HEIGHT = 260, 60
_MOTTO = theme.HEADING._replace(size=22, colour=theme.GOLD)
_RULE = theme.LEAD._replace(weight=theme.BUTTON.weight)
_FOOTNOTE = theme.BODY.tinted(theme.GOLD_LIGHT)
_GRID_NOTE = (
    "Along the top is the dealer’s card. A small letter is the play when the first is not "
    "allowed. A later lesson fills any blank."
)


def put_page(page: Page, box: Box, view: PageView, presenter: LearnPresenter) -> None:
    shown = view.page
    top, box = panel(page, box.cut_top(GAP)[1].centred(*LARGEST)).cut_top(_TITLE_HEIGHT, GAP)
    buttons, box = box.cut_bottom(ANSWER_HEIGHT, MARGIN)
    place = f"Page {view.number} of {view.pages}" * (view.pages > 1)
    taken = page.text(top, place, theme.QUIET, "right")
    page.text(top.cut_right(taken.w, GAP)[1], shown.title, theme.TITLE)
    _put_buttons(page, buttons, view, presenter)
    if shown.motto:
        banner, box = box.cut_top(
            page.height(shown.motto, _MOTTO, box.w - 2 * PAD) + 2 * GAP, GAP + TIGHT
        )
        page.plate(banner, theme.FELT_SHADE, theme.RADIUS, theme.FELT_LINE)
        page.paragraph(banner.inset(PAD, GAP), shown.motto, _MOTTO, "centre")
    if shown.lead:
        box = page.paragraph(box, shown.lead, theme.LEAD).cut_top(MARGIN)[1]
    if shown.footnote:
        footnote, box = box.cut_bottom(page.height(shown.footnote, _FOOTNOTE, box.w), GAP)
    if shown.figures:
        _put_figures(page, box, shown.figures)
    elif shown.examples:
        _put_examples(page, box, shown.examples)
    elif shown.excerpt:
        _put_excerpt(page, box, shown.excerpt)
    if shown.footnote:
        page.paragraph(footnote, shown.footnote, _FOOTNOTE)


def put_example(page: Page, box: Box, example: Example) -> None:
    page.plate(box, theme.SUNKEN, theme.RADIUS)
    box = box.inset(GAP)
    note, box = box.cut_bottom(CAPTION_HEIGHT * bool(example.note))
    answer, top = box.cut_bottom(LINE_HEIGHT, TIGHT)
    put_thumbnail(page, top, example.exhibit)
    page.text(top, example.title, theme.STRONG, "centre")
    style = theme.STRONG if example.title and example.note else theme.BUTTON
    page.text(answer, example.answer, style.tinted(theme.GOLD), "centre")
    page.text(note, example.note, theme.SMALL, "centre")


def _put_buttons(page: Page, box: Box, view: PageView, presenter: LearnPresenter) -> None:
    running = presenter.running
    onward, box = box.cut_right(_BUTTON_WIDTH, GAP)
    back, box = box.cut_right(_BUTTON_WIDTH * 0.7)
    control = Control("onward", onward, running.go_on, keys=CONFIRM, once=True)
    button(page, control, view.onward, PRIMARY, keycap=True)
    if view.can_start_again:
        action(page, back, "Start again", presenter.start_exam_again)
    elif view.number > 1:
        button(page, Control("back", back, running.go_back, keys=(pygame.K_BACKSPACE,)), "Back")
    stop = box.cut_left(_BUTTON_WIDTH * 0.7)[0]
    button(page, Control("stop", stop, running.stop, keys=(pygame.K_ESCAPE,)), "Stop", keycap=True)


def _put_figures(page: Page, box: Box, figures: Sequence[CaptionedPicture]) -> None:
    columns = box.columns(len(figures), PAD)
    below = max(page.height(each.words, theme.QUIET, columns[0].w) for each in figures)
    height = min(box.h - below - LINE_HEIGHT - GAP - TIGHT, columns[0].w * _TALLEST)
    for figure, column in zip(figures, columns, strict=True):
        picture, words = column.cut_top(height, GAP)
        put_thumbnail(page, picture, figure.exhibit)
        title, words = words.cut_top(LINE_HEIGHT, TIGHT)
        page.text(title, figure.title, theme.HEADING)
        page.paragraph(words, figure.words, theme.QUIET)


def _put_examples(page: Page, box: Box, examples: Sequence[Example]) -> None:
    first = examples[0].exhibit
    single_cards = isinstance(first, LooseCards) and len(first.cards) == 1
    rows = ceil(len(examples) / (_CARDS_ACROSS if single_cards else _ACROSS))
    grid = box.centred(h=rows * (_PICTURED_HEIGHT if first else _WORDED_HEIGHT))
    for example, cell in zip(
        examples, grid.grid(len(examples), ceil(len(examples) / rows), GAP), strict=True
    ):
        put_example(page, cell, example)


def _put_rules(page: Page, box: Box, rules: Sequence[ListedRule]) -> None:
    height = _TALLEST_RULE if any(rule.example for rule in rules) else _HAND_HEIGHT
    box = box.cut_top(min(box.h, len(rules) * height))[0]
    needs = [page.height(rule.words, _RULE, box.w - 2 * MARGIN) for rule in rules]
    spare = (box.h - sum(needs)) / len(rules) - TIGHT
    plates = box.rows([need + spare for need in needs], TIGHT)
    for (words, example), plate in zip(rules, plates, strict=True):
        page.plate(plate, theme.SUNKEN, theme.RADIUS)
        room = plate.inset(MARGIN, theme.HAIR)
        if example and spare > _HAND_HEIGHT + 2 * MARGIN + GAP:
            tall = min(spare - 2 * MARGIN - 2 * GAP, 1.6 * _HAND_HEIGHT)
            hand, room = room.inset(0, MARGIN).cut_top(tall, GAP)
            put_thumbnail(page, hand.centred(w=2.6 * hand.h), example)
        page.paragraph(room.centred(h=page.height(words, _RULE, room.w)), words, _RULE, "centre")


def _put_excerpt(page: Page, box: Box, excerpt: ChartExcerpt) -> None:
    """Only the cells that the rules so far answer are filled, so that it never contradicts them."""
    rules, box = box.columns([2, 3], PAD) if excerpt.rows else (box, box)
    _put_rules(page, rules, excerpt.rules)
    if not excerpt.rows:
        return

    def face(cell: Cell) -> Face:
        letters, play = excerpt.cells.get(cell, ("", None))
        return Face(letters, *(theme.ACTION_COLOURS[play] if play else (theme.SUNKEN, theme.TEXT)))

    boxes = _put_excerpt_grid(page, box, excerpt, face)
    page.tell(partial(told_table, "These rules in the chart", excerpt.rows, boxes, face))


@untold
def _put_excerpt_grid(
    page: Page, box: Box, excerpt: ChartExcerpt, face: Callable[[Cell], Face]
) -> dict[Cell, Box]:
    top, box = box.cut_top(CAPTION_HEIGHT)
    height, boxes = min(_ROW_HEIGHT, (box.h - 3 * LINE_HEIGHT) / len(excerpt.rows)), {}
    for up, each in zip(UPCARDS, _cells(top), strict=True):
        page.text(each, value_name(up), theme.CAPTION, "centre")
    for row in excerpt.rows:
        line, box = box.cut_top(height - _CELL_GAP, _CELL_GAP)
        page.text(line.cut_left(_NAME_WIDTH - GAP)[0], row.title, theme.SMALL_STRONG, "right")
        for up, each in zip(UPCARDS, _cells(line), strict=True):
            boxes[Cell(row, up)], (letters, fill, ink, _) = each, face(Cell(row, up))
            page.plate(each, fill, theme.SMALL_RADIUS)
            page.text(each, letters, theme.SMALL_STRONG.tinted(ink), "centre")
    key, box = box.cut_top(GAP)[1].cut_top(LINE_HEIGHT, TIGHT)
    put_key(page, key, play_key())
    page.paragraph(box, _GRID_NOTE, theme.SMALL)
    return boxes


def _cells(line: Box) -> list[Box]:
    return line.cut_left(_NAME_WIDTH)[1].columns(len(UPCARDS), _CELL_GAP)
