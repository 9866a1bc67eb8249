"""The medal for a lesson, an exam or a day's goal."""

from functools import lru_cache
from math import cos, pi, sin

import pygame

from .vector import Size, ellipse, paint, render

_POINTS = 5


@lru_cache(maxsize=4)
def medal(size: Size) -> pygame.Surface:
    corners = ((7.5 if n % 2 else 18, pi * n / _POINTS) for n in range(2 * _POINTS))
    star = " ".join(
        f"{radius * sin(turn):.2f} {-radius * cos(turn):.2f}" for radius, turn in corners
    )
    shapes = {
        "M-22 14L-34 58L-18 52L-9 65L3 22Z": "claret",
        "M22 14L34 58L18 52L9 65L-3 22Z": "red",
        ellipse(34, 34): "brass",
        ellipse(31, 31): "gold",
        ellipse(25, 25): "brass",
        ellipse(23.5, 23.5): "blond",
        f"M{star}Z": "paper",
    }
    markup = "".join(
        f'<path d="{path}" fill="{paint(colour)}"/>' for path, colour in shapes.items()
    )
    return render(markup, size, (-50, -35, 100, 100))
