"""Lays out PDF pages and wallet cards. Lengths are in millimetres from the top left."""

import io
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import font_source_sans_pro
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from ... import NAME
from ...engine.notation.glossary import spelt_out
from ...engine.rules import SUMMARY_SEPARATOR, Rules
from .paper import PAPER_INK, WHITE, Colour, Paper, heading, rules_line

FELT, GOLD, GREY, RULE = (12, 62, 45), (240, 208, 126), (84, 96, 104), (176, 186, 192)
TINT = (238, 243, 240)
REGULAR, SEMIBOLD, BOLD = "Regular", "Semibold", "Bold"
WIDTH, HEIGHT, GUTTER = 190, 255, 6  # what is printed on fits both A4 and US Letter
_BAND = 30
CARD_WIDTH, CARD_HEIGHT = 54, 85.6  # a bank card
CARD_MARGIN, CARD_BAND, _CARDS_A_PAGE = 1.8, 10.5, 2
CARD_ROOM = CARD_HEIGHT - CARD_BAND - 2 * CARD_MARGIN
_CAP_HEIGHT = 0.66  # of the type's size
_SMALL_LETTERS = 0.8  # against the capital before them
_PAGE_SIZES = {Paper.LETTER: LETTER, Paper.A4: A4}

Side: TypeAlias = Callable[[float, float, float], None]  # draws at a left, a top and a width


class Font(NamedTuple):
    size: float  # in points
    weight: str = REGULAR
    colour: Colour = PAPER_INK


class WalletCard(NamedTuple):
    title: str
    sides: Sequence[Side]
    note: str = ""  # before the game's name


