"""The trainer's word on one decision, as the table, the drills and the review all show it."""

from collections.abc import Iterable, Mapping

from ..engine.hand import Action
from ..strategy.chart import LETTERS
from ..trainer.grading import Advice, Grade, Verdict
from ..trainer.offers import label_of, offer_of
from ..trainer.reasons import headline, reason
from ..trainer.standards import StandardName
from . import theme
from .chart_grid import Face, put_strip
from .kit.box import Box
from .kit.page import Page
from .kit.widgets import captioned, pill
from .theme import GAP, Colour
from .words import cost_words, signed

_BADGES = {
    Verdict.RIGHT: ("✓ Right", theme.GOOD),
    Verdict.BETTER: ("✓ Off the chart, but no error", theme.GOOD),
    Verdict.SLIP: ("Slip", theme.GOLD),
    Verdict.MISTAKE: ("Mistake", theme.BAD),
    Verdict.BLUNDER: ("Blunder", theme.BAD),
}
_BADGE_HEIGHT, _VALUE_HEIGHT, _ROW_HEIGHT = 26, 23, 48


def advice_height(page: Page, width: float, advice: Advice, grade: Grade | None) -> float:
    title, why = _wording(advice, grade)
    words = page.height(title, theme.HEADING, width) + page.height(why, theme.NOTE, width)
    row = (
        _ROW_HEIGHT + GAP + theme.CAPTION_HEIGHT * bool(_strip_title(advice)) if advice.strip else 0
    )
    return _BADGE_HEIGHT + words + 3 * GAP + values_height(advice.values) + row


def put_advice(page: Page, box: Box, advice: Advice, grade: Grade | None) -> None:
    """A hint, if there is no grade."""
    air = min(GAP + 2, max(0, box.h - advice_height(page, box.w, advice, grade)) / 10)
    top, box = box.cut_top(_BADGE_HEIGHT, GAP + air)
    label, colour = _BADGES[grade.verdict] if grade else ("Hint", theme.BLUE)
    badge = pill(page, top, label, colour, theme.SMALL_STRONG.tinted(theme.INK), align=0)
    if grade and grade.loss:
        room, style = top.cut_left(badge.w, GAP)[1], theme.SMALL_STRONG.tinted(colour)
        cost = f"costs {cost_words(grade.cost)}"
        page.text(room, page.best_fit(room.w, style, f"{cost} on average", cost), style, "right")
    title, why = _wording(advice, grade)
    box = page.paragraph(box, title, theme.HEADING).cut_top(theme.TIGHT + air / 2)[1]
    box = page.paragraph(box, why, theme.NOTE).cut_top(GAP + theme.TIGHT + air)[1]
    marked = {advice.best: theme.GOOD}
    if grade and grade.chosen is not advice.best:
        marked[grade.chosen] = colour
    names = {a: label_of(a, offer_of(advice.rules, advice.situation)) for a in advice.values}
    box = put_values(page, box, advice.values, marked, air / 2, names).cut_top(GAP + air)[1]
    if advice.strip:
        if title := _strip_title(advice):
            line, box = box.cut_top(theme.CAPTION_HEIGHT)
            page.text(line, title.upper(), theme.CAPTION)
        faces = {up: _strip_face(advice, up, play) for up, play in advice.strip.items()}
        put_strip(page, box.cut_top(_ROW_HEIGHT + air / 2)[0], faces, advice.cell.up)


def _strip_title(advice: Advice) -> str:
    """It needs one only where it is not the row of the printed chart."""
    if advice.standard.name is not StandardName.CHART:
        return "For these exact cards"
    printed = all(_is_printed(advice, up, play) for up, play in (advice.strip or {}).items())
    return "" if printed else "With the plays open to you"


def _is_printed(advice: Advice, up: int, play: Action) -> bool:
    return advice.standard.solved.chart.ranking(advice.cell._replace(up=up))[0] is play


def _strip_face(advice: Advice, up: int, play: Action) -> Face:
    face, chart = Face(LETTERS[play], *theme.ACTION_COLOURS[play]), advice.standard.solved.chart
    if advice.standard.name is StandardName.CHART and _is_printed(advice, up, play):
        return face._replace(text=chart.answer(advice.cell._replace(up=up)))
    return face


def put_ticks(page: Page, box: Box, grades: Iterable[Grade]) -> None:
    """As many as fit, with the first brightest."""
    for number, (grade, line) in enumerate(
        zip(grades, box.lines(theme.LINE_HEIGHT + 2), strict=False)
    ):
        _tick(page, line, grade, theme.QUIET if number else theme.BODY)


def _tick(page: Page, box: Box, grade: Grade, style: theme.Style) -> None:
    """`✓ Hard 11 v 6: double`, or `× Hard 13 v 6: stand, not hit`."""
    mark, box = box.cut_left(22)
    right = grade.verdict.correct
    name = "Even money" if grade.advice.is_even_money else grade.advice.cell.short
    page.text(mark, "✓" if right else "×", theme.BUTTON.tinted(_BADGES[grade.verdict][1]))
    play = grade.chosen if right else grade.advice.best
    wordings = (
        [] if right or grade.advice.is_even_money else [f"{name}: {play}, not {grade.chosen}"]
    )
    page.text(box, page.best_fit(box.w, style, *wordings, f"{name}: {play}"), style)


def values_height(values: Mapping[Action, float]) -> float:
    return theme.CAPTION_HEIGHT + theme.TIGHT + _VALUE_HEIGHT * len(values)


def put_values(
    page: Page,
    box: Box,
    values: Mapping[Action, float],
    marked: Mapping[Action, Colour],
    air: float = 0,
    names: Mapping[Action, str] | None = None,
) -> Box:
    """Bars either side of zero. Returns the room left below."""
    box = captioned(page, box, "Average result per $1 bet")
    low, high = min(0, *values.values()), max(0, *values.values())
    for action, value in values.items():
        line, box = box.cut_top(_VALUE_HEIGHT + air)
        name, line = line.cut_left(78)
        figure, bars = line.cut_right(56, theme.TIGHT)
        style = theme.STRONG if action in marked else theme.QUIET
        page.text(name, names[action] if names else action.title(), style)
        page.text(figure, signed(value, 3), style, "right")
        unit = bars.w / ((high - low) or 1)
        bar = Box(bars.x + (min(0, value) - low) * unit, bars.y, max(2, abs(value) * unit), bars.h)
        page.plate(bar.centred(h=13), marked.get(action, theme.BAR), 3)
    return box


def _wording(advice: Advice, grade: Grade | None) -> tuple[str, str]:
    if grade is None:
        return headline(advice), reason(advice)
    title = (
        f"{grade.chosen.title()} suits these cards"
        if grade.verdict is Verdict.BETTER
        else headline(advice)
    )
    took = grade.chosen is Action.INSURE and advice.is_even_money
    chose = "You took even money. " if took else f"You chose to {grade.chosen}. "
    return title, chose * bool(grade.loss) + reason(advice, grade.chosen)
