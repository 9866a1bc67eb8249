"""Assembles named parts of the SVG files, and renders them to pixels."""

import io
import math
import re
from functools import cache, lru_cache
from xml.etree import ElementTree

import pygame

from .assets import asset
from .palette import COLOURS

Size = tuple[int, int]
Box = tuple[float, float, float, float]

_SIDES = 72
_COLOUR = re.compile(r"var\(--([a-z-]+)\)")


@cache
def _elements(sheet: str) -> dict[str, ElementTree.Element]:
    root = ElementTree.parse(asset(f"{sheet}.svg")).getroot()
    return {name: element for element in root.iter() if (name := element.get("id"))}


def _markup(sheet: str, element: ElementTree.Element) -> str:
    tag = element.tag.rpartition("}")[2]
    if tag == "use":  # SDL's loader drops these, so they are written out in full.
        return group(part(sheet, element.attrib["href"][1:]), element.get("transform", ""))
    attributes = "".join(f' {key}="{value}"' for key, value in element.items())
    return f"<{tag}{attributes}>{''.join(_markup(sheet, child) for child in element)}</{tag}>"


@cache
def part(sheet: str, name: str) -> str:
    return _markup(sheet, _elements(sheet)[name])


def group(markup: str, transform: str = "", **style: str | float) -> str:
    attributes = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in style.items())
    return f'<g transform="{transform}"{attributes}>{markup}</g>'


@lru_cache(maxsize=32)
def ellipse(x: float, y: float) -> str:
    """Return path data about the origin. SDL's own ellipses have so few sides that they show."""
    angles = (math.tau * side / _SIDES for side in range(_SIDES))
    return "M" + " ".join(f"{x * math.cos(a):.2f} {y * math.sin(a):.2f}" for a in angles) + "Z"


def paint(name: str) -> str:
    return f"var(--{name})"


def render(markup: str, size: Size, view: Box, **roles: str) -> pygame.Surface:
    """Stretch the `view` of a drawing over `size`; `roles` gives palette names to its blanks."""
    width, height = max(1, size[0]), max(1, size[1])
    coloured = _COLOUR.sub(lambda found: COLOURS[roles.get(found[1], found[1])], markup)
    document = (
        f'<svg width="{width}" height="{height}" viewBox="{" ".join(map(str, view))}" '
        f'preserveAspectRatio="none">{coloured}</svg>'
    )
    return as_argb(pygame.image.load(io.BytesIO(document.encode()), "art.svg"))


def as_argb(surface: pygame.Surface) -> pygame.Surface:
    """Convert as `convert_alpha` does, but with no need for a display mode."""
    return surface.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
