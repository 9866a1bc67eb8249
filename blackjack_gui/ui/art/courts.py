"""Draws jacks, queens and kings: three figures, dressed and armed differently in each suit."""

from typing import NamedTuple

import pygame

from .vector import Size, group, paint, part, render

RANKS = ("J", "Q", "K")


class _Figure(NamedTuple):
    robe: str
    lining: str
    hair: str
    holds: str
    faces_right: bool


_FIGURES = {
    ("K", "S"): _Figure("navy", "red", "grey", "sword", True),
    ("K", "H"): _Figure("red", "navy", "blond", "sceptre", False),
    ("K", "D"): _Figure("rust", "teal", "auburn", "axe", True),
    ("K", "C"): _Figure("teal", "claret", "chestnut", "orb", False),
    ("Q", "S"): _Figure("navy", "red", "charcoal", "sceptre", True),
    ("Q", "H"): _Figure("red", "navy", "blond", "rose", True),
    ("Q", "D"): _Figure("rust", "teal", "chestnut", "tulip", False),
    ("Q", "C"): _Figure("teal", "claret", "auburn", "daisy", False),
    ("J", "S"): _Figure("navy", "red", "blond", "spear", True),
    ("J", "H"): _Figure("red", "navy", "chestnut", "halberd", False),
    ("J", "D"): _Figure("rust", "teal", "blond", "sword", False),
    ("J", "C"): _Figure("teal", "claret", "auburn", "pennant", True),
}


def _piece(name: str) -> str:
    return part("cards/courts", name)


def upper_half(rank: str, suit: str, card: Size) -> pygame.Surface:
    """Draw the figure down to the middle of a card of that size, its middle row included."""
    figure = _FIGURES[rank, suit]
    turn = "matrix(-1 0 0 1 100 0)" if figure.faces_right else ""
    drawing = group(
        _piece("panel")
        + _piece(f"{rank}-robe")
        + group(_piece(f"{rank}-head"), turn)
        + group(_piece(figure.holds) + _piece("hand"), "translate(81 0)")
        + _piece("medallion"),
        stroke=paint("ink"),
        stroke_width=0.6,
        stroke_linejoin="round",
        stroke_linecap="round",
    )
    width, height = card
    rows = (height + 1) // 2
    return render(
        drawing,
        (width, rows),
        (0, 0, 100, 140 * rows / height),
        robe=figure.robe,
        lining=figure.lining,
        hair=figure.hair,
        strand="steel" if figure.hair in ("charcoal", "grey") else "wood-dark",
        tint="cream" if suit in ("H", "D") else "mist",
    )
