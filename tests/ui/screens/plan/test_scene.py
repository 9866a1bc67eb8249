import gc
import re
import weakref
from dataclasses import replace

import pygame
import pytest

from blackjack_gui.counting.systems import HI_LO
from blackjack_gui.presenters.window import Screen
from blackjack_gui.ui.screens.plan.counter_figures import counter_figures
from tests.player import Player
from tests.playing import change_settings
from tests.presenters.plan.test_plan import without_trips
from tests.ui.layout_faults import faults_of_tour


def planning(home, system=None, trips=False, **options):
    player = Player(home, (1024, 640), **options)
    if not trips:
        without_trips(player.game)
    player.press("ctrl+6")
    if system:
        player.click("system", f"system:{system}")
        player.wait()
        player.wait()
    return player


def tour(home):
    player = planning(home, trips=True)
    plan = player.presenter.plan
    yield "flat", player
    player.click("advice:bring")
    yield "enough", player
    plan.set_bankroll(100)
    player.wait()
    yield "too little for the minimum", player
    plan.set_bankroll(300)
    player.click("system")
    yield "systems", player
    player.click("system:hi-lo")
    player.wait()
    player.wait()
    for tab in ("Trip", "Cut card", "Bets"):
        player.click(f"tab:{tab}")
        yield tab, player
    for dialog in ("conventions", "indices"):
        player.click(dialog)
        yield dialog, player
        player.press("escape")
    plan.counting.set_bankroll(500)
    yield "too small a bankroll", player
    without_trips(player.game)
    plan.set_bankroll(10_000_000)
    change_settings(player.game, max_bet=10_000_000)
    plan.set_bet(250_000)
    plan.set_hours(4321.5)
    plan.counting.change_terms(bankroll=10_000_000, spread=40, chip=500, sits_out=True)
    player.wait()
    player.game.analyst.link.paused = True
    yield "huge", player
    plan.counting.set_bet(len(plan.counting.betting.stakes) - 1, 1)
    plan.counting.set_bet(0, 500)
    yield "losing", player
    plan.counting.choose(None)
    yield "huge and flat", player


def test_nothing_is_clipped_overlapping_faint_or_off_screen(home):
    assert not (found := faults_of_tour(tour, home)), found


def test_a_beginner_reads_the_trip_and_types_another(home):
    player = planning(home)
    assert "If you bring $300: 100 trips of 4 hours at $15 a round".upper() in player.text
    assert "SCORE" not in player.text and "true count" not in player.text
    player.click("bankroll:type")
    player.type("$1,200")
    player.press("return")
    player.click("hours:type")
    player.type("soon")
    player.press("return")
    assert "Type a number of hours" in player.text
    player.press("ctrl+a")
    player.type("2.5 h")
    player.press("return")
    assert "$1,200: 100 trips of 2.5 hours at $15 a round".upper() in player.text


def test_one_click_takes_either_piece_of_advice_and_the_dots_bear_it_out(home):
    player = planning(home, trips=True)
    plan = player.presenter.plan
    for take in ("bring", "bet"):
        plan.set_bankroll(300)
        player.wait()
        bring, bet = re.search(r"Bring \$(\d+) to bet \$15 .* bet \$(\d+)\.", player.text).groups()
        player.click(f"advice:{take}")
        assert (plan.bankroll, plan.bet) == (
            (int(bring), 15) if take == "bring" else (300, int(bet))
        )
        assert "is enough" in player.text
        assert 7 <= int(re.search(r"(\d+) lose it all", player.text)[1]) <= 10
    plan.set_bankroll(200)
    player.click("lasting:more", "lasting:more")
    assert "99 trips in 100" in player.text
    assert "$200 is too little for so long, even at the table minimum of $5" in player.text
    assert "advice:bet" not in {control.name for control in player.page.controls}


def test_a_page_with_a_ramp_is_freed_without_the_collector_which_would_drop_frames(home):
    player = planning(home, "hi-lo")
    gc.disable()
    try:
        page = weakref.ref(player.app.lay_out())
        assert page() is None
    finally:
        gc.enable()


