"""Draws what a question or a lesson shows, either on the felt or as a thumbnail."""

from collections.abc import Sequence
from functools import partial

from ...engine.cards import Card
from ...engine.money import Cents
from ...engine.plurals import counted
from ...engine.rules import Rules
from ...engine.situation import Situation
from ...play.table.view import TableView
from ...trainer.drills.exhibits import (
    AverageResults,
    BetChips,
    CountedCards,
    DealtHand,
    DiscardTray,
    Exhibit,
    LargeFigure,
    LooseCards,
    Sign,
    TableMoment,
    WholeTable,
)
from ...trainer.teaching.real_table import Illustration
from ..art import felt as felt_art
from ..art.cards import ASPECT
from ..art.furniture import tray
from ..art.palette import rgb
from ..art.signals import illustration_picture
from ..kit.box import Box
from ..kit.marks import Picture
from ..kit.page import Page, untold
from ..kit.widgets import pill
from ..spoken.pictures import picture_words
from ..spoken.rounds import Narrator
from ..sprites import CardPlace, card_row, put_card, put_chips
from ..style import theme
from ..style.theme import CAPTION_HEIGHT, GAP, LINE_HEIGHT, MARGIN, PAD, TIGHT
from .cloth import ON_FELT, put_labels, put_table
from .hands import hand_places
from .layout import Felt
from .lesson_pictures import put_moment, put_results
from .many_cards import put_counted_cards, put_whole_table
from .pieces import put_pieces

_TRAY_ASPECT = 150 / 110
_HEADING_ROOM, _PROMPT_HEIGHT = 84, 44
_LARGE_FIGURE = theme.HUGE._replace(size=96, colour=theme.GOLD)
_SIGN_SIZE = 176, 108
_LARGE_CARD, _SMALL_CARD = 1.5, 0.62  # of a card's width at the table
_TRAY_BESIDE_A_HAND = 2.15  # its height, in cards' widths
_IN_A_THUMBNAIL = 3  # cards
_CHIP_ROOM = 2.3  # of a chip's width: the height of the tallest stack


def card_width(felt: Felt) -> float:
    return 4 * round(felt.card_width * _LARGE_CARD / 4)


