import pygame
import pytest

from blackjack_gui.counting.conventions import Rounding
from blackjack_gui.engine.rules import Rules
from blackjack_gui.storage.settings.values import Mode, Speed
from tests.counter import COUNTING, seen_already, to_running
from tests.player import Player
from tests.playing import change_settings
from tests.ui.layout_faults import faults_of_tour


def counter(home, then, running=13, **settings):
    player = Player(home, **{**COUNTING, "grade_bets": True, **settings})
    seen_already(player.game, to_running(running, 104), then)
    player.wait()
    return player


def counting(home):
    player = counter(home, "T 3 2 T T T  8 T 7 9  5 A 5 T", 17, ask_count_every=1, bet_unit=10)
    yield "at rest", player
    player.press("space")
    yield "bet stopped", player
    player.press("t space h")
    yield "index missed", player
    player.press("h space")
    yield "asked", player
    player.press("9 return")
    yield "miscounted", player
    change_settings(player.game, mode=Mode.AFTER, ask_count_every=0, show_count=True)
    player.press("t")
    yield "bet hinted", player
    player.press("2 0 return space")
    yield "bet told", player
    player.press("s space n")
    yield "insurance missed", player
    player.press("ctrl+5")
    player.click("part:results")
    yield "results", player
    player.click("part:review")
    player.press("right")
    yield "review", player
    player.press("ctrl+1 f2")
    yield "settings", player
    player.click("counting", "indices")
    yield "indices", player
    player.press("escape")
    player.game.analyst.link.paused = True
    player.click("System")
    yield "systems", player
    player.click("item:7")
    change_settings(player.game, bet_unit=1000)
    player.wait()
    yield "set-up", player
    player.game.play.change_rules(Rules(spanish_deck=True))
    change_settings(player.game, count_system="halves")
    player.wait()
    yield "spanish set-up", player
    player.press("escape escape")
    yield "spanish table", player


def sitting_out(home):
    player = counter(home, "8 6 8 T 3 5 T T", ramp="0=0,3=8", speed=Speed.NORMAL)
    player.press("o")
    yield "sitting out stopped", player
    player.click("anyway")
    player.wait(1.5)
    assert "Sitting out" in player.text and "$0" not in player.text.split()
    yield "sitting out", player
    player.settle()
    assert "Sat out" in player.text
    change_settings(player.game, ramp="4=0,5=1", other_players=6)
    player.press("space")
    yield "told to sit out", player
    player.press("t")
    assert player.game.statistics.ledger[:2] == (2, 0)


def leaving_and_aces(home):
    player = counter(
        home, "T 7 T T  T 7 T T", -13, ramp="0=1,2=3x40", ask_count_every=1, show_count=True
    )
    player.presenter.count_setup.leave_at("-2")
    player.presenter.count_setup.editor.change_conventions(ace_side_count=1)
    player.press("space")
    yield "told to leave", player
    player.press("space s space 9 return")
    yield "asked for the aces", player
    player.press("9 9 return")
    assert "You counted +9. You counted 99 aces." in player.text
    yield "both wrong", player
    player.press("l")
    yield "left", player
    change_settings(player.game, mode=Mode.AFTER, ask_count_every=0, other_players=6)
    player.deal("T T T T T T T 9 T T T T T T T 9", "s")
    yield "a full table", player
    player.press("l")
    player.click("review shoe")
    yield "review", player


@pytest.mark.long
@pytest.mark.parametrize("tour", [counting, sitting_out, leaving_and_aces])
def test_nothing_is_clipped_overlapping_faint_or_off_screen(home, tour):
    assert not (found := faults_of_tour(tour, home)), found


@pytest.mark.parametrize("on", [True, False])
def test_only_a_counter_is_shown_how_to_sit_out(home, on):
    player = Player(home, ready=False, counting=on)
    assert ("O Sit out" in player.text) is on
    player.press("f1")
    player.click("help:Keys")
    assert ("Sit a round out" in player.text) is on


