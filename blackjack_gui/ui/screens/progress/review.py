"""Past rounds, decision by decision."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame

from ....analysis.jobs import Job, SolveJob
from ....engine.money import money
from ....play.review import Review
from ... import theme
from ...feedback import put_advice
from ...felt.action_bar import put_actions, table_screen
from ...felt.cloth import put_labels, put_table
from ...felt.layout import Felt
from ...felt.pieces import put_pieces
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PRIMARY, button, empty_state, panel
from ...shell import Scene, Shell
from ...theme import GAP


class ReviewScreen(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.review: Review | None = None

    def enter(self) -> None:
        last = self.game.store.history.last_round_id()
        self.review = Review(self.game.coach, last) if last else None

    def wanted(self) -> Sequence[Job[Any]]:
        return [SolveJob(self.review.round.rules)] if self.review else []

    def lay_out(self, page: Page, box: Box) -> None:
        if not (review := self.review):
            empty_state(
                page,
                panel(page, box),
                "Rounds that you play at the table are kept here, to step through and to retry.",
            )
            return
        area, bar, side = table_screen(box)
        felt, (view, decision) = Felt(area, bets=False), review.moment
        put_table(page, felt, view)
        put_pieces(page, felt, view)
        put_labels(page, felt, view)
        when, style = time.localtime(review.round.at), theme.SMALL.tinted(theme.TEXT)
        lines = Box(felt.shoe.right - 120, felt.shoe.y, 120, 66).rows(3)
        page.text(lines[0], f"Round {review.round.id:,}", theme.BUTTON.tinted(theme.GOLD), "right")
        page.text(lines[1], time.strftime("%d %b, %H:%M", when).lstrip("0"), style, "right")
        page.text(lines[2], f"Step {review.place + 1} of {len(review.moments)}", style, "right")
        inside = panel(page, side)
        if decision and review.hidden:
            now = decision.situation
            put_actions(
                page,
                bar,
                now.question,
                lambda a: None if a in now.legal else "That was not allowed",
                review.answer,
            )
            empty_state(page, inside, "What is the play? The answer stays hidden until you choose.")
            return
        self._steps(page, bar, review)
        if grade := review.grade:
            retry, inside = inside.cut_bottom(theme.CONTROL_HEIGHT, GAP)
            put_advice(page, inside, grade.advice, grade)
            button(
                page, Control("retry", retry, review.retry, keys=CONFIRM), "Try it again", PRIMARY
            )
        else:
            result = (
                f"The round ended {money(review.round.net, signed=True)}. "
                f"{review.round.rules.summary()}"
            )
            empty_state(
                page, inside, "Working out the strategy for that table…" if decision else result
            )

    def _steps(self, page: Page, box: Box, review: Review) -> None:
        boxes = box.columns([1.6, 1, 1, 1.6], GAP)
        moves = (
            ("Retry an earlier mistake", -1, pygame.K_PAGEUP, review.has_error, review.go_to_error),
            ("← Back", -1, pygame.K_LEFT, review.can_step, review.step),
            ("Forward →", 1, pygame.K_RIGHT, review.can_step, review.step),
            ("Retry a later mistake", 1, pygame.K_PAGEDOWN, review.has_error, review.go_to_error),
        )
        for (label, way, key, possible, move), each in zip(moves, boxes, strict=True):
            why_not = (
                None if possible(way) else f"There is nothing {'later' if way > 0 else 'earlier'}"
            )
            button(page, Control(label, each, partial(move, way), why_not, keys=(key,)), label)
