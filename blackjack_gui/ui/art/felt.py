"""Draws the table as seen from above, and what is printed on it."""

from functools import lru_cache

import pygame

from .cloth import cloth
from .lettering import felt_print
from .palette import rgb
from .rail import CORNER, RAIL, add_rail
from .vector import Size, ellipse, render

__all__ = ["CORNER", "FELT_BRIGHTEST", "RAIL", "betting_circle", "felt_print", "table"]

FELT_BRIGHTEST = rgb("felt")


@lru_cache(maxsize=2)
def table(size: Size, scale: float, backdrop: tuple[int, int, int]) -> pygame.Surface:
    surface = cloth(size, scale)
    add_rail(surface, scale, backdrop)
    surface.set_alpha(None)  # Every pixel is opaque, so blits can copy instead of blending.
    return surface


@lru_cache(maxsize=16)
def betting_circle(size: Size, lit: bool) -> pygame.Surface:
    x, y = size[0] / 2, size[1] / 2
    line = max(1.3, min(size) / 42)

    def ring(inset: float, thickness: float, opacity: float, shade: float = 0) -> str:
        return (
            f'<path d="{ellipse(x - inset * line, y - inset * line)}" fill="var(--black)" '
            f'fill-opacity="{shade}" stroke="var(--gold)" stroke-width="{thickness * line}" '
            f'stroke-opacity="{opacity}"/>'
        )

    strength = 1 if lit else 0.45
    glow = ring(2, 3.8, 0.08) + ring(2, 2.4, 0.12) if lit else ""
    drawing = glow + ring(2, 1, strength, shade=0.14) + ring(4.4, 0.4, 0.6 * strength)
    return render(drawing, size, (-x, -y, *size))
