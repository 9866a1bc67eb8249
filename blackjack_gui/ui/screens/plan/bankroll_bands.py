"""A fan chart of the bankroll over many trips: the bands in which most of them lie."""

from functools import cache, lru_cache, partial

import numpy as np

from ....counting.trips import PERCENTILES, Fan
from ....engine.money import dollars, money
from ....presenters.plan.trip import PlanPresenter
from ...kit.box import Box
from ...kit.page import Page, remembered, untold
from ...kit.plots import Plot
from ...kit.sketches import Outline, Sketch, SketchPainter
from ...kit.widgets import empty_state
from ...style import theme
from ...style.theme import GAP, Colour
from .wording import hours_words

_WIDE, _NARROW = (36, 60, 82), (58, 102, 142)
_LEGEND = (
    ("9 trips in 10", _WIDE, True),
    ("Half of them", _NARROW, True),
    ("What you brought", theme.GOLD, False),
)
_SWATCH = 14


def sketch_of(plan: PlanPresenter) -> Sketch | None:
    fan, current = plan.last_fan, plan.fan is not None
    return _sketch(fan, current) if fan else None


def put_fan(page: Page, box: Box, plan: PlanPresenter, painter: SketchPainter) -> None:
    sketch, current = sketch_of(plan), plan.fan is not None
    if not sketch or (not current and plan.failed):
        empty_state(page, box, "The trips could not be played." if plan.failed else "Dealing…")
        return
    foot, box = box.cut_bottom(theme.CAPTION_HEIGHT, theme.TIGHT)
    shares = (0, 0.25, 0.5, 0.75, 1)
    marks = [(share, hours_words(share * plan.hours) if share else "Start") for share in shares]
    about = partial(_fan_words, plan.fan)
    plot = Plot(page, box, (0, 1), sketch.ys, lambda y: money(dollars(1) * y), marks, about=about)
    painter.put(page, plot, sketch)
    if current:
        _put_legend(page, foot)
    else:
        page.text(foot, "Dealing the new trips…", theme.SMALL, "centre")


def _fan_words(fan: Fan | None) -> str:
    if not fan:
        return "A plot of your money over the trip, which is being worked out again."
    ends = (money(dollars(round(max(0, cash)))) for cash in fan.bands[:, -1])
    end = dict(zip(PERCENTILES, ends, strict=True))
    return (
        f"A plot of your money over the trip. Half of trips end with {end[25]} to {end[75]}, and"
        f" 9 in 10 with {end[5]} to {end[95]}."
    )


@lru_cache(maxsize=2)
def _sketch(fan: Fan, current: bool) -> Sketch:
    """A sketch that is out of date is drawn faintly."""
    times = np.array(fan.rounds) / fan.rounds[-1]
    bands = np.maximum(0.0, fan.bands)
    band = dict(zip(PERCENTILES, bands, strict=True))
    start = band[50][0]
    shapes = [
        Outline(times, band[5], _WIDE, up_to=band[95]),
        Outline(times, band[25], _NARROW, up_to=band[75]),
        Outline(np.array([0.0, 1.0]), np.array([start, start]), theme.GOLD),
    ]
    shown = shapes if current else [shape._replace(colour=_faint(shape.colour)) for shape in shapes]
    return Sketch(tuple(shown), (float(bands.min()), float(bands.max())))


@cache
def _faint(colour: Colour) -> Colour:
    red, green, blue = (
        (own + 2 * back) // 3 for own, back in zip(colour, theme.PANEL, strict=True)
    )
    return red, green, blue


@untold
@remembered(1)
def _put_legend(page: Page, box: Box) -> None:
    widths = [_SWATCH + theme.TIGHT + 2 + page.width(text, theme.SMALL) for text, *_ in _LEGEND]
    box = box.centred(w=sum(widths) + theme.MARGIN * (len(widths) - 1))
    for (text, colour, area), width in zip(_LEGEND, widths, strict=True):
        each, box = box.cut_left(width, theme.MARGIN)
        swatch, words = each.cut_left(_SWATCH, GAP - 2)
        page.plate(swatch.centred(h=_SWATCH if area else 2), colour, theme.SMALL_RADIUS - 1)
        page.text(words, text, theme.SMALL)