def test_the_figures_follow_a_drag_in_the_same_frame(home):
    player = planning(home, "hi-lo")
    player.game.analyst.link.paused = True
    counting, before = player.presenter.plan.counting, player.text
    column = [control for control in player.page.controls if control.upright][-1]
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.point_at(column.name), button=1)
    player.send(pygame.MOUSEMOTION, pos=(5, 639))
    player.page = player.app.look()
    assert set(counting.betting.stakes) == {(1, 5)}
    assert "Certain" in player.text and "Certain" not in before
    assert "or more" in player.text and "you bet $5" in player.text


def test_the_ramp_follows_its_sliders_in_the_same_frame(home):
    player = planning(home, "hi-lo")
    player.game.analyst.link.paused = True
    tops = [player.presenter.plan.counting.betting.stakes[-1].each]
    for name in ("lifetime", "risk"):
        x, y = player.point_at(name)
        player.click_at((x + 60, y))
        player.page = player.app.look()
        tops.append(player.presenter.plan.counting.betting.stakes[-1].each)
        assert f"and up ${tops[-1]}" in player.text
    assert tops[0] < tops[1] < tops[2]


def test_a_practice_bankroll_that_has_been_played_is_replaced_only_if_the_user_says_so(home):
    player = Player(home)
    without_trips(player.game)
    player.deal("T 9 T 9", "s")
    for answer, held in ("Keep $1,005", 1005), ("Bring $10,000", 10_000):
        player.press("ctrl+6")
        player.click("system", "system:hi-lo")
        player.wait()
        player.click("practise", answer)
        assert player.sitting.table.bankroll == 100 * held


def test_the_keyboard_reaches_the_ramp_and_the_table(home):
    player = planning(home, "hi-lo")
    counting = player.presenter.plan.counting
    before = [each for _, each in counting.betting.stakes]
    for _ in player.page.controls:
        if not (player.app.input.focus or "").startswith("ramp:"):
            player.press("tab")
    place = next(place for place, bet in enumerate(before) if bet > 5)
    player.press("up left down")
    after = [each for _, each in counting.betting.stakes]
    assert after[: place + 1] == [0] * place + [before[place] + 5]
    assert "you sit out" in player.text
    ramp = counting.betting.ramp
    player.click("practise")
    assert player.presenter.screen is Screen.TABLE
    assert player.game.settings.count_setup.ramp == ramp


def test_a_shuffle_every_round_is_given_as_the_reason_not_to_count(home):
    player = planning(home, rules={"cut_card": 0})
    player.click("system", "system:hi-lo")
    assert "shuffles before every round" in player.text
    assert player.presenter.plan.counting.system is None


@pytest.mark.parametrize(("cut_card", "others"), [(3, 0), (12, 5)])
def test_a_cut_card_that_allows_one_round_is_given_as_the_reason(home, cut_card, others):
    player = planning(home, rules={"decks": 1, "cut_card": cut_card}, venue_players=others + 1)
    player.presenter.plan.counting.choose(HI_LO)
    player.wait()
    assert "shuffles before every round" in player.text


def test_the_help_names_the_key(home):
    player = Player(home)
    player.press("f1")
    player.click("help:Keys")
    assert "+1 to 6 Table, Learn, Chart, Rules, Progress, Plan" in player.text


def test_what_is_not_yet_known_is_not_stated_firmly(home):
    player = planning(home, "hi-lo")
    player.click("tab:Trip")
    assert "You end ahead on ≈" in player.text
    plan = player.presenter.plan
    for win in (5, -5):
        won = replace(plan.price.winnings, win_per_100=win, margin_per_100=7)
        figures = counter_figures(plan.counting, replace(plan.price, winnings=won))
        assert [each.caption for each in figures if each.value == "Unknown"] == [
            "Lifetime ruin",
            "N0",
        ]
    assert "Unknown" not in player.text


def test_a_bar_of_several_counts_is_labelled_with_them_all(home):
    player = planning(home, "ko", counting=True, count_system="ko", ramp="-20=1,-19=2,10=4")
    assert "≤" in player.text and re.search(r"−\d+ to −\d+", player.text)
