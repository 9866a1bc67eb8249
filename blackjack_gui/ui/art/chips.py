"""Draws casino chips, alone and in stacks. A chip has radius 50 about the origin."""

import math
from collections import Counter
from functools import lru_cache

import pygame

from ..style.fonts import Weight, font
from .palette import rgb
from .vector import Size, ellipse, group, render

# Dollars: the colour of the clay and of the edge spots.
CHIP_COLOURS = {
    1: ("chip-white", "chip-blue"),
    5: ("red", "paper"),
    25: ("chip-green", "paper"),
    100: ("charcoal", "paper"),
    500: ("chip-purple", "paper"),
    1_000: ("chip-yellow", "charcoal"),
    5_000: ("chip-orange", "paper"),
    25_000: ("chip-sky", "navy"),
    100_000: ("chip-pink", "gold"),
}
DENOMINATIONS = tuple(CHIP_COLOURS)

_SPOTS, _SPOT_DEGREES = 6, 22
_TURNS = (0, 27, 9, 41, 18)  # Degrees: no one lines up the spots of a stack.
_TILT = 0.68  # How far the three-quarter view flattens a circle.
_THICKNESS = 0.1
_COIN = 0.6
_LABEL_SIZES = {1: 0.46, 2: 0.4, 3: 0.315, 4: 0.25}  # By the number of characters.


def _point(radius: float, degrees: float, tilt: float = 1, drop: float = 0) -> str:
    angle = math.radians(degrees)
    return f"{radius * math.cos(angle):.2f} {radius * math.sin(angle) * tilt + drop:.2f}"


def _spots(turn: float) -> list[tuple[float, float]]:
    centres = (turn + 30 + index * 360 / _SPOTS for index in range(_SPOTS))
    return [(centre - _SPOT_DEGREES / 2, centre + _SPOT_DEGREES / 2) for centre in centres]


def _top(turn: float) -> str:
    spots = "".join(
        f"M{_point(49.6, start)}A49.6 49.6 0 0 1 {_point(49.6, end)}"
        f"L{_point(38.5, end + 1)}A38.5 38.5 0 0 0 {_point(38.5, start - 1)}Z"
        for start, end in _spots(turn)
    )
    dots = "".join(f"M{_point(44, start + 41)}h.1" for start, _ in _spots(turn))
    return (
        f'<path d="{ellipse(49.6, 49.6)}" fill="var(--clay)"/>'
        f'<path d="{spots}" fill="var(--spot)"/>'
        f'<path d="{dots}" stroke="var(--spot)" stroke-width="3.4" stroke-linecap="round"/>'
        '<linearGradient id="light" gradientUnits="userSpaceOnUse" x1="-20" y1="-46" x2="20" '
        'y2="46"><stop offset="0" stop-color="var(--white)" stop-opacity=".4"/>'
        '<stop offset="1" stop-color="var(--black)" stop-opacity=".35"/></linearGradient>'
        f'<path d="{ellipse(48.5, 48.5)}" fill="none" stroke="url(#light)" stroke-width="2.4"/>'
        f'<path d="{ellipse(35, 35)}" fill="var(--black)" fill-opacity=".25"/>'
        f'<path d="{ellipse(33.4, 33.4)}" fill="var(--gold)"/>'
        f'<path d="{ellipse(31.6, 31.6)}" fill="var(--paper)"/>'
    )


def _side(turn: float) -> str:
    drop = 100 * _THICKNESS

    def band(start: float, end: float) -> str:
        arc = f"A49.6 {49.6 * _TILT} 0 0"
        return (
            f"M{_point(49.6, start, _TILT, -1)}{arc} 1 {_point(49.6, end, _TILT, -1)}"
            f"L{_point(49.6, end, _TILT, drop)}{arc} 0 {_point(49.6, start, _TILT, drop)}Z"
        )

    facing = [(max(start, 0), min(end, 180)) for start, end in _spots(turn) if start < 180]
    return (
        f'<path d="{band(0, 180)}" fill="var(--clay)"/>'
        f'<path d="{"".join(band(*spot) for spot in facing)}" fill="var(--spot)"/>'
        '<linearGradient id="round" gradientUnits="userSpaceOnUse" x1="-50" y1="0" x2="50" y2="0">'
        '<stop offset="0" stop-color="var(--black)" stop-opacity=".45"/>'
        '<stop offset=".35" stop-color="var(--black)" stop-opacity=".1"/>'
        '<stop offset="1" stop-color="var(--black)" stop-opacity=".55"/></linearGradient>'
        f'<path d="{band(0, 180)}" fill="url(#round)" stroke="var(--black)" stroke-opacity=".4"/>'
    )


def _sprite(markup: str, diameter: int, **roles: str) -> pygame.Surface:
    """Render a square whose centre is the centre of the chip's top face."""
    return render(markup, (diameter, diameter), (-50, -50, 100, 100), **roles)


def _label(dollars: int, diameter: int) -> pygame.Surface:
    text = f"{dollars // 1000}K" if dollars >= 1000 else str(dollars)
    pixels = round(diameter * _LABEL_SIZES[len(text)])
    label = font(pixels, Weight.BOLD).render(text, True, rgb("ink"))
    return label.subsurface(label.get_bounding_rect(32))


