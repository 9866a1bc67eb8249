"""Records are drawn from counters whose faults are known."""

from collections import Counter
from random import Random

import pytest

from blackjack_gui.counting.faults import Faults, Weakness
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.venue import Venue
from blackjack_gui.trainer.counting.setup import CountSetup
from blackjack_gui.trainer.counting.skills import CountingSkill
from blackjack_gui.trainer.record.bet_errors import BetErrors
from blackjack_gui.trainer.record.decisions import Source
from blackjack_gui.trainer.record.exercises import Exercise
from blackjack_gui.trainer.record.own_faults import CountingRecord, own_faults
from blackjack_gui.trainer.record.table_answers import check_text
from tests.solved import solve

SHARES = {1: 0.73, 2: 0.12, 4: 0.07, 8: 0.04, 12: 0.04}  # of rounds, by the right bet
UNIT_WINS = {1: -0.9, 2: 0.05, 4: 0.07, 8: 0.06, 12: 0.12}


def answer(skill, right, given, round_id=None, asked="", hinted=False, topic=""):
    texts = topic, asked, str(right), str(given)
    return Exercise(0, 0, Source.TABLE, skill, *texts, right == given, hinted, round_id=round_id)


def measured(answers=(), trays=(), ramp="0=1,2=2x4"):
    setup = CountSetup(ramp=parse_ramp(ramp), leaving=Leaving(-2))
    return own_faults(
        CountingRecord(answers, trays, [], 0), setup, Venue(Rules()), solve(Rules()).chart
    )


def checks(chance, number, slips_a_deck, large):
    """Each is of half a deck. A slip is one point or, with the chance `large`, two or three."""
    for place in range(number):
        slips = sum(chance.random() < slips_a_deck / 52 for _ in range(26))
        sizes = chance.choices((1, 2, 3), (1 - large, 0.75 * large, 0.25 * large), k=slips)
        off = sum(chance.choice((-size, size)) for size in sizes)
        yield answer(CountingSkill.RUNNING_COUNT, 3, 3 + off, 5 * place, check_text(99, 26))


def variance_a_deck(faults):
    return faults.slips_per_deck * (2 * faults.slip_size**2 - faults.slip_size)


@pytest.mark.parametrize("number", [30, 100])
def test_the_slips_found_have_the_variance_of_those_made_within_their_margin(number):
    chance, covered = Random(1), 0
    for _ in range(500):
        rate, large = chance.uniform(0.1, 1.5), chance.uniform(0.1, 0.5)
        found = measured([*checks(chance, number, rate, large)])
        variance, most = map(variance_a_deck, (found.faults, found.at_margin))
        covered += abs(variance - rate * (1 + 4.25 * large)) <= most - variance
    assert 0.93 <= covered / 500 <= 0.975


def test_a_short_record_without_errors_still_has_a_margin():
    """Jeffreys's limit for none seen is 2.51 events. Here they are of two points, in 15 decks."""
    found = measured([*checks(Random(1), 30, 0, 0)], [answer(CountingSkill.TRAY, 4, 4)] * 20)
    assert found.faults == Faults() and found.at_margin.tray_bias > 0
    assert variance_a_deck(found.at_margin) == pytest.approx(2.51 * 4 / 15, rel=0.03)


def test_the_bias_found_in_twenty_trays_is_within_its_margin():
    chance, covered = Random(3), 0
    for _ in range(500):
        bias, deviation = chance.gauss(0, 0.15), chance.uniform(0.2, 0.5)
        said = (round(2 * chance.gauss(4 + bias, deviation)) / 2 for _ in range(20))
        found = measured(trays=[answer(CountingSkill.TRAY, 4, each) for each in said])
        margin = found.at_margin.tray_bias - found.faults.tray_bias
        covered += abs(found.faults.tray_bias - bias) <= margin
    assert 0.93 <= covered / 500 <= 0.975


@pytest.mark.parametrize(
    "made", [lambda right: 1, lambda right: max(1, right / 2), lambda right: min(right, 4)]
)
def test_the_cost_of_wrong_bets_is_within_its_margin(made):
    chance, covered = Random(2), 0
    truth = sum(0.25 * (made(right) - right) * win for right, win in UNIT_WINS.items())
    for _ in range(300):
        rights = chance.choices([*SHARES], SHARES.values(), k=1000)
        bets = Counter((n, made(n) if chance.random() < 0.25 else n) for n in rights)
        errors = BetErrors([*SHARES], bets)
        found = sum(p * (bet - right) * UNIT_WINS[right] for right, bet, p in errors.wrong_bets)
        covered += abs(found - truth) <= 1.96 * errors.standard_error(UNIT_WINS)
    assert 0.93 <= covered / 300 <= 0.985


def test_a_tray_that_is_read_too_empty_is_a_bias_once_there_are_enough_answers():
    trays = [answer(CountingSkill.TRAY, 4, 4.5 if n % 2 else 4) for n in range(20)]
    assert measured(trays=trays[1:]).evidence[Weakness.TRAY].lacking == 1
    assert measured(trays=trays[1:]).faults.tray_bias == 0
    faults = measured(trays=trays).faults
    assert (faults.tray_bias, faults.tray_deviation) == (0.25, 0.25)


def test_a_bet_that_a_lost_count_or_a_hint_explains_is_no_fault_of_betting():
    counts = [answer(CountingSkill.RUNNING_COUNT, 3, given, at) for at, given in ((1, 3), (4, 5))]
    bets = [
        answer(CountingSkill.BETS, "2 × $20", "$5", at, hinted=at == 5, topic="2=2x4")
        for at in range(1, 6)
    ]
    found = measured([*counts, *bets])
    assert found.bets.bets == {(8, 1): 2}  # those of rounds 1 and 4, just after a check


def test_the_full_bet_on_three_spots_is_an_overbet_of_its_own_step():
    bet = answer(CountingSkill.BETS, "3 × $25", "3 × $40", 1, topic="3=8")
    assert measured([bet], ramp="0=1,2=4,3=8").bets.bets == {(8, 8 * 40 / 25): 1}


def test_only_raises_at_the_steps_of_todays_ramp_are_enough_to_go_on():
    low = [answer(CountingSkill.BETS, "$5", "$5", at, topic="0=1") for at in range(500)]
    old = [answer(CountingSkill.BETS, "$30", "$5", at, topic="2=6") for at in range(500, 600)]
    assert measured([*low, *old]).evidence[Weakness.BETS].lacking == 40


def test_rounds_in_a_row_of_staying_are_one_shoe_that_was_not_left():
    given = {1: "leave", 10: "$5", 11: "leave", 20: "$5", 21: "$5", 30: "leave", 40: "$5"}
    bets = [answer(CountingSkill.BETS, "leave", said, at) for at, said in given.items()]
    assert measured(bets).faults.missed_leaving_share == 2 / 5
