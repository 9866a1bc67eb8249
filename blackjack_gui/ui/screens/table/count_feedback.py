"""The trainer's feedback on a bet, or on the running count that the player gave."""

from ....trainer.counting.bet_grades import CountGrade
from ....trainer.counting.skills import CountingSkill
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import pill
from ...panels.feedback import BADGE_HEIGHT, RULE_STYLE
from ...style import theme
from ...style.words import cost_words

_ERRORS = {CountingSkill.BETS: "Off your ramp", CountingSkill.RUNNING_COUNT: "Miscounted"}
BRIEF_STYLE = theme.SMALL.tinted(theme.BAD)


def feedback_height(page: Page, width: float, grade: CountGrade) -> float:
    lines = _wording(grade)
    return (
        BADGE_HEIGHT + theme.MARGIN + sum(page.height(*line, width) + theme.GAP for line in lines)
    )


def put_count_feedback(page: Page, box: Box, grade: CountGrade, *, hint: bool) -> None:
    label, colour = ("✓ Right", theme.GOOD) if grade.correct else (_ERRORS[grade.skill], theme.BAD)
    if hint:
        label, colour = "Hint", theme.BLUE
    top, box = box.cut_top(BADGE_HEIGHT, theme.MARGIN)
    badge = pill(page, top, label, colour, theme.SMALL_STRONG.tinted(theme.INK), align=0)
    if grade.cost:
        room, style = top.cut_left(badge.w, theme.GAP)[1], theme.SMALL_STRONG.tinted(colour)
        cost = f"costs {cost_words(grade.cost)}"
        page.text(room, page.best_fit(room.w, style, f"{cost} on average", cost), style, "right")
    for text, style in _wording(grade):
        box = page.paragraph(box, text, style).cut_top(theme.GAP)[1]


def brief_feedback(page: Page, width: float, height: float, grade: CountGrade) -> str:
    """Return as much of the feedback as has room under a play's correction."""
    parts = f"{grade.title}.", grade.rule, grade.cause
    texts = (" ".join(parts[:length]) for length in range(len(parts), 0, -1))
    return next((text for text in texts if page.height(text, BRIEF_STYLE, width) <= height), "")


def _wording(grade: CountGrade) -> list[tuple[str, theme.Style]]:
    return [(grade.title, theme.HEADING), (grade.rule, RULE_STYLE), (grade.cause, theme.NOTE)]
