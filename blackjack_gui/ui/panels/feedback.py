"""A correction or a hint, as the table, the drills and the review all show it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from ...engine.money import money
from ...trainer.brevity import fitting
from ...trainer.counting.count_grades import CountGrade
from ...trainer.grading.grades import Advice, Grade
from ...trainer.grading.offers import label_of, offer_of
from ...trainer.grading.standards import CountIndices
from ...trainer.grading.strips import strip_of
from ...trainer.reasons.explanations import explain
from ...trainer.reasons.verdicts import doing
from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import button
from ..shell import Shell
from ..style import theme
from ..style.theme import GAP, TIGHT, Style
from ..style.words import cost_words
from .maths import chances_of, put_strip_and_key, put_values, strip_height, values_height

SECONDS_TO_NOTICE = 1.0  # that a correction is on show before Enter alone leaves it
MATHS_KEY = pygame.K_w
_RULE_STYLE = theme.STRONG.tinted(theme.GOLD_LIGHT)
_SWITCH_HEIGHT = 30
_NARROWER = 0.82
_SQUEEZE = 4  # of each line of values, where room is short


class _Part(NamedTuple):
    height: float
    put: Callable[[Box], object]
    gap: float = GAP  # above it


def advice_height(
    page: Page, width: float, shell: Shell, advice: Advice, grade: Grade | None
) -> float:
    return _height(list(_parts(page, width, shell, advice, grade).values()))


def put_advice(
    page: Page,
    box: Box,
    shell: Shell,
    advice: Advice,
    grade: Grade | None,
    *,
    bet_in_view: bool = True,
) -> None:
    """With no grade, draw a hint. If the maths lacks room, the words that it repeats give way."""
    parts = _parts(page, box.w, shell, advice, grade, bet_in_view=bet_in_view)
    if _height(list(parts.values())) > box.h + 0.5:
        parts = _parts(page, box.w, shell, advice, grade, bet_in_view=bet_in_view, tight=True)
    for name in ("cost", "chances", "cause"):
        if _height(list(parts.values())) > box.h + 0.5:
            parts.pop(name, None)
    occasion = advice.situation, grade and grade.chosen, shell.shows_maths
    with page.announced(occasion):
        _put(box, list(parts.values()))


def count_feedback_height(page: Page, width: float, grade: CountGrade) -> float:
    return _height(_count_parts(page, width, grade))


def put_count_feedback(page: Page, box: Box, grade: CountGrade) -> None:
    """Draw the trainer's word on a bet, or on the running count that the player gave."""
    with page.announced():
        _put(box, _count_parts(page, box.w, grade))


def put_verdict(page: Page, box: Box, did: str, right: str) -> Box:
    """Say what was done wrong, or nothing for a hint, and what is right. Return the room below."""
    return _put(box, list(_verdict(page, box.w, did, right, correct=False).values()))


def cost_line(grade: Grade, *, bet_in_view: bool = True) -> str:
    """Grade the wrong play by name, so that `Blunder` cannot be taken for the right one."""
    if not grade.loss:
        return ""
    advice, verb = grade.advice, "costs" if grade.made else "would cost"
    cost = f"{doing(advice, grade.chosen)} {verb} {cost_words(grade.cost)}"
    mean = "on average" if bet_in_view else f"per {money(advice.situation.bet)} bet"
    wordings = f"{grade.verdict.title()}: {cost} {mean}.", f"{cost.capitalize()} {mean}.", ""
    return fitting(str(explain(advice, grade.chosen)), *wordings)


