"""Writes the record, and has the trainer count each entry in the same transaction."""

import logging
from collections.abc import Callable
from dataclasses import fields, replace

from ..counting.count import Count
from ..engine.hand import Action
from ..engine.rules import Rules
from ..storage.history.decoding import GARBLED
from ..storage.history.history import History
from ..storage.history.tallies import needs_recount, stored_tallies
from ..strategy.solution import SolvedGame
from ..trainer.counting.skills import CountingSkill
from ..trainer.grading.grades import Advice, Grade, advise
from ..trainer.grading.index_plays import CountStudy
from ..trainer.grading.standards import standard_for
from ..trainer.record.decisions import Decision, PlayedRound
from ..trainer.record.exercises import Exercise
from ..trainer.record.tallies import Tallies

_log = logging.getLogger(__name__)


class Recorder:
    def __init__(self, history: History) -> None:
        self.history, self.tallies = history, stored_tallies(history)
        self.unsolved = history.unsolved_rules()  # what is stored under these waits for the solver
        self.unstudied: set[Count] = set()  # and with these counts, for their indices
        if needs_recount(history):
            self.rebuild_tallies()

    def coming_bets(self, bankroll_id: int) -> list[Exercise]:
        """Return the bets since the last round ended. To leave a shoe is one that deals nothing."""
        coming = self.history.last_round_id() + 1
        bets = self.history.table_exercises((CountingSkill.BETS,), coming, coming)
        return [bet for bet in bets if bet.bankroll_id == bankroll_id]

    def await_solve(self, rules: Rules) -> None:
        if rules not in self.unsolved:
            self.unsolved.append(rules)

    def add_decision(self, decision: Decision, advice: Advice | None) -> None:
        """Store a decision. One without advice is graded later, by `catch_up`."""
        with self.history.transaction():
            if advice:
                decision = decision.marked(advice)
                self.tallies.count_decision(decision)
            else:
                self.await_solve(decision.rules)
            self.history.add_decision(decision)

    def add_play(self, round_id: int, step: int, played: Action, advice: Advice | None) -> None:
        """Store the final play after the trainer stopped the first answer. Just after a restart
        there may be no advice yet, but that answer's own loss is known."""
        with self.history.transaction():
            for number, stopped in self.history.decisions_of(round_id).items():
                if stopped.step == step:
                    loss = stopped.mark.loss if stopped.mark and played is stopped.chosen else 0
                    cost = (advice.grade(played).loss if advice else loss) * stopped.situation.bet
                    decision = replace(stopped, played=played, paid=cost)
                    self.history.replace_decision(number, decision)
                    self.tallies.count_cost(decision)

    def add_round(self, played: PlayedRound) -> None:
        with self.history.transaction():
            self.history.add_round(played)
            self.tallies.count_round(played)

    def add_exercise(self, exercise: Exercise) -> None:
        with self.history.transaction():
            self.history.add_exercise(exercise)
            self.tallies.count_exercise(exercise)

    def catch_up(
        self, solved: SolvedGame, studied: Callable[[Count], CountStudy | None]
    ) -> list[tuple[Decision, Grade]]:
        """Mark the decisions that were made before these rules, or their indices, were known."""
        graded = []
        self.unstudied = {count for count in self.unstudied if count.rules != solved.rules}
        with self.history.transaction():
            self.history.set_edge(solved.rules, solved.edge_percent)
            for number, waiting in self.history.unmarked(solved.rules).items():
                call, now, study = waiting.count, waiting.situation, None
                if call and call.is_pending and not (study := studied(call.reading.method)):
                    self.unstudied.add(call.reading.method)
                    continue
                try:
                    call = call.settled(study, solved.chart, now) if call and study else call
                    advice = advise(standard_for(waiting.standard, solved, call), now)
                    decision = replace(waiting, count=call).marked(advice)
                except (*GARBLED, StopIteration) as error:  # no such hand can arise
                    _log.warning("Decision %s cannot be graded: %r", number, error)
                    continue
                self.history.replace_decision(number, decision)
                self.tallies.count_decision(decision)
                graded.append((decision, advice.grade(decision.chosen)))
        self.unsolved = [rules for rules in self.unsolved if rules != solved.rules]
        return graded

    def rebuild_tallies(self) -> None:
        counted = count_record(self.history)
        with self.history.transaction():
            self.history.clear_tallies()
            for tally in fields(Tallies):
                getattr(self.tallies, tally.name).update(getattr(counted, tally.name))


def count_record(history: History) -> Tallies:
    tallies = Tallies()
    for decision in history.marked_decisions():
        tallies.count_decision(decision)
    for played in history.rounds():
        tallies.count_round(played)
    for exercise in history.exercises():
        tallies.count_exercise(exercise)
    return tallies
