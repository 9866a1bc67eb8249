import re
from dataclasses import replace

import pytest

from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.engine.notation.sign import usual_game_like
from blackjack_gui.engine.rules import Rules
from blackjack_gui.presenters.window import Screen
from blackjack_gui.storage.presets import saved_presets
from tests.player import Player
from tests.playing import open_window
from tests.ui.layout_faults import DESKS, faults

GAMES = {preset.name: preset.rules for preset in PRESETS}
SAVE = "Save and use this table"
NOTHING_KNOWN = (*["sign:unknown"] * 3, "Next")


def at_the_sign(home, rules=None, *, ready=False, **settings):
    player = Player(home, (1024, 640), rules and rules.as_dict(), ready=ready, **settings)
    player.app.copy_the_sign()
    player.wait()
    return player


def test_a_sign_is_copied_by_mouse_alone_and_is_the_table_after_a_restart(home):
    player = Player(home, ready=False)
    player.click("screen:Rules", "Copy the sign", "sign:3 to 2", "Back", "sign:6 to 5")
    player.click("sign:Dealer stands on all 17s", "sign:Double deck", "sign:double_on:10-11")
    player.click("sign:double_after_split:False", "sign:surrender:False", "sign:dealer_peeks:True")
    player.click("Next", "sign:$100")
    assert "Assumed" not in player.text and "fresh practice bankroll of $4,000" in player.text
    player.click(SAVE)
    assert player.presenter.screen is Screen.TABLE
    player.game.close()
    player = Player(home, ready=False)
    assert player.sitting.rules == Rules(
        decks=2,
        cut_card=62,
        blackjack_pays="6:5",
        hit_soft_17=False,
        double_on="10-11",
        double_after_split=False,
        surrender="none",
    )
    assert [(each.title, each.limits) for each in saved_presets(home)] == [
        ("My casino", Limits(100, 4000))
    ]


def test_the_welcome_offers_the_sign_and_then_still_leads_to_the_first_hand(home):
    player = Player(home, (1024, 640), ready=False, introduced=False)
    player.click("place:Europe", "copy the sign", "Cancel")
    assert "Welcome" in player.text and "Sign copied" not in player.text
    player.click("copy the sign", *NOTHING_KNOWN, "sign:$25", SAVE)
    assert "Sign copied" in player.text and not list(faults(player.page))
    player.click("Play your first hand")
    assert "STEP 1 OF" in player.text and "My casino" in player.text
    assert player.sitting.rules == GAMES["european"]


def test_learn_offers_the_sign_and_then_teaches_that_table(home):
    player = Player(home, (1024, 640))
    player.click("screen:Learn")
    assert "Surrender" in player.text and "$15 a round" in player.text
    player.click("copy the sign", *NOTHING_KNOWN[:-1], "sign:surrender:False", "Next")
    player.click("sign:$25", SAVE)
    assert player.presenter.screen is Screen.LEARN and not list(faults(player.page))
    assert "Surrender" not in player.text and "$25 a round" in player.text


def test_the_bet_and_the_bankroll_suit_the_minimum_and_all_is_kept(home):
    player = at_the_sign(home)
    player.click(*NOTHING_KNOWN, "sign:other")
    player.type("0")
    player.press("return")
    assert "minimum bet must be 1 to" in player.text
    player.press("backspace")
    player.type("2000")
    player.press("return return")
    assert player.game.settings.trip_bet == 2000 and player.sitting.table.bankroll == 8_000_000
    assert player.sitting.bets.placed == (200_000,) and not player.sitting.why_not_deal()
    player.game.close()
    game, window = open_window(home, ready=False)
    assert window.table_name == "My casino" and game.settings.limits.min_bet == 2000


def test_a_bet_of_ones_own_and_a_bankroll_that_is_enough_are_left_alone(home):
    player = at_the_sign(home, trip_bet=40)
    bankroll = player.play.bankroll
    player.click(*NOTHING_KNOWN, "sign:$25", SAVE)
    assert player.game.settings.trip_bet == 40 and player.play.bankroll is bankroll


@pytest.mark.parametrize("name", ["european", "macau", "sydney", "spanish-21", "free-bet"])
def test_what_is_not_known_is_taken_from_the_game_being_played_and_is_said(home, name):
    player = at_the_sign(home, replace(GAMES[name], charlie=6))
    player.click(*NOTHING_KNOWN, "sign:unknown")
    assert "Assumed, as you did not know: blackjack pays 3 to 2" in player.text
    assert "$15 minimum" in player.text and not list(faults(player.page))
    player.click(SAVE)
    assert player.sitting.rules == GAMES[name]


