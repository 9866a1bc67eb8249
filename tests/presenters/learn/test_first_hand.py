import re

import pytest

from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.engine.rules import Rules
from blackjack_gui.trainer.teaching.first_hand import beats, first_game
from tests.playing import open_window
from tests.solved import solve


@pytest.mark.parametrize(("pays", "paid"), [("3:2", 15), ("6:5", 12)])
def test_the_words_tell_what_the_cards_do_and_nothing_is_recorded(home, pays, paid):
    game, window = open_window(home, rules={"blackjack_pays": pays}, ready=False)
    walk, results, plays = window.learn.first_hand, [], set()
    walk.start()
    while shown := walk.shown:
        view, words = shown.view, shown.beat.words
        if said := re.search(r"(?:[Yy]ou have|hand has|your soft|make soft) (\d+)", words):
            assert int(said[1]) == view.shape(view.hands[view.turn[0]]).total, words
        if view.net is not None and shown.number < shown.beats:
            results.append(view.net // 100)
            assert view.net <= 0 or f"${view.net // 100}" in words
        plays.add(shown.beat.play)
        walk.go_on()
    assert results == [10, -10, 0, 20, 20, paid]
    assert plays == {None, "hit", "stand", "double", "split"}
    assert game.sitting.table.bankroll == 100_000 and not game.statistics.decisions_today
    assert game.statistics.milestones == {"first-hand"}


@pytest.mark.parametrize("preset", ["us-six-deck", "european", "spanish-21", "free-bet"])
def test_each_play_that_it_teaches_is_right_at_the_players_own_table(home, preset):
    chart = solve(next(each.rules for each in PRESETS if each.name == preset)).chart
    walk = open_window(home, ready=False)[1].learn.first_hand
    walk.start()
    while shown := walk.shown:
        if play := shown.beat.play:
            hand, up = (
                shown.view.shape(shown.view.hands[shown.view.turn[0]]),
                shown.view.dealer_shape.total,
            )
            assert chart.play(hand, up, chart.rulebook.choices(hand, up)) is play, shown.beat.words
        walk.go_on()


def test_it_can_be_read_in_three_minutes_and_explains_the_first_words_that_a_player_meets():
    text = " ".join(f"{beat.title} {beat.words}" for beat in beats(first_game(Rules())))
    assert len(text.split()) <= 3 * 180
    assert all(term in text.lower() for term in ("hard", "soft", "bust", "push", "house edge"))
