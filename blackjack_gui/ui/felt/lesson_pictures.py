"""The pictures of a lesson on the chart: a moment of a round, and what two plays win or lose."""

from ...engine.money import money
from ...trainer.drills.exhibits import AverageResults, ShownHand, TableMoment
from ..art.cards import ASPECT
from ..art.palette import rgb
from ..kit.box import Box
from ..kit.page import Page, untold
from ..kit.widgets import pill
from ..sprites import CardPlace, put_card
from ..style import theme
from ..style.theme import GAP, LINE_HEIGHT, MARGIN, PAD, TIGHT

_LABEL_HEIGHT, _WIDEST_CARD = 24, 120
_BAR_HEIGHT, _RESULT_HEIGHT = 18, 84


@untold
def put_moment(page: Page, box: Box, moment: TableMoment) -> None:
    page.plate(box, rgb("felt"), theme.PANEL_RADIUS)
    rows = box.inset(MARGIN, MARGIN - TIGHT).rows(2 if moment.dealer else 1, GAP)
    height = min(_WIDEST_CARD * ASPECT, rows[0].h - _LABEL_HEIGHT - TIGHT)
    width = 2 * round(height / ASPECT / 2)
    if moment.dealer:
        _put_hand(page, rows[0], moment.dealer, width)
    for hand, place in zip(moment.hands, rows[-1].columns(len(moment.hands), GAP), strict=True):
        _put_hand(page, place, hand, width)


@untold
def put_results(page: Page, box: Box, results: AverageResults) -> None:
    page.plate(box, theme.SUNKEN, theme.PANEL_RADIUS)
    caption, box = box.inset(PAD, MARGIN).cut_top(theme.CAPTION_HEIGHT)
    page.text(caption, f"ON AVERAGE, WITH A {money(results.bet)} BET", theme.CAPTION)
    largest = max(abs(cents) for _, cents in results.results) or 1
    rows = box.centred(h=_RESULT_HEIGHT * len(results.results)).rows(len(results.results))
    for place, ((name, cents), row) in enumerate(zip(results.results, rows, strict=True)):
        line, bar = row.centred(h=LINE_HEIGHT + TIGHT + _BAR_HEIGHT).cut_top(LINE_HEIGHT, TIGHT)
        amount = money(abs(cents), cents=True)
        words = f"{'wins' if cents > 0 else 'loses'} {amount}" if round(cents) else "costs nothing"
        taken = page.text(
            line, words, theme.BUTTON.tinted(theme.gain_colour(round(cents))), "right"
        )
        page.text(line.cut_right(taken.w, GAP)[1], f"{'×' if place else '✓'} {name}", theme.BUTTON)
        page.plate(bar, theme.RAISED, theme.SMALL_RADIUS)
        if round(cents):
            page.plate(
                bar._replace(w=max(GAP, bar.w * abs(cents) / largest)),
                theme.gain_colour(cents),
                theme.SMALL_RADIUS,
            )


def _put_hand(page: Page, box: Box, hand: ShownHand, width: float) -> None:
    box = box.centred(h=width * ASPECT + _LABEL_HEIGHT + TIGHT)
    label, row = box.cut_bottom(_LABEL_HEIGHT, TIGHT)
    count, (x, y) = len(hand.cards), row.centre
    step = min(width + TIGHT, (row.w - width) / max(1, count - 1))
    for n, card in enumerate(hand.cards):
        put_card(page, CardPlace(x + (n - (count - 1) / 2) * step, y, width), card)
    if hand.label:
        fill, ink = (theme.GOLD, theme.INK) if hand.is_lit else (theme.FELT_SHADE, theme.TEXT)
        pill(page, label, hand.label, fill, theme.SMALL_STRONG.tinted(ink))
