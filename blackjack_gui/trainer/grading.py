"""Grades a decision by the value that it gives up, never by how the hand turns out."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from ..engine.hand import PLAYS, Action, Question
from ..engine.settlement import INSURANCE_PAYS, Outcome
from ..engine.situation import Situation
from ..strategy.rows import INSURANCE, Cell
from ..strategy.solution import SolvedGame
from ..strategy.values import HandValues

MISTAKE_FROM, BLUNDER_FROM = 0.02, 0.10  # of the bet
_TIE = 1e-12


class Standard(StrEnum):
    """What a play is held to."""

    CHART = "chart"
    EXACT = "exact"


class Verdict(StrEnum):
    RIGHT = "right"
    BETTER = "better"  # off the chart, but no worse for these very cards
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def correct(self) -> bool:
        return self in (Verdict.RIGHT, Verdict.BETTER)


@dataclass(frozen=True, eq=False)
class Advice:
    solved: SolvedGame
    situation: Situation
    cell: Cell
    best: Action
    values: Mapping[Action, float]  # of the legal actions for these very cards, best first
    dealer: Mapping[Outcome, float]

    @property
    def answer(self) -> str:
        return answer_of(self.solved, self.cell)

    def grade(self, chosen: Action) -> "Grade":
        loss = max(0.0, self.values[self.best] - self.values[chosen])
        if loss < _TIE:
            return Grade(self, chosen, Verdict.RIGHT if chosen is self.best else Verdict.BETTER, 0)
        grave = Verdict.MISTAKE if loss < BLUNDER_FROM else Verdict.BLUNDER
        return Grade(self, chosen, Verdict.SLIP if loss < MISTAKE_FROM else grave, loss)


@dataclass(frozen=True)
class Grade:
    advice: Advice
    chosen: Action
    verdict: Verdict
    loss: float  # in initial bets

    @property
    def cost(self) -> float:
        """In cents, on average."""
        return self.loss * self.advice.situation.bet


def answer_of(solved: SolvedGame, cell: Cell) -> str:
    return "N" if cell == INSURANCE else solved.chart.answer(cell)


@lru_cache(maxsize=4)  # the window asks again in every frame
def advise(solved: SolvedGame, now: Situation, standard: Standard = Standard.CHART) -> Advice:
    chart, up = solved.chart, now.up.value
    values, dealer = legal_values(solved, now, solved.exact.values_of(now.values, up))
    cell = chart.printed(chart.cell_of(now.shape, up))
    if now.question is Question.INSURANCE:
        cell, by_chart = INSURANCE, Action.DECLINE
    elif now.question is Question.EARLY_SURRENDER:
        first = chart.play(now.shape, up, PLAYS)
        by_chart = first if first is Action.SURRENDER else Action.DECLINE
    else:
        by_chart = chart.play(now.shape, up, now.legal)
    best = by_chart if standard is Standard.CHART else next(iter(values))
    return Advice(solved, now, cell, best, values, dealer)


def legal_values(
    solved: SolvedGame, now: Situation, hand: HandValues
) -> tuple[dict[Action, float], Mapping[Outcome, float]]:
    """The values of what can be done now, best first, and the dealer's chances."""
    if now.question is Question.INSURANCE:
        wins = hand.dealer[Outcome.BLACKJACK]
        values = {Action.DECLINE: 0.0, Action.INSURE: (INSURANCE_PAYS * wins - (1 - wins)) / 2}
    else:
        if Action.SURRENDER in now.legal:
            hand = hand.at_first_decision(solved.rules, now.shape, now.up.value)
        else:
            hand = hand.after_check(solved.rules, now.up.value)
        playing_on = max(v for action, v in hand.plays.items() if action is not Action.SURRENDER)
        values = {**hand.plays, Action.DECLINE: playing_on}
    ranked = sorted(now.legal, key=lambda action: -round(values[action], 12))
    return {action: values[action] for action in ranked}, hand.dealer
