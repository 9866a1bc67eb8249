"""Draws suit symbols, and places them on the number cards."""

from .vector import group, paint, part

_LEFT, _CENTRE, _RIGHT = 35.6, 50.0, 64.4
_TOP, _MIDDLE, _BOTTOM = 24.0, 70.0, 116.0


def _pairs(rows: int) -> list[tuple[float, float]]:
    step = (_BOTTOM - _TOP) / (rows - 1)
    return [(x, _TOP + row * step) for row in range(rows) for x in (_LEFT, _RIGHT)]


def _column(*fractions: float) -> list[tuple[float, float]]:
    return [(_CENTRE, _TOP + fraction * (_BOTTOM - _TOP)) for fraction in fractions]


_LAYOUTS = {
    "2": _column(0.04, 0.96),
    "3": _column(0.04, 0.5, 0.96),
    "4": _pairs(2),
    "5": _pairs(2) + _column(0.5),
    "6": _pairs(3),
    "7": _pairs(3) + _column(0.25),
    "8": _pairs(3) + _column(0.25, 0.75),
    "9": _pairs(4) + _column(0.5),
    "10": _pairs(4) + _column(1 / 6, 5 / 6),
}
_SCALES = {"2": 1.2, "3": 1.2, "9": 0.86, "10": 0.86}
_USUAL_SCALE = 0.95


def suit_colour(suit: str) -> str:
    return paint("red" if suit in ("H", "D") else "ink")


def pip(suit: str, x: float, y: float, scale: float) -> str:
    """Return the SVG of one symbol on a card 100 by 140. Below the middle it is upside down."""
    placing = f"translate({x} {y}) scale({-scale if y > _MIDDLE else scale})"
    return group(part("cards/suits", suit), placing, fill=suit_colour(suit), stroke="none")


def pips(rank: str, suit: str) -> str:
    return "".join(pip(suit, x, y, _SCALES.get(rank, _USUAL_SCALE)) for x, y in _LAYOUTS[rank])
