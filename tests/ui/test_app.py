from random import Random

import pygame
import pytest

from blackjack_gui.storage.settings.values import Mode, Speed
from blackjack_gui.storage.store import HISTORY
from blackjack_gui.ui.desktop.sound import SoundEffect
from blackjack_gui.ui.felt.action_bar import KEYS
from blackjack_gui.ui.kit.painter import Painter
from tests.player import Player
from tests.playing import change_settings, stack
from tests.ui.layout_faults import faults_of_tour
from tests.ui.tours import first_visit


def test_the_introduction_shows_once_and_f1_brings_it_back(home):
    player = Player(home, introduced=False)
    assert "Welcome" in player.text
    player.press("space")
    assert "Welcome" not in player.text and player.game.settings.introduced
    assert not player.sitting.table.round.drawn
    player.press("f1")
    assert "How to play" in player.text


def test_a_wrong_play_is_flagged_and_the_same_key_insists(home):
    player = Player(home)
    player.deal("A 9 7 K", "s")
    for shown in (
        "You stood. Hit is right.",
        "Hit soft 18 against a dealer’s 9, 10 or ace.",
        "No card can bust you",
        "Mistake: standing would cost $0.42",
    ):
        assert shown in player.text
    player.press("w")
    assert "−0.183" in player.text
    assert player.sitting.table.in_round
    player.press("s")
    assert "18 · Lose −$5" in player.text


@pytest.mark.parametrize("mode", [Mode.EXAM, Mode.OFF])
def test_exam_and_off_give_nothing_away(home, mode):
    player = Player(home, mode=mode)
    player.deal("A 9 7 K", "s")
    assert not {"Mistake:", "mistakes", "right", "right.", "×", "✓"} & set(player.text.split())
    assert SoundEffect.WRONG not in player.sounds


def test_a_disabled_button_says_why_to_the_key_and_to_the_pointer(home):
    player = Player(home)
    player.deal("T 9 7 K", "p")
    assert "only two cards of equal value" in player.text
    player.wait(5)
    assert "equal value" not in player.text
    player.send(pygame.MOUSEMOTION, pos=player.point_at("split"))
    player.wait(1)
    assert "equal value" in player.text


def test_bets_by_mouse_and_by_keys(home):
    player = Player(home)
    bets = player.sitting.bets
    player.click("chip:25", "chip:25", "spot:0")
    player.click("chip:1", button=pygame.BUTTON_RIGHT)
    player.press("space")
    assert bets.amounts == [400, 5500, 0] and "minimum is $5" in player.text
    player.press("c left left up up down right 4 0 return")
    assert bets.amounts == [0, 4000, 500]
    player.press("9 9 9 return")
    assert "maximum is $500" in player.text


def test_input_during_motion_hurries_it_and_touches_no_unseen_hand(home):
    player = Player(home, speed=Speed.NORMAL, mode=Mode.OFF)
    player.deal("2 9 3 K 2 2")
    assert player.app.table.playback.step
    for _ in range(3):  # all before the next frame
        player.send(pygame.KEYDOWN, key=pygame.K_h, mod=0)
    assert not player.app.table.playback.step and not player.sitting.table.round.actions
    player.wait()
    player.press("h")
    assert player.sitting.table.round.actions == ["hit"]


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
def test_a_double_click_deals_one_round_and_draws_one_card(home, speed):
    player = Player(home, speed=speed, mode=Mode.OFF)
    stack(player.game, "2 9 3 K 2 2")
    for name in ("deal", "hit"):
        position = player.point_at(name)
        for _ in range(2):
            player.click_at(position)
            player.wait(0.15)
        player.settle()
        player.wait(0.5)
    assert player.sitting.table.round.actions == ["hit"]


def test_money_and_results_wait_for_their_cards(home):
    player = Player(home, speed=Speed.RELAXED)
    player.deal("T 6 T T 9")
    player.settle()
    player.press("s")
    assert player.sitting.table.bankroll == 100_500
    while len(player.app.table.playback.view.dealer) < 3:
        assert "$995" in player.text and "Win" not in player.text and "+$5" not in player.text
        player.wait(0.03)
    player.settle()
    assert "$1,005" in player.text and "20 · Win +$5" in player.text


