"""A simulation: how many decisions does a learner need, by the default drill and by random dealing?

The learners are models, not people:

- Each hand is filed under its chart cell, with long hands apart where they play differently.
- Untaught, they follow a folk rule: hit to 11 and soft 17, stand from 17, hit 12 to 16 only against
  7 to ace, double 10 and 11 against a lower card, split aces and eights, never surrender or insure.
- A correction is learnt with chance 0.7, and then has a half-life of two days. Using it on a
  later day multiplies the half-life by 3. A memory that has lapsed falls back on the folk rule,
  and is relearnt with twice the half-life that it had.
- A second learner also keeps the rule that a correction quotes, as one more memory of the same
  kind. Recalling either gives the right play, so a rule serves every hand that it is quoted for.
- They make 200 decisions a day. Their cost of errors is the expected loss a round, measured each
  morning before practice, on a fixed sample of real decisions.
"""

from collections import Counter
from functools import cache
from math import prod
from random import Random
from statistics import median

from blackjack_gui.analysis import questions
from blackjack_gui.engine.dealing.shoe import Shoe
from blackjack_gui.engine.dealing.table import Table
from blackjack_gui.engine.hand import Action, Question
from blackjack_gui.engine.rules import Rules
from blackjack_gui.trainer.course.syllabus import Syllabus
from blackjack_gui.trainer.drills.pickers import AdaptivePicker
from blackjack_gui.trainer.grading.grades import advise
from blackjack_gui.trainer.grading.standards import PrintedChart
from blackjack_gui.trainer.reasons.explanations import explain
from blackjack_gui.trainer.record.memory import reviewed

A_DAY, TARGET, LEARNS, HALF_LIFE, GROWTH, SAVINGS = 200, 0.0005, 0.7, 2.0, 3.0, 2.0
ROUNDS, LEARNERS, FIRST_DAY, MOST_DAYS = 40_000, 9, 700_000, 400
ADVICE = {}  # for each hand, whatever its suits and order


def folk_play(now):
    hand, up = now.shape, 11 if now.up.value == 1 else now.up.value
    if now.question is not Question.PLAY:
        return Action.DECLINE
    if hand.pair in (1, 8) and Action.SPLIT in now.legal:
        return Action.SPLIT
    if hand.total in (10, 11) and up < hand.total and Action.DOUBLE in now.legal:
        return Action.DOUBLE
    hits = hand.total <= 17 if hand.soft else hand.total <= 11 or (hand.total <= 16 and up >= 7)
    return Action.HIT if hits else Action.STAND


def advice_for(solved, now):
    key = now.question, tuple(sorted(now.values)), now.up.value, now.legal, now.hands
    if key not in ADVICE:
        ADVICE[key] = advise(PrintedChart(solved), now)
    return ADVICE[key]


@cache
def folk_loss(advice):
    return advice.grade(folk_play(advice.situation)).loss


def cell_alone(advice):
    return ((advice.cell, advice.best),)


@cache
def cell_and_rule(advice):
    rule = explain(advice, folk_play(advice.situation)).rule
    return *cell_alone(advice), rule.lower().removeprefix("by the chart, ")


class Learner:
    def __init__(self, chance, facts_of):
        self.chance, self.facts_of = chance, facts_of
        self.memories = {}  # fact -> half-life, day last used

    def recall(self, fact, day):
        half_life, last = self.memories.get(fact, (None, None))
        return 0.5 ** ((day - last) / half_life) if half_life else 0

    def forgets(self, facts, day):
        return prod(1 - self.recall(fact, day) for fact in facts)

    def answer(self, advice, day):
        facts = self.facts_of(advice)
        recalled = [fact for fact in facts if self.chance.random() < self.recall(fact, day)]
        for fact in recalled:
            self.strengthen(fact, day, GROWTH)
        if recalled or not folk_loss(advice):
            return True
        if self.chance.random() < LEARNS:
            for fact in facts:
                self.strengthen(fact, day, SAVINGS)
        return False

    def strengthen(self, fact, day, factor):
        half_life, last = self.memories.get(fact, (HALF_LIFE, day))
        self.memories[fact] = half_life * (factor if day > last else 1), day


def real_decisions(solved):
    table, found = Table(solved.rules, Shoe.for_rules(solved.rules, Random(0)), 10**12), []
    for _ in range(ROUNDS):
        table.deal(100)
        while now := table.situation:
            found.append(advice_for(solved, now))
            table.play(found[-1].best)
    return found


def random_dealing(learner, day, sample):
    for advice in learner.chance.choices(sample, k=A_DAY):
        learner.answer(advice, day)


def default_drill(learner, day, syllabus, recalls):
    picker = AdaptivePicker(syllabus, recalls, day, learner.chance)
    for _ in range(A_DAY):
        cell = picker.pick()
        advice = advice_for(syllabus.solved, syllabus.deal(cell, learner.chance))
        right = learner.answer(advice, day)
        picker.record(cell, right)
        recalls[cell, advice.answer] = reviewed(recalls.get((cell, advice.answer)), right, day)


def decisions_needed(learner, at_risk, practise, *arguments):
    for days in range(MOST_DAYS):
        day = FIRST_DAY + days
        if sum(loss * learner.forgets(facts, day) for facts, loss in at_risk.items()) < TARGET:
            break
        practise(learner, day, *arguments)
    return days * A_DAY


def main():
    solved = questions.solve(Rules())
    sample, syllabus = real_decisions(solved), Syllabus(solved)
    losses = [folk_loss(advice) / ROUNDS for advice in sample]
    print(f"untaught, errors cost {sum(losses):.2%} of the bet")
    print(f"decisions to get under {TARGET:.2%}, median of {LEARNERS} simulated learners:")
    for name, facts_of in (("cells", cell_alone), ("cells and rules", cell_and_rule)):
        at_risk = Counter()
        for advice, loss in zip(sample, losses, strict=True):
            if loss:
                at_risk[facts_of(advice)] += loss
        dealt, drilled = (
            median(
                decisions_needed(Learner(Random(seed), facts_of), at_risk, *practice())
                for seed in range(LEARNERS)
            )
            for practice in (
                lambda: (random_dealing, sample),
                lambda: (default_drill, syllabus, {}),
            )
        )
        print(
            f"{name}: random dealing {dealt:,}; default drill {drilled:,} ({drilled / dealt:.0%})"
        )


if __name__ == "__main__":
    main()