def test_each_preset_starts_from_a_game_of_its_own_kind():
    for rules in GAMES.values():
        usual = usual_game_like(rules).preset.rules
        kind = "dealer_peeks", "spanish_deck", "free_bets", "blackjack_takes"
        assert all(getattr(usual, key) == getattr(rules, key) for key in kind)


def test_another_game_can_be_chosen_and_the_answers_stay(home):
    player = at_the_sign(home, GAMES["spanish-21"])
    player.click("sign:6 to 5", "sign:game")
    player.pick("Blackjack in the UK")
    player.click("sign:unknown", "sign:Machine", "Next", "sign:$5", SAVE)
    assert player.sitting.rules == replace(GAMES["uk"], blackjack_pays="6:5", cut_card=0)


# Published effects: 6 to 5 costs 1.39%, hitting soft 17 0.22%, and doubling 10 or 11 only 0.18%.
@pytest.mark.parametrize(
    ("clicks", "advice"),
    [
        (
            ["6 to 5", "unknown", "6 decks"],
            "INSTEAD Blackjack pays 6 to 5 .* Blackjack pays 3 to 2",
        ),
        (
            ["3 to 2", "unknown", "Double deck"],
            r"\(ASSUMED\) LOOK FOR INSTEAD Dealer hits .* stands on all 17s",
        ),
        (
            ["3 to 2", "Dealer stands on all 17s", "Double deck", "double_on:10-11"],
            "INSTEAD Double on 10 or 11 only .* Double on any two cards",
        ),
        (["3 to 2", "Dealer stands on all 17s", "Single deck"], "earns about .* No common change"),
    ],
)
def test_the_verdict_names_the_dearest_rule_and_what_to_look_for(home, clicks, advice):
    player = at_the_sign(home, ready=True)
    player.click(*(f"sign:{each}" for each in clicks), "Next", "sign:$10")
    assert re.search(advice, player.text) and not list(faults(player.page))


def test_the_verdict_fits_at_the_highest_stakes(home):
    player = at_the_sign(home, GAMES["spanish-21"], ready=True, trip_bet=4000, trip_bankroll=4000)
    player.click("sign:6 to 5", *NOTHING_KNOWN[1:], "sign:$100")
    assert re.search(r"costs about \$\d,\d{3}", player.text) and not list(faults(player.page))
    assert "any two cards" not in player.text and "any number of cards" in player.text


def test_a_second_table_gets_its_own_name_and_a_name_in_use_is_asked_about(home):
    player = at_the_sign(home)
    player.click(*NOTHING_KNOWN, "sign:$10", SAVE, "table rules", "Copy the sign")
    player.click(*NOTHING_KNOWN, "sign:$25", "Rename…")
    assert "My casino 2" in player.text
    player.type("UK")
    player.press("return")
    assert "A built-in preset has that name" in player.text
    player.press("ctrl+a")
    player.type("my casino")
    player.press("return return")
    assert [each.limits.min_bet for each in saved_presets(home)] == [10]
    player.click("Replace it")
    assert [each.limits.min_bet for each in saved_presets(home)] == [25]
    assert player.presenter.table_name == "My casino"


def test_a_table_that_cannot_be_saved_is_played_and_cancelling_changes_nothing(home):
    player = at_the_sign(home)
    before = player.game.settings
    player.click("sign:6 to 5", "Cancel")
    assert player.game.settings == before and player.game.draft.rules == Rules()
    second = at_the_sign(home)
    second.press("2 1 4 return 4 return")
    assert second.sitting.rules == Rules(blackjack_pays="6:5", surrender="none")
    assert not saved_presets(home)
    assert "cannot be saved" in second.text and not second.presenter.table_name


def test_in_mid_round_the_name_waits_for_the_rules(home):
    player = Player(home)
    player.deal("T 9 T 9")
    player.click("table rules", "Copy the sign", "sign:6 to 5", "sign:unknown", "sign:6 decks")
    player.click("Next", "sign:$10", SAVE)
    assert "after this round" in player.text and player.presenter.table_name == "US six-deck"
    player.press("s")
    assert player.presenter.table_name == "My casino"


def test_every_page_fits_every_window(home):
    player, found = at_the_sign(home, GAMES["spanish-21"]), []
    usual = player.game.settings
    for click in (*NOTHING_KNOWN, "sign:$100", SAVE):
        for size, text_size in DESKS:
            player.app.size, player.game.store.settings = size, replace(usual, text_size=text_size)
            found += [f"{click} at {size}: {fault}" for fault in faults(player.app.lay_out())]
        player.game.store.settings = usual
        player.resize((1024, 640))
        player.click(click)
    assert not found
