"""A counter at the real table, who errs at known rates."""

from random import Random

from blackjack_gui.counting.index_plays.indices import NO_INDICES
from blackjack_gui.trainer.counting.readings import Reading
from blackjack_gui.trainer.grading.index_plays import ruling_at


def play_with_faults(game, rounds, *, slips_a_deck=0.0, timid=0.0, forgetful=0.0, seed=1):
    """A slip is one point. A timid bet is the least one. A forgotten index is played by the chart.
    A slip shows only in the count that is given, so that each fault has one cause."""
    play, chance, slipped = game.play, Random(seed), 0
    count = game.settings.count_setup.count_at(game.sitting.rules)
    for _ in range(rounds):
        table = game.sitting.table
        slipped *= bool(before := len(table.seen))
        if play.checks.due:
            play.checks.say_count(Reading.after(count, table.seen).running + slipped)
            slipped = 0
        best = play.bet_advice.best()
        game.sitting.bets.set_all(500 if chance.random() < timid else best[0], len(best))
        play.deal()
        while now := table.situation:
            by_chart = ruling_at(0, NO_INDICES, game.solved.chart, now).action
            play.choose(by_chart if chance.random() < forgetful else play.advice.best)
        if chance.random() < slips_a_deck * (len(table.seen) - before) / 52:
            slipped += chance.choice((-1, 1))
