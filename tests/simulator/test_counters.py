"""The kernel, uncompiled and watched, against the engine's rounds played by the trainer's rule."""

from collections import Counter as Tally
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from blackjack_gui.counting.by_count import CardCounter
from blackjack_gui.counting.conventions import Conventions, Resolution, Rounding
from blackjack_gui.counting.count import Count
from blackjack_gui.counting.faults import Faults
from blackjack_gui.counting.index_plays.indices import Index, Indices
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.counting.systems import SYSTEMS
from blackjack_gui.engine.cards import count_values
from blackjack_gui.engine.dealing.round import Round
from blackjack_gui.engine.hand import ANSWERS, Action, Question, legal_plays
from blackjack_gui.engine.rules import Rules
from blackjack_gui.queries.typed_counter import TypedCounter
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator.counters import (
    counted_pages,
    with_faults,
    with_redeals,
    with_spots_and_leaving,
)
from blackjack_gui.simulator.counts import count_range
from blackjack_gui.simulator.devices import Processor
from blackjack_gui.simulator.logs import Logging
from blackjack_gui.simulator.tables import new_record
from blackjack_gui.simulator.trips import with_replays
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.rows import INSURANCE
from tests.figures import random_rules
from tests.simulator.engine_rounds import pays, shoe_of

ROUNDS = 200
# A system, its conventions, the players, the spots from each count up, and the count to leave at.
CASES = [
    (
        ("halves", Conventions(), 1, {}, None),
        {"dealer_peeks": True, "surrender": "early", "surrender_vs_ace": True},
    ),
    (
        ("ko", Conventions(start=3, ace_side_count=1), 2, {4: 2}, 1),
        {"dealer_peeks": False, "spanish_deck": False, "free_bets": True},
    ),
    (
        ("zen", Conventions(Resolution.HALF, Rounding.TRUNCATE), 1, {-8: 2}, None),
        {"spanish_deck": True, "spanish_bonuses": True, "double_rescue": True},
    ),
    (
        ("omega-2", Conventions(Resolution.QUARTER, Rounding.ROUND, None, 2), 2, {0: 2, 2: 3}, -4),
        {"dealer_peeks": True, "spanish_deck": False, "surrender": "early"},
    ),
]


def indices_everywhere(chart, middle, chance):
    """Between the best two plays of every cell, near the usual count, so that both are made."""
    found = [Index(INSURANCE, Action.INSURE, Action.DECLINE, middle)]
    for cell in chart.cells:
        if len(plays := chart.ranking(cell)) > 1:
            found.append(Index(cell, *chance.sample(plays[:2], 2), middle + chance.randint(-2, 2)))
    return Indices(tuple(found))


def watched(logging, monkeypatch):
    """One stream's log, with the cards of each round and those that were left before it."""
    rounds, deal, play_spots = [], k._deal, k.play_spots

    def watch_deal(game, shoe):
        rounds[-1][0].append(card := deal(game, shoe))
        return card

    def watch_round(game, moves, shoe, spots):
        rounds.append(([], shoe.left[: k.CARDS].astype(int), shoe.most_stakes))
        return play_spots(game, moves, shoe, spots)

    monkeypatch.setattr(k, "_deal", watch_deal)
    monkeypatch.setattr(k, "play_spots", watch_round)
    log, pages = np.zeros(logging.room, k.ROUND).view(np.recarray), logging.pages
    games, moves = (list(each.view(np.recarray)) for each in pages)
    with np.errstate(over="ignore"):
        k.log_rounds.__wrapped__(games, moves, new_record(k.SHOE), logging.key, 0, logging.cut, log)
    monkeypatch.undo()
    # After its replays, a round is played in full once more.
    rounds = [b for a, b in pairwise([None, *rounds]) if not (a and a[2] < b[2] == k.ANY_STAKES)]
    return log[: np.argmax(log.out < 0)], rounds


