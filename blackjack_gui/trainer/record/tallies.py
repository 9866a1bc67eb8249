"""Running totals of the record, so that no screen has to read a long history.

Counting the whole record into empty tallies gives the same as counting it while it is made.
"""

from collections.abc import MutableMapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine.hand import Action
from ...engine.rules import Rules
from ..counting.skills import CountingSkill, Topic, index_topic
from ..grading.standards import StandardName
from .decisions import Decision, PlayedRound, Source, StoredGrade
from .exercises import Exercise
from .memory import Fact, Recall, reviewed

ROUNDS_A_BLOCK = 64
_LONGEST_ANSWER = 30_000  # milliseconds; a player who took longer was away
_LEAST_WEIGHT = 0.25  # of each new answer, in a cell's recent means


class Answers(NamedTuple):
    decisions: int = 0
    correct: int = 0
    unhinted: int = 0
    unhinted_correct: int = 0
    millis: int = 0  # of the unhinted

    @property
    def score(self) -> str:
        """The score in words: `7 of 9`. As in every score, answers given with help are left out."""
        return f"{self.unhinted_correct:,} of {self.unhinted:,}" if self.unhinted else "No score"

    def after(self, decision: Decision | Exercise, right: bool) -> "Answers":
        unhinted = not decision.hinted
        return Answers(
            self.decisions + 1,
            self.correct + right,
            self.unhinted + unhinted,
            self.unhinted_correct + (right and unhinted),
            self.millis + unhinted * min(decision.millis, _LONGEST_ANSWER),
        )


class Miss(NamedTuple):
    """A wrong play and the right one, which a retest must tell apart again."""

    best: Action
    chosen: Action


class CellRecord(NamedTuple):
    """The record of the unhinted answers in one cell."""

    seen: int = 0
    correct: int = 0
    recent_misses: float = 0
    recent_loss: float = 0  # in bets
    last_miss: Miss | None = None

    def after(self, mark: StoredGrade, chosen: Action) -> "CellRecord":
        right, weight = mark.verdict.correct, max(_LEAST_WEIGHT, 1 / (self.seen + 1))
        return CellRecord(
            self.seen + 1,
            self.correct + right,
            self.recent_misses + weight * ((not right) - self.recent_misses),
            self.recent_loss + weight * (mark.loss - self.recent_loss),
            self.last_miss if right else Miss(mark.best, chosen),
        )


class TopicRecord(NamedTuple):
    """The record of the unhinted answers on one counting topic."""

    seen: int = 0
    correct: int = 0
    recent_misses: float = 0
    recent_millis: float = 0
    best_millis: int = 0  # of the right answers, if there is one

    def after(self, skill: str, right: bool, millis: int) -> "TopicRecord":
        weight, best = max(_LEAST_WEIGHT, 1 / (self.seen + 1)), self.best_millis
        counted = millis if skill == CountingSkill.COUNTDOWN else min(millis, _LONGEST_ANSWER)
        return TopicRecord(
            self.seen + 1,
            self.correct + right,
            self.recent_misses + weight * ((not right) - self.recent_misses),
            self.recent_millis + weight * (counted - self.recent_millis),
            millis if right and (not self.correct or millis < best) else best,
        )


class Streak(NamedTuple):
    """A run of unhinted right answers."""

    now: int = 0
    best: int = 0

    def after(self, right: bool) -> "Streak":
        now = self.now + 1 if right else 0
        return Streak(now, max(now, self.best))


class Results(NamedTuple):
    """The totals of some rounds, in cents."""

    rounds: int = 0
    wagered: int = 0
    net: int = 0
    count_gain: float = 0

    def after(self, played: PlayedRound) -> "Results":
        return Results(
            self.rounds + 1,
            self.wagered + played.wagered,
            self.net + played.net,
            self.count_gain + played.count_gain,
        )


