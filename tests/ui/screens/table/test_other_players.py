"""Other players, as the table shows them."""

import pytest

from blackjack_gui.engine.side_bets.bets import side_bet
from blackjack_gui.play.table.side_offers import SideOffers
from blackjack_gui.storage.settings.values import Mode
from tests.player import Player
from tests.ui.layout_faults import faults_of_tour
from tests.ui.screens.table.test_games import deal, says


def full_table(home):
    player = Player(home, mode=Mode.OFF)
    player.click("Settings", "Other players:6", "You are dealt:4")
    yield "seats", player
    player.press("escape")
    yield "seated", player
    deal(player, "Kh 9c As 9d 5h Qc 2s 9h  Qd 7s Kc 2d 7c 6h 4s Kd  5c")
    says(player, "Blackjack", "$995")
    yield "seven hands", player
    player.press("d")
    yield "seven results", player


def splits_all_round(home):
    player = Player(home, mode=Mode.OFF, other_players=6, seat=7)
    four_hands = " 8h 8d Kc Qd 9s Jh"
    two_hands = " 3h 9d Kc"
    deal(player, "8s " * 7 + "6h " + "8c " * 7 + "Ks" + (four_hands + two_hands) * 3 + " 8h 8d 3c")
    player.press("p p p")
    yield "splits all round", player
    player.press("d s s s")
    yield "splits settled", player


def three_spots_among_four(home):
    player = Player(home, mode=Mode.OFF, other_players=4, seat=3)
    player.play.offer_side_bets(SideOffers((side_bet("21+3"), side_bet("perfect-pairs"))))
    player.wait()
    player.click("spot:2", "spot:4", "side:2:0", "side:3:1", "chip:25")
    yield "three spots", player
    deal(player, "Kh Kc 9s 8d 5h Qc Js Ah  Qd Js Kc 8h 7c 9h Ks 7d  3c Kd")
    player.press("i i n s p")
    says(player, "Same colour", "+$312", "−$1")  # 12 to 1 on $26
    yield "three spots in play", player


def side_bets_in_the_last_seat(home):
    player = Player(home, mode=Mode.OFF, other_players=5)
    player.play.offer_side_bets(SideOffers((side_bet("21+3"), side_bet("perfect-pairs"))))
    player.wait()
    player.click("spot:5", "side:6:0", "chip:5", "side:6:1", "chip:5")
    deal(player, "Kh Kc 9s 8d Th Qc Ah 7h  Qd Js Kc 9h 7c 9h Ac Kd  9c Qs", "s p")
    says(player, "Mixed", "+$36", "−$6")
    yield "the last seat", player


@pytest.mark.long
@pytest.mark.parametrize(
    "tour", [full_table, splits_all_round, three_spots_among_four, side_bets_in_the_last_seat]
)
def test_nothing_is_clipped_or_overlapping(tour, home):
    assert not (found := faults_of_tour(tour, home)), found