def _centre(surface: pygame.Surface, label: pygame.Surface, x: float, y: float) -> None:
    surface.blit(label, (round(x - label.width / 2), round(y - label.height / 2)))


@lru_cache(maxsize=64)
def chip(dollars: int, diameter: int) -> pygame.Surface:
    clay, spot = CHIP_COLOURS[dollars]
    surface = _sprite(_top(0), diameter, clay=clay, spot=spot)
    _centre(surface, _label(dollars, diameter), diameter / 2, diameter / 2)
    return surface


@lru_cache(maxsize=192)
def _stacked_chip(dollars: int, diameter: int, turn: int) -> pygame.Surface:
    clay, spot = CHIP_COLOURS[dollars]
    drawing = _side(turn) + group(_top(turn), f"scale(1 {_TILT})")
    return _sprite(drawing, diameter, clay=clay, spot=spot)


@lru_cache(maxsize=8)
def _coin(diameter: int) -> pygame.Surface:
    drawing = (
        '<circle cy="13" r="52" fill="var(--black)" fill-opacity=".3"/>'
        '<circle cy="9" r="50" fill="var(--steel)" stroke="var(--charcoal)" stroke-width="2"/>'
        '<circle r="50" fill="var(--silver)" stroke="var(--steel)" stroke-width="2"/>'
        '<circle r="40" fill="none" stroke="var(--steel)" stroke-width="3"/>'
        '<path d="M0-28L7-9 27-9 11 4 17 23 0 12-17 23-11 4-27-9-7-9Z" fill="var(--steel)"/>'
    )
    return _sprite(group(drawing, f"scale({_COIN} {_COIN * _TILT})"), diameter)


@lru_cache(maxsize=8)
def lammer(diameter: int) -> pygame.Surface:
    """Draw the thin marker for a free bet, which must not look like money."""
    drawing = (
        '<circle cy="7" r="49" fill="var(--black)" fill-opacity=".35"/>'
        '<circle cy="4" r="48" fill="var(--brass)"/>'
        '<circle r="48" fill="var(--gold)" stroke="var(--cream)" stroke-width="2"/>'
        '<circle r="42" fill="none" stroke="var(--brass)" stroke-width="2.5"/>'
    )
    surface = _sprite(group(drawing, f"scale(1 {_TILT})"), diameter)
    label = font(round(diameter * 0.3), Weight.BOLD).render("FREE", True, rgb("wine"))
    _centre(surface, label.subsurface(label.get_bounding_rect(32)), diameter / 2, diameter / 2)
    return surface


@lru_cache(maxsize=8)
def _shadow(diameter: int) -> pygame.Surface:
    x, y = stack_base(diameter)
    drawing = (
        '<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="60">'
        '<stop offset=".72" stop-color="var(--black)" stop-opacity=".55"/>'
        '<stop offset="1" stop-color="var(--black)" stop-opacity="0"/></radialGradient>'
        '<circle r="60" fill="url(#fade)"/>'
    )
    size = stack_size(diameter)
    placing = f"translate({x} {y}) scale({diameter / 100}) translate(1 3) scale(1 {_TILT})"
    return render(group(drawing, placing), size, (0, 0, *size))


def stack_size(diameter: int) -> Size:
    return round(1.25 * diameter), round(1.5 * diameter)


def stack_base(diameter: int) -> tuple[int, int]:
    return stack_size(diameter)[0] // 2, round(1.05 * diameter)


def make_change(cents: int) -> Counter[int]:
    """Count the chips of each denomination that make up the whole dollars, largest first."""
    chips: Counter[int] = Counter()
    dollars = max(cents, 0) // 100
    for denomination in reversed(DENOMINATIONS):
        chips[denomination], dollars = divmod(dollars, denomination)
    return +chips


def _shown(cents: int, most: int) -> list[int]:
    """List the chips from the bottom up, with the longest runs shortened until they fit."""
    chips = Counter({value: min(count, most) for value, count in make_change(cents).items()})
    while chips.total() > most:
        chips[max(reversed(chips), key=chips.__getitem__)] -= 1
    return list(chips.elements())


@lru_cache(maxsize=96)
def chip_stack(cents: int, diameter: int) -> pygame.Surface:
    x, y = stack_base(diameter)
    thickness = max(1, round(diameter * _THICKNESS))
    left, top = x - diameter // 2, y - (diameter + thickness) // 2
    headroom = int(top + diameter * (1 - _TILT) / 2) - 1
    chips = _shown(cents, 1 + headroom // max(2, round(thickness * 0.6)))
    step = min(thickness, headroom // max(1, len(chips) - 1))

    stack = pygame.Surface(stack_size(diameter), pygame.SRCALPHA)
    if chips:
        stack.blit(_shadow(diameter))
    for level, dollars in enumerate(chips):
        top -= step if level else 0
        stack.blit(_stacked_chip(dollars, diameter, _TURNS[level % len(_TURNS)]), (left, top))
    if cents > 0 and cents % 100:
        stack.blit(_coin(diameter), (left, top - thickness // 2))
    elif chips:
        label = _label(chips[-1], diameter)
        flattened = pygame.transform.smoothscale(label, (label.width, round(label.height * 0.8)))
        _centre(stack, flattened, left + diameter / 2, top + diameter / 2)
    return stack