class Document:
    def __init__(self, rules: Rules, name: str, paper: Paper) -> None:
        self._game, self._name, self._file = rules, _printable(name), io.BytesIO()
        self._paper = _PAGE_SIZES[paper]
        self._canvas = Canvas(self._file, self._paper, initialFontName=_font(REGULAR).fontName)
        self._canvas.setTitle(heading(name))
        self._canvas.setAuthor(NAME)
        self._canvas.setCreator(NAME)
        self._canvas.setSubject(rules_line(rules))
        self._canvas.setViewerPreference("PrintScaling", "None")

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def cards(self, cards: Sequence[WalletCard]) -> None:
        for first in range(0, len(cards), _CARDS_A_PAGE):
            top = self.start_page("Wallet card" if len(cards) == 1 else "Wallet cards")
            how = "Print at actual size. Cut along the outline, and fold back along the dashes."
            self.text(WIDTH / 2, top + 4, how, Font(11), 0.5)
            for number, card in enumerate(cards[first : first + _CARDS_A_PAGE]):
                self._card(WIDTH / 2 - CARD_WIDTH, top + 18 + number * (CARD_HEIGHT + 14), card)
            self.end_page()

    def _card(self, left: float, top: float, card: WalletCard) -> None:
        canvas, width = self._canvas, CARD_WIDTH - 2 * CARD_MARGIN
        canvas.saveState()
        canvas.clipPath(self._outline(left, top, 2 * CARD_WIDTH, CARD_HEIGHT, 3), stroke=0)
        self.plate(left, top, 2 * CARD_WIDTH, CARD_BAND, FELT)
        canvas.restoreState()
        x, name = left + CARD_MARGIN + 1, self._name or NAME
        name = f"{card.note}{SUMMARY_SEPARATOR}{name}" if card.note else name
        self.text(x, top + 3.9, card.title, Font(11, BOLD, WHITE), 0, width - 2)
        self.text(x, top + 7.9, name, Font(7, SEMIBOLD, GOLD), 0, width - 2)
        self._rules(left + CARD_WIDTH + CARD_MARGIN, top + CARD_BAND / 2, width, 7, 9)
        for number, side in enumerate(card.sides):
            side(
                left + number * CARD_WIDTH + CARD_MARGIN, top + CARD_BAND + CARD_MARGIN * 0.7, width
            )
        canvas.setStrokeColorRGB(*_unit_rgb(GREY))
        canvas.setLineWidth(0.4)
        canvas.drawPath(self._outline(left, top, 2 * CARD_WIDTH, CARD_HEIGHT, 3))
        canvas.setDash(2, 2)
        fold = left + CARD_WIDTH
        canvas.line(*self._at(fold, top - 5), *self._at(fold, top + CARD_HEIGHT + 5))
        canvas.setDash()

    def start_page(self, title: str) -> float:
        self.plate(0, 0, WIDTH, _BAND, FELT, 3)
        self.plate(7, 17.2, WIDTH - 14, 0.25, GOLD)
        taken = self.text(7, 10, title, Font(25, BOLD, WHITE))
        self.text(WIDTH - 7, 11, self._name, Font(14, SEMIBOLD, GOLD), 1, WIDTH - 22 - taken)
        self._rules(7, 23.4, WIDTH - 14, 10.5, 10)
        return _BAND + 4

    def end_page(self) -> None:
        self.plate(0, HEIGHT - 4, WIDTH, 0.15, RULE)
        self.text(0, HEIGHT - 1, NAME, Font(8, SEMIBOLD, GREY))
        gloss = spelt_out(" ".join(self._game.summary_parts(without="blackjack_pays")))
        style = Font(8, colour=GREY)
        fits = gloss and width_of(gloss, style) <= 0.8 * WIDTH
        self.text(WIDTH, HEIGHT - 1, gloss if fits else "For the rules above", style, 1)
        self._canvas.showPage()

    def _rules(self, x: float, middle: float, width: float, size: float, height: float) -> None:
        """Draw all the rules, breaking lines between them, in type as small as that needs."""
        while True:
            style, lines = Font(size, colour=WHITE), [""]
            for part in rules_line(self._game).split(SUMMARY_SEPARATOR):
                joined = f"{lines[-1]}{SUMMARY_SEPARATOR}{part}" if lines[-1] else part
                lines[-1:] = [joined] if width_of(joined, style) <= width else [lines[-1], part]
            if len(lines) * (leading := 1.15 * size / mm) <= height:
                break
            size *= 0.95
        for number, line in enumerate(lines):
            self.text(x, middle + (number - (len(lines) - 1) / 2) * leading, line, style)

    def paragraph(self, x: float, top: float, width: float, text: str, style: Font) -> float:
        """Draw wrapped text, and return the y at which it ends."""
        lines = simpleSplit(text, _font(style.weight).fontName, style.size, width * mm)
        leading = 1.2 * style.size / mm
        for number, line in enumerate(lines):
            self.text(x, top + (number + 0.5) * leading, line, style)
        return float(top + len(lines) * leading)

    def text(
        self,
        x: float,
        middle: float,
        text: str,
        style: Font,
        align: float = 0,
        max_width: float = WIDTH,
    ) -> float:
        """Draw a line, shrunk and then cut short to fit `max_width`, and return its width."""
        fit = min(1, max(0.7, max_width / (width_of(text, style) or 1)))
        style = style._replace(size=style.size * fit)
        while width_of(text, style) > max_width + 0.01:
            text = text[: min(len(text) - 2, 200)].rstrip() + "…"
        left, up = self._at(x - align * width_of(text, style), middle)
        self._canvas.setFont(_font(style.weight).fontName, style.size)
        self._canvas.setFillColorRGB(*_unit_rgb(style.colour))
        self._canvas.drawString(left, up - style.size * _CAP_HEIGHT / 2, text)
        return width_of(text, style)

    def letters(self, centre: float, middle: float, text: str, style: Font, room: float) -> None:
        """Draw a cell's play, and its fallbacks smaller, so that the play can be the larger."""
        parts = (text[:1], style.size), (text[1:], style.size * _SMALL_LETTERS)
        width = sum(width_of(part, style._replace(size=size)) for part, size in parts)
        fit = min(1, room / (width or 1))
        left, up = self._at(centre - fit * width / 2, middle)
        self._canvas.setFillColorRGB(*_unit_rgb(style.colour))
        line = self._canvas.beginText(left, up - fit * style.size * _CAP_HEIGHT / 2)
        for part, size in parts:
            if part:
                line.setFont(_font(style.weight).fontName, size * fit)
                line.textOut(part)
        self._canvas.drawText(line)

    def plate(
        self, x: float, y: float, width: float, height: float, fill: Colour, radius: float = 0
    ) -> None:
        self._canvas.setFillColorRGB(*_unit_rgb(fill))
        self._canvas.drawPath(self._outline(x, y, width, height, radius), stroke=0, fill=1)

    def _outline(self, x: float, y: float, width: float, height: float, radius: float) -> object:
        path = self._canvas.beginPath()
        path.roundRect(*self._at(x, y + height), width * mm, height * mm, radius * mm)
        return path

    def _at(self, x: float, y: float) -> tuple[float, float]:
        """Convert a position to the PDF's points, which go up from the bottom of the paper."""
        across, down = self._paper
        return (across - WIDTH * mm) / 2 + x * mm, (down + HEIGHT * mm) / 2 - y * mm


@cache
def _font(weight: str) -> TTFont:
    name = f"SourceSansPro-{weight}"
    font = TTFont(name, str(Path(font_source_sans_pro.font_directory) / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


def _printable(name: str) -> str:
    """Put a question mark for each character that the font lacks."""
    known = _font(SEMIBOLD).face.charToGlyph
    return "".join(
        c if c.isprintable() and ord(c) in known else "?" for c in " ".join(name.split())
    )


def width_of(text: str, style: Font) -> float:
    return float(_font(style.weight).stringWidth(text, style.size) / mm)


def _unit_rgb(colour: Colour) -> list[float]:
    return [part / 255 for part in colour]
