"""The trainer's feedback on one decision, as the table, the drills and the review all show it."""

from collections.abc import Iterable, Mapping

from ...counting.typed_numbers import count_text
from ...engine.hand import Action
from ...engine.money import money
from ...strategy.clauses import DOING
from ...trainer.counting.bet_grades import CountGrade
from ...trainer.grading.grades import Advice, Grade, Verdict
from ...trainer.grading.offers import label_of, offer_of
from ...trainer.grading.standards import CountIndices
from ...trainer.grading.strips import strip_of
from ...trainer.reasons.explanations import explain, headline
from ..kit.box import Box
from ..kit.page import Page
from ..kit.widgets import captioned, pill
from ..style import theme
from ..style.theme import GAP, TIGHT, Colour
from ..style.words import cost_words, signed
from .chart_grid import Face, put_strip

_BADGES = {
    Verdict.RIGHT: ("✓ Right", theme.GOOD),
    Verdict.BETTER: ("✓ Off the chart, but no error", theme.GOOD),
    Verdict.SLIP: ("Slip", theme.GOLD),
    Verdict.MISTAKE: ("Mistake", theme.BAD),
    Verdict.BLUNDER: ("Blunder", theme.BAD),
}
BADGE_HEIGHT, _VALUE_HEIGHT, _ROW_HEIGHT = 26, 23, 48
_MOST_SQUEEZE = 4  # of each line of values
RULE_STYLE = theme.STRONG._replace(size=theme.NOTE.size, colour=theme.GOLD_LIGHT)


def advice_height(page: Page, width: float, advice: Advice, grade: Grade | None) -> float:
    words = sum(page.height(text, style, width) for text, style in _wording(advice, grade))
    strip = strip_of(advice)
    row = _ROW_HEIGHT + GAP + theme.CAPTION_HEIGHT * bool(strip.title) if strip else 0
    return BADGE_HEIGHT + words + 2 * GAP + 2 * TIGHT + values_height(advice.values) + row


def put_advice(
    page: Page, box: Box, advice: Advice, grade: Grade | None, *, bet_in_view: bool = True
) -> None:
    """With no grade, draw a hint. If room is short, the values close up and then the strip goes."""
    spare, strip = box.h - advice_height(page, box.w, advice, grade), strip_of(advice)
    if strip and spare < -_MOST_SQUEEZE * len(advice.values):
        spare, strip = spare + _ROW_HEIGHT + GAP + theme.CAPTION_HEIGHT * bool(strip.title), None
    spacing = min(GAP + 2, max(0, spare) / 10)
    squeeze = min(_MOST_SQUEEZE, max(0, -spare) / len(advice.values))
    top, box = box.cut_top(BADGE_HEIGHT, GAP + spacing)
    label, colour = _BADGES[grade.verdict] if grade else ("Hint", theme.BLUE)
    if grade and grade.verdict is Verdict.BETTER and isinstance(advice.standard, CountIndices):
        label = "✓ Off your index, but no error"
    badge = pill(page, top, label, colour, theme.SMALL_STRONG.tinted(theme.INK), align=0)
    if grade and grade.loss:
        room, style = top.cut_left(badge.w, GAP)[1], theme.SMALL_STRONG.tinted(colour)
        bet = "" if bet_in_view else f" on a {money(advice.situation.bet)} bet"
        cost = f"costs {cost_words(grade.cost)}{bet}"
        even = advice.is_even_money and grade.chosen is Action.INSURE
        uninsured = grade.chosen is Action.DECLINE and advice.best is Action.INSURE
        doing = "even money" if even else "declining" if uninsured else DOING[grade.chosen]
        named = f"{doing} {cost}"
        fitting = page.best_fit(room.w, style, f"{named} on average", named, cost)
        page.text(room, fitting, style, "right")
    for text, style in _wording(advice, grade):
        box = page.paragraph(box, text, style).cut_top(TIGHT + spacing / 2)[1]
    marked = {advice.best: theme.GOOD}
    if grade and grade.chosen is not advice.best:
        marked[grade.chosen] = colour
    names = {a: label_of(a, offer_of(advice.rules, advice.situation)) for a in advice.values}
    box = box.cut_top(TIGHT + spacing / 2)[1]
    box = put_values(page, box, advice.values, marked, spacing / 2 - squeeze, names)
    if strip:
        box = box.cut_top(GAP + spacing)[1]
        if strip.title:
            line, box = box.cut_top(theme.CAPTION_HEIGHT)
            page.text(line, strip.title.upper(), theme.CAPTION)
        faces = {
            up: Face(strip.letters[up], *theme.ACTION_COLOURS[play])
            for up, play in strip.plays.items()
        }
        put_strip(page, box.cut_top(_ROW_HEIGHT + spacing / 2)[0], faces, advice.cell.up)


def put_ticks(page: Page, box: Box, grades: Iterable[Grade | CountGrade]) -> None:
    for number, (grade, line) in enumerate(
        zip(grades, box.lines(theme.LINE_HEIGHT + 2), strict=False)
    ):
        style = theme.QUIET if number else theme.BODY
        if isinstance(grade, CountGrade):
            colour = theme.GOOD if grade.correct else theme.BAD
            beside = _put_tick_or_cross(page, line, grade.correct, colour)
            page.text(beside, grade.brief, style, elide=True)
        else:
            _put_grade_line(page, line, grade, style)


def _put_tick_or_cross(page: Page, box: Box, right: bool, colour: Colour) -> Box:
    mark, box = box.cut_left(22)
    page.text(mark, "✓" if right else "×", theme.BUTTON.tinted(colour))
    return box


def _put_grade_line(page: Page, box: Box, grade: Grade, style: theme.Style) -> None:
    """Write `✓ Hard 11 v 6: double`, or `× Hard 13 v 6: stand, not hit`."""
    right = grade.verdict.correct
    box = _put_tick_or_cross(page, box, right, _BADGES[grade.verdict][1])
    name = "Even money" if grade.advice.is_even_money else grade.advice.cell.short
    if not right and isinstance(standard := grade.advice.standard, CountIndices):
        name += f" at {count_text(standard.reading.count)}"
    play = grade.chosen if right else grade.advice.best
    wordings = (
        [] if right or grade.advice.is_even_money else [f"{name}: {play}, not {grade.chosen}"]
    )
    if right and (better := grade.advice.unaffordable):
        wordings = [f"{name}: {play}, with no money to {better}", f"{name}: could not {better}"]
    page.text(box, page.best_fit(box.w, style, *wordings, f"{name}: {play}"), style, elide=True)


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


def _wording(advice: Advice, grade: Grade | None) -> list[tuple[str, theme.Style]]:
    title = headline(advice)
    if grade and grade.verdict is Verdict.BETTER:
        standard, counted = advice.standard, isinstance(advice.standard, CountIndices)
        suits = "this count" if counted or advice.at_count else "these cards"
        title = f"{grade.chosen.title()} suits {suits}"
        if (
            isinstance(standard, CountIndices)
            and standard.count_that_allows(advice.situation, grade.chosen) is not None
        ):
            title = "The count is on the line"
    rule, cause = explain(advice, grade.chosen if grade else None)
    return [(title, theme.HEADING), (rule, RULE_STYLE), (cause, theme.NOTE)]
