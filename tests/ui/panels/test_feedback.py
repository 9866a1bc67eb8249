"""Corrections on the screen: their words, their maths, and opening a past one."""

from dataclasses import replace

import pytest

from blackjack_gui.engine.cards import value_name
from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.engine.rules import Rules
from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.ui.kit.box import Box
from blackjack_gui.ui.kit.marks import Words
from blackjack_gui.ui.kit.page import Page
from blackjack_gui.ui.panels.feedback import put_advice
from tests.player import Player
from tests.trainer.reasons.test_reasons import advice_for, hands_of
from tests.ui.layout_faults import DESKS, faults

VALUES = "AVERAGE RESULT PER $1 BET"
SOFT_17_V_8 = "A 8 6 T 3"


@pytest.mark.parametrize("show_maths", [False, True])
@pytest.mark.parametrize(
    ("cards", "keys", "verdict", "rule", "cause"),
    [
        ("7 T 7 7", "s", "You stood. Hit is right.", "Never stand on", "only if the dealer busts"),
        ("9 7 9 7", "p", "You split. Stand is right.", "2 to 6, 8 or 9.", "breaks up 18"),
        ("T T 6 7", "h", "You hit. Surrender is right.", "has its own rule.", "half your bet"),
    ],
)
def test_the_rule_and_cause_come_with_the_verdict_and_fit(
    home, cards, keys, verdict, rule, cause, show_maths
):
    player = Player(home, (1024, 640), show_maths=show_maths)
    player.deal(cards, keys)
    usual = player.game.store.settings
    for size, text_size in DESKS[:3]:
        player.app.size = size
        player.game.store.settings = replace(usual, text_size=text_size)
        page = player.app.lay_out()
        text = " ".join(mark.text for mark in page.marks if isinstance(mark, Words))
        assert text.index(verdict) < text.index(rule) < text.index(cause), text
        assert (VALUES in text) == show_maths and not list(faults(page))


@pytest.mark.long
@pytest.mark.parametrize("rules", [Rules(), next(p.rules for p in PRESETS if p.rules.spanish_deck)])
def test_the_maths_of_any_hand_fits_the_smallest_column(home, rules):
    """The review has the least room, under its tabs and over its button."""
    shell, box = Player(home, (1024, 640), show_maths=True).app, Box(730, 120, 260, 440)
    for cards, history in hands_of(rules):
        for up in (4, 10, 1):
            advice, page = advice_for(rules, cards, value_name(up), **history), Page((1024, 640), 1)
            put_advice(page, box, shell, advice, advice.grade(list(advice.values)[-1]))
            assert max(mark.box.bottom for mark in page.marks) <= box.bottom + 1, (cards, up)


def test_the_maths_opens_by_mouse_or_key_in_each_place_and_is_remembered(home):
    player = Player(home, (1024, 640))
    player.deal(SOFT_17_V_8, "s")
    assert VALUES not in player.text
    player.click("maths")
    # A dealer's 8 busts 24% of the time, by the published tables.
    assert "a hit 0%, the dealer 24%" in player.text and "Dh Double, else hit" in player.text
    player.press("s")
    assert "show_maths = true" in (home / "settings.toml").read_text()
    player.app.review()
    player.wait()
    assert "You stood. Hit is right." in player.text and VALUES in player.text
    player.press("w ctrl+2")
    player.open_drill(player.presenter.learn.strategy.tiles[0].name)
    player.answer(right=False)
    assert "Show the maths" in player.text and VALUES not in player.text
    player.press("w")
    assert VALUES in player.text
    player.press("escape")
    player.click("miss:0")
    assert "YOU HAD" in player.text and VALUES in player.text and not list(faults(player.page))


@pytest.mark.parametrize(
    ("mode", "keys", "cost"),
    [
        (Mode.STOP, "s", "would cost"),
        (Mode.STOP, "s h s", "would cost"),
        (Mode.STOP, "s s", "costs"),
        (Mode.AFTER, "s", "costs"),
    ],
)
def test_only_a_play_that_was_made_is_said_to_cost(home, mode, keys, cost):
    player = Player(home, mode=mode)
    player.deal(SOFT_17_V_8, keys)
    assert f"Blunder: standing {cost} $" in player.text


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_past_play_is_listed_as_it_was_made_and_opens(home, by_mouse):
    player = Player(home, (1024, 640), mode=Mode.AFTER)
    player.deal(SOFT_17_V_8, "s")
    player.deal("T 9 9 9", "s")
    assert "✓ You stood on hard 19 v 9 × You stood on soft 17 v 8" in player.text
    if by_mouse:
        player.click("past:1")
    else:
        while player.app.input.focus != "past:0":
            player.press("tab")
        player.press("down return")
    assert "Soft 17 against an 8" in player.text and "You stood. Hit is right." in player.text
    assert not list(faults(player.page))
    player.press("escape")
    assert not player.app.dialogs
