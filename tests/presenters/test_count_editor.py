import pytest

from blackjack_gui import api
from blackjack_gui.counting.index_plays.index_sets import IndexSet
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from tests.counter import OWN, open_counter, seen_already, to_running
from tests.playing import open_window, settle

RAMP = "0=1,1=2,2=4,3=8,4=12"


def listing(home, **options):
    game, window = open_window(home, counting=True, ramp=RAMP, **options)
    window.count_setup.editor.open_list()
    settle(window)
    return game, window.count_setup.editor


def ticked(editor):
    return {row.index.cell.short for row in editor.rows if row.is_ticked}


def test_the_named_lists_are_ticked_and_tens_can_be_left_out(home):
    _, editor = listing(home)
    editor.choose(IndexSet.FAB_4)
    assert ticked(editor) == {"Hard 14 v 10", "Hard 15 v 9", "Hard 15 v 10", "Hard 15 v A"}
    editor.choose(IndexSet.ILLUSTRIOUS_18)
    every = ticked(editor)
    editor.split_tens(ever=False)
    assert every - ticked(editor) == {"10,10 v 5", "10,10 v 6"}
    editor.tick(editor.rows[0])
    editor.split_tens(ever=True)
    assert every - ticked(editor) == {"Insurance"}


def test_each_play_adds_what_the_command_says_and_a_wrong_number_adds_less(home):
    game, editor = listing(home, bet_unit=25)
    said = api.indices(Rules(), indices=18, ramp=RAMP, bet=25)[0]
    order = [row.index.cell for row in editor.rows]
    insurance = editor.rows[0]
    assert insurance.hourly == pytest.approx(100 * said["adds_per_hour"], abs=1)
    editor.renumber(insurance, "−5")
    assert editor.rows[0].hourly < 0 and editor.rows[0].computed == 3
    assert [row.index.cell for row in editor.rows] == order
    assert game.chosen_indices.entries[0].index == -5
    with pytest.raises(InputError, match="whole count"):
        editor.renumber(insurance, "2.5")


@pytest.mark.parametrize(("ever", "best"), [(True, Action.SPLIT), (False, Action.STAND)])
def test_the_table_holds_one_who_never_splits_tens_to_standing(home, ever, best):
    game, window = open_counter(home, count_indices=IndexSet.ILLUSTRIOUS_18)
    window.count_setup.editor.split_tens(ever=ever)
    seen_already(game, to_running(30, 104), "T 6 T T")
    window.table.deal()
    assert game.play.advice.best is best


def test_a_new_starting_count_moves_the_ramp_and_the_leaving_with_it(home):
    game, window = open_window(home, ready=False, count_system="ko", ramp="-5=1,-4=2x5")
    window.count_setup.leave_at("-22")
    window.count_setup.editor.type_start("0")
    setup = game.settings.count_setup
    assert (str(setup.ramp), setup.leaving.at) == ("15=1,16=2x5", -2)
    window.count_setup.use_system("hi-lo")
    assert game.settings.count_setup.leaving is game.settings.count_setup.conventions.start is None


def test_each_system_keeps_its_own_start_leaving_and_indices(home):
    game, window = open_window(home, ready=False, count_system="ko", ramp="-5=1,-4=5")
    window.count_setup.leave_at("-22")
    window.count_setup.editor.type_start("0")
    window.count_setup.editor.choose(OWN)
    kept = game.settings.count_setup
    window.count_setup.use_system("hi-lo")
    assert game.settings.count_setup.indices == 18
    game.close()
    game, window = open_window(home, ready=False)
    window.count_setup.use_system("ko")
    assert game.settings.count_setup == kept