def count_after(count, seen, for_bet=False):
    running, out = count.running(seen.tolist()), int(seen.sum())
    return count.for_bet(running, out, int(seen[0])) if for_bet else count.of(running, out)


def cost(chart, hand, action):
    """In half bets, by the rules of Free Bet as the manual gives them."""
    free = chart.rules.free_bets
    return {
        Action.INSURE: 1,
        Action.DOUBLE: 0 if free and hand.cards == 2 and 9 <= hand.total <= 11 else 2,
        Action.SPLIT: 0 if free and hand.pair != 10 else 2,
    }.get(action, 0)


def played_by_count(chart, counter, others, spots, cards, discards, cash):
    table = Round(chart.rules, shoe_of(cards), [10] * (others + spots))
    count = counter.at(chart.rules)
    table.start()
    while table.turn:
        (hand, question), up = table.turn, table.dealer[0].value
        shape, own = table.shape(hand), hand.spot >= others
        plays = question is Question.PLAY
        legal = legal_plays(chart.rules, shape, up) if plays else ANSWERS[question]
        if own:
            legal = [a for a in legal if not 0 < cost(chart, shape, a) > cash]
        face_up = count_values([*table.dealer, *(c for each in table.hands for c in each.cards)])
        indices = counter.indices if own else Indices()
        action = indices.decide(chart, shape, up, legal, count_after(count, discards + face_up))[0]
        action = action if plays or Action.DECLINE not in legal or len(legal) > 1 else legal[0]
        cash -= cost(chart, shape, action) * own
        table.play(action)
    return table


