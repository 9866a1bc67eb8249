"""Draws a chart as a PNG picture, with the window's own layout code."""

import io

import pygame

from ..formats.printing.paper import PAPER_COLOURS, WHITE, heading, rules_line
from ..strategy.chart import LETTERS, Chart
from ..strategy.free_plays import free_plays
from ..strategy.notation import (
    FALLBACK_NOTE,
    MAIN_PAGE,
    Sections,
    about,
    pages_of,
    shown_text,
    split_ace_notes,
)
from ..strategy.rows import Cell
from .kit.page import Page
from .kit.painter import Painter
from .panels.chart_grid import Face, line_count, put_grid, put_key
from .style import theme

_WIDTH, _ROW_HEIGHT, _SCALE = 900, 28, 2
_TITLE_HEIGHT, _FOOT_HEIGHT = 40, 2 * theme.LINE_HEIGHT


def chart_png(chart: Chart, name: str) -> bytes:
    picture = io.BytesIO()
    pygame.image.save(_on_paper(chart, name), picture, "png")
    return picture.getvalue()


def _on_paper(chart: Chart, name: str) -> pygame.Surface:
    faces = {a: Face(LETTERS[a], *colours) for a, colours in PAPER_COLOURS.items()}

    def face(cell: Cell) -> Face:
        return faces[chart.ranking(cell)[0]]._replace(text=shown_text(chart, cell))

    pages, margin, body = pages_of(chart), 2 * theme.PAD, theme.BODY.tinted(theme.INK)
    notes = " ".join([*free_plays(chart.rules).values(), *split_ace_notes(chart)])
    terms = ". ".join(filter(None, [rules_line(chart.rules), notes]))
    rules = Page((0, 0), _SCALE).height(terms, body, _WIDTH - 2 * margin)
    grids = sum(_height(each) + _TITLE_HEIGHT + theme.MARGIN for each in pages.values())
    size = _WIDTH * _SCALE, round(2 * margin + rules + grids + _FOOT_HEIGHT + theme.GAP) * _SCALE
    page = Page(size, _SCALE)
    top, box = page.box.inset(margin).cut_top(_TITLE_HEIGHT)
    page.text(top, heading(name), theme.TITLE.tinted(theme.INK), elide=True)
    box = page.paragraph(box, terms, body).cut_top(theme.GAP)[1]
    for title, sections in pages.items():
        if title != MAIN_PAGE:
            top, box = box.cut_top(_TITLE_HEIGHT)
            taken = page.text(top, title, theme.HEADING.tinted(theme.INK))
            page.text(top.cut_left(taken.w, theme.MARGIN)[1], about(sections), body)
        grid, box = box.cut_top(_height(sections), theme.MARGIN)
        put_grid(page, grid, sections, face, on_paper=True)
    key, note = box.rows(2)
    put_key(page, key, [(faces[action], action.title()) for action in LETTERS], body)
    page.text(note, f"Columns are the dealer’s card. {FALLBACK_NOTE}", body)
    surface = pygame.Surface(size)
    Painter(WHITE).paint(surface, page)
    return surface


def _height(sections: Sections) -> float:
    return _ROW_HEIGHT * line_count(sections)
