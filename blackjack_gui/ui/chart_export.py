"""Writes a chart as the file's ending asks: a page, a picture or a spreadsheet."""

import io
from pathlib import Path

import pygame

from ..storage.chart_files import PAPER_COLOURS, chart_csv, chart_html, heading, rules_line
from ..storage.files import replacing, write_text
from ..strategy.chart import LEGEND, LETTERS, Chart
from ..strategy.rows import Cell
from . import theme
from .chart_grid import Face, put_grid, put_key
from .kit.page import Page
from .kit.painter import Painter

_WHITE = (255, 255, 255)
_WIDTH, _ROW_HEIGHT, _SCALE = 900, 15, 2


def write_chart(chart: Chart, name: str, path: Path) -> None:
    if path.suffix.lower() != ".png":
        write_text(path, (chart_csv if path.suffix.lower() == ".csv" else chart_html)(chart, name))
        return
    picture = io.BytesIO()
    pygame.image.save(_on_paper(chart, name), picture, "png")
    with replacing(path) as partial:
        partial.write_bytes(picture.getvalue())


def _on_paper(chart: Chart, name: str) -> pygame.Surface:
    faces = {a: Face(LETTERS[a], c, theme.INK) for a, c in PAPER_COLOURS.items()}

    def face(cell: Cell) -> Face:
        return faces[chart.ranking(cell)[0]]._replace(text=chart.text(cell))

    size = _WIDTH * _SCALE, (300 + _ROW_HEIGHT * len(chart.rows)) * _SCALE
    page, body = Page(size, _SCALE), theme.BODY.tinted(theme.INK)
    title, box = page.box.inset(2 * theme.PAD).cut_top(40)
    page.text(title, heading(name), theme.TITLE.tinted(theme.INK), elide=True)
    box = page.paragraph(box, rules_line(chart.rules), body).cut_top(theme.GAP)[1]
    note, box = box.cut_bottom(theme.LINE_HEIGHT)
    key, box = box.cut_bottom(theme.LINE_HEIGHT, theme.MARGIN)
    put_grid(page, box, chart.sections(), face, labels=theme.SMALL_STRONG.tinted(theme.INK))
    put_key(page, key, [(faces[action], action.title()) for action in LETTERS], body)
    page.text(note, f"Columns are the dealer’s upcard. {LEGEND}", body)
    surface = pygame.Surface(size)
    Painter(_WHITE).paint(surface, page)
    return surface
