import pytest

from blackjack_gui import api
from blackjack_gui.engine.notation.presets import PRESETS, Preset, Region, by_place

NAMED = {preset.name: preset for preset in PRESETS}


def edge(rules):
    return api.edge(rules, exact=True).exact.edge_percent


def test_presets_are_grouped_by_place_with_the_players_own_first():
    mine = Preset("Reno", "Reno", {"decks": 2})
    grouped = by_place([*PRESETS, mine])
    assert next(iter(grouped.values())) == [mine]
    assert grouped[Region.LAS_VEGAS][0].rules.blackjack_pays == "6:5"
    assert sum(map(len, grouped.values())) == len(PRESETS) + 1
    assert Region.YOURS not in by_place()


# The sources are in docs/rules.md. They round to two places.
@pytest.mark.parametrize(
    ("name", "changes", "published"),
    [
        ("atlantic-city", {}, 0.36),
        ("macau", {}, 0.16),
        ("sydney", {}, 0.59),
        ("uk", {"double_on": "9-11"}, 0.62),  # as it was before 2007
        ("european", {"max_hands": 4}, 0.62),
    ],
)
def test_edges_agree_with_the_published_ones(name, changes, published):
    rules = api.Rules(**{**NAMED[name].settings, **changes})
    assert edge(rules) == pytest.approx(published, abs=0.01)


def test_the_novelty_games_are_near_their_published_edges():
    spanish = api.edge(NAMED["spanish-21"].rules, strategy="hand", exact=True).exact.edge_percent
    assert spanish == pytest.approx(0.78, abs=0.005)  # Wikipedia
    # Wizard of Odds has 1.04. A separate exact calculation of these rules gives 1.014869.
    assert edge(NAMED["free-bet"].rules) == pytest.approx(1.014869, abs=0.003)


def test_the_strips_game_costs_a_further_three_tenths_of_a_bet_for_each_blackjack():
    player, dealer = 2 * 32 * 128 / (416 * 415), 2 * 31 * 127 / (414 * 413)
    further = edge(NAMED["strip-6-5"].rules) - edge(NAMED["us-eight-deck"].rules)
    assert further == pytest.approx(30 * player * (1 - dealer))
