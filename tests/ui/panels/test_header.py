import re

import pytest

from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.notation.plain_words import rules_in_words
from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.engine.rules import RULES, Rules
from blackjack_gui.engine.venue import Pace
from blackjack_gui.ui.kit.marks import Words
from blackjack_gui.ui.style import theme
from tests.player import Player
from tests.playing import change_settings, open_window
from tests.ui.layout_faults import faults

GAMES = {preset.name: preset.rules.as_dict() for preset in PRESETS}


def header(player):
    words = (mark for mark in player.page.marks if isinstance(mark, Words))
    return " ".join(mark.text for mark in words if mark.box.bottom < theme.HEADER_HEIGHT)


@pytest.mark.parametrize(
    ("rules", "kept"),
    [
        (GAMES["free-bet"] | {"decks": 8}, ["Free bets"]),
        (GAMES["spanish-21"] | {"decks": 8}, ["Spanish deck"]),
        (GAMES["free-bet"] | {"blackjack_pays": "6:5"}, ["Free bets", "Pays 6 to 5"]),
    ],
)
def test_a_summary_that_is_cut_short_says_so_and_keeps_what_defines_the_game(home, rules, kept):
    player = Player(home, (1024, 640), rules, ready=False, text_size=140)
    assert all(part in header(player) for part in [*kept, "more…"])
    assert not list(faults(player.page))
    player.click("table rules")
    assert "Aces may be split again" in player.text and not list(faults(player.page))


def test_the_name_the_depth_and_the_edge_fit_whole_in_the_smallest_window(home):
    player = Player(home, (1024, 640), text_size=140)
    assert all(part in header(player) for part in ("US six-deck", "75% dealt · house edge", "0.5"))
    assert "H17" not in header(player) and not list(faults(player.page))


def test_a_name_goes_when_the_limits_or_rules_do_and_comes_back_with_them(home):
    game, window = open_window(home, ready=False)
    window.rules.take(Rules(decks=5), Limits(10, 200), Pace(3))
    window.rules.save("Reno")
    assert window.table_name == "US six-deck"
    window.rules.play()
    change_settings(game, venue_players=5)
    assert window.table_name == "Reno"
    change_settings(game, min_bet=15)
    assert window.table_name == ""
    change_settings(game, min_bet=10)
    assert window.table_name == "Reno"
    game.play.change_rules(Rules(decks=5, hit_soft_17=False))
    assert window.table_name == ""


def test_of_two_names_for_one_table_the_chosen_one_survives_a_restart(home):
    game, window = open_window(home, ready=False)
    window.rules.take(Rules(decks=5))
    for name in ("Aria", "Wynn"):
        window.rules.save(name)
    window.rules.play()
    game.close()
    game, window = open_window(home, ready=False)
    assert window.table_name == window.rules.preset.title == "Wynn"
    game.close()
    (home / "presets" / "Wynn.toml").write_text("decks = 7", encoding="utf-8")
    assert open_window(home, ready=False)[1].table_name == "Aria"


def test_no_value_of_any_rule_is_left_unsaid_or_abbreviated():
    for key, rule in RULES.items():
        usual = Rules(peek_under_ten=key != "blackjack_takes")
        said = [tuple(rules_in_words(usual.changed(key, v)).values()) for v in rule.options]
        assert len(set(said)) == len(rule.options), key
        assert not any(re.search(r"[A-Z]{2}|[A-Z]\d|\d:\d| v ", " ".join(e)) for e in said), key