def test_motion_makes_no_difference_to_the_history(tmp_path):
    histories = []
    for number, motion in enumerate(
        [{}, {"speed": Speed.FAST}, {"speed": Speed.FAST, "reduced_motion": True}]
    ):
        player = Player(tmp_path / str(number), (1024, 640), {"decks": 1}, **motion)
        chance = Random(2)
        player.press("left up right right up")
        for _ in range(90):
            now = player.sitting.table.situation
            player.press(chr(KEYS[chance.choice(now.legal)]) if now else "space")
            while player.app.table.playback.step:
                player.wait(0.08, paint=True)
        read = player.game.store.history.database.read
        histories.append(
            [
                read("SELECT cards, actions, net FROM rounds"),
                read("SELECT cards, chosen, played, verdict FROM decisions"),
            ]
        )
    assert histories[0] == histories[1] == histories[2] and len(histories[0][0]) > 5


def test_repainting_only_what_changed_leaves_no_trace(home):
    player, afresh = Player(home, (1024, 640), speed=Speed.FAST), pygame.Surface((1024, 640))
    stack(player.game, "8 A 8 7 3 T 9")
    for key in [
        "space",
        "i",
        "i",
        "p",
        "d",
        "s",
        "space",
        "ctrl+3",
        "tab",
        "down",
        "ctrl+4",
        "f2",
        "escape",
        "ctrl+5",
    ]:
        player.press(key)
        for _ in range(12):
            player.wait(0.07, paint=True)
            Painter().paint(afresh, player.page)
            assert afresh.get_buffer().raw == player.surface.get_buffer().raw, key


def test_mute_silences_everything(home):
    player = Player(home, speed=Speed.FAST)
    player.press("m")
    player.deal("A 9 K 7")
    player.settle()
    assert not player.sounds
    player.press("m space")
    player.settle()
    assert SoundEffect.CARD in player.sounds


def test_going_broke_offers_a_fresh_bankroll_and_a_million_is_celebrated_once(home):
    player = Player(home, starting_bankroll=5)
    player.deal("T K 9 A")
    player.wait()
    assert "cannot meet the minimum" in player.text
    change_settings(player.game, starting_bankroll=999_999)
    player.press("escape space space")
    player.deal("A 9 K 7")
    player.wait()
    assert "millionaire" in player.text
    player.press("space")
    player.deal("A 9 K 7")
    player.wait()
    assert "millionaire" not in player.text


def test_the_rules_screen_follows_the_draft_and_the_table_follows_when_asked(home):
    player = Player(home)
    player.press("ctrl+4")
    assert "+1.36%" in player.text and "0.530%" not in player.text
    player.click("details")
    assert "0.530%" in player.text
    player.click("blackjack_pays:2:1", "hit_soft_17:False")
    assert "PLAYER’S EDGE" in player.text and "6 PLAYS DIFFER" in player.text
    assert player.sitting.rules.hit_soft_17
    player.press("return")
    assert (player.presenter.screen, player.sitting.rules.blackjack_pays) == ("Table", "2:1")


def test_a_rules_file_is_dropped_or_picked_and_saved_by_name(home, tmp_path):
    (tmp_path / "good.toml").write_text('blackjack_pays = "2:1"\nhit_soft_17 = false')
    (tmp_path / "bad.toml").write_text("deks = 3")
    player = Player(home)
    player.send(pygame.DROPFILE, file=str(tmp_path / "bad.toml"))
    player.wait()
    assert "did you mean decks?" in player.text
    player.press("escape")
    player.click("Open…", "Type a path")
    player.type(str(tmp_path))
    player.press("return")
    player.click("item:1", "Save…")
    player.press("m y space / 3 return")
    saved = (home / "presets" / "my %2F3.toml").read_text().splitlines()
    assert {'blackjack_pays = "2:1"', "hit_soft_17 = false"} <= set(saved)
    player.send(pygame.DROPFILE, file=str(home / "presets" / "my %2F3.toml"))
    player.wait()
    assert "my /3" in player.text


