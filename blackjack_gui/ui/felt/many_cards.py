"""Lays out the many cards of a speed drill, each with its rank in plain view."""

from math import ceil

from ...trainer.drills.exhibits import CountedCards, WholeTable
from ..art.cards import ASPECT
from ..kit.box import Box
from ..kit.page import Page, untold
from ..sprites import CardPlace, put_card
from ..style import theme
from ..style.theme import GAP, LINE_HEIGHT, PAD, TIGHT
from .layout import Felt

_MOST_HANDS = 7
_OVERLAP = 0.42  # of a card's width: how far down the next card of a hand lies


@untold
def put_counted_cards(page: Page, felt: Felt, box: Box, counted: CountedCards) -> None:
    room, cards = box.inset(PAD, 0).cut_top(PAD)[1], counted.cards
    across = ceil(len(cards) / 2)
    width = 4 * int(min(felt.card_width, room.w / across - TIGHT) / 4)
    rows = room.centred(across * (width + TIGHT), 2 * (width * ASPECT + LINE_HEIGHT + GAP))
    for card, count, cell in zip(cards, counted.counts, rows.grid(len(cards), across), strict=True):
        face, label = cell.cut_top(width * ASPECT)
        put_card(page, CardPlace(*face.centre, width), card)
        page.text(label.cut_top(LINE_HEIGHT)[0], count, theme.STRONG, "centre")


@untold
def put_whole_table(page: Page, felt: Felt, box: Box, table: WholeTable) -> None:
    """The dealer's cards lie in a row, and below them each hand runs down a column."""
    width = 4 * int(min(felt.card_width, (box.w - 2 * PAD) / _MOST_HANDS - GAP) / 4)
    dealer, below = box.cut_top(width * ASPECT, PAD)
    row = dealer.centred(min(box.w / 2, len(table.dealer) * (width + TIGHT)))
    for card, cell in zip(table.dealer, row.columns(len(table.dealer)), strict=True):
        put_card(page, CardPlace(*cell.centre, width), card)
    columns = below.inset(PAD, 0).centred(2 * width * len(table.hands)).columns(len(table.hands))
    for hand, column in zip(table.hands, columns, strict=True):
        step = min(_OVERLAP * width, (below.h - width * ASPECT) / (len(hand) - 1))
        for place, card in enumerate(hand):
            y = below.y + width * ASPECT / 2 + place * step
            put_card(page, CardPlace(column.centre[0], y, width), card)