def put_dealt(page: Page, felt: Felt, rules: Rules, hand: DealtHand, *, totals: bool) -> None:
    now = hand.situation
    view = TableView.of(rules, now)
    put_table(page, felt, view)
    page.describe(felt.box, partial(Narrator(totals).of_table, view))
    put_pieces(page, felt, view)
    put_labels(page, felt, view, totals=totals)
    if now.stake.house and not totals:  # the label that would say so is hidden
        label = hand_places(felt, view)[0][0].label
        words = "Free bet" if now.stake.doubled else "Free hand"
        pill(page, label, words, theme.GOLD, theme.STRONG.tinted(theme.INK))
    corner = felt.inside.inset(GAP).cut_left(_SIGN_SIZE[0])[0].cut_bottom(_SIGN_SIZE[1])[0]
    _put_signs(page, corner.moved(PAD, -2 * PAD), hand.signs)
    if hand.tray is not None:
        height = _TRAY_BESIDE_A_HAND * felt.card_width
        holder = felt.inside.inset(2 * PAD).cut_right(height / _TRAY_ASPECT)[0]
        label, holder = holder.cut_bottom(CAPTION_HEIGHT)
        page.add(Picture(holder.cut_bottom(height)[0], partial(tray, filled=hand.tray)))
        decks = counted(rules.shoe_size // len(rules.deck), "deck")
        page.text(label, f"Full, it holds {decks}", ON_FELT, "centre")


def put_bare_felt(page: Page, felt: Felt, prompt: str, typed: str = "") -> Box:
    """Draw bare felt with the question along its near edge, and return the room in the middle."""
    page.add(Picture(felt.box, partial(felt_art.table, scale=page.scale, backdrop=theme.BACKDROP)))
    line, box = felt.inside.inset(GAP).cut_bottom(_PROMPT_HEIGHT, GAP)
    style = theme.HEADING.tinted(theme.INK if typed else theme.TEXT)
    fill = theme.GOLD if typed else theme.FELT_SHADE
    pill(page, line, f"{prompt}  {typed}".strip(), fill, style)
    return box.cut_top(_HEADING_ROOM - 2 * GAP)[1]


def put_exhibit(page: Page, felt: Felt, box: Box, exhibit: Exhibit) -> None:
    page.describe(box, partial(picture_words, exhibit))
    _put_exhibit(page, felt, box, exhibit)


@untold
def _put_exhibit(page: Page, felt: Felt, box: Box, exhibit: Exhibit) -> None:
    match exhibit:
        case LooseCards(cards):
            _put_cards(page, box.centre, card_width(felt), cards)
        case DiscardTray(filled, signs):
            height = min(box.h + _HEADING_ROOM / 2, 4 * felt.card_width)
            holder = Box.around(box.centre, height / _TRAY_ASPECT, height).moved(
                0, -_HEADING_ROOM / 4
            )
            holder = holder.kept_in(
                felt.box._replace(w=box.right - _SIGN_SIZE[0] - PAD - felt.box.x)
            )
            page.add(Picture(holder, partial(tray, filled=filled)))
            _put_signs(page, Box(holder.right + PAD, box.y, _SIGN_SIZE[0], box.h), signs)
        case CountedCards():
            put_counted_cards(page, felt, box, exhibit)
        case WholeTable():
            put_whole_table(page, felt, box, exhibit)
        case BetChips(stakes, signs):
            above, below = box.rows(2)
            _put_signs(page, above, signs)
            _put_bets(page, felt, below, stakes)
        case _:
            frame = box.inset(0, GAP).centred(box.h * 1.1)
            put_thumbnail(page, frame, exhibit)
            page.ring(frame, theme.FELT_LINE, theme.PANEL_RADIUS)


def put_thumbnail(page: Page, box: Box, exhibit: Exhibit | None) -> None:
    if exhibit is not None:
        page.describe(box, partial(picture_words, exhibit))
        _put_thumbnail(page, box, exhibit)


@untold
def _put_thumbnail(page: Page, box: Box, exhibit: Exhibit) -> None:
    match exhibit:
        case DealtHand(now):
            _put_small_hand(page, box, now)
        case WholeTable(cards) | CountedCards(cards):
            put_thumbnail(page, box, LooseCards(cards[:_IN_A_THUMBNAIL]))
        case LooseCards(cards):
            height = min(box.h, box.w * ASPECT)
            card_row(
                page,
                box.centred(len(cards) * (height / ASPECT + TIGHT) - TIGHT, height),
                list(cards),
            )
        case DiscardTray(filled):
            height = min(box.h, box.w * _TRAY_ASPECT)
            page.add(
                Picture(box.centred(height / _TRAY_ASPECT, height), partial(tray, filled=filled))
            )
        case BetChips(_, signs):
            page.text(box, signs[0].figure, theme.TITLE.tinted(theme.GOLD), "centre")
        case TableMoment():
            put_moment(page, box, exhibit)
        case AverageResults():
            put_results(page, box, exhibit)
        case LargeFigure(text):
            page.plate(box, rgb("felt"), theme.PANEL_RADIUS)
            page.text(box, text, _LARGE_FIGURE, "centre")
        case Illustration():
            page.add(Picture(box, partial(illustration_picture, exhibit)))
        case Exhibit():
            raise NotImplementedError(f"{type(exhibit).__name__} needs a case here")


def put_deck(page: Page, felt: Felt, box: Box, held: int, up: Sequence[Card], left: int) -> None:
    """Draw the cards just turned, between what is left of the deck and those held back."""
    width, (x, y) = felt.card_width * _SMALL_CARD, box.centre
    reach = card_width(felt) + 2 * PAD + width
    _put_cards(page, (x, y), card_width(felt), up or [None])
    if up and left:
        put_card(page, CardPlace(x - reach, y, width), None)
    for n in range(held):
        put_card(page, CardPlace(x + reach + (n - 1) * GAP, y, width), None)
    for centre, words in (
        (x - reach, f"{left} to turn" * bool(up and left)),
        (x + reach, "Held back" * bool(held)),
    ):
        caption = Box.around((centre, y + width * ASPECT / 2 + PAD), 2 * width, CAPTION_HEIGHT)
        page.text(caption, words, ON_FELT, "centre")


def _put_small_hand(page: Page, box: Box, now: Situation) -> None:
    up, box = box.cut_right(box.h / ASPECT)
    against, cards = box.cut_right(CAPTION_HEIGHT)
    needed = len(now.cards) * (up.w + TIGHT) - TIGHT
    card_row(page, cards.cut_right(min(cards.w, needed))[0], list(now.cards))
    page.text(against, "v", theme.SMALL, "centre")
    card_row(page, up, [now.up])


def _put_cards(
    page: Page, centre: tuple[float, float], width: float, cards: Sequence[Card | None]
) -> None:
    for n, card in enumerate(cards):
        x = centre[0] + (n - (len(cards) - 1) / 2) * (width + MARGIN)
        put_card(page, CardPlace(x, centre[1], width), card)


def _put_signs(page: Page, box: Box, signs: Sequence[Sign]) -> None:
    width, height = _SIGN_SIZE
    column = box.centred(width, len(signs) * (height + GAP) - GAP)
    for sign, each in zip(signs, column.rows(len(signs), GAP), strict=True):
        page.plate(each, theme.FELT_SHADE, theme.PANEL_RADIUS)
        name, figure = each.inset(GAP).cut_top(LINE_HEIGHT)
        page.text(name, sign.name.upper(), theme.CAPTION, "centre")
        large = page.width(sign.figure, theme.HUGE) <= figure.w
        style = (theme.HUGE if large else theme.FIGURE).tinted(theme.GOLD)
        page.text(figure, sign.figure, style, "centre")


def _put_bets(page: Page, felt: Felt, box: Box, stakes: Sequence[tuple[Cents, str]]) -> None:
    row = box.centred(2 * felt.chip_size * len(stakes), _CHIP_ROOM * felt.chip_size + LINE_HEIGHT)
    for (cents, words), cell in zip(stakes, row.columns(len(stakes)), strict=True):
        label, room = cell.cut_bottom(LINE_HEIGHT)
        size = min(felt.chip_size, 2 * round(cell.w * 0.4))
        if cents:
            put_chips(page, (room.centre[0], room.bottom - size * 0.45), size, cents)
        page.text(label, words, ON_FELT, "centre")