def test_the_course_from_first_lesson_to_exam(home):
    player = Player(home)
    player.press("ctrl+2")
    lessons = player.presenter.learn.strategy.lessons
    player.click(f"lesson:{lessons[0].name}")
    for _ in lessons:
        player.read_pages()
        while player.game.drill.question:
            player.answer()
        assert "✓" in player.text
        player.press("space")
    assert player.game.statistics.milestones == {lesson.name for lesson in lessons}
    assert player.game.statistics.skill.coverage == pytest.approx(1)
    assert player.game.statistics.skill.error_percent == 0


def test_leaks_picked_cells_and_rule_differences_each_lead_to_a_drill(home):
    player = Player(home, mode=Mode.AFTER)
    player.deal("A 9 7 K", "s ctrl+5")
    player.click("leak:soft 18 0 9")
    assert (player.presenter.screen, player.game.drill.question.advice.cell.row.value) == (
        "Learn",
        18,
    )
    player.press("escape")
    player.open_drill("MISTAKES")
    assert player.game.drill.question.advice.cell.short == "Soft 18 v 9"
    player.press("escape")
    player.open_drill("PICKED")
    player.click("hard 12 0 4", "Drill 1 cell")
    assert player.game.drill.question.advice.cell.short == "Hard 12 v 4"
    player.press("escape")
    player.open_drill("DIFFERENCES")
    player.pick("US high-limit")
    player.wait()
    assert len(player.game.drill.plan.source.picker.items) == 6


def test_exports_and_erasing_from_the_window(home):
    player = Player(home)
    player.deal("T 9 T K", "s ctrl+3")
    player.click("Print or export", "item:1", "OK")
    player.press("ctrl+5")
    assert "Export" not in player.text and "Erase" not in player.text
    player.click("Settings", "Your data…", "Export decisions", "item:1", "OK", "Erase history…")
    assert sorted(path.suffix for path in (home / "exports").iterdir()) == [".csv", ".html"]
    player.press("space")
    assert player.game.statistics.ledger.rounds == 1
    player.click("Erase", "OK")
    assert player.game.statistics.ledger.rounds == 0 and not player.app.dialogs
    player.app.review()
    player.wait()
    assert "Round 1" not in player.text


def test_your_data_fits_every_window(home):
    def tour(home):
        player = Player(home)
        player.click("Settings", "Your data…")
        yield "your data", player

    assert not (found := faults_of_tour(tour, home)), found


def test_an_exam_cannot_be_exported_or_erased_until_it_ends(home):
    player = Player(home, mode=Mode.EXAM)
    player.deal("T 9 T K", "s")
    player.click("Settings", "Your data…", "Export decisions", "Erase history…")
    assert "Finish the table test" in player.text and len(player.app.dialogs) == 2


def test_the_window_tells_of_damage_and_of_not_saving(home):
    player = Player(home)
    player.deal("A 9 K 7")
    assert "Not saving" in Player(home).text
    player.game.close()
    (home / HISTORY).write_text("?" * 999)
    player = Player(home)
    assert "set aside" in player.text
    player.press("return")
    assert "$1,007.50" in player.text


def test_the_keyboard_reaches_every_control(home):
    for name, player in first_visit(home):
        keyboard, controls = player.app.input, player.app.lay_out().controls
        if len(controls) > 100 and name != "chart":
            continue
        reached, waiting = set(), [None]
        while waiting:
            start = waiting.pop()
            for key in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT):
                keyboard.focus = start
                sliding = getattr(keyboard.focused(controls), "nudge", None)
                if key == pygame.K_TAB or (start and not sliding):
                    keyboard.key(controls, key, False)
                if keyboard.focus and keyboard.focus not in reached:
                    reached.add(keyboard.focus)
                    waiting.append(keyboard.focus)
        keyboard.focus = None
        assert reached == {control.name for control in controls}, name