@dataclass(frozen=True)
class Tallies:
    """All the totals, perhaps kept on disk. Money is by bankroll; a block is a run of rounds."""

    totals: MutableMapping[Source, Answers] = field(default_factory=dict)
    days: MutableMapping[tuple[int, Source], Answers] = field(default_factory=dict)
    cells: MutableMapping[Fact, CellRecord] = field(default_factory=dict)
    recalls: MutableMapping[Fact, Recall] = field(default_factory=dict)
    streaks: MutableMapping[None, Streak] = field(default_factory=dict)
    mistakes: MutableMapping[int, float] = field(default_factory=dict)
    results: MutableMapping[tuple[int, Rules], Results] = field(default_factory=dict)
    blocks: MutableMapping[tuple[int, int, Rules], Results] = field(default_factory=dict)
    side_bets: MutableMapping[int, Results] = field(default_factory=dict)
    skills: MutableMapping[tuple[str, Source], Answers] = field(default_factory=dict)
    skill_days: MutableMapping[tuple[int, Source], Answers] = field(default_factory=dict)
    skill_costs: MutableMapping[tuple[int, str], float] = field(default_factory=dict)
    topics: MutableMapping[Topic, TopicRecord] = field(default_factory=dict)
    topic_recalls: MutableMapping[Topic, Recall] = field(default_factory=dict)

    @property
    def streak(self) -> Streak:
        return self.streaks.get(None, Streak())

    def count_decision(self, decision: Decision) -> None:
        """Tally a decision. Call this only once for it, when it is graded."""
        mark, source = decision.mark, decision.source
        assert mark
        right, fact, day = mark.verdict.correct, (mark.cell, mark.answer), (decision.day, source)
        self.totals[source] = self.totals.get(source, Answers()).after(decision, right)
        self.days[day] = self.days.get(day, Answers()).after(decision, right)
        self.count_cost(decision)
        if not decision.hinted:
            self.streaks[None] = self.streak.after(right)
        if decision.standard is StandardName.COUNT:  # it says nothing of how the chart is known
            kind = CountingSkill.INDICES, source
            self.skills[kind] = self.skills.get(kind, Answers()).after(decision, right)
            if (call := decision.count) and call.play:
                self._count_topic(index_topic(call.play.by, call.reading.count), decision, right)
        elif not decision.hinted:
            self.cells[fact] = self.cells.get(fact, CellRecord()).after(mark, decision.chosen)
            self.recalls[fact] = reviewed(self.recalls.get(fact), right, decision.day)

    def count_cost(self, decision: Decision) -> None:
        """A play that the trainer stopped has cost nothing until the player insists."""
        if not (decision.paid and decision.played and (bankroll := decision.bankroll_id)):
            return
        if decision.count and decision.count.is_count_error(decision.played):
            self._charge(bankroll, CountingSkill.INDICES, decision.paid)
        else:
            self.mistakes[bankroll] = self.mistakes.get(bankroll, 0) + decision.paid

    def count_exercise(self, exercise: Exercise) -> None:
        right, skill, source = exercise.correct, exercise.skill, exercise.source
        topic, kind, day = (skill, exercise.topic), (skill, source), (exercise.day, source)
        self.skills[kind] = self.skills.get(kind, Answers()).after(exercise, right)
        self.skill_days[day] = self.skill_days.get(day, Answers()).after(exercise, right)
        if exercise.paid and (bankroll := exercise.bankroll_id):
            self._charge(bankroll, skill, exercise.paid)
        self._count_topic(topic, exercise, right)

    def count_round(self, played: PlayedRound) -> None:
        game = played.bankroll_id, played.rules
        block = played.bankroll_id, played.id // ROUNDS_A_BLOCK, played.rules
        self.results[game] = self.results.get(game, Results()).after(played)
        self.blocks[block] = self.blocks.get(block, Results()).after(played)
        if wagers := played.side_wagers:
            rounds, wagered, net, _ = self.side_bets.get(played.bankroll_id, Results())
            staked, won = sum(w.stake for w in wagers), sum(w.net or 0 for w in wagers)
            self.side_bets[played.bankroll_id] = Results(rounds + 1, wagered + staked, net + won)

    def _count_topic(self, topic: Topic, answer: Decision | Exercise, right: bool) -> None:
        if not answer.hinted:
            record = self.topics.get(topic, TopicRecord())
            self.topics[topic] = record.after(topic[0], right, answer.millis)
            self.topic_recalls[topic] = reviewed(self.topic_recalls.get(topic), right, answer.day)

    def _charge(self, bankroll: int, skill: str, cents: float) -> None:
        self.skill_costs[bankroll, skill] = self.skill_costs.get((bankroll, skill), 0) + cents
