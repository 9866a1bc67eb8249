"""A square of felt on which the pictures of a real table are composed."""

import pygame

from ...engine.cards import parse_cards
from ...engine.money import Cents
from ...trainer.course.syllabus import DRILL_BET
from ..style.fonts import Weight, line_image
from .cards import card_back, card_face, card_shadow
from .chips import chip_stack, stack_base
from .felt import betting_circle, felt_print
from .palette import rgb
from .vector import Size, group, part, render

STAGE = 200  # every picture is laid out on a square of this side, in the middle of its cloth
_CARD, _CHIP, _CORNER = 46, 32, 9
_HAND_SHADOW, _SHADOW_DROP = (0, 0, 0, 80), (3, 5)


class Stage:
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

    def words(self, text: str, x: float, y: float, size: float, colour: str = "chalk") -> None:
        self._centre(line_image(text, self._pixels(size), Weight.BOLD, rgb(colour)), x, y)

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
