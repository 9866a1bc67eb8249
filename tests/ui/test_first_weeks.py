"""The first start, corrections, the exam and readiness, as a beginner meets them."""

from dataclasses import replace

from blackjack_gui.engine.notation.presets import Region
from blackjack_gui.presenters.window import Screen
from blackjack_gui.storage.settings.values import Mode, Speed
from tests.player import Player
from tests.playing import change_settings
from tests.ui.layout_faults import DESKS, faults


def tour(home):
    player = Player(home, (1024, 640), introduced=False, daily_goal=4)
    yield "welcome", player
    player.click(f"place:{Region.LAS_VEGAS}")
    yield "a place", player
    player.click("place:Not sure")
    player.press("space f2")
    yield "settings", player
    player.press("escape ctrl+5")
    yield "no record", player
    player.press("ctrl+1")
    player.click("mode:after")
    player.sitting.bets.amounts = [500, 500, 500]
    player.deal("8 T 2 9  8 K 3 8  2 4", "s s")
    assert "Mistake" in player.text or "Blunder" in player.text
    yield "corrected", player
    player.press("h h s")
    assert "goal" in player.text and "2 of 2" in player.text
    yield "corrected twice", player
    change_settings(player.game, mode=Mode.EXAM, show_totals=False)
    player.wait(5)
    yield "before an exam", player
    player.deal("T T T 9  2 K 3 8", "s s")
    assert "2 of 40" in player.text
    yield "in an exam", player
    player.press("ctrl+5")
    assert "Hard 12" not in player.text and "in a row" not in player.text
    yield "progress in an exam", player
    player.click("End the test now")
    assert "1 of 2 answers right" in player.text
    yield "score", player
    player.press("space")
    yield "readiness", player


def test_these_screens_fit(home):
    found = []
    for name, player in tour(home):
        store, player.app.input.pointer = player.game.store, None
        usual = store.settings
        for size, text_size in DESKS:
            player.app.size, store.settings = size, replace(usual, text_size=text_size)
            found += [f"{name} at {size}: {fault}" for fault in faults(player.app.lay_out())]
        player.app.size, store.settings = player.surface.size, usual
        player.wait()
    assert not found, "\n".join(found[:40])


def test_one_space_leaves_a_newcomer_ready_to_deal_the_game_they_chose(home):
    player = Player(home, introduced=False, speed=Speed.NORMAL)
    player.click(f"place:{Region.EUROPE}")
    player.press("space")
    assert player.presenter.screen is Screen.TABLE and not player.app.dialogs
    player.deal("T 9 7")
    assert player.sitting.table.in_round and not player.sitting.rules.dealer_peeks
    player.game.close()
    assert not Player(home, **vars(player.game.settings)).app.dialogs


def test_the_course_is_one_click_from_the_first_start_and_from_progress(home):
    player = Player(home, introduced=False)
    player.click("Start the course")
    assert player.game.settings.introduced and player.presenter.screen is Screen.LEARN


def test_someone_who_knows_how_to_play_starts_at_the_first_rule(home):
    player = Player(home, introduced=False)
    player.click("Start the course")
    assert "Up next: Play like the dealer" in player.text
