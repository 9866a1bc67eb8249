"""The score and the misses that end a drill, a lesson or an exam."""

from collections.abc import Sequence
from functools import partial
from math import ceil

import pygame

from ...engine.money import money
from ...engine.plurals import counted
from ...trainer.drills.summary import Missed, Summary
from ..art.medal import medal
from ..dialogs.message import Answer, frame, put_answers
from ..felt.exhibits import put_thumbnail
from ..kit.box import Box
from ..kit.marks import Control, Picture
from ..kit.page import Page
from ..kit.widgets import button, captioned, empty_state
from ..shell import Dialog, Shell
from ..style import theme
from ..style.theme import CAPTION_HEIGHT, GAP, LINE_HEIGHT, MARGIN, TIGHT
from ..style.words import capitalised, cost_words
from .past_plays import open_past_play, put_chevron

WIDTH = 840
_SCORE_HEIGHT, _MISS_HEIGHT, _THUMB_WIDTH, _TURN_WIDTH = 56, 54, 146, 84
_DUE_HEIGHT = CAPTION_HEIGHT + TIGHT + LINE_HEIGHT
_MISSES_A_PAGE = 4  # as many as the smallest window has room for
_MOST_NAMED = 6


class ScorePanel:
    """The panel remembers its page of the misses, so each summary needs a new one."""

    def __init__(
        self, shell: Shell, summary: Summary, remark: str = "", *, medal: bool = False
    ) -> None:
        self._shell, self._medal = shell, medal
        self._summary, self._remark, self._page = summary, remark, 0

    @property
    def height(self) -> float:
        rows = min(_MISSES_A_PAGE, max(1, len(self._summary.missed)))
        listed = LINE_HEIGHT + TIGHT + rows * (_MISS_HEIGHT + TIGHT)
        return _SCORE_HEIGHT + listed + GAP + (_DUE_HEIGHT + GAP) * (self._summary.due is not None)

    def lay_out(self, page: Page, box: Box) -> None:
        score, box = box.cut_top(_SCORE_HEIGHT, GAP)
        self._put_score(page, score)
        if self._summary.due is not None:
            due, box = box.cut_bottom(_DUE_HEIGHT, GAP)
            _put_due(
                page, captioned(page, due, "Due tomorrow"), self._summary.due, self._summary.noun
            )
        self._put_misses(page, box)

    def _put_score(self, page: Page, box: Box) -> None:
        summary = self._summary
        if self._medal:
            place, box = box.cut_left(box.h, MARGIN)
            page.add(Picture(place, medal))
        colour = theme.GOOD if summary.passed else theme.BAD
        if summary.answered:
            style = theme.FIGURE.tinted(theme.TEXT if summary.pass_mark is None else colour)
            box = box.cut_left(page.text(box, f"{summary.percent}%", style).w, MARGIN)[1]
        first, second = box.centred(h=2 * CAPTION_HEIGHT + TIGHT).rows(2)
        needed = (
            f"A pass takes {summary.pass_mark:.0%}."
            if summary.pass_mark and not self._medal
            else ""
        )
        remark = f"{needed} {self._remark}".strip()
        score = f"{summary.right:,} of {counted(summary.answered, 'answer')} right"
        score += f", and {summary.hinted:,} with a hint" if summary.hinted else ""
        page.text(first if remark else box, score, theme.BUTTON)
        page.text(second, remark, theme.NOTE)

    def _put_misses(self, page: Page, box: Box) -> None:
        missed, bet = self._summary.missed, self._summary.bet
        if not missed:
            page.plate(box, theme.SUNKEN, theme.RADIUS)
            empty_state(
                page,
                box,
                "No mistake, but some hints." if self._summary.hinted else "Not one mistake.",
            )
            return
        top, box = box.cut_top(LINE_HEIGHT, TIGHT)
        pages = ceil(len(missed) / _MISSES_A_PAGE)
        place = f" · page {self._page + 1} of {pages}" if pages > 1 else ""
        stake = f" at {money(bet)} a hand, dearest first" if bet else ""
        page.text(top, f"What you missed{stake}{place}".upper(), theme.CAPTION)
        if pages > 1:
            self._put_page_buttons(page, top.cut_right(2 * _TURN_WIDTH + TIGHT)[0], pages)
        shown = missed[self._page * _MISSES_A_PAGE :][:_MISSES_A_PAGE]
        lines = box.lines(_MISS_HEIGHT, TIGHT)
        for number, (miss, line) in enumerate(zip(shown, lines, strict=False)):
            pointed_at = False
            if grade := miss.attempt.grade:
                press = partial(open_past_play, self._shell, grade)
                control = Control(f"miss:{number}", line, press, radius=theme.RADIUS)
                pointed_at = page.control(control)
            page.plate(line, theme.RAISED if pointed_at else theme.SUNKEN, theme.RADIUS)
            _put_miss(page, line.inset(GAP, theme.SNUG), miss)

    def _put_page_buttons(self, page: Page, box: Box, pages: int) -> None:
        ways = (("Previous", -1, pygame.K_PAGEUP, "first"), ("Next", 1, pygame.K_PAGEDOWN, "last"))
        for (label, step, key, end), each in zip(ways, box.columns(2, TIGHT), strict=True):
            why_not = None if 0 <= self._page + step < pages else f"This is the {end} page"
            turn = partial(self._turn, step)
            control = Control(f"misses:{label}", each, turn, why_not, keys=(key,))
            button(page, control, label, style=theme.SMALL_STRONG)

    def _turn(self, step: int) -> None:
        self._page += step


class SummaryDialog(Dialog):
    def __init__(self, shell: Shell, title: str, summary: Summary, *answers: Answer) -> None:
        super().__init__(shell)
        passed = summary.pass_mark is not None and summary.passed
        self.title, self._panel, self._answers = (
            title,
            ScorePanel(shell, summary, medal=passed),
            answers,
        )

    def lay_out(self, page: Page) -> None:
        height = self._panel.height + theme.ANSWER_HEIGHT + MARGIN
        box = frame(page, self.title, WIDTH, height)
        self._panel.lay_out(page, put_answers(page, self, box, self._answers))


def _put_miss(page: Page, box: Box, miss: Missed) -> None:
    attempt, question = miss.attempt, miss.attempt.question
    thumbnail, box = box.cut_left(_THUMB_WIDTH, MARGIN)
    put_thumbnail(page, thumbnail, question.exhibit)
    first, second = (put_chevron(page, box) if attempt.grade else box).rows(2)
    if miss.cost:
        cost = f"your error: {cost_words(miss.cost)}"
        taken = page.text(first, cost, theme.SMALL_STRONG.tinted(theme.BAD), "right")
        first = first.cut_right(taken.w, GAP)[1]
    did, right = question.verdict(attempt.given)
    again = f", missed {miss.times} times" if miss.times > 1 else ""
    words = f"{capitalised(question.asked)}{again}. {did} {right}"
    page.text(first, question.asked if question.asked == question.prompt else words, theme.STRONG)
    page.text(second, attempt.rule, theme.NOTE.tinted(theme.GOLD))


def _put_due(page: Page, box: Box, due: Sequence[str], noun: str) -> None:
    if not due:
        page.text(box, "Nothing yet: what you have practised should last.", theme.BODY)
        return
    wordings = []
    for named in range(min(len(due), _MOST_NAMED), 0, -1):
        rest = f" and {len(due) - named:,} more" if len(due) > named else ""
        names = "  ·  ".join(due[:named])
        wordings.append(f"{counted(len(due), noun)} to go over: {names}{rest}")
    page.text(box, page.best_fit(box.w, theme.BODY, *wordings), theme.BODY)
