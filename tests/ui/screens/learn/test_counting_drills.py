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
    for skill, step in zip([*drills.subjects, None], drills.steps, strict=True):
        if step.why_not:
            continue
        player.click(f"lesson:{step.name}")
        yield f"{skill} lesson"
        player.press("escape")
        if skill not in drills.subjects:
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
        {"count_system": "halves", "count_indices": "none", "ramp": "-1=0,0=1.5,2=25,3=50,9=100"},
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


def test_a_whole_tag_needs_no_enter_and_a_miss_waits_for_the_right_one(home):
    player, run = drilling(home, CountingSkill.TAGS)
    for _ in range(10):
        value = run.question.exhibit.cards[0].value
        type_in(player, "1" if 2 <= value <= 6 else "0" if 7 <= value <= 9 else "-1")
    assert (run.right, run.remaining) == (10, 10)
    right = f"{run.question.answer:g}"
    wrong = "1" if right == "0" else "0"
    type_in(player, wrong * 2)
    assert "You answered" in player.text and len(run.attempts) == 11
    type_in(player, right)
    assert not run.correction and len(run.attempts) == 11
    type_in(player, "7")
    assert "not one of the answers" in player.text and len(run.attempts) == 11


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
    assert "100%" in player.text and "fastest right deck took 20." in player.text


def test_the_last_step_of_the_course_is_at_the_table_with_the_count_hidden(home):
    player = Player(home, show_count=True, count_indices="none")
    player.press("ctrl+2")
    player.click("course:Card counting", "lesson:running_count", "To the table")
    settings = player.game.settings
    assert settings.counting and settings.ask_count_every and not settings.show_count
    assert player.presenter.screen == "Table"