@pytest.mark.parametrize("case", range(len(CASES)))
def test_a_counter_bets_and_plays_as_at_the_table_with_any_cash(case, monkeypatch):
    (system, conventions, players, steps, leave_at), fixed = CASES[case]
    rules = random_rules(case, decks=2, cut_card=66, charlie=0, **fixed)
    solver, count = Solver(Problem(rules)), Count(SYSTEMS[system], rules, conventions)
    indices = indices_everywhere(solver.chart, count.off_the_top, Random(case))
    leaving = leave_at and Leaving(leave_at)
    counter = CardCounter(count.system, indices, conventions, leaving, tuple(steps.items()))
    pages = counted_pages(solver.plan(), solver.chart, counter, players)
    pages = with_replays(with_spots_and_leaving(pages, counter))
    logging, made = Logging(pages, np.uint64(case), rules.cut_card, ROUNDS), Tally()
    log, rounds = watched(logging, monkeypatch)
    dealt, wanted, played = None, 1, set()
    for entry, (cards, left, most_stakes) in zip(log[log.stakes > 0], rounds, strict=True):
        discards = np.array(rules.shoe_counts) - left
        assert entry.out == sum(discards) and entry.stakes <= most_stakes
        if entry.replayed:
            assert cards[:3] == dealt
        else:
            dealt, at = cards[:3], count_after(count, discards, for_bet=True)
            assert entry["count"] == at and at in count_range(count)
            assert not (leaving and entry.out and at <= leave_at)
            wanted = max([1, *(spots for least, spots in steps.items() if at >= least)])
        if len(cards) <= sum(left):
            played.add(spots := min(wanted, most_stakes // k.ONE_BET))
            spare = most_stakes - k.ONE_BET * spots
            finished = played_by_count(
                solver.chart, counter, players - 1, spots, cards, discards, spare
            )
            assert len(finished.drawn) == len(cards)
            assert pays(finished, entry.profit, spots)
            made.update(finished.actions)
    assert made[Action.INSURE] and made[Action.DECLINE] and made[Action.SPLIT]
    assert log.replayed.any() and played == {1, *steps.values()}
    left_at = np.flatnonzero(log.stakes[:-1] == 0)
    assert bool(len(left_at)) == bool(leaving) and not log.out[left_at + 1].any()
    assert all(at <= leave_at for at in log["count"][left_at])
    (compiled,) = Processor(1).log(logging, [range(1)], lambda logs: logs[0, : len(log)])
    assert (
        compiled[["out", "stakes", "profit"]].tolist() == log[["out", "stakes", "profit"]].tolist()
    )
    assert (compiled["count"] == log["count"])[~log.replayed].all()


def test_luck_has_a_mean_of_zero_and_dealing_again_only_lessens_the_scatter():
    solver, counter = Solver(Problem(rules := Rules(decks=2))), TypedCounter(indices="all")
    pages = counted_pages(solver.plan(), solver.chart, counter.at(rules), 2)

    def rich_rounds(pages, key):
        logging = Logging(pages, np.uint64(key), rules.cut_card, 8000)
        (logs,) = Processor(1).log(logging, [range(60)], lambda logs: logs[:, :8000].ravel())
        return logs[logs["count"] >= 3]

    once, again = rich_rounds(pages, 1), rich_rounds(with_redeals(pages), 2)
    assert abs(once["luck"].mean()) < 3.3 * once["luck"].std() / len(once) ** 0.5
    plain, mean = (each["profit"] - each["luck"] for each in (once, again))
    error = (plain.var() / len(plain) + mean.var() / len(mean)) ** 0.5
    assert abs(plain.mean() - mean.mean()) < 3.3 * error
    assert mean.var() < plain.var() / 3


def counts_held(counter, faults, cut):
    """The cards out and the count before each round of many shoes, and the count as it was."""
    solver = Solver(Problem(Rules(decks=2)))
    pages = with_faults(counted_pages(solver.plan(), solver.chart, counter, 1), faults)
    logging = Logging(pages, np.uint64(1), cut, 4000)
    (logs,) = Processor(1).log(logging, [range(8)], lambda logs: logs[:, :4000].ravel())
    tags_left = logs["mean_tag"] * (104 - logs["out"]) / 2
    return logs["out"], logs["count"], np.rint(-tags_left)


def test_slips_come_at_their_rate_and_size_and_last_until_the_shuffle():
    """KO's tags add up to 8 in two decks, and start at −4. Geometric sizes with a mean of 2 have a
    mean square of 6."""
    out, held, running = counts_held(CardCounter(SYSTEMS["ko"]), Faults(0.8, 2), 78)
    off = held - (running + 4)
    assert not off[out == 0].any() and abs(off.mean()) < 0.1
    assert (off**2).sum() / out.sum() == pytest.approx(0.8 / 52 * 6, rel=0.1)


def test_a_misjudged_tray_changes_the_decks_that_are_divided_by():
    counter = CardCounter(SYSTEMS["hi-lo"])
    out, held, running = counts_held(counter, Faults(tray_bias=-0.25), 78)
    assert (held == running * 52 // (104 - out - 13)).all()
    # A running count of 10 or more shows the decks as judged, to within its rounding.
    out, held, running = counts_held(counter, Faults(tray_deviation=0.2), 60)
    off = (running / (held + 0.5) - (104 - out) / 52)[running >= 10]
    assert (off.mean(), off.std()) == pytest.approx((0, 0.2), abs=0.03)


def test_half_the_sevens_are_red_and_come_in_any_order():
    rules, counter = Rules(decks=1), CardCounter(SYSTEMS["red-7"])
    solver = Solver(Problem(rules))
    game = counted_pages(solver.plan(), solver.chart, counter, 1).game.view(np.recarray)[0]
    shoe, orders = new_record(k.SHOE), Tally()
    for _ in range(300):
        shoe.left[: k.CARDS] = game.full
        shoe.unseen, shoe.latest, shoe.sevens, shoe.red_sevens = k.NO_CARD, k.NO_CARD, 0, 0
        counts = [-2]
        for _ in range(4):
            shoe.left[k.SEVEN] -= 1
            with np.errstate(over="ignore"):
                counts.append(k._count(game, shoe, 0))
        orders[tuple(np.diff(counts))] += 1
    assert all(sorted(order) == [0, 0, 1, 1] for order in orders)
    assert len(orders) == 6 and all(28 < times < 72 for times in orders.values())
