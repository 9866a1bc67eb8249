"""The expected edges are those of a separate plain simulation, of a counter who never leaves."""

from dataclasses import replace

import pytest

from blackjack_gui.analysis.planning_jobs import CountJob
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.trainer.counting.readings import Reading
from tests.counter import seen_already, to_running
from tests.figures import figures
from tests.playing import change_settings, open_window, settle
from tests.solved import InstantLink

OUTSIDE = figures("bets")["one_unit"]
EDGES = {count: mean for count, _, mean, _ in map(dict.values, OUTSIDE["by_count"])}


def seated(home, leave_at=None, **options):
    game, window = open_window(home, rules=OUTSIDE["rules"], counting=True, **options)
    setup = replace(game.settings.count_setup, leaving=leave_at and Leaving(leave_at))
    game.save_settings(game.settings.with_edited(setup))
    settle(window)
    return game, window


def reading_at(game, count):
    """Four decks are left."""
    return Reading(game.settings.count_setup.count_at(game.sitting.rules), 4 * count + 1, 104)


@pytest.mark.parametrize("leave_at", [-1, 2])
def test_counts_that_a_leaver_never_meets_still_have_their_edge(home, leave_at):
    game, _ = seated(home, leave_at)
    for count in (-4, -2, 3):
        edge = game.count_edges.advantage(reading_at(game, count))
        assert edge == pytest.approx(EDGES[count], abs=0.004)


@pytest.fixture
def still_simulating(monkeypatch):
    def unfinished(link, receive=InstantLink.receive):
        return [each for each in receive(link) if not (each.done and type(each.job) is CountJob)]

    monkeypatch.setattr(InstantLink, "receive", unfinished)


def test_a_wrong_bet_is_priced_before_the_simulation_ends(home, still_simulating):
    game, _ = seated(home, ramp="0=1,3=8")
    seen_already(game, to_running(13, 104))
    grade = game.play.bet_advice.grade((500,))
    assert "%" not in grade.cause and grade.cost == pytest.approx(3500 * EDGES[3], rel=0.15)


def test_before_the_simulation_ends_no_edge_is_quoted_but_the_count_is_booked(
    home, still_simulating
):
    game, _ = seated(home)
    reading, (job,) = reading_at(game, 3), game.count_edges.wanted(game.sitting.rules)
    assert game.analyst.answer(job) and game.count_edges.advantage(reading) is None
    gain = EDGES[3] + game.solved.edge_percent / 100
    assert game.count_edges.gain(reading) == pytest.approx(gain, abs=0.003)


def test_the_venues_players_do_not_move_what_a_count_earns_at_the_practice_table(home):
    game, window = seated(home, venue_players=5)
    gain = game.count_edges.gain(reading_at(game, 3))
    change_settings(game, venue_players=3)
    settle(window)
    assert game.count_edges.gain(reading_at(game, 3)) == gain > 0.015


def test_a_losing_raise_is_warned_of_with_grading_off_too(home):
    game, window = seated(home, ramp="-3=1,-2=4,3=8")
    change_settings(game, counting=False)
    settle(window)
    assert "raises at −2 into a house edge" in window.count_setup.notes[0]
