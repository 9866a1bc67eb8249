from dataclasses import replace

import pytest

from blackjack_gui.counting.conventions import Conventions, Resolution
from blackjack_gui.counting.index_plays.index_sets import IndexSet
from blackjack_gui.counting.index_plays.indices import NO_INDICES, Index, Indices
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.counting.systems import parse_system
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.strategy.rows import INSURANCE, Cell, Kind, Row
from blackjack_gui.trainer.counting.setup import CountSetup
from tests.counter import open_counter
from tests.playing import open_window, settle

OWN = Indices(
    (
        Index(INSURANCE, Action.INSURE, Action.DECLINE, 3),
        Index(Cell(Row(Kind.HARD, 13), 2), Action.STAND, Action.HIT, -1),
    )
)


@pytest.mark.parametrize("indices", [7, None, NO_INDICES, OWN, IndexSet.BOTH])
def test_a_way_of_counting_is_switched_on_whole_and_kept(tmp_path, indices):
    game, _ = open_window(tmp_path, ready=False)
    assert not game.settings.counting
    tags = parse_system("-1 1 1 1 2 1 0 0 -1 -1")
    setup = CountSetup(
        tags,
        Conventions(Resolution.HALF),
        indices,
        parse_ramp("-1=0,0=1,2=2x2.5"),
        2500,
        Leaving(-3, 4),
        splits_tens=False,
    )
    game.practise_count(setup)
    game.close()
    settings = open_window(tmp_path, ready=False)[0].settings
    assert settings.counting
    assert settings.count_setup == setup


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda counting: counting.use_ramp("0=1,x=2"), "x=2"),
        (lambda counting: counting.use_system("hi-mid"), "hi-mid"),
        (lambda counting: counting.editor.choose_best("-3"), "-3"),
        (lambda counting: counting.use_ramp("0=1,2=8x4"), "1 to 7 spots"),
        (lambda counting: counting.leave_at("soon"), "soon"),
        (lambda counting: counting.editor.type_start("low"), "low"),
    ],
)
def test_a_bad_setting_is_named_and_changes_nothing(tmp_path, change, named):
    game, window = open_window(tmp_path, ready=False)
    before = game.settings
    with pytest.raises(InputError, match=named):
        change(window.count_setup)
    assert game.settings == before


def test_the_ramp_is_worded_in_the_bets_that_the_table_wants(tmp_path):
    ramp = "-1=0,0=0.9,1=1.5"
    setup = open_window(tmp_path, ready=False, ramp=ramp, bet_unit=5)[1].count_setup
    assert setup.ramp_in_words.endswith("Up to −1: Sit out · 0: $5 · +1 and up: $8")
    assert setup.notes == ["Where your ramp bets nothing, choose Sit out at the table."]


def test_each_system_keeps_its_own_ramp(tmp_path):
    game, window = open_window(tmp_path, ready=False)
    ramps = {"red-7": "-4=0,-3=1,-1=10", "-1,1,1,1,2,1,0,0,-1,-1": "0=1,3=5", "hi-lo": "0=1"}
    for system, ramp in ramps.items():
        window.count_setup.use_system(system)
        assert str(game.settings.count_setup.ramp) == "0=1"
        window.count_setup.use_ramp(ramp)
    game.close()
    game, window = open_window(tmp_path, ready=False)
    for system, ramp in ramps.items():
        window.count_setup.use_system(system)
        assert str(game.settings.count_setup.ramp) == ramp


def test_a_system_without_a_ramp_is_given_one_that_suits_the_table(tmp_path):
    """A point of Hi-Lo is worth about half a per cent, which is about this table's edge."""
    game, window = open_counter(tmp_path, count_system="ko", ramp="-4=1,0=5", grade_bets=True)
    window.count_setup.use_system("hi-lo")
    settle(window)
    assert str(game.settings.count_setup.ramp) == "0=1,1=2,2=4,3=8,4=12"
    assert not any("raises" in note for note in window.count_setup.notes)


def test_a_raise_into_the_house_edge_is_named_in_the_dialog_the_hint_and_the_correction(tmp_path):
    game, window = open_counter(tmp_path, ramp="-4=0,-3=1,-1=10", grade_bets=True)
    assert "raises at −1 into a house edge" in window.count_setup.notes[0]
    advice = game.play.bet_advice
    for grade in advice.hint(1), advice.grade((500,)):
        assert "Your ramp raises into a house edge" in grade.cause and "Plan" in grade.cause


def test_practice_begins_with_the_ramps_bet_on_the_felt(tmp_path):
    game, _ = open_window(tmp_path)
    game.practise_count(replace(game.settings.count_setup, unit=1500))
    assert game.sitting.bets.placed == (1500,)


def test_a_table_that_cannot_be_counted_shows_a_counter_no_count(tmp_path):
    _, window = open_counter(tmp_path, rules={"cut_card": 0}, show_count=True, ready=False)
    assert "bets are not graded" in window.table_count.notice
    assert not window.table_count.figures(window.table.view)
