"""Grades a decision by the value that it gives up, never by how the hand turns out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, lru_cache

from ...engine.cards import UPCARDS
from ...engine.hand import PLAYS, Action, Question, first_plays
from ...engine.insurance import chance_of_a_ten, insurance_value, is_even_money
from ...engine.rules import Rules
from ...engine.settlement import Outcome
from ...engine.situation import Situation
from ...strategy.rows import INSURANCE, Cell
from ...strategy.solution import SolvedGame
from ..counting.readings import Reading
from .standards import CountIndices, PrintedChart, Standard

MISTAKE_FROM, BLUNDER_FROM = 0.02, 0.10  # of the bet
NO_INSURANCE = "N"  # what there is to learn of it, as `Dh` is of a cell
_TIE = 1e-12


class Verdict(StrEnum):
    RIGHT = "right"
    BETTER = "better"  # off the chart, but no worse for these very cards or at this count
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def correct(self) -> bool:
        return self in (Verdict.RIGHT, Verdict.BETTER)


@dataclass(frozen=True, eq=False)
class Advice:
    standard: Standard
    situation: Situation
    cell: Cell
    best: Action
    values: Mapping[Action, float]  # of the legal actions for these very cards, best first
    dealer: Mapping[Outcome, float]  # for insurance, only the chance of a blackjack
    at_count: Reading | None = None  # if the values are that count's, and the best is not

    @property
    def rules(self) -> Rules:
        return self.standard.solved.rules

    @property
    def answer(self) -> str:
        return answer_of(self.standard.solved, self.cell)

    @property
    def is_even_money(self) -> bool:
        return self.cell == INSURANCE and is_even_money(self.rules, self.situation.shape)

    @cached_property
    def by_chart(self) -> Action:
        """The printed chart's play, whatever the standard is."""
        return _best(PrintedChart(self.standard.solved), self.situation, self.values)

    @cached_property
    def unaffordable(self) -> Action | None:
        """The double or the split that would be best, if the player had the money for it."""
        now, rulebook = self.situation, self.standard.solved.chart.rulebook
        if now.question is not Question.PLAY or not self.standard.has_rows:
            return None
        staking = {Action.DOUBLE, Action.SPLIT}.intersection(
            rulebook.choices(now.shape, now.up.value)
        )
        if staking <= set(now.legal):
            return None
        best = self.standard.best_of(now, now.up.value, {*now.legal, *staking})
        return None if best in now.legal else best

    @cached_property
    def _by_count(self) -> "Advice | None":
        """The same advice with the values at a counter's count, where they favour another play."""
        call = self.standard.call
        if self.at_count or not (call and call.values):
            return None
        return replace(self, values=_ranked(call.values, self.situation), at_count=call.reading)

    @cached_property
    def strip(self) -> dict[int, Action] | None:
        """The play for this hand against each upcard, among the plays that are open to it."""
        if self.cell == INSURANCE or not self.standard.has_rows:
            return None
        now = self.situation
        withheld = set(first_plays(self.rules, now.shape, now.up.value)) - set(now.legal)
        if now.question is not Question.PLAY:
            withheld = set()
        strip = {}
        for up in UPCARDS:
            open_plays = set(first_plays(self.rules, now.shape, up)) - withheld
            strip[up] = self.standard.best_of(now, up, open_plays)
        return strip

    def grade(self, chosen: Action) -> "Grade":
        loss = max(0.0, self.values[self.best] - self.values[chosen])
        loss *= loss >= _TIE
        if chosen is self.best or self.standard.allows(self.situation, chosen, no_worse=not loss):
            return Grade(self, chosen, Verdict.RIGHT if chosen is self.best else Verdict.BETTER, 0)
        if (counted := self._by_count) and counted.values[chosen] >= counted.values[self.best]:
            return counted.grade(chosen)
        severity = Verdict.MISTAKE if loss < BLUNDER_FROM else Verdict.BLUNDER
        return Grade(self, chosen, Verdict.SLIP if loss < MISTAKE_FROM else severity, loss)


@dataclass(frozen=True)
class Grade:
    advice: Advice
    chosen: Action
    verdict: Verdict
    loss: float  # in initial bets
    made: bool = field(default=False, compare=False)  # if it is known to have been played for money

    @property
    def cost(self) -> float:
        """The average loss in cents."""
        return self.loss * self.advice.situation.bet


def answer_of(solved: SolvedGame, cell: Cell) -> str:
    return NO_INSURANCE if cell == INSURANCE else solved.chart.answer(cell)


@lru_cache(maxsize=4)  # the window asks again in every frame
def advise(standard: Standard, now: Situation) -> Advice:
    chart = standard.solved.chart
    if now.question is Question.INSURANCE:
        cell, (values, dealer) = INSURANCE, _insurance_values(standard, now)
    else:
        open_plays = now.legal if now.question is Question.PLAY else PLAYS
        cell = chart.cell_asked(now.shape, now.up.value, open_plays)
        values, dealer = _play_values(standard, now)
    if isinstance(standard, CountIndices):
        values = dict(standard.play.values)
    ranked = _ranked(values, now)
    return Advice(standard, now, cell, _best(standard, now, ranked), ranked, dealer)


def _ranked(values: Mapping[Action, float], now: Situation) -> dict[Action, float]:
    return {a: values[a] for a in sorted(now.legal, key=lambda a: -round(values[a], 12))}


def _best(standard: Standard, now: Situation, values: Mapping[Action, float]) -> Action:
    if now.question is Question.INSURANCE:
        return Action.INSURE if standard.insures(values.get(Action.INSURE, 0)) else Action.DECLINE
    if now.question is Question.EARLY_SURRENDER:
        first = standard.best_of(now, now.up.value, PLAYS)
        return Action.SURRENDER if first is Action.SURRENDER else Action.DECLINE
    return standard.best_of(now, now.up.value, now.legal)


def _insurance_values(
    standard: Standard, now: Situation
) -> tuple[dict[Action, float], Mapping[Outcome, float]]:
    chance = chance_of_a_ten(standard.shoe_for_insurance(now).unseen(standard.solved.rules))
    values = {Action.DECLINE: 0.0, Action.INSURE: insurance_value(chance)}
    return values, {Outcome.BLACKJACK: chance}


def _play_values(
    standard: Standard, now: Situation
) -> tuple[dict[Action, float], Mapping[Outcome, float]]:
    rules, up = standard.solved.rules, now.up.value
    hand = standard.values_of(now, up)
    if Action.SURRENDER in now.legal:
        hand = hand.at_first_decision(rules, now.shape, up)
    else:
        hand = hand.after_check(rules, up)
    playing_on = max(v for action, v in hand.plays.items() if action is not Action.SURRENDER)
    return {**hand.plays, Action.DECLINE: playing_on}, hand.dealer
