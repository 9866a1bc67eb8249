from dataclasses import replace

import pytest

from blackjack_gui.engine.errors import RulesError
from blackjack_gui.engine.presets import PRESETS
from blackjack_gui.engine.rules import Rules, read_rules


@pytest.mark.parametrize(("decks", "cut"), [(1, 26), (2, 78), (3, 78), (6, 234), ("infinite", 0)])
def test_the_cut_card_suits_the_shoe(decks, cut):
    assert Rules(decks=decks).cut_card == Rules().changed("decks", decks).cut_card == cut


def test_a_continuous_shuffler_stays_one_with_other_decks():
    assert Rules(cut_card=0).changed("decks", 2).cut_card == 0


def test_a_cut_card_has_no_effect_on_an_infinite_shoe():
    assert Rules(decks="infinite", cut_card=50) == Rules(decks="infinite")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"decks": 0}, 'decks must be 1 to 20 or "infinite", not 0'),
        ({"decks": True}, "decks must be .* not true"),
        ({"cut_card": 313}, "cut_card must be 0 to 312, not 313"),
        ({"hit_soft_17": 1}, "hit_soft_17 must be true or false"),
        ({"charlie": 4}, "charlie must be 0, 5, 6 or 7"),
        ({"surrender": ["late"]}, 'surrender must be "none", "late"'),
    ],
)
def test_a_bad_value_names_its_key_and_what_is_allowed(change, message):
    with pytest.raises(RulesError, match=message):
        replace(Rules(), **change)


@pytest.mark.parametrize("odds", ["6:5", "6/5", "6 to 5", " 6 : 5 ", "6-to-5", "6 TO 5"])
def test_odds_are_read_as_people_write_them(odds):
    assert read_rules({"Blackjack-Pays": odds}) == {"blackjack_pays": "6:5"}


def test_presets_are_distinct():
    assert len({preset.rules for preset in PRESETS}) == 7
