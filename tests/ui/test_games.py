"""Side bets, free stakes, bonuses and rescues, as the table shows them."""

import pytest

from blackjack_gui.engine.cards import parse_cards
from blackjack_gui.engine.side_bets import side_bet
from blackjack_gui.play.side_offers import SideOffers
from blackjack_gui.storage.settings import Mode
from tests.player import Player
from tests.ui.test_layout import faults_of_tour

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
    deal(player, "8h 6c 8d Ks 3s 9h 2d 5c 6h", "p d")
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
    player.click("spot:0", "spot:2", "side:2:0", "side:0:1", "side:1:0", "chip:25", "side:1:1")
    yield "side bets down", player
    deal(player, "Ah 7h 5c Ad  9s 9d 2c 8c")
    says(player, "Lost −$27", "Unsuited match +$3")
    player.press("i n i")
    yield "side bets settled", player
    player.press("s s s")
    yield "side bets again", player


@pytest.mark.parametrize("tour", [free_bet, spanish, side_bets])
def test_it_is_shown_and_fits(tour, home):
    assert not (found := faults_of_tour(tour, home)), found
