"""The maths of a correction: the plays' values, the chances, and a strip of chart and its key."""

from collections.abc import Mapping

from ...engine.hand import Action, Question
from ...engine.settlement import Outcome
from ...trainer.grading.grades import Advice
from ...trainer.grading.strips import Strip
from ...trainer.reasons.causes import bust_chance
from ..kit.box import Box
from ..kit.page import Page
from ..kit.widgets import captioned
from ..style import theme
from ..style.theme import CAPTION_HEIGHT, TIGHT, Colour
from ..style.words import signed
from .chart_grid import Face, key_width, put_key, put_strip

_VALUE_HEIGHT, _STRIP_HEIGHT, _KEY_HEIGHT = 23, 46, 23


def values_height(values: Mapping[Action, float]) -> float:
    return theme.CAPTION_HEIGHT + TIGHT + _VALUE_HEIGHT * len(values)


def put_values(
    page: Page,
    box: Box,
    values: Mapping[Action, float],
    marked: Mapping[Action, Colour],
    spacing: float = 0,
    names: Mapping[Action, str] | None = None,
) -> Box:
    """Draw each action's value as a bar from zero, and return the room left below."""
    box = captioned(page, box, "Average result per $1 bet")
    low, high = min(0, *values.values()), max(0, *values.values())
    for action, value in values.items():
        line, box = box.cut_top(_VALUE_HEIGHT + spacing)
        name, line = line.cut_left(78)
        figure, bars = line.cut_right(56, TIGHT)
        style = theme.STRONG if action in marked else theme.QUIET
        page.text(name, names[action] if names else action.title(), style)
        page.text(figure, signed(value, 3), style, "right")
        unit = bars.w / ((high - low) or 1)
        bar = Box(bars.x + (min(0, value) - low) * unit, bars.y, max(2, abs(value) * unit), bars.h)
        page.plate(bar.centred(h=13), marked.get(action, theme.BAR), 3)
    return box


def chances_of(advice: Advice) -> str:
    if advice.situation.question is Question.INSURANCE:
        return f"The dealer has blackjack {advice.dealer[Outcome.BLACKJACK]:.1%} of the time."
    dealer = sum(advice.dealer.get(end, 0) for end in (Outcome.BUST, Outcome.ON_22))
    if Action.HIT not in advice.values:
        return f"The dealer busts {dealer:.0%} of the time."
    return f"Bust chance: a hit {bust_chance(advice):.0%}, the dealer {dealer:.0%}."


def strip_height(page: Page, width: float, strip: Strip) -> float:
    return (
        CAPTION_HEIGHT + _STRIP_HEIGHT + TIGHT + _KEY_HEIGHT * len(_key_lines(page, width, strip))
    )


def put_strip_and_key(page: Page, box: Box, strip: Strip, marked: int) -> None:
    title, box = box.cut_top(CAPTION_HEIGHT)
    page.text(title, (strip.title or "Against each dealer card").upper(), theme.CAPTION)
    cells, box = box.cut_top(_STRIP_HEIGHT, TIGHT + theme.HAIR)
    put_strip(page, cells, _faces(strip), marked)
    for entries in _key_lines(page, box.w, strip):
        line, box = box.cut_top(_KEY_HEIGHT)
        put_key(page, line, entries)


def _faces(strip: Strip) -> dict[int, Face]:
    colours = theme.ACTION_COLOURS
    return {up: Face(strip.letters[up], *colours[play]) for up, play in strip.plays.items()}


def _key_lines(page: Page, width: float, strip: Strip) -> list[list[tuple[Face, str]]]:
    lines: list[list[tuple[Face, str]]] = [[]]
    for face in dict.fromkeys(_faces(strip).values()):
        entry = face, strip.meaning(face.text)
        if lines[-1] and key_width(page, [*lines[-1], entry]) > width:
            lines.append([])
        lines[-1].append(entry)
    return lines
