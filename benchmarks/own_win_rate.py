"""How often the margins of "Your own win rate" hold, for counters whose faults are known.

python benchmarks/own_win_rate.py [USERS]    300 by default, which takes about 40 minutes

Each user draws faults at random, and plays the real table with them for 350 to 1,000 rounds. What
is made of that record is set against a simulation of the faults that they really had.
"""

import sys
from collections import defaultdict, deque
from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import exp, floor, log
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from blackjack_gui.analysis.analyst import Analyst
from blackjack_gui.analysis.checks import Run
from blackjack_gui.analysis.faults import faulty_winnings
from blackjack_gui.analysis.planning_jobs import CountJob
from blackjack_gui.analysis.worker import WorkerReply
from blackjack_gui.counting.faults import Faults, WrongBet
from blackjack_gui.counting.index_plays.indices import NO_INDICES
from blackjack_gui.counting.price import Price
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.engine.money import dollars
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.venue import Venue
from blackjack_gui.play.application import Application
from blackjack_gui.play.counting_record import counting_record
from blackjack_gui.play.table.counter import pending_call
from blackjack_gui.storage.settings.values import Mode, Settings
from blackjack_gui.storage.store import Store
from blackjack_gui.trainer.counting.skills import CountingSkill
from blackjack_gui.trainer.grading.index_plays import ruling_at
from blackjack_gui.trainer.record.decisions import Source
from blackjack_gui.trainer.record.exercises import Exercise
from blackjack_gui.trainer.record.own_faults import own_faults
from blackjack_gui.trainer.record.own_win_rate import OwnWinRate, is_enough

ROUNDS = 2_000_000  # of each simulation, which is half of the window's
BETS, UNIT = (1, 2, 4, 8, 12), dollars(5)
SETTINGS = Settings(counting=True, mode=Mode.AFTER, starting_bankroll=100_000).with_ramp(
    parse_ramp("0=1,1=2,2=4,3=8,4=12")
)


class User(NamedTuple):
    faults: Faults  # but for the chart's cost, which follows from `careless`
    careless: float  # takes the second best play with this chance × exp(−what it loses ÷ 0.25)
    rounds: int
    asked_every: int

    @classmethod
    def drawn(cls, chance):
        def between(least, most):
            return exp(chance.uniform(log(least), log(most)))

        lower, least, higher = (between(0.005, 0.2) for _ in range(3))
        wrong = [WrongBet(right, 1, least) for right in BETS[1:]]
        for low, high in pairwise(BETS):
            wrong += [WrongBet(high, low, lower), WrongBet(low, high, higher)]
        slips = between(0.1, 1.5), chance.uniform(1, 1.8)
        tray = chance.gauss(0, 0.15), chance.uniform(0.15, 0.5)
        faults = Faults(*slips, *tray, tuple(wrong), missed_index_share=between(0.05, 0.6))
        return cls(
            faults, between(0.01, 0.25), chance.randint(350, 1000), chance.choice((3, 5, 10))
        )


@cache
def last_answer(job):
    return deque(job.run(), maxlen=1)[0]


class InProcessLink:
    alive, jobs = True, ()

    def send(self, jobs):
        self.jobs = jobs

    def receive(self):
        answers = [WorkerReply(job, last_answer(job)) for job in self.jobs]
        return [*answers, *(WorkerReply(job, done=True) for job in self.jobs)]

    def close(self):
        pass


def play_round(game, user, chance, slipped):
    """Bet and play by a count that is so far off. Return what a `careless` of 1 would lose."""

    def off(counted):
        reading = counted.reading
        return replace(counted, reading=replace(reading, running=reading.running + slipped))

    sitting, faults, at_stake = game.sitting, user.faults, 0
    (bet,) = off(game.play.bet_advice).best()
    wrong = [each for each in faults.wrong_bets if each.right * UNIT == bet]
    chances = [each.chance for each in wrong]
    bets = [bet, *(each.made * UNIT for each in wrong)]
    sitting.bets.set_all(chance.choices(bets, [1 - sum(chances), *chances])[0], 1)
    game.play.deal()
    while now := sitting.table.situation:
        call = off(pending_call(sitting, game.settings))
        advice = game.play.coach.advice(sitting.rules, now, call)
        play, by_chart = advice.best, ruling_at(0, NO_INDICES, game.solved.chart, now).action
        if play is not by_chart:
            play = by_chart if chance.random() < faults.missed_index_share else play
        elif others := [each for each in advice.values if each is not play]:
            loss = advice.grade(others[0]).loss
            at_stake += loss * exp(-loss / 0.25)
            play = others[0] if chance.random() < user.careless * exp(-loss / 0.25) else play
        game.play.choose(play)
    sitting.take_steps()
    return at_stake


