from dataclasses import replace

import pygame
import pytest

from blackjack_gui.trainer.counting.skills import CountingSkill
from tests.player import Player
from tests.ui.layout_faults import DESKS, faults


def tour(player):
    drills = player.presenter.learn.counting
    player.press("ctrl+2")
    yield "basic menu"
    player.click("course:Card counting")
    player.wait()
    yield "first menu"
    for step in drills.steps:
        if not step.why_not:
            player.click(f"lesson:{step.name}")
            yield f"{step.name} lesson"
            player.press("escape")
    for skill in drills.subjects:
        if drills.why_not(skill):
            continue
        player.open_drill(skill)
        if skill is CountingSkill.COUNTDOWN:
            player.press("space p")
        yield f"{skill} asked"
        player.answer(right=False)
        yield f"{skill} miss"
        player.press("space")
        if not player.game.drill.summary:
            player.answer()
            yield f"{skill} right"
        if not player.game.drill.summary:
            player.press("t escape")
        yield f"{skill} summary"
        player.press("escape")
    yield "last menu"
    player.press("ctrl+5")
    player.click("part:counting")
    yield "progress"


@pytest.mark.parametrize(
    "choices",
    [
        {},
        {
            "count_system": "halves",
            "count_indices": "none",
            "ramp": "-1=0,0=1.5,2=25,3=2x50,9=3x100",
        },
    ],
)
def test_the_counting_screens_fit_every_desk(home, choices):
    player, found = Player(home, drill_length=10, **choices), []
    store = player.game.store
    for name in tour(player):
        usual, player.app.input.pointer = store.settings, None
        for size, text_size in DESKS[1:2] if choices else (DESKS[1], *DESKS[4:6]):
            player.app.size, store.settings = size, replace(usual, text_size=text_size)
            found += [f"{name} at {size}: {fault}" for fault in faults(player.app.lay_out())]
        player.app.size, store.settings = player.surface.size, usual
        player.wait()
    assert not found, "\n".join(found[:30])


def drilling(home, skill, **settings):
    player = Player(home, count_indices="none", **settings)
    player.press("ctrl+2")
    player.click("course:Card counting")
    player.open_drill(skill)
    return player, player.game.drill


def type_in(player, text):
    for letter in text:
        player.strike(ord(letter))
        player.wait()


def test_a_beginner_sees_one_way_in_and_nothing_else(home):
    player = Player(home)
    player.press("ctrl+2")
    assert player.text.lower().count("count") == 1
    player.press("ctrl+5")
    assert "Counting" not in player.text


def test_a_number_ends_with_enter_and_a_miss_waits_for_the_right_one(home):
    player, run = drilling(home, CountingSkill.TAGS)
    for _ in range(10):
        value = run.question.exhibit.cards[0].value
        type_in(player, "1" if 2 <= value <= 6 else "0" if 7 <= value <= 9 else "-1")
        player.press("return")
    assert (run.right, run.remaining) == (10, 10)
    right = f"{run.question.answer:g}"
    wrong = "1" if right == "0" else "0"
    player.press(f"{wrong} return return {wrong} return")
    assert "You answered" in player.text and len(run.attempts) == 11
    type_in(player, right)
    player.press("return")
    assert not run.correction and len(run.attempts) == 11
    player.press("7 return")
    assert "You answered +7." in player.text and len(run.attempts) == 12


def test_halves_wait_for_enter_and_can_be_put_right(home):
    player, run = drilling(home, CountingSkill.TAGS, count_system="halves")
    tags = {1: "-1", 2: ".5", 5: "1,5", 7: "0.5", 8: "0", 9: "n.5", 10: "-1"}
    for number in range(10):
        type_in(
            player,
            "9" + chr(pygame.K_BACKSPACE) + tags.get(run.question.exhibit.cards[0].value, "1"),
        )
        assert len(run.attempts) == number
        player.press("return")
    assert run.right == 10


def test_a_decks_clock_runs_from_its_first_card_and_only_while_it_is_in_view(home):
    player, run = drilling(home, CountingSkill.COUNTDOWN, drill_length=10)
    player.wait(5)
    player.press("space", seconds=0)
    player.wait(20)
    player.press("ctrl+3", seconds=100)
    player.press("ctrl+2", seconds=0)
    seen = list(run.last_turned)
    while run.to_turn:
        type_in(player, "0")  # too early to be an answer
        player.press("p", seconds=0)
        seen += run.last_turned
    assert len(set(seen)) == 49 and "0:20" in player.text
    count = sum((2 <= card.value <= 6) - (card.value in (1, 10)) for card in seen)
    type_in(player, str(count))
    player.press("return")
    assert "100%" in player.text and "fastest right deck took 20." in player.text


def test_enter_after_a_wrong_play_does_not_dismiss_its_correction_unseen(home):
    player = Player(home)
    player.press("ctrl+2")
    player.open_drill("ADAPTIVE")
    player.answer(right=False)
    player.press("return", seconds=1)
    assert player.game.drill.correction
    player.press("return")
    assert not player.game.drill.correction


def test_spots_and_leaving_are_typed_as_any_number_is(home):
    player = Player(home, count_indices="none", ramp="0=1,2=2x6")
    player.presenter.count_setup.leave_at("-2")
    player.press("ctrl+2")
    player.click("course:Card counting")
    player.open_drill(CountingSkill.BETS)
    run = player.game.drill
    for _ in range(6):
        count = int(run.question.exhibit.signs[0].figure.replace("−", "-"))
        type_in(player, "l" if count <= -2 else "5" if count < 2 else "2x30")
        player.press("return")
    assert run.right == 6


def test_cards_turn_by_themselves_at_a_pace_that_follows_the_player_and_is_kept(home):
    player, run = drilling(home, CountingSkill.KEEPING_UP)
    player.wait(5)
    player.press("space", seconds=0)
    for turned, seconds in (1, 1.1), (2, 0.2), (2, 1), (3, 0.2):
        player.wait(seconds)
        assert len(run.turned) == turned
    player.answer()
    faster = run.question.turn_seconds
    player.answer(right=False)
    assert faster < 1.2 < (slower := run.question.turn_seconds)
    player.game.close()
    assert drilling(home, CountingSkill.KEEPING_UP)[1].question.turn_seconds == slower


def test_the_last_step_of_the_course_is_at_the_table_with_the_count_hidden(home):
    player = Player(home, show_count=True, count_indices="none")
    player.press("ctrl+2")
    player.click("course:Card counting", "lesson:running_count", "To the table")
    settings = player.game.settings
    assert settings.counting and settings.ask_count_every and not settings.show_count
    assert player.presenter.screen == "Table"
