from math import exp

import pytest

from blackjack_gui.analysis.jobs import EdgeJob
from blackjack_gui.analysis.lasting import LastingJob
from blackjack_gui.analysis.planning_jobs import DepthJob, TripJob
from blackjack_gui.counting.conventions import Resolution
from blackjack_gui.counting.systems import HI_LO, SYSTEMS
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.venue import Pace
from blackjack_gui.presenters.window import Screen
from tests.playing import open_window, settle


def without_trips(game):
    """They are the slowest answers, and most tests need none."""
    link = game.analyst.link
    send = link.send
    slow = TripJob | DepthJob | LastingJob
    link.send = lambda jobs: send([job for job in jobs if not isinstance(job, slow)])


def open_plan(home, system=None, trips=False, **options):
    game, window = open_window(home, **options)
    if not trips:
        without_trips(game)
    window.go(Screen.PLAN)
    window.plan.counting.choose(system)
    for _ in range(3):  # the indices, then the counts, then the trips
        settle(window)
    return game, window, window.plan


def test_a_trips_average_is_of_trips_that_end_when_the_money_does(home):
    rules = {"decks": 8, "blackjack_pays": "6:5", "resplit_aces": True}
    game, window = open_window(home, rules=rules, rounds_per_hour=209.0)
    link, plan = game.analyst.link, window.plan
    link.run = lambda job: list(job.run())[-1]
    window.go(Screen.PLAN)
    settle(window)
    assert (plan.bankroll, plan.bet, plan.rounds) == (300, 15, 836)
    assert plan.expected == pytest.approx(-12_900, abs=300)  # as the outside trips have it
    assert plan.outlook.ahead_percent == pytest.approx(23.2, abs=1)


def test_the_pace_seats_nobody_and_its_edge_comes_before_the_trips(home):
    game, window, plan = open_plan(home)
    assert plan.rounds == 4 * 80
    plan.set_pace(Pace(players=4))
    assert plan.rounds == 4 * 84 and not game.settings.other_players
    assert [type(job) for job in plan.wanted()] == [EdgeJob, TripJob, LastingJob]
    settle(window)
    assert [type(job) for job in plan.wanted()] == [TripJob, LastingJob]


def test_a_trips_chances_are_never_those_of_the_trip_before(home):
    _, _, plan = open_plan(home, trips=True)
    before = plan.fan
    plan.set_bankroll(3000)
    assert plan.outlook is None and plan.fan is None and plan.last_fan is before


def test_the_bankroll_always_covers_a_bet_and_nonsense_is_refused(home):
    plan = open_window(home)[1].plan
    plan.set_bet(500)
    assert plan.bankroll == 500
    plan.set_bankroll(20)
    assert plan.bet == 20
    for change, value, named in (
        (plan.set_bet, 4, "minimum of .5"),
        (plan.set_bet, 501, "maximum of .500"),
        (plan.set_bankroll, 10**9, "bankroll"),
        (plan.set_hours, 0, "hours"),
        (plan.set_hours, 15_000, "12,500 hours"),
    ):
        with pytest.raises(InputError, match=named):
            change(value)
    assert (plan.bankroll, plan.bet, plan.hours) == (20, 20, 4)


def test_a_long_trip_stays_within_the_limit_when_the_table_empties(home):
    plan = open_window(home, venue_players=7)[1].plan
    plan.set_hours(19_000)
    plan.set_pace(Pace(players=1))
    assert 999_000 < plan.rounds <= 1_000_000 and plan.hours == pytest.approx(1e6 / 209, abs=1)


def test_the_ramp_follows_the_bankroll_and_the_risk_without_the_worker(home):
    game, _, plan = open_plan(home, HI_LO)
    game.analyst.link.paused = True
    counting, wins = plan.counting, []
    for bankroll, risk in (10_000, 2), (10_000, 13.5), (40_000, 13.5):
        counting.change_terms(bankroll=bankroll, risk_percent=risk)
        price = counting.betting.price
        mean, deviation = (
            price.unit / 100 * n for n in (price.winnings.mean, price.winnings.standard_deviation)
        )
        assert 0.7 * risk < 100 * exp(-2 * mean * bankroll / deviation**2) <= risk
        assert all(each % 5 == 0 and 5 <= each <= 500 for _, each in counting.betting.stakes)
        wins.append(price.hourly)
    assert 0 < wins[0] < wins[1] < wins[2] / 3
    assert plan.bankroll == 300  # the trip's cash is another matter
    counting.set_bankroll(1000)
    assert "this is the safest. A bankroll of $" in counting.betting.warning


def test_a_dragged_ramp_is_the_users_own_until_a_slider_moves(home):
    _, _, plan = open_plan(home, HI_LO)
    counting, best = plan.counting, plan.counting.betting
    counting.set_bet(len(best.stakes) - 1, 5)
    flat = counting.betting
    assert not counting.is_best and flat.price.hourly < 0 and "no bankroll" in flat.warning
    assert [column.counts for column in flat.columns] == [each.counts for each in best.columns]
    assert plan.outlook.deviation == pytest.approx(1.15 * 500 * 320**0.5, rel=0.03)
    counting.change_terms(risk_percent=10)
    assert counting.is_best and counting.betting.price.hourly > best.price.hourly
    counting.is_best = False
    assert counting.betting.ramp == flat.ramp


