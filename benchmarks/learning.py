"""A simulation: how many decisions does a learner need, by the default drill and by random dealing?

The learner is a model, not a person:

- Each hand is filed under its chart cell, with long hands apart where they play differently.
- Untaught, they follow a folk rule: hit to 11 and soft 17, stand from 17, hit 12 to 16 only against
  7 to ace, double 10 and 11 against a lower card, split aces and eights, never surrender or insure.
- A correction is learnt with chance 0.7, and then has a half-life of two days. Using it on a
  later day multiplies the half-life by 3. A memory that has lapsed falls back on the folk rule,
  and is relearnt with twice the half-life that it had.
- They make 200 decisions a day. Their cost of errors is the expected loss a round, measured each
  morning before practice, on a fixed sample of real decisions.
"""

from collections import Counter
from random import Random
from statistics import median

from blackjack_gui.analysis import questions
from blackjack_gui.engine.hand import Action, Question
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.shoe import Shoe
from blackjack_gui.engine.table import Table
from blackjack_gui.trainer.grading import advise
from blackjack_gui.trainer.memory import reviewed
from blackjack_gui.trainer.pickers import AdaptivePicker
from blackjack_gui.trainer.standards import PrintedChart
from blackjack_gui.trainer.syllabus import Syllabus

A_DAY, TARGET, LEARNS, HALF_LIFE, GROWTH, SAVINGS = 200, 0.0005, 0.7, 2.0, 3.0, 2.0
ROUNDS, LEARNERS, FIRST_DAY, MOST_DAYS = 40_000, 15, 700_000, 400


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


class Learner:
    def __init__(self, chance):
        self.chance, self.memories = chance, {}  # fact -> half-life, day last used

    def recall(self, fact, day):
        half_life, last = self.memories.get(fact, (None, None))
        return 0.5 ** ((day - last) / half_life) if half_life else 0

    def answer(self, advice, day):
        fact = advice.cell, advice.best
        half_life, last = self.memories.get(fact, (HALF_LIFE, day))
        if self.chance.random() < self.recall(fact, day):
            self.memories[fact] = half_life * (GROWTH if day > last else 1), day
            return True
        right = advice.grade(folk_play(advice.situation)).verdict.correct
        if not right and self.chance.random() < LEARNS:
            self.memories[fact] = half_life * (SAVINGS if day > last else 1), day
        return right


def real_decisions(solved):
    table, found = Table(solved.rules, Shoe.for_rules(solved.rules, Random(0)), 10**12), []
    for _ in range(ROUNDS):
        table.deal(100)
        while now := table.situation:
            found.append(advise(PrintedChart(solved), now))
            table.play(found[-1].best)
    return found


def random_dealing(learner, day, sample):
    for advice in learner.chance.choices(sample, k=A_DAY):
        learner.answer(advice, day)


def default_drill(learner, day, syllabus, recalls):
    picker = AdaptivePicker(syllabus, recalls, day, learner.chance)
    for _ in range(A_DAY):
        cell = picker.pick()
        advice = advise(PrintedChart(syllabus.solved), syllabus.deal(cell, learner.chance))
        right = learner.answer(advice, day)
        picker.record(cell, right)
        recalls[cell, advice.answer] = reviewed(recalls.get((cell, advice.answer)), right, day)


def decisions_needed(seed, at_risk, practise, *arguments):
    learner = Learner(Random(seed))
    for days in range(MOST_DAYS):
        day = FIRST_DAY + days
        if sum(loss * (1 - learner.recall(fact, day)) for fact, loss in at_risk.items()) < TARGET:
            break
        practise(learner, day, *arguments)
    return days * A_DAY


def main():
    solved = questions.solve(Rules())
    sample, syllabus, at_risk = real_decisions(solved), Syllabus(solved), Counter()
    for advice in sample:
        at_risk[advice.cell, advice.best] += advice.grade(folk_play(advice.situation)).loss / ROUNDS
    seeds = range(LEARNERS)
    dealt = median(decisions_needed(seed, at_risk, random_dealing, sample) for seed in seeds)
    drilled = median(decisions_needed(seed, at_risk, default_drill, syllabus, {}) for seed in seeds)
    print(f"untaught, errors cost {at_risk.total():.2%} of the bet")
    print(f"decisions to get under {TARGET:.2%}, median of {LEARNERS} simulated learners:")
    print(f"random dealing {dealt:,}; default drill {drilled:,}; ratio {drilled / dealt:.2f}")


if __name__ == "__main__":
    main()
