"""The picture on each answer: what that rule looks like at a real table."""

from functools import partial

from ....engine.cards import Card
from ....engine.money import dollars
from ....engine.notation.plain_words import odds_words
from ....engine.rules import RULES, BlackjackPays
from ...art.cards import ASPECT
from ...art.chips import make_change
from ...art.felt import felt_print
from ...art.furniture import shoe
from ...art.sign import felt_patch, placard, shuffling_machine
from ...kit.box import Box
from ...kit.marks import Picture
from ...kit.page import Page
from ...sprites import CardPlace, put_card, put_chips
from ...style import theme

EXAMPLE_BET = dollars(10)
_LETTERING_HEIGHT, _CARD_WIDTH, _CHIP = 64, 70, 54
_SHOE, _MACHINE, _MINIMUM_PLACARD = (104, 142), (118, 136), (122, 100)
_DECK_WIDTH, _EDGES_A_DECK, _EDGE = 66, 5, 1.6
_FULLEST_SHOE = 8  # decks


def put_felt(page: Page, box: Box) -> None:
    radius = round(theme.RADIUS * page.scale)
    page.add(Picture(box, partial(felt_patch, scale=page.scale, radius=radius)))


def put_placard(page: Page, box: Box, heading: str, lines: tuple[str, ...]) -> None:
    page.add(Picture(box, partial(placard, heading, "", lines)))


def put_payout(pays: BlackjackPays, page: Page, box: Box) -> None:
    x, y = _put_lettering(page, box, f"Blackjack pays {odds_words(pays)}").centre
    _put_cards(page, x - _CARD_WIDTH, y, [Card("A", "S"), Card("K", "H")], _CARD_WIDTH * 0.45)
    chips = make_change(int(EXAMPLE_BET * pays.odds))
    spread = [value for value, count in chips.items() for _ in range(count)]
    for number, value in enumerate(spread):  # side by side, since a stack hides which win is more
        across, down = number % 2 + 0.6, number // 2 - (len(spread) > 2) / 2
        centre = x + across * (_CHIP + theme.HAIR), y + down * _CHIP * 0.85
        put_chips(page, centre, _CHIP, dollars(value))


def put_soft_17(hits: bool, page: Page, box: Box) -> None:
    x, y = _put_lettering(page, box, RULES["hit_soft_17"].on_felt[hits]).centre
    cards = [Card("A", "C"), Card("6", "D"), *[None] * hits]
    _put_cards(page, x, y, cards, _CARD_WIDTH + theme.GAP)


def put_decks(decks: int, page: Page, box: Box) -> None:
    """One or two decks are held in the hand, and more are dealt from a shoe."""
    if decks > 2:
        page.add(Picture(box.centred(*_SHOE), partial(shoe, left=decks / _FULLEST_SHOE, cut=None)))
        return
    for deck in range(decks):
        x, y = box.centre
        aside = (deck - (decks - 1) / 2) * _DECK_WIDTH
        for edge in range(_EDGES_A_DECK, -1, -1):
            lift = (edge - _EDGES_A_DECK / 2) * _EDGE
            place = CardPlace(
                x + aside * 0.5 + lift / 2, y + aside * ASPECT / 2 + lift, _DECK_WIDTH
            )
            put_card(page, place, None)


def put_machine(page: Page, box: Box) -> None:
    page.add(Picture(box.centred(*_MACHINE), shuffling_machine))


def put_minimum(amount: int, page: Page, box: Box) -> None:
    sign, chips = box.inset(0, theme.MARGIN).cut_top(_MINIMUM_PLACARD[1])
    picture = partial(placard, "MINIMUM BET", f"${amount}", ())
    page.add(Picture(sign.centred(*_MINIMUM_PLACARD), picture))
    x, y = chips.centre
    put_chips(page, (x, y + _CHIP * 0.2), _CHIP, dollars(amount))


def _put_lettering(page: Page, box: Box, words: str) -> Box:
    top, rest = box.inset(theme.SNUG, theme.MARGIN).cut_top(_LETTERING_HEIGHT)
    page.add(Picture(top, partial(felt_print, words.upper().replace("17S", "17s"), ())))
    return rest


def _put_cards(page: Page, x: float, y: float, cards: list[Card | None], step: float) -> None:
    for number, card in enumerate(cards):
        put_card(page, CardPlace(x + (number - (len(cards) - 1) / 2) * step, y, _CARD_WIDTH), card)
