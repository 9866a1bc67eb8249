"""Side bets, free stakes, bonuses and rescues, as the table shows them."""

import pytest

from blackjack_gui.engine.cards import parse_cards
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.side_bets.bets import side_bet
from blackjack_gui.play.table.side_offers import SideOffers
from blackjack_gui.storage.settings.values import Mode
from tests.player import Player
from tests.ui.layout_faults import faults_of_tour

FREE_BET = {"surrender": "none", "resplit_aces": True, "dealer_22_pushes": True, "free_bets": True}
SPANISH = dict.fromkeys(
    [
        *("double_any_cards", "double_rescue", "resplit_aces", "hit_split_aces"),
        *("double_split_aces", "twenty_one_wins", "blackjack_wins_ties"),
        *("spanish_deck", "spanish_bonuses"),
    ],
    True,
)


def deal(player, cards, keys=""):
    """With these very suits."""
    shoe, wanted = player.sitting.table.shoe, parse_cards(cards)
    shoe.order[shoe.dealt : shoe.dealt + len(wanted)] = wanted
    player.press(f"space {keys}")


def says(player, *phrases):
    assert all(phrase in player.text for phrase in phrases), player.text


def free_bet(home):
    player = Player(home, rules=FREE_BET, mode=Mode.OFF)
    deal(player, "8h 6c 8d Ks 3s 9h 2d 5c 6h")
    assert player.app.presenter.table.is_free(Action.SPLIT)
    assert not player.app.presenter.table.is_free(Action.DOUBLE)
    yield "a free split on offer", player
    player.press("p d")
    says(player, "Bankroll", "$995")
    yield "free split and double", player
    player.press("d")
    says(player, "22 · Push", "Push · Dealer 22", "$1,000")
    yield "dealer 22", player


def spanish(home):
    player = Player(home, rules=SPANISH, mode=Mode.OFF)
    deal(player, "2h Kc 3d Ks 2s 4h 2d", "h h d")
    says(player, "Rescue the double?")
    yield "rescue", player
    player.press("r")
    says(player, "Rescued −$5")
    deal(player, "6s 9c 7s Ks 8s", "h")
    says(player, "3:1 +$15", "$1,010")
    yield "bonus", player


def side_bets(home):
    player = Player(home, mode=Mode.OFF)
    player.play.offer_side_bets(SideOffers((side_bet("21+3"), side_bet("match-the-dealer"))))
    player.wait()
    player.click("spot:0", "spot:2", "side:2:0", "side:0:1")
    player.click("side:1:0", "chip:25", "side:1:1")
    yield "side bets down", player
    deal(player, "Ah 7h 5c Ad  9s 9d 2c 8c")
    says(player, "−$26", "−$1", "Unsuited match", "+$4")
    player.press("i n i")
    yield "side bets settled", player
    player.press("s s s")
    yield "side bets again", player


def pricing_side_bets(home):
    player = Player(home)
    player.presenter.plan.set_bet(25)
    player.press("ctrl+4")
    player.click("tab:Side bets", "side bet:perfect-pairs", "felt")
    # 5, 6 and 12 of the other 311 cards pay 25, 12 and 6; the other 288 lose.
    says(player, f"{100 * (288 - 125 - 72 - 72) / 311:.3f}%", "1 in 62.2", "On your felt")
    says(player, f"adds ${80 * 5 * 19 / 311:.2f} an hour to your losses", "alone costs $11.")
    yield "side bets priced", player
    player.click("odds:0")
    player.type("x")
    player.press("return")
    says(player, "must be 0 to 100,000")
    player.press("backspace")
    player.type("30:1")
    player.press("return")
    says(player, f"−{100 * (150 + 72 + 72 - 288) / 311:.3f}%", "would win", "Your odds")
    player.click("Usual odds", "side bet:lucky-lucky", "felt")
    yield "the longest pay table", player
    player.click("side bet:lucky-ladies", "felt")
    says(player, "room for 2")
    yield "a full felt", player


@pytest.mark.parametrize("tour", [free_bet, spanish, side_bets, pricing_side_bets])
def test_it_is_shown_and_fits(tour, home):
    assert not (found := faults_of_tour(tour, home)), found
