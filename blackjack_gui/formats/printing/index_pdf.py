"""Draws indices in a chart's PDF: full pages, and cards for a wallet."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from ...counting.index_plays.index_card import HEADINGS, IndexCard, Line
from .paper import PAPER_COLOURS, PAPER_INK
from .pdf_pages import (
    BOLD,
    CARD_ROOM,
    FELT,
    GREY,
    GUTTER,
    HEIGHT,
    SEMIBOLD,
    TINT,
    WIDTH,
    Document,
    Font,
    Side,
    WalletCard,
)

_ROW, _CARD_LINES = 8.0, 18
_FULLEST_SIDE = 22  # lines, so that the Illustrious 18 and the Fab 4 need no second card
_PAGE_BETS, _CARD_BETS = 8, 8
_BET_ROW = CARD_ROOM / _CARD_BETS
_SHARES = (0.41, 0.11, 0.24, 0.24)  # of a table's width


def index_pages(pdf: Document, card: IndexCard) -> None:
    lines, width = card.lines, (WIDTH - GUTTER) / 2
    bets = card.bets
    while lines or bets:
        top = _strip(pdf, 0, pdf.start_page(card.title), WIDTH, card.tags, _ROW, 12)
        top = pdf.paragraph(0, top + 3, WIDTH, " ".join(card.notes), Font(11)) + 4
        if bets:
            top = _strip(pdf, 0, top, WIDTH, bets[:_PAGE_BETS], _ROW, 12)
            top = pdf.paragraph(0, top + 3, WIDTH, " ".join(card.bet_notes), Font(11)) + 4
            bets = bets[_PAGE_BETS:]
        deep = min(int((HEIGHT - 7 - top) / _ROW) - 1, ceil(len(lines) / 2))
        for x in (0, width + GUTTER):
            if lines:
                _table(pdf, x, top, width, lines[:deep], _ROW, 13)
            lines = lines[deep:]
        pdf.end_page()


def index_cards(pdf: Document, card: IndexCard) -> Iterator[WalletCard]:
    def how_to_count(x: float, y: float, width: float) -> None:
        y = _strip(pdf, x, y + 1, width, card.tags, 4.7, 8)
        for note in card.notes:
            y = pdf.paragraph(x + 1, y + 2.5, width - 2, note, Font(8))

    def what_to_bet(bets: Sequence[tuple[str, str]], x: float, y: float, width: float) -> None:
        for counts, bet in bets:
            pdf.plate(x, y + 1, width, _BET_ROW - 0.6, TINT, _BET_ROW / 5)
            middle, room = y + 0.7 + _BET_ROW / 2, width / 2 - 2
            pdf.text(x + 2, middle, counts, Font(11, BOLD, FELT), 0, room)
            pdf.text(x + width - 2, middle, bet, Font(11, SEMIBOLD), 1, room)
            y += _BET_ROW

    def how_to_bet(x: float, y: float, width: float) -> None:
        for note in card.bet_notes:
            y = pdf.paragraph(x + 1, y + 2.5, width - 2, note, Font(9))

    lines = card.lines
    deep = max(_CARD_LINES, len(lines)) if len(lines) <= _FULLEST_SIDE else _CARD_LINES
    row = CARD_ROOM / (deep + 1)
    sides: list[Side] = [
        partial(_table, pdf, lines=lines[first : first + deep], row=row, size=7.8)
        for first in range(0, len(lines), deep)
    ]
    sides.insert(1, how_to_count)
    for first in range(0, len(sides), 2):
        yield WalletCard(card.title, sides[first : first + 2])
    for first in range(0, len(card.bets), _CARD_BETS):
        steps = partial(what_to_bet, card.bets[first : first + _CARD_BETS])
        yield WalletCard("Bets", [steps, how_to_bet])


def _strip(
    pdf: Document,
    x: float,
    y: float,
    width: float,
    pairs: Sequence[tuple[str, str]],
    row: float,
    size: float,
) -> float:
    """Draw pairs of a heading and what goes under it, and return the y at which they end."""
    step = width / len(pairs)
    pdf.plate(x, y, width, 2 * row, TINT, row / 4)
    for number, (name, tag) in enumerate(pairs):
        middle = x + (number + 0.5) * step
        pdf.text(middle, y + row * 0.6, name, Font(size, BOLD, FELT), 0.5, step * 0.92)
        pdf.text(middle, y + row * 1.4, tag, Font(size, SEMIBOLD), 0.5, step * 0.92)
    return y + 2 * row


def _table(
    pdf: Document, x: float, y: float, width: float, lines: Sequence[Line], row: float, size: float
) -> None:
    widths, gap = [share * width for share in _SHARES], row * 0.08
    lefts = [x + sum(widths[:number]) for number in range(len(widths))]

    def put(column: int, top: float, text: str, style: Font) -> None:
        align, room = 0.5 * bool(column), widths[column]
        pdf.text(lefts[column] + align * room, top + (row - gap) / 2, text, style, align, room)

    for column, heading in enumerate(HEADINGS):
        put(column, y, heading, Font(size * 0.85, SEMIBOLD, GREY))
    for number, (hand, index, *plays) in enumerate(lines, 1):
        top = y + number * row
        put(0, top, hand, Font(size, SEMIBOLD))
        put(1, top, index, Font(size * 1.1, BOLD))
        for column, play in enumerate(plays, 2):
            fill, ink = PAPER_COLOURS.get(play, (TINT, PAPER_INK))
            pdf.plate(lefts[column] + gap / 2, top, widths[column] - gap, row - gap, fill, row / 9)
            put(column, top, play.title(), Font(size * 0.95, SEMIBOLD, ink))