def test_a_counter_is_set_up_from_the_settings_and_bad_text_is_named(home, tmp_path):
    player = Player(home, ready=False)
    player.press("f2")
    player.click("counting", "Grade me on it:True", "ramp")
    player.type("0=1, 2=lots")
    player.press("return")
    assert "2=lots" in player.text
    player.press("ctrl+a")
    player.type("2=4; 0=1")
    player.press("return")
    assert "Up to +1: $5 · +2 and up: $20" in player.text
    player.click("System", "item:8")
    player.type("-1 1 1 1 2 1 0 0 -1 -1")
    player.press("return")
    path = tmp_path / "mine.csv"
    path.write_text("hand,up,play,otherwise,index\nhard 16,10,stand,hit,0\n")
    player.click("indices", "set", "item:6", "Type a path")
    player.type(f"{path}x")
    player.press("return")
    assert "no file or folder" in player.text
    player.press("backspace return")
    assert "Your own 1" in player.text
    path.unlink()
    player.click("Done", "indices")
    assert "✓ Hard 16 v 10 0 Stand, else hit" in player.text  # as it was read
    assert player.game.settings.count_setup.system.name == "-1,1,1,1,2,1,0,0,-1,-1"
    change_settings(player.game, count_system="hi-lo")
    assert str(player.game.settings.count_setup.ramp) == "0=1,2=4"


@pytest.mark.parametrize("shown", [True, False])
def test_the_count_and_the_decks_left_can_be_hidden(home, shown):
    player = counter(home, "", show_count=shown, show_decks_left=shown, ready=False)
    assert [words in player.text for words in ("Running +13 True +3", "4.0 decks")] == [shown] * 2


def test_right_answers_do_not_give_a_hidden_count_away(home):
    player = counter(home, "T 3 2 T T T", 17, ramp="0=1")
    player.press("space s")
    assert "You stood on hard 12 v 3 ✓ You bet $5" in player.text
    assert "+4" not in player.text


def test_the_released_count_shows_tenths_and_grades_nothing(home):
    player = counter(home, "T 7 T T", running=14, counting=False, show_count=True)
    assert "Running +14 True +3.5" in player.text
    player.press("space")
    assert player.sitting.table.in_round


def test_the_count_is_asked_for_without_covering_or_dimming_the_felt(home):
    player = counter(home, "T 7 T T", ask_count_every=1, grade_bets=False)
    player.press("space s")
    player.wait(paint=True)
    width, height = player.surface.get_size()
    felt = player.surface.subsurface((0, height // 8, 2 * width // 3, 5 * height // 8))
    before = pygame.image.tobytes(felt, "RGB")
    player.press("space")
    player.wait(paint=True)
    assert "What is the running count?" in player.text
    assert pygame.image.tobytes(felt, "RGB") == before


def test_both_parts_of_progress_leave_helped_answers_out_of_a_score(home):
    player = counter(home, "T 7 T T  T 7 T T", ramp="0=1")
    player.press("t space s space s ctrl+5")
    player.click("part:results")
    assert "1 of 1 right" in player.text and "1 helped, left out" in player.text
    player.click("part:counting")
    assert "1 of 1 Bets at the table" in player.text
    assert "0 of 0" not in player.text


def test_the_settings_call_a_hidden_count_hidden_and_not_off(home):
    player = Player(home, ready=False, counting=True)
    player.press("f2")
    assert "The count Shown Hidden" in player.text


def test_a_wrong_bet_is_still_told_beside_a_wrong_play(home):
    player = counter(home, "T T 6 T", mode=Mode.AFTER)
    player.press("space s")
    assert "You stood." in player.text and "You bet $5. $40 was right." in player.text


def test_a_running_count_has_its_whole_ramp_shown_and_no_decks_to_judge(home):
    ramp = ",".join(f"{count}={count}" for count in range(1, 21))
    player = Player(home, ready=False, count_system="ko", ramp=ramp)
    player.press("f2")
    player.click("counting")
    assert "+20 and up: $100" in player.text
    player.click("conventions")
    assert "Starting count" in player.text and "To a half" not in player.text


def test_a_second_enter_does_not_deal_over_the_word_on_a_wrong_count(home):
    player = counter(home, "T 7 T T", ask_count_every=1, grade_bets=False)
    player.press("space s space 9 9 return return")
    assert "You counted +99." in player.text and not player.sitting.table.in_round
    player.wait(1)
    player.press("return")
    assert "You counted +99." not in player.text


def test_the_count_to_go_on_from_is_shown_in_a_test_too_but_not_for_a_change_of_rounding(home):
    player = counter(home, "T 7 T T", running=14, mode=Mode.EXAM, grade_bets=False)
    player.press("space s")
    player.presenter.count_setup.editor.change_conventions(rounding=Rounding.ROUND)
    player.wait()
    assert "Running" not in player.text
    player.game.sit_down()
    player.wait()
    assert "Running +11" in player.text