def _parts(
    page: Page,
    width: float,
    shell: Shell,
    advice: Advice,
    grade: Grade | None,
    *,
    bet_in_view: bool = True,
    tight: bool = False,
) -> dict[str, _Part]:
    said = explain(advice, grade.chosen if grade else None)
    correct, words = bool(grade and grade.verdict.correct), partial(_words, page, width)
    parts = _verdict(page, width, said.did, said.right, correct=correct)
    parts["rule"] = words(said.rule, _RULE_STYLE._replace(size=_RULE_STYLE.size - tight))
    parts["cause"] = words(said.cause, theme.BODY._replace(size=theme.BODY.size - tight))
    if grade and (cost := cost_line(grade, bet_in_view=bet_in_view)):
        parts["cost"] = words(cost, theme.SMALL)
    parts["switch"] = _Part(_SWITCH_HEIGHT, partial(_put_switch, page, shell), GAP + TIGHT)
    if shell.shows_maths:
        parts |= _maths(page, width, advice, grade, spacing=-_SQUEEZE * tight)
    if tight:
        return {name: part._replace(gap=part.gap * 0.6) for name, part in parts.items()}
    return parts


def _maths(
    page: Page, width: float, advice: Advice, grade: Grade | None, spacing: float
) -> dict[str, _Part]:
    values, marked = advice.values, {advice.best: theme.GOOD}
    if grade:
        marked[grade.chosen] = theme.GOOD if grade.verdict.correct else theme.BAD
    names = {play: label_of(play, offer_of(advice.rules, advice.situation)) for play in values}
    bars = partial(put_values, page, values=values, marked=marked, spacing=spacing, names=names)
    parts = {"values": _Part(values_height(values) + spacing * len(values), bars)}
    # The chances are a fresh shoe's, and would not square with the values at a count.
    if not (advice.at_count or isinstance(advice.standard, CountIndices)):
        parts["chances"] = _words(page, width, chances_of(advice), theme.SMALL)
    if strip := strip_of(advice):
        put = partial(put_strip_and_key, page, strip=strip, marked=advice.cell.up)
        parts["strip"] = _Part(strip_height(page, width, strip), put)
    return parts


def _count_parts(page: Page, width: float, grade: CountGrade) -> list[_Part]:
    parts = list(_verdict(page, width, grade.did, grade.title, correct=grade.correct).values())
    parts.append(_words(page, width, grade.rule, _RULE_STYLE))
    parts.append(_words(page, width, grade.cause, theme.BODY))
    cost = f"Your choice {'costs' if grade.made else 'would cost'} {cost_words(grade.cost)}"
    if grade.cost and (line := fitting(str(grade), f"{cost} on average.", "")):
        parts.append(_words(page, width, line, theme.SMALL))
    return parts


def _verdict(page: Page, width: float, did: str, right: str, *, correct: bool) -> dict[str, _Part]:
    colour = theme.BLUE if not did else theme.TEXT if correct else theme.BAD
    return {
        "did": _words(page, width, did or "Hint", theme.BUTTON.tinted(colour)),
        "right": _words(page, width, right, theme.HEADING.tinted(theme.GOOD))._replace(gap=0),
    }


def _words(page: Page, width: float, text: str, style: Style) -> _Part:
    """Wrap the text a little sooner, if that saves its last word from standing alone."""
    lines, narrower = page.wrapped(text, style, width), width * _NARROWER
    if " " not in lines[-1] and len(page.wrapped(text, style, narrower)) == len(lines):
        width = narrower
    height = page.height(text, style, width)
    return _Part(height, lambda box: page.paragraph(box._replace(w=width), text, style))


def _put_switch(page: Page, shell: Shell, box: Box) -> None:
    control = Control("maths", box, shell.toggle_maths, keys=(MATHS_KEY,), any_time=True)
    label = f"{'Hide' if shell.shows_maths else 'Show'} the maths"
    button(page, control, label, style=theme.SMALL_STRONG, keycap=True)


def _height(parts: Sequence[_Part]) -> float:
    return sum(part.gap + part.height for part in parts) - parts[0].gap


def _put(box: Box, parts: Sequence[_Part]) -> Box:
    for number, part in enumerate(parts):
        room, box = box.cut_top(part.gap if number else 0)[1].cut_top(part.height)
        part.put(room)
    return box
