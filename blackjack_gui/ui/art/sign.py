"""Draws a table's placard, a patch of its felt, and a shuffling machine."""

from functools import lru_cache

import pygame

from ..style.fonts import Weight, line_image, line_width
from .cards import card_back
from .cloth import cloth
from .palette import rgb
from .vector import Size, render

_PLACARD_WIDTH = 300  # of the grid that it is drawn on; the height follows the picture's shape
_FOOT, _FRAME, _TEXT_WIDTH = 22, 9, 246
_HEADING_SIZE, _FIGURE_SIZE, _LINE_SIZE, _MOST_PITCH = 27, 84, 17, 34
_MACHINE_GRID = (0, 0, 130, 150)
_MACHINE_MOUTH = (31, 106, 68, 34)
_MACHINE = (
    '<linearGradient id="case" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="130" y2="150">'
    '<stop offset="0" stop-color="var(--charcoal)"/><stop offset="1" stop-color="var(--well)"/>'
    "</linearGradient>"
    '<rect x="7" y="8" width="120" height="140" rx="20" fill="var(--black)" fill-opacity=".35"/>'
    '<rect x="5" y="4" width="120" height="140" rx="20" fill="url(#case)" stroke="var(--steel)"'
    ' stroke-width="1.5"/>'
    '<rect x="30" y="13" width="70" height="11" rx="3" fill="var(--black)"/>'
    '<path d="M34 16H96M34 18.5H96M34 21H96" stroke="var(--paper)" stroke-width="1.5"/>'
    '<circle cx="65" cy="64" r="33" fill="var(--black)" stroke="var(--steel)" stroke-width="2"/>'
    + "".join(
        f'<path d="M0-13L5-29" transform="translate(65 64) rotate({turn})" stroke="var(--paper)"'
        ' stroke-width="2.2"/>'
        for turn in range(0, 360, 15)
    )
    + '<circle cx="65" cy="64" r="10" fill="var(--brass)" stroke="var(--gold)" stroke-width="2"/>'
    '<circle cx="111" cy="34" r="3.5" fill="var(--chip-green)"/>'
    '<rect x="27" y="102" width="76" height="41" rx="5" fill="var(--black)"/>'
)


@lru_cache(maxsize=8)
def felt_patch(size: Size, scale: float, radius: int) -> pygame.Surface:
    patch, corners = cloth(size, scale), f'<rect width="{size[0]}" height="{size[1]}" rx="{radius}"'
    mask = render(f'{corners} fill="var(--white)"/>', size, (0, 0, *size))
    patch.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return patch


@lru_cache(maxsize=2)
def shuffling_machine(size: Size) -> pygame.Surface:
    surface, zoom = render(_MACHINE, size, _MACHINE_GRID), size[0] / _MACHINE_GRID[2]
    mouth = pygame.Rect([round(side * zoom) for side in _MACHINE_MOUTH])
    card = pygame.transform.rotate(card_back(mouth.w), 90)
    surface.blit(pygame.transform.smoothscale(card, mouth.size), mouth)
    return surface


@lru_cache(maxsize=12)
def placard(heading: str, figure: str, lines: tuple[str, ...], size: Size) -> pygame.Surface:
    """Draw the sign that stands on a table: a heading, and then a large figure or some lines."""
    zoom = size[0] / _PLACARD_WIDTH
    height = size[1] / zoom
    surface = render(_stand(height), size, (0, 0, _PLACARD_WIDTH, height))

    def letter(texts: tuple[str, ...], y: float, pitch: float, most: float, colour: str) -> None:
        weight = Weight.SEMIBOLD if texts is lines else Weight.BOLD
        pixels = round(most * zoom)
        while pixels > 1 and any(line_width(t, pixels, weight) > _TEXT_WIDTH * zoom for t in texts):
            pixels -= 1
        for row, text in enumerate(texts):
            image = line_image(text, pixels, weight, rgb(colour))
            surface.blit(image, image.get_rect(center=(size[0] / 2, (y + row * pitch) * zoom)))

    top, bottom = 72, height - _FOOT - 2 * _FRAME - 4
    letter((heading,), 42, 0, _HEADING_SIZE, "gold")
    if figure:
        letter((figure,), (top + bottom) / 2, 0, _FIGURE_SIZE, "chalk")
    if lines:
        pitch = min(_MOST_PITCH, (bottom - top) / len(lines))
        letter(lines, (top + bottom - pitch * (len(lines) - 1)) / 2, pitch, _LINE_SIZE, "chalk")
    return surface


def _stand(height: float) -> str:
    face, width = height - _FOOT, _PLACARD_WIDTH
    return (
        '<linearGradient id="metal" gradientUnits="userSpaceOnUse" x1="0" y1="0"'
        f' x2="{width}" y2="{face}"><stop offset="0" stop-color="var(--gold)"/>'
        '<stop offset=".5" stop-color="var(--brass)"/><stop offset="1" stop-color="var(--gold)"/>'
        "</linearGradient>"
        '<linearGradient id="face" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0"'
        f' y2="{face}">'
        '<stop offset="0" stop-color="var(--wine)"/>'
        '<stop offset="1" stop-color="var(--leather-dark)"/></linearGradient>'
        f'<rect x="4" y="{face + 8}" width="{width - 8}" height="14" rx="7" fill="var(--black)"'
        ' fill-opacity=".35"/>'
        f'<rect x="8" y="2" width="{width - 16}" height="{face}" rx="14" fill="url(#metal)"/>'
        f'<rect x="13" y="7" width="{width - 26}" height="{face - 12}" rx="10" fill="url(#face)"/>'
        f'<path d="M50 66H138M162 66H250" stroke="var(--brass)" stroke-width="1.4"/>'
        '<path d="M144 66L150 61 156 66 150 71Z" fill="var(--gold)"/>'
        f'<rect x="1" y="{face - 3}" width="{width - 2}" height="19" rx="5" fill="var(--wood)"/>'
        f'<rect x="3" y="{face - 3}" width="{width - 6}" height="6" rx="3"'
        ' fill="var(--wood-light)"/>'
    )
