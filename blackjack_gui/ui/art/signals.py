"""Draws the lessons' pictures of a player's place at a real table, with its hand signals."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from ...engine.cards import parse_cards
from ...engine.money import Cents, dollars
from ...engine.rules import BlackjackPays
from ...trainer.course.syllabus import DRILL_BET
from ...trainer.teaching.real_table import FULL_PAY, SHORT_PAY, Illustration
from .cards import card_back, card_face, card_shadow
from .chips import chip_stack, make_change, stack_base
from .felt import betting_circle, felt_print
from .palette import rgb
from .vector import Size, group, part, render

STAGE = 200  # every picture is laid out on a square of this side, in the middle of its cloth
_CARD, _CHIP, _CORNER = 46, 32, 9
_HAND_SHADOW, _SHADOW_DROP = (0, 0, 0, 80), (3, 5)


class _Stage:
    def __init__(self, size: Size) -> None:
        self._unit = min(size) / STAGE
        width, height = (side / self._unit for side in size)
        self._view = (STAGE - width) / 2, (STAGE - height) / 2, width, height
        self.surface = pygame.Surface(size, pygame.SRCALPHA)
        self.surface.fill(rgb("felt"))

    def cards(self, names: str, x: float, y: float, angle: float = 0, step: float = 19) -> None:
        cards = parse_cards(names)
        for n, card in enumerate(cards):
            along = n - (len(cards) - 1) / 2
            face = card_face(*card, self._pixels(_CARD))
            self._card(face, x + step * along, y - 3 * along, angle)

    def face_down(self, x: float, y: float, angle: float) -> None:
        for side in (-1, 1):
            self._card(card_back(self._pixels(_CARD)), x + 4 * side, y, angle - 6 * side)

    def hole_card(self, x: float, y: float) -> None:
        self._card(card_back(self._pixels(_CARD)), x, y, 0)

    def circle(self, x: float, y: float) -> None:
        size = self._pixels(_CHIP * 1.7), self._pixels(_CHIP * 1.25)
        self._centre(betting_circle(size, False), x, y)

    def chips(self, x: float, y: float, cents: Cents = DRILL_BET) -> None:
        (left, top), diameter = self._at(x, y), self._pixels(_CHIP)
        across, down = stack_base(diameter)
        self.surface.blit(chip_stack(cents, diameter), (left - across, top - down))

    def bet(self, x: float, y: float) -> None:
        self.circle(x, y)
        self.chips(x, y + 1)

    def mark(self, name: str, x: float, y: float, angle: float = 0) -> None:
        self.surface.blit(self._drawing(name, x, y, angle, 1))

    def hand(self, name: str, x: float, y: float, angle: float = 0, size: float = 0.9) -> None:
        """Draw a hand with its wrist at (x, y)."""
        drawing = self._drawing(name, x, y, angle, size)
        shadow = drawing.copy()
        shadow.fill(_HAND_SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
        self.surface.blit(shadow, [self._unit * way for way in _SHADOW_DROP])
        self.surface.blit(drawing)

    def thumb(self, x: float, y: float, angle: float = 0, size: float = 0.9) -> None:
        self.surface.blit(self._drawing("grip-thumb", x, y, angle, size))

    def lettering(self, words: str, y: float) -> None:
        size = self._pixels(STAGE * 0.96), self._pixels(36)
        self._centre(felt_print(words, (), size), STAGE / 2, y)

    def rounded(self) -> pygame.Surface:
        _, _, width, height = self._view
        shape = f'<rect width="{width}" height="{height}" rx="{_CORNER}" fill="var(--white)"/>'
        mask = render(shape, self.surface.size, (0, 0, width, height))
        self.surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        return self.surface

    def _drawing(self, name: str, x: float, y: float, angle: float, size: float) -> pygame.Surface:
        placed = group(part("signals", name), f"translate({x} {y}) rotate({angle}) scale({size})")
        return render(placed, self.surface.size, self._view)

    def _card(self, face: pygame.Surface, x: float, y: float, angle: float) -> None:
        image = card_shadow(face.width).copy()
        image.blit(face, face.get_rect(center=image.get_rect().center))
        turn = pygame.transform.rotate if angle % 90 == 0 else _smoothly_rotated
        self._centre(turn(image, -angle), x, y)

    def _centre(self, image: pygame.Surface, x: float, y: float) -> None:
        self.surface.blit(image, image.get_rect(center=self._at(x, y)))

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return self._pixels(x - self._view[0]), self._pixels(y - self._view[1])

    def _pixels(self, units: float) -> int:
        return round(units * self._unit)


def _smoothly_rotated(image: pygame.Surface, angle: float) -> pygame.Surface:
    return pygame.transform.rotozoom(image, angle, 1)


def _tap(stage: _Stage) -> None:
    stage.cards("8H 5C", 62, 50)
    stage.bet(58, 122)
    stage.mark("tap", 123, 88)
    stage.hand("one-finger", 152, 166, -10)


def _wave(stage: _Stage) -> None:
    stage.cards("KS 9D", 62, 46)
    stage.bet(40, 150)
    stage.hand("flat", 128, 172, -4)
    stage.mark("wave", 122, 104)


def _fingers(cards: str, hand: str) -> Callable[[_Stage], None]:
    def draw(stage: _Stage) -> None:
        stage.cards(cards, 62, 50)
        stage.bet(38, 122)
        stage.chips(84, 123)
        stage.hand(hand, 162, 170, -6)

    return draw


def _scrape(stage: _Stage) -> None:
    stage.bet(156, 44)
    stage.mark("scrape", 81, 42)
    stage.hand("grip", 122, 160, -6)
    stage.face_down(87, 90, -10)
    stage.thumb(122, 160, -6)
    stage.mark("arrow", 36, 96, 180)


def _tuck(stage: _Stage) -> None:
    stage.circle(87, 53)
    stage.hand("grip", 126, 156, -6)
    stage.face_down(90, 86, -6)
    stage.thumb(126, 156, -6)
    stage.chips(87, 55)
    stage.mark("arrow", 36, 88)


def _turn_and_bet(stage: _Stage) -> None:
    stage.cards("6D 5S", 62, 50, -7, 24)
    stage.bet(38, 122)
    stage.chips(84, 123)
    stage.hand("one-finger", 162, 170, -6)


def _turn_over(stage: _Stage) -> None:
    stage.cards("AS JH", 62, 56, -6, 24)
    stage.cards("KC 6D", 98, 144, 5, 22)
    stage.cards("9H", 146, 136)
    stage.bet(152, 58)


def _waiting(cards: str) -> Callable[[_Stage], None]:
    def draw(stage: _Stage) -> None:
        stage.cards(cards, 100, 66)
        stage.bet(100, 148)

    return draw


def _doubled(stage: _Stage) -> None:
    stage.cards("7C 4H", 72, 62)
    stage.cards("9S", 118, 56, 90)
    stage.bet(80, 146)
    stage.chips(124, 147)
    stage.mark("yes", 172, 146)


def _split(stage: _Stage) -> None:
    for x, card in ((58, "8S"), (122, "8D")):
        stage.cards(card, x, 60)
    stage.bet(58, 146)
    stage.chips(122, 147)
    stage.mark("yes", 172, 146)


def _on_top(stage: _Stage) -> None:
    stage.cards("7C 4H", 92, 56)
    stage.bet(92, 160)
    stage.chips(92, 143)
    stage.mark("arrow", 46, 142, 180)
    stage.mark("no", 150, 146)


def _push(stage: _Stage) -> None:
    stage.cards("QC 9H", 100, 44, step=50)
    stage.cards("KD 9S", 74, 148)
    stage.bet(152, 156)


def _even_money(stage: _Stage) -> None:
    stage.cards("AD", 75, 44)
    stage.hole_card(125, 44)
    stage.cards("AS KH", 74, 148)
    stage.bet(152, 156)


def _paying(pays: BlackjackPays) -> Callable[[_Stage], None]:
    def draw(stage: _Stage) -> None:
        stage.lettering(f"PAYS {pays.replace(':', ' TO ')}", 26)
        stage.cards("AS KH", 100, 90)
        stage.circle(42, 164)
        for n, chip in enumerate(make_change(DRILL_BET).elements()):
            stage.chips(34 + 16 * n, 165, dollars(chip))
        won = make_change(int(DRILL_BET * pays.odds))
        for n, chip in enumerate(won.elements()):
            stage.chips(96 + 25 * n, 165, dollars(chip))

    return draw


_ILLUSTRATIONS = {
    Illustration.TAP: _tap,
    Illustration.WAVE: _wave,
    Illustration.ONE_FINGER: _fingers("7C 4H", "one-finger"),
    Illustration.TWO_FINGERS: _fingers("8S 8D", "two-fingers"),
    Illustration.SCRAPE: _scrape,
    Illustration.TUCK: _tuck,
    Illustration.TURN_AND_BET: _turn_and_bet,
    Illustration.TURN_OVER: _turn_over,
    Illustration.ELEVEN: _waiting("7C 4H"),
    Illustration.BLACKJACK: _waiting("AS KH"),
    Illustration.DOUBLED: _doubled,
    Illustration.SPLIT: _split,
    Illustration.ON_TOP: _on_top,
    Illustration.PUSH: _push,
    Illustration.EVEN_MONEY: _even_money,
    Illustration.FULL_PAY: _paying(FULL_PAY),
    Illustration.SHORT_PAY: _paying(SHORT_PAY),
}


@lru_cache(maxsize=8)
def illustration_picture(illustration: Illustration, size: Size) -> pygame.Surface:
    stage = _Stage(size)
    _ILLUSTRATIONS[illustration](stage)
    return stage.rounded()
