import json
import pickle
from dataclasses import replace
from fractions import Fraction

import pytest

from blackjack_gui.engine.errors import RulesError
from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.engine.rules import Rules, Surrender, read_rules


@pytest.mark.parametrize(("decks", "cut"), [(1, 26), (2, 78), (3, 78), (6, 234), ("infinite", 0)])
def test_the_cut_card_suits_the_shoe(decks, cut):
    assert Rules(decks=decks).cut_card == cut
    assert Rules().changed("decks", decks).cut_card == (round(0.6 * 104) if decks == 2 else cut)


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
        ({"cut_card": "101%"}, "cut_card must be 0 to 312, not '101%'"),
        ({"cut_card": 1.5}, "cut_card must be 0 to 312, not 1.5"),
        ({"cut_card": -0.5}, "cut_card must be"),
        ({"cut_card": float("nan")}, "cut_card must be"),
        ({"cut_card": True}, "cut_card must be"),
        ({"blackjack_pays": 1.3}, "blackjack_pays must be .* not 1.3"),
        ({"blackjack_pays": True}, "blackjack_pays must be"),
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
    assert len({preset.rules for preset in PRESETS}) == len(PRESETS) > 7


@pytest.mark.parametrize(
    ("decks", "given", "cards"),
    [
        *((6, share, 234) for share in ("75%", " 75 % ", 0.75, "0.75", ".75", "0,75")),
        (8, "75%", 312),
        (1, "66%", 34),  # 34.32
        (1, "67%", 35),  # 34.84
        (1, "12.5%", 7),  # 6.5
        (6, "100%", 312),
        (6, "0%", 0),
        (6, 75, 75),
        (6, 1, 1),
        (6, 1.0, 1),
        ("infinite", "75%", 0),
    ],
)
def test_a_share_of_the_shoe_goes_to_the_nearest_card(decks, given, cards):
    assert Rules(decks=decks, cut_card=given).cut_card == cards
    assert Rules(**read_rules({"decks": decks, "cut_card": str(given)})).cut_card == cards


@pytest.mark.parametrize(
    ("number", "odds"), [(2, "2:1"), (1.5, "3:2"), (1.4, "7:5"), (1.2, "6:5"), (1.0, "1:1")]
)
def test_odds_may_be_a_number(number, odds):
    assert Rules(blackjack_pays=number).blackjack_pays == odds
    assert Rules(**read_rules({"blackjack_pays": str(number)})).blackjack_pays == odds


def test_a_value_may_be_its_shorthand():
    typed = {"surrender": "ES10", "double_on": "d9", "decks": "2D", "cut_card": "CSM"}
    meant = Rules(surrender="early_vs_ten", double_on="9-11", decks=2, cut_card=0)
    assert Rules(**read_rules(typed)) == meant


def test_values_are_enums_inside_and_strings_outside():
    rules = pickle.loads(pickle.dumps(Rules(surrender="early", double_on="9-11")))
    assert rules.surrender is Surrender.EARLY
    assert list(rules.double_on.totals) == [9, 10, 11] and Rules().double_on.totals is None
    assert rules.blackjack_pays.odds == Fraction(3, 2)
    assert f"{rules.surrender} {[rules.surrender]}" == "early ['early']"
    assert json.dumps(rules.surrender) == '"early"'
    assert {type(value) for value in rules.as_dict().values()} == {int, bool, str}


def test_the_summary():
    assert Rules().summary_parts() == ["6 decks", "H17", "DAS", "late surrender", "75% dealt"]
    odd = Rules(decks=1, blackjack_pays="6:5", dealer_peeks=False, max_hands=1, charlie=5)
    assert odd.summary() == (
        "1 deck · 6:5 · H17 · no hole card · late surrender · no split · 5-card Charlie · 50% dealt"
    )


def test_the_felt_says_what_the_dealer_does_and_only_the_unusual_besides():
    assert Rules().felt_terms() == ["Dealer hits soft 17"]
    assert Rules(hit_soft_17=False, dealer_peeks=False, charlie=6).felt_terms() == [
        *("Dealer stands on all 17s", "No hole card", "6-card Charlie wins")
    ]
