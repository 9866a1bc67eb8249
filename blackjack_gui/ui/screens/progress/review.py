"""Replays past rounds decision by decision, and lets the player retry a mistake."""

import time
from functools import partial

import pygame

from ....engine.hand import Action
from ....engine.money import money
from ....presenters.progress.review import Review
from ....trainer.grading.offers import offer_of
from ....trainer.record.exercises import Exercise
from ....trainer.record.table_answers import bet_verdict
from ...felt.action_bar import put_actions, table_screen
from ...felt.cloth import ON_FELT, felt_for, put_labels, put_table
from ...felt.pieces import put_pieces
from ...felt.spots import put_insurance
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PRIMARY, button, empty_state, panel
from ...panels.feedback import put_advice
from ...shell import Shell
from ...spoken.rounds import Narrator
from ...style import theme
from ...style.theme import GAP
from ...style.words import cost_words


def put_review(page: Page, box: Box, shell: Shell, review: Review | None) -> None:
    if not review:
        about = "Rounds that you play at the table are kept here, to step through and to retry."
        empty_state(page, panel(page, box), about)
        return
    area, bar, side = table_screen(box)
    view, decision = review.moment
    felt = felt_for(area, view, bets=False)
    put_table(page, felt, view)
    with page.announced():
        page.describe(area, partial(Narrator().of_table, view))
    put_pieces(page, felt, view)
    put_labels(page, felt, view)
    for insured in view.insurance:
        put_insurance(page, felt, view, insured.spot)
    _put_heading(page, Box(felt.shoe.right - 120, felt.shoe.y, 120, 66), review)
    inside = panel(page, side)
    if decision and review.hidden:
        now = decision.situation

        def why_not(action: Action) -> str | None:
            return None if action in now.legal else "That was not allowed"

        put_actions(page, bar, offer_of(decision.rules, now), why_not, review.answer)
        count = f"{decision.count.reading.working} " if decision.count else ""
        asked = "What is the play? The answer stays hidden until you choose."
        with page.announced():
            empty_state(page, inside, count + asked)
        return
    _put_step_buttons(page, bar, review)
    if grade := review.grade:
        retry, inside = inside.cut_bottom(theme.CONTROL_HEIGHT, GAP)
        put_advice(page, inside, shell, grade.advice, grade)
        button(page, Control("retry", retry, review.retry, keys=CONFIRM), "Try it again", PRIMARY)
    elif decision:
        empty_state(page, inside, "Working out the strategy for that table…")
    elif played := review.round:
        ended = f"The round ended {money(played.net, signed=True)}"
        result = f"{ended if played.wagered else 'You sat this round out'}."
        if bet := review.bet:
            result = f"{result} {_bet_verdict(bet)}"
        empty_state(page, inside, f"{result} The rules were {played.rules.summary()}.")
    else:
        empty_state(page, inside, "This round is stored too badly to be shown.")


def _bet_verdict(bet: Exercise) -> str:
    cost = f" That cost {cost_words(bet.paid)} on average." if bet.paid else ""
    return bet_verdict(bet) + cost


def _put_heading(page: Page, box: Box, review: Review) -> None:
    number, when, step = box.rows(3)
    page.text(number, f"Round {review.number:,}", theme.BUTTON.tinted(theme.GOLD), "right")
    if review.round:
        dated = time.strftime("%d %b, %H:%M", time.localtime(review.round.at)).lstrip("0")
        page.text(when, dated, ON_FELT, "right")
        page.text(step, f"Step {review.place + 1} of {len(review.moments)}", ON_FELT, "right")


def _put_step_buttons(page: Page, box: Box, review: Review) -> None:
    moves = (
        ("Retry an earlier mistake", -1, pygame.K_PAGEUP, review.has_error, review.go_to_error),
        ("← Back", -1, pygame.K_LEFT, review.can_step, review.step),
        ("Forward →", 1, pygame.K_RIGHT, review.can_step, review.step),
        ("Retry a later mistake", 1, pygame.K_PAGEDOWN, review.has_error, review.go_to_error),
    )
    boxes = box.columns([1.6, 1, 1, 1.6], GAP)
    for (label, way, key, possible, move), each in zip(moves, boxes, strict=True):
        why_not = None if possible(way) else f"There is nothing {'later' if way > 0 else 'earlier'}"
        button(page, Control(label, each, partial(move, way), why_not, keys=(key,)), label)