def test_the_bankroll_that_a_ramp_is_said_to_need_has_the_risk_that_was_chosen(home):
    _, _, plan = open_plan(home, HI_LO, counting=True, ramp="0=1,1=2,2=4,3=8,4=12", bet_unit=25)
    counting = plan.counting
    counting.change_terms(risk_percent=13.53)  # a Kelly bettor's, whose SCORE is won on $10,000
    counting.is_best = False
    price, needed = (
        counting.betting.price,
        int(counting.betting.warning.split("$")[1].strip(".").replace(",", "")),
    )
    assert 10_000 * price.hourly / 80 / needed == pytest.approx(price.winnings.score, rel=0.01)


def test_sitting_out_and_leaving_win_more_at_the_same_risk_in_fewer_rounds(home):
    _, window, plan = open_plan(home, HI_LO)
    counting, staying = plan.counting, plan.price
    for terms in {"sits_out": True}, {"sits_out": False, "leaves": True}:
        counting.change_terms(**terms)
        settle(window)
        assert plan.price.hourly > 1.3 * staying.hourly
        assert 4 < plan.price.lifetime_ruin_percent(10_000) <= 5
        assert plan.price.winnings.played_percent < 90
    assert -4 < counting.betting.counter.leaving.at < 0


def test_the_score_rises_with_the_cut_card_through_the_one_on_show(home):
    _, _, plan = open_plan(home, HI_LO, trips=True)
    scores = {depth.cut_card: depth.score for depth in plan.counting.depths}
    assert scores[234] == plan.price.winnings.score
    assert scores[min(scores)] < scores[234] < scores[max(scores)]


def test_a_counters_short_trip_has_the_mean_that_the_command_gives(home):
    game, window, plan = open_plan(home, HI_LO)
    plan.set_hours(0.25)
    by_the_long_run = plan.price.hourly / 4
    del game.analyst.link.send  # trips are wanted after all
    plan.set_bankroll(10_000)
    job = next(job for job in plan.wanted() if isinstance(job, TripJob))
    settle(window)
    assert plan.expected == pytest.approx(100 * game.analyst.answer(job).expected_net)
    assert plan.expected < by_the_long_run  # a fresh shoe has no advantage


@pytest.mark.parametrize("rules", [{"decks": "infinite"}, {"cut_card": 0}])
def test_a_game_that_cannot_be_counted_gets_a_reason_and_a_flat_trip(home, rules):
    _, _, plan = open_plan(home, HI_LO, trips=True, rules=rules)
    assert plan.counting.why_not and plan.counting.betting is None
    assert plan.expected < 0 and plan.fan and not plan.failed


def test_practising_takes_it_all_to_the_table_and_it_comes_back(home):
    game, window, plan = open_plan(home, HI_LO)
    counting = plan.counting
    counting.set_bankroll(20_000)
    counting.set_bet(0, 0)
    planned = counting.betting
    counting.practise(with_bankroll=True)
    setup = game.settings.count_setup
    assert game.settings.counting and (setup.system, setup.indices) == (HI_LO, 18)
    assert (setup.ramp, setup.unit) == (planned.ramp, planned.unit)
    assert game.sitting.table.bankroll == 2_000_000
    assert window.chart.index_card.bets[0] == (
        f"Up to −{-planned.columns[0].counts[-1]}",
        "Sit out",
    )
    counting.choose(SYSTEMS["ko"])
    counting.editor.change_conventions(resolution=Resolution.WHOLE)
    assert counting.is_best and game.settings.count_setup == setup
    counting.choose(HI_LO)
    settle(window)
    assert counting.betting.ramp == planned.ramp and counting.count.resolution is Resolution.EXACT


def test_the_players_own_ramp_is_shown_and_practised_whole(home):
    typed = "-5=0,-4=1,2=2,4=4,6=8,8=12,10=20"
    game, _, plan = open_plan(home, HI_LO, counting=True, ramp=typed)
    before = plan.counting.betting
    assert str(before.ramp) == typed
    assert {each for _, each in before.stakes} == {0, 5, 10, 20, 40, 60, 100}
    plan.counting.practise(with_bankroll=False)
    assert str(game.settings.count_setup.ramp) == typed and game.sitting.table.bankroll == 100_000
    plan.counting.set_bet(len(before.stakes) - 1, 60)
    assert plan.counting.betting.columns == before.columns
    assert str(plan.counting.betting.ramp) == typed.removesuffix(",10=20")


def test_a_ramp_is_priced_as_the_limits_let_it_be_bet(home):
    options = {"ramp": "0=1,2=4,4=30", "bet_unit": 10, "min_bet": 20, "max_bet": 100}
    _, _, plan = open_plan(home, HI_LO, counting=True, **options)
    assert plan.bet == 10 and str(plan.price.ramp) == "0=2,2=4,4=10"


def test_the_trip_is_kept_between_runs(home):
    game, window = open_window(home, ready=False)
    window.plan.set_bankroll(2000)
    window.plan.set_bet(25)
    window.plan.set_hours(6)
    game.close()
    plan = open_window(home, ready=False)[1].plan
    assert (plan.bankroll, plan.bet, plan.hours) == (2000, 25, 6)
