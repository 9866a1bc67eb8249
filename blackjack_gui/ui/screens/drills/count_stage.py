"""What a counting problem puts on the felt, and the same in small."""

from collections.abc import Sequence
from functools import partial

from ....engine.cards import Card
from ....engine.hand import Action
from ....engine.money import money
from ....engine.rules import Rules
from ....trainer.counting.bet_grades import stake_of
from ....trainer.drills.subjects import Example, Prompted, Reply, Sign
from ...art import felt as felt_art
from ...art.cards import ASPECT
from ...art.furniture import tray
from ...felt.cloth import ON_FELT
from ...felt.layout import Felt
from ...kit.box import Box
from ...kit.marks import Picture
from ...kit.page import Page
from ...kit.widgets import figure_line, pill
from ...sprites import CardPlace, card_row, put_card, put_chips
from ...style import theme
from ...style.theme import CAPTION_HEIGHT, GAP, LINE_HEIGHT, MARGIN, PAD, TIGHT
from .felt_parts import put_dealt

_TRAY_ASPECT = 150 / 110
_HEADING_ROOM, _PROMPT_HEIGHT = 84, 44
_SIGN_SIZE = 176, 108
_LARGE, _HELD = 1.5, 0.62  # of a card's width at the table
_CHIP_ROOM = 2.3  # of a chip's width: the height of the tallest stack


def card_width(felt: Felt) -> float:
    return 4 * round(felt.card_width * _LARGE / 4)


def put_hand(page: Page, felt: Felt, rules: Rules, problem: Prompted, *, totals: bool) -> None:
    """As any drill deals it, with the count at the side."""
    assert problem.hand
    put_dealt(page, felt, rules, problem.hand, totals=totals)
    corner = felt.inside.inset(GAP).cut_left(_SIGN_SIZE[0])[0].cut_bottom(_SIGN_SIZE[1])[0]
    _put_signs(page, corner.moved(PAD, -2 * PAD), problem.signs)


def put_cloth(page: Page, felt: Felt, prompt: str, typed: str = "") -> Box:
    """Bare felt, with the question along its near edge. Returns the room in the middle."""
    page.add(Picture(felt.box, partial(felt_art.table, scale=page.scale, backdrop=theme.BACKDROP)))
    line, box = felt.inside.inset(GAP).cut_bottom(_PROMPT_HEIGHT, GAP)
    style = theme.HEADING.tinted(theme.INK if typed else theme.TEXT)
    fill = theme.GOLD if typed else theme.FELT_SHADE
    pill(page, line, f"{prompt}  {typed}".strip(), fill, style)
    return box.cut_top(_HEADING_ROOM - 2 * GAP)[1]


def put_problem(page: Page, felt: Felt, box: Box, problem: Prompted) -> None:
    if problem.cards:
        _put_cards(page, box.centre, card_width(felt), problem.cards)
    elif problem.tray is not None:
        height = min(box.h + _HEADING_ROOM / 2, 4 * felt.card_width)
        holder = Box.around(box.centre, height / _TRAY_ASPECT, height).moved(0, -_HEADING_ROOM / 4)
        holder = holder.kept_in(felt.box._replace(w=box.right - _SIGN_SIZE[0] - PAD - felt.box.x))
        page.add(Picture(holder, partial(tray, filled=problem.tray)))
        beside = Box(holder.right + PAD, box.y, _SIGN_SIZE[0], box.h)
        _put_signs(page, beside, problem.signs)
    else:
        signs, bets = box.rows(2)
        _put_signs(page, signs, problem.signs)
        _put_bets(page, felt, bets, problem)


def put_deck(
    page: Page, felt: Felt, box: Box, problem: Prompted, up: Sequence[Card], left: int
) -> None:
    """The cards just turned, between what is left of the deck and those held back."""
    width, (x, y) = felt.card_width * _HELD, box.centre
    reach = card_width(felt) + 2 * PAD + width
    _put_cards(page, (x, y), card_width(felt), up or [None])
    if up and left:
        put_card(page, CardPlace(x - reach, y, width), None)
    for n in range(len(problem.cards)):
        put_card(page, CardPlace(x + reach + (n - 1) * GAP, y, width), None)
    for centre, words in (
        (x - reach, f"{left} to turn" * bool(up and left)),
        (x + reach, "Held back"),
    ):
        caption = Box.around((centre, y + width * ASPECT / 2 + PAD), 2 * width, CAPTION_HEIGHT)
        page.text(caption, words, ON_FELT, "centre")


def put_sketch(page: Page, box: Box, cards: Sequence[Card], filled: float | None) -> None:
    """Small cards or a small tray, in the middle of a box."""
    if cards:
        height = min(box.h, box.w * ASPECT)
        row = box.centred(len(cards) * (height / ASPECT + TIGHT) - TIGHT, height)
        card_row(page, row, list(cards))
    elif filled is not None:
        height = min(box.h, box.w * _TRAY_ASPECT)
        page.add(Picture(box.centred(height / _TRAY_ASPECT, height), partial(tray, filled=filled)))


def put_example(page: Page, box: Box, example: Example) -> None:
    page.plate(box, theme.SUNKEN, theme.RADIUS)
    box = box.inset(GAP)
    if example.note:
        note, box = box.cut_bottom(CAPTION_HEIGHT)
        page.text(note, example.note, theme.SMALL, "centre")
    answer, top = box.cut_bottom(LINE_HEIGHT, TIGHT)
    style = theme.STRONG if example.title and example.note else theme.BUTTON
    page.text(answer, example.answer, style.tinted(theme.GOLD), "centre")
    page.text(top, example.title, theme.STRONG, "centre")
    put_sketch(page, top, example.cards, example.tray)


def put_crib(page: Page, box: Box, examples: Sequence[Example]) -> None:
    """Trays side by side, or else a list. One that does not fit whole is left out."""
    lines = box.lines(LINE_HEIGHT, TIGHT)
    if any(example.tray is not None for example in examples):
        cells = box.cut_top(min(box.h, 0.8 * box.w))[0].columns(2, GAP)
        for example, cell in zip(examples, cells, strict=False):
            put_example(page, cell, example)
    elif len(examples) <= len(lines):
        for example, line in zip(examples, lines, strict=False):
            page.plate(line, theme.SUNKEN, theme.SMALL_RADIUS)
            figure_line(page, line.inset(GAP, 0), example.title, example.answer)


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


def _put_bets(page: Page, felt: Felt, box: Box, problem: Prompted) -> None:
    """Each choice as the chips that it is."""
    bets: list[Reply] = list(problem.choices)
    row = box.centred(w=2 * felt.chip_size * len(bets), h=_CHIP_ROOM * felt.chip_size + LINE_HEIGHT)
    for units, cell in zip(bets, row.columns(len(bets)), strict=True):
        assert not isinstance(units, Action)
        label, room = cell.cut_bottom(LINE_HEIGHT)
        size, cents = min(felt.chip_size, 2 * round(cell.w * 0.4)), stake_of(units, problem.unit)
        if cents:
            put_chips(page, (room.centre[0], room.bottom - size * 0.45), size, cents)
        page.text(label, money(cents) if cents else "Sit out", ON_FELT, "centre")
