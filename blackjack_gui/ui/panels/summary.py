"""The end of a sitting, as a drill, a lesson and both exams show it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame

from ...counting.typed_numbers import count_text
from ...engine.money import money
from ...trainer.drills.summary import Missed, Score, Summary
from ...trainer.grading.standards import CountIndices
from ..art.cards import ASPECT
from ..dialogs.message import Answer, frame, put_answers
from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import button, captioned, empty_state
from ..shell import Dialog, Shell
from ..sprites import card_row
from ..style import theme
from ..style.theme import CAPTION_HEIGHT, GAP, LINE_HEIGHT, MARGIN, TIGHT
from ..style.words import cost_words, counted

WIDTH = 840
_SCORE_HEIGHT, _MISS_HEIGHT, _CARDS_WIDTH, _COST_WIDTH, _TURN_WIDTH = 56, 54, 96, 110, 84
_DUE_HEIGHT = CAPTION_HEIGHT + TIGHT + LINE_HEIGHT
_MISSES_A_PAGE = 4  # as many as the smallest window has room for
_MOST_NAMED = 6


class MissList(NamedTuple):
    """What a summary lists below its score."""

    caption: str
    misses: Sequence[Callable[[Page, Box], None]]  # each draws its own line
    noun: str  # for one of those that are due
    due: Sequence[str]


class ScorePanel:
    """Keeps its page of the misses, so each summary needs a new one."""

    def __init__(self, score: Score, listing: MissList, remark: str = "") -> None:
        self._summary, self._listing, self._remark, self._page = score, listing, remark, 0

    @property
    def height(self) -> float:
        rows = min(_MISSES_A_PAGE, max(1, len(self._listing.misses)))
        listed = LINE_HEIGHT + TIGHT + rows * (_MISS_HEIGHT + TIGHT)
        return _SCORE_HEIGHT + listed + _DUE_HEIGHT + 2 * GAP

    def lay_out(self, page: Page, box: Box) -> None:
        score, box = box.cut_top(_SCORE_HEIGHT, GAP)
        due, box = box.cut_bottom(_DUE_HEIGHT, GAP)
        self._score(page, score)
        self._misses(page, box)
        _put_due(page, captioned(page, due, "Due tomorrow"), self._listing)

    def _score(self, page: Page, box: Box) -> None:
        summary = self._summary
        colour = theme.GOOD if summary.passed else theme.BAD
        if summary.answered:
            style = theme.FIGURE.tinted(theme.TEXT if summary.pass_mark is None else colour)
            box = box.cut_left(page.text(box, f"{summary.percent}%", style).w, MARGIN)[1]
        first, second = box.centred(h=2 * CAPTION_HEIGHT + TIGHT).rows(2)
        needed = f"A pass takes {summary.pass_mark:.0%}." if summary.pass_mark else ""
        remark = f"{needed} {self._remark}".strip()
        score = f"{summary.right:,} of {counted(summary.answered, 'answer')} right"
        score += f", and {summary.hinted:,} with a hint" if summary.hinted else ""
        page.text(first if remark else box, score, theme.BUTTON)
        page.text(second, remark, theme.NOTE)

    def _misses(self, page: Page, box: Box) -> None:
        missed = self._listing.misses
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
        page.text(top, f"{self._listing.caption}{place}".upper(), theme.CAPTION)
        if pages > 1:
            self._turners(page, top.cut_right(2 * _TURN_WIDTH + TIGHT)[0], pages)
        shown = missed[self._page * _MISSES_A_PAGE :][:_MISSES_A_PAGE]
        for put_miss, line in zip(shown, box.lines(_MISS_HEIGHT, TIGHT), strict=False):
            page.plate(line, theme.SUNKEN, theme.RADIUS)
            put_miss(page, line.inset(GAP, theme.SNUG))

    def _turners(self, page: Page, box: Box, pages: int) -> None:
        ways = (("Previous", -1, pygame.K_PAGEUP, "first"), ("Next", 1, pygame.K_PAGEDOWN, "last"))
        for (label, step, key, end), each in zip(ways, box.columns(2, TIGHT), strict=True):
            why_not = None if 0 <= self._page + step < pages else f"This is the {end} page"
            turn = partial(self._turn, step)
            control = Control(f"misses:{label}", each, turn, why_not, keys=(key,))
            button(page, control, label, style=theme.SMALL_STRONG)

    def _turn(self, step: int) -> None:
        self._page += step


def summary_panel(summary: Summary, remark: str = "") -> ScorePanel:
    misses = [partial(_put_miss, miss) for miss in summary.missed]
    due = [cell.short for cell in summary.due]
    bet = f" at {money(summary.bet)} a hand" if summary.bet else ""
    listing = MissList(f"What you missed{bet}, dearest first", misses, "hand", due)
    return ScorePanel(summary, listing, remark)


class SummaryDialog(Dialog):
    def __init__(self, shell: Shell, title: str, summary: Summary, *answers: Answer) -> None:
        super().__init__(shell)
        self.title, self._panel, self._answers = title, summary_panel(summary), answers

    def lay_out(self, page: Page) -> None:
        height = self._panel.height + theme.ANSWER_HEIGHT + MARGIN
        box = frame(page, self.title, WIDTH, height)
        self._panel.lay_out(page, put_answers(page, self, box, self._answers))


def _put_miss(miss: Missed, page: Page, box: Box) -> None:
    grade, now = miss.grade, miss.grade.advice.situation
    cards, box = box.cut_left(_CARDS_WIDTH)
    against, box = box.cut_left(CAPTION_HEIGHT)
    up, box = box.cut_left(box.h / ASPECT, MARGIN)
    needed = len(now.cards) * (up.w + TIGHT) - TIGHT
    card_row(page, cards.cut_right(min(cards.w, needed))[0], list(now.cards))
    page.text(against, "v", theme.SMALL, "centre")
    card_row(page, up, [now.up])
    first, second = box.rows(2)
    cost, first = first.cut_right(_COST_WIDTH, GAP)
    name = "Even money" if grade.advice.is_even_money else grade.advice.cell.short
    if isinstance(standard := grade.advice.standard, CountIndices):
        name += f" at {count_text(standard.reading.count)}"
    again = f" (missed {miss.times} times)" if miss.times > 1 else ""
    page.text(first, f"{name}: {grade.advice.best}, not {grade.chosen}{again}", theme.STRONG)
    page.text(cost, f"costs {cost_words(miss.cost)}", theme.SMALL_STRONG.tinted(theme.BAD), "right")
    page.text(second, miss.rule, theme.NOTE.tinted(theme.GOLD))


def _put_due(page: Page, box: Box, listing: MissList) -> None:
    if not (due := listing.due):
        page.text(box, "Nothing yet: what you have practised should last.", theme.BODY)
        return
    wordings = []
    for named in range(min(len(due), _MOST_NAMED), 0, -1):
        rest = f" and {len(due) - named:,} more" if len(due) > named else ""
        names = "  ·  ".join(due[:named])
        wordings.append(f"{counted(len(due), listing.noun)} to go over: {names}{rest}")
    page.text(box, page.best_fit(box.w, theme.BODY, *wordings), theme.BODY)
