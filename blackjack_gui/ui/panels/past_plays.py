"""A list of past plays, and the dialog that opens one: its cards and its correction."""

from collections.abc import Iterable, Sequence
from functools import partial

from ...counting.typed_numbers import count_text
from ...engine.cards import Card
from ...engine.hand import Action
from ...strategy.rows import INSURANCE
from ...trainer.counting.count_grades import CountGrade
from ...trainer.counting.skills import CountingSkill
from ...trainer.grading.grades import Grade
from ...trainer.grading.standards import CountIndices
from ...trainer.reasons.verdicts import done, to_do
from ..art.cards import ASPECT
from ..dialogs.message import Answer, frame, put_answers
from ..kit.box import Box
from ..kit.marks import Control, Trace
from ..kit.page import Page
from ..kit.widgets import PRIMARY
from ..shell import Dialog, Shell
from ..sprites import card_row
from ..style import theme
from ..style.theme import GAP, MARGIN, PAD, TIGHT
from .feedback import advice_height, count_feedback_height, put_advice, put_count_feedback

_MARK_WIDTH, _CHEVRON = 22, 5
_CARDS_WIDTH, _WORDS_WIDTH, _CARD_HEIGHT, _LEAST_HEIGHT = 290, 390, 112, 320


class PastPlay(Dialog):
    def __init__(self, shell: Shell, grade: Grade | CountGrade) -> None:
        super().__init__(shell)
        self._grade = grade

    def lay_out(self, page: Page) -> None:
        grade, done_button = self._grade, [Answer("Done", look=PRIMARY)]
        buttons = theme.ANSWER_HEIGHT + MARGIN
        if isinstance(grade, CountGrade):
            title = "A past bet" if grade.skill is CountingSkill.BETS else "A past count"
            height = count_feedback_height(page, _WORDS_WIDTH, grade)
            box = frame(page, title, _WORDS_WIDTH, height + buttons)
            put_count_feedback(page, put_answers(page, self, box, done_button), grade)
            return
        advice, now = grade.advice, grade.advice.situation
        height = advice_height(page, _WORDS_WIDTH, self.shell, advice, grade) + buttons
        width = _CARDS_WIDTH + PAD + _WORDS_WIDTH
        box = frame(page, advice.cell.title, width, max(_LEAST_HEIGHT, height))
        felt, box = box.cut_left(_CARDS_WIDTH, PAD)
        page.plate(felt, theme.FELT_SHADE, theme.PANEL_RADIUS)
        dealer, own = felt.centred(h=_LEAST_HEIGHT).inset(MARGIN).rows(2, GAP)
        _put_cards(page, dealer, "The dealer showed", [now.up])
        _put_cards(page, own, "You had", now.cards)
        words = put_answers(page, self, box, done_button)
        put_advice(page, words, self.shell, advice, grade, bet_in_view=False)


def put_ticks(
    page: Page, box: Box, grades: Iterable[Grade | CountGrade], shell: Shell | None = None
) -> None:
    """List what was done, with a tick or a cross. Given a shell, a line opens when it is pressed.

    A right bet does not open, as its working would give a hidden count away.
    """
    lines, tab_stop = box.lines(theme.LINE_HEIGHT + theme.HAIR), True
    for number, (grade, line) in enumerate(zip(grades, lines, strict=False)):
        right = grade.correct if isinstance(grade, CountGrade) else grade.verdict.correct
        mark, words = line.cut_left(_MARK_WIDTH)
        if shell and not (right and isinstance(grade, CountGrade)):
            press = partial(open_past_play, shell, grade)
            control = Control(f"past:{number}", line.inset(-TIGHT, 0), press, tab_stop=tab_stop)
            control.radius, control.any_time, tab_stop = theme.SMALL_RADIUS, True, False
            if page.control(control):
                page.plate(control.box, theme.RAISED, theme.SMALL_RADIUS)
            words = put_chevron(page, words)
        sign, colour = ("✓", theme.GOOD) if right else ("×", theme.BAD)
        page.text(mark, sign, theme.BUTTON.tinted(colour))
        style = theme.QUIET if number else theme.BODY
        wordings = [grade.brief] if isinstance(grade, CountGrade) else _wordings(grade)
        page.text(words, page.best_fit(words.w, style, *wordings), style, elide=True)


def put_chevron(page: Page, box: Box) -> Box:
    """Mark a line as one that opens, and return the room left of the mark."""
    mark, box = box.cut_right(_CHEVRON, GAP)
    x, y = mark.x, mark.centre[1]
    page.add(Trace(((x, y - _CHEVRON), (mark.right, y), (x, y + _CHEVRON)), theme.MUTED, 2))
    return box


def open_past_play(shell: Shell, grade: Grade | CountGrade) -> None:
    shell.open(PastPlay(shell, grade))


def _wordings(grade: Grade) -> list[str]:
    """Return words such as `You stood on hard 13 v 7`, the fullest first."""
    advice, did = grade.advice, done(grade.advice, grade.chosen)
    at, hand = "", advice.cell.short[0].lower() + advice.cell.short[1:]
    if isinstance(advice.standard, CountIndices) and not grade.verdict.correct:
        at = f" at {count_text(advice.standard.reading.count)}"
    if not (grade.made or grade.verdict.correct):  # the trainer stopped it
        did = f"tried to {to_do(advice, grade.chosen)}"
    if advice.cell == INSURANCE:
        return [f"You {did}{at}", f"You {did}"]
    joint = {Action.STAND: " on", Action.DECLINE: " with"}.get(grade.chosen, "")
    whole, short = f"You {did}{joint} {hand}", hand.replace("hard ", "")
    return [f"{whole}{at}", f"You {did}{joint} {short}{at}", whole, f"You {did}: {short}"]


def _put_cards(page: Page, box: Box, caption: str, cards: Sequence[Card]) -> None:
    line, box = box.cut_top(theme.CAPTION_HEIGHT, TIGHT)
    page.text(line, caption.upper(), theme.CAPTION, "centre")
    width = len(cards) * (_CARD_HEIGHT / ASPECT + TIGHT) - TIGHT
    card_row(page, box.centred(width, _CARD_HEIGHT), list(cards))
