"""Puts cards and chip stacks on a page, at rest or in motion."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from ..engine.cards import DECK, Card
from .art.cards import ASPECT, card_back, card_face, card_shadow, cut_card
from .art.chips import chip_stack, lammer, stack_base, stack_size
from .kit.box import Box, Point
from .kit.marks import Picture
from .kit.page import Page
from .kit.telling import Told
from .spoken.cards import card_names

CUT_CARD = Card("cut", "")
_IN_A_RACK = 0.7  # of a stack's size


class CardPlace(NamedTuple):
    """`x` and `y` are the card's centre."""

    x: float
    y: float
    width: float
    angle: float = 0

    @property
    def box(self) -> Box:
        w, h = self.width, self.width * ASPECT
        return Box.around((self.x, self.y), *((h, w) if self.angle == 90 else (w, h)))


def put_card(
    page: Page, place: CardPlace, card: Card | None, turned: float = 1, drawn_at: float = 0
) -> None:
    """`turned` narrows a card that is being flipped. A card that is changing size is scaled from
    its picture at the width `drawn_at`."""
    width = round((drawn_at or place.width) * page.scale)
    zoom = place.width / (drawn_at or place.width)
    page.add(Picture(place.box, partial(_posed, card, width, zoom, place.angle, turned)))


def put_chips(page: Page, base: Point, size: float, cents: int, present: float = 1) -> None:
    """A stack that is less than wholly `present` is sinking into a rack, or rising from one."""
    diameter = round(size * page.scale)
    (w, h), (x, y) = stack_size(diameter), stack_base(diameter)
    box = Box(base[0] - x / page.scale, base[1] - y / page.scale, w / page.scale, h / page.scale)
    page.add(Picture(box, partial(_stack_image, cents, diameter, present)))


def _stack_image(cents: int, diameter: int, present: float, _: object) -> pygame.Surface:
    image = chip_stack(cents, diameter)
    if present < 1:
        image = pygame.transform.smoothscale_by(image, _IN_A_RACK + (1 - _IN_A_RACK) * present)
        image.set_alpha(round(255 * present))
    return image


def put_lammer(page: Page, centre: Point, size: float) -> None:
    page.add(Picture(Box.around(centre, size, size), lambda pixels: lammer(pixels[0])))


def prepare_a_card(*widths: int) -> None:
    """Use an idle moment to render one more card, at any of these widths in pixels."""
    for width in widths:
        if card := next(_unprepared(width), None):
            _card_image(card, width, 0)
            return


@lru_cache(maxsize=3)
def _unprepared(width: int) -> Iterator[Card]:
    return iter(DECK)


def card_row(page: Page, box: Box, cards: list[Card]) -> None:
    """Draw small cards from the left of the box, overlapping them as much as it takes."""
    page.tell(lambda: Told(box, card_names(cards)))
    width = box.h / ASPECT
    step = min(width + 4, (box.w - width) / max(1, len(cards) - 1))
    for n, card in enumerate(cards):
        put_card(page, CardPlace(box.x + width / 2 + n * step, box.centre[1], width), card)


@lru_cache(maxsize=16)  # for the cut card, which rests askew
def _posed(
    card: Card | None, width: int, zoom: float, angle: float, turned: float, _: object
) -> pygame.Surface:
    if zoom == turned == 1 and angle in (0, 90):
        return _card_image(card, width, int(angle))
    image = _card_image(card, width, 0)
    if turned < 1 or zoom != 1:
        size = max(1, round(image.width * zoom * turned)), max(1, round(image.height * zoom))
        image = pygame.transform.smoothscale(image, size)
    return pygame.transform.rotozoom(image, angle, 1) if angle else image


@lru_cache(maxsize=170)
def _card_image(card: Card | None, width: int, angle: int) -> pygame.Surface:
    face = (
        card_back(width)
        if card is None
        else cut_card(width)
        if card is CUT_CARD
        else card_face(*card, width)
    )
    image, face = (pygame.transform.rotate(part, angle) for part in (card_shadow(width), face))
    image.blit(face, face.get_rect(center=image.get_rect().center))
    return image