def play(game, user, chance):
    """A slip lasts until a check or the shuffle. Return `play_round`'s mean."""
    faults, table, slipped, at_stake = user.faults, game.sitting.table, 0, 0
    for _ in range(user.rounds):
        slipped *= bool(before := len(table.seen))
        if game.play.checks.due:
            game.play.checks.say_count(game.play.bet_advice.reading.running + slipped)
            slipped = 0
        at_stake += play_round(game, user, chance, slipped)
        if chance.random() < faults.slips_per_deck * (len(table.seen) - before) / 52:
            size = 1 + floor(log(1 - chance.random()) / log(1 - 1 / faults.slip_size))
            slipped += chance.choice((-size, size))
    return at_stake / user.rounds


def tray_answers(faults, chance):
    for _ in range(chance.randint(20, 60)):
        said = round(2 * chance.gauss(3 + faults.tray_bias, faults.tray_deviation)) / 2
        texts = "", "", "3", f"{said:g}"
        yield Exercise(0, 0, Source.DRILL, CountingSkill.TRAY, *texts, said == 3, hinted=False)


def recorded(seed):
    """Return a user, their counter, their record and the mean of `play_round`."""
    user = User.drawn(chance := Random(seed))
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        store.save_settings(replace(SETTINGS, ask_count_every=user.asked_every))
        game = Application(store, Analyst(InProcessLink, lambda: 0), seed)
        for _ in range(3):
            game.update()
        at_stake = play(game, user, chance)
        record = counting_record(store.history, game.settings, game.sitting.rules)
        record = record._replace(trays=[*tray_answers(user.faults, chance)])
        found = own_faults(record, SETTINGS.count_setup, game.venue, game.solved.chart)
        counter = game.counter
        game.close()
    return user, counter, found, at_stake


def priced(counter, faults, at_margin, seed):
    asked = Rules(), counter, SETTINGS.count_setup.ramp, faults
    return deque(faulty_winnings(*asked, Run(rounds=ROUNDS, seed=seed), at_margin), maxlen=1)[0]


def report(users):
    at_stake = fmean(each[-1] for each in users)
    covered, ramp = defaultdict(list), SETTINGS.count_setup.ramp
    for seed, (user, counter, measured, _) in enumerate(users):
        if not is_enough(measured):
            continue
        perfect = last_answer(CountJob(Rules(), counter)).price(ramp)
        found = priced(counter, measured.faults, measured.at_margin, 2 * seed)
        rate = OwnWinRate(measured, found, Price(Venue(Rules()), UNIT, perfect, ramp), 10_000)
        # A weakness with too few answers is said to be taken as perfect.
        known = [name for name, each in measured.evidence.items() if not each.lacking]
        real = replace(user.faults, chart_cost_percent=100 * user.careless * at_stake).only(*known)
        truth, own = priced(counter, real, None, 2 * seed + 1), rate.own.winnings
        off = own.win_per_100 - truth.own.win_per_100
        covered["the win rate"].append(abs(off) <= own.margin_per_100)
        for name in known:
            cents, margin = rate.cost_of(name)
            true_cents = truth.costs[name].per_100 * UNIT * rate.perfect.rounds_per_hour / 100
            covered[name].append(abs(cents - true_cents) <= margin)
    for name, held in covered.items():
        print(f"{name}: {fmean(held):.1%} of {len(held)} margins cover the truth")


if __name__ == "__main__":
    report([recorded(seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 300)])
