"""The felt: its rack, its seats, its side bets' circles, and the flourish for a win."""

from itertools import combinations, pairwise
from math import hypot

import pygame
import pytest

from blackjack_gui.engine.dealing import events as ev
from blackjack_gui.engine.dealing.seating import ALONE, Seating
from blackjack_gui.engine.side_bets.bets import side_bet
from blackjack_gui.play.table.side_offers import SideOffers
from blackjack_gui.storage.settings.values import Mode, Speed
from blackjack_gui.trainer.drills.chart_drills import Drill
from blackjack_gui.ui.art.cards import INDEX_HEIGHT, INDEX_WIDTH
from blackjack_gui.ui.art.felt import CORNER, RAIL
from blackjack_gui.ui.art.rack import rack
from blackjack_gui.ui.art.sparkle import spark
from blackjack_gui.ui.felt.action_bar import table_screen
from blackjack_gui.ui.felt.hands import HandSize, place_hands
from blackjack_gui.ui.felt.layout import Felt
from blackjack_gui.ui.kit.box import Box
from blackjack_gui.ui.kit.marks import Picture, Words
from tests.player import Player
from tests.ui.layout_faults import is_card, overlap, within
from tests.ui.screens.table.test_games import deal

# A screen's room at 1024×640 with the largest text and the usual, and in larger windows.
ROOMS = [(996, 570), (1136, 657), (1412, 830), (1872, 830), (1136, 1080)]
FULL_TABLES = [Seating(before, 6 - before) for before in range(7)]
SEATINGS = [ALONE, Seating(1, 0), Seating(0, 2), Seating(4, 0), Seating(2, 3), *FULL_TABLES]
SIDE_BETS = side_bet("21+3"), side_bet("perfect-pairs")


def felt_in(room, **options):
    return Felt(table_screen(Box(0, 0, *room))[0], **options)


def on_the_cloth(box, felt):
    """True if no corner of the box reaches the rail, whose near corners are quarter circles."""
    straight = felt.box.inset(CORNER)
    return all(
        hypot(max(straight.x - x, x - straight.right, 0), max(y - straight.bottom, 0))
        < CORNER - RAIL
        for x in (box.x, box.right)
        for y in (box.y, box.bottom)
    )


def pictures(page, render):
    return [m.box for m in page.marks if isinstance(m, Picture) and m.render is render]


def stacks(page):
    return [
        mark.box
        for mark in page.marks
        if isinstance(mark, Picture)
        and getattr(getattr(mark.render, "func", None), "__name__", "") == "_stack_image"
    ]


def frames(player):
    while player.app.table.playback.step or player.app.table.playback.flourish:
        player.wait(0.03)
        yield player.page


def moving_table(home, **settings):
    return Player(home, (1024, 640), mode=Mode.OFF, speed=Speed.NORMAL, **settings)


def play(player, cards, keys):
    """Each key waits for the cards to land, and the last leaves them moving."""
    deal(player, cards)
    for key in keys.split():
        player.settle()
        player.wait()
        player.press(key)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize(
    ("hands", "cards", "smallest"), [(1, 2, 44), (1, 6, 32), (2, 3, 36), (3, 3, 20), (4, 3, 20)]
)
def test_a_full_table_of_splits_keeps_its_hands_apart_and_its_words_in_view(
    room, hands, cards, smallest
):
    for seating in FULL_TABLES:
        felt = felt_in(room, seating=seating)
        held = tuple(HandSize(spot, cards) for spot in range(7) for _ in range(hands))
        laid, uncovered = place_hands(felt, held)
        assert uncovered
        fixed = [felt.lettering, felt.rack, felt.shoe, felt.tray, *map(felt.circle, range(7))]
        fixed += [hand.label for hand in laid] + [place.box for place in felt.dealer(6)[0]]
        for hand in laid:
            for number, card in enumerate(hand.cards):
                index = card.box._replace(w=card.width * INDEX_WIDTH, h=card.width * INDEX_HEIGHT)
                assert card.width >= smallest and on_the_cloth(card.box, felt)
                assert not any(overlap(card.box, box) for box in fixed)
                assert not any(overlap(index, later.box) for later in hand.cards[number + 1 :])
        for one, other in combinations(laid, 2):
            assert not any(overlap(a.box, b.box, -2) for a in one.cards for b in other.cards)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("small_print", [1, 2, 3])
def test_no_other_player_hides_the_words_however_often_they_split(room, small_print):
    for seating in SEATINGS[1:]:
        felt = felt_in(room, seating=seating, small_print=small_print, side_bets=SIDE_BETS)
        laid, _ = place_hands(felt, tuple(HandSize(s, 4) for s in seating.theirs for _ in range(8)))
        assert not any(overlap(card.box, felt.lettering) for hand in laid for card in hand.cards)


@pytest.mark.parametrize("room", ROOMS)
def test_seats_rise_from_the_middle_to_each_side(room):
    felt = felt_in(room, seating=Seating(3, 3))
    for outwards in ((3, 2, 1, 0), (3, 4, 5, 6)):
        assert all(felt.circle(a).y > felt.circle(b).y + 3 for a, b in pairwise(outwards))


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("options", [{}, {"bets": False}, {"seating": Seating(3, 3)}])
def test_the_dealers_total_is_clear_of_every_place_that_his_cards_take(room, options):
    felt = felt_in(room, **options)
    hands = [felt.dealer(count) for count in range(1, 13)]
    cards = [place.box for places, _ in hands for place in places]
    others = [felt.tray, felt.shoe, felt.cut_card.box, felt.lettering, *[felt.rack] * felt.bets]
    for places, total in hands:
        assert not any(overlap(total, card) for card in cards)
        assert not any(overlap(place.box, box) for place in places for box in others)
        assert all(b.x - a.x > a.width * INDEX_WIDTH - 0.01 for a, b in pairwise(places))


def test_no_card_slides_under_the_dealers_total_as_he_draws(home):
    player = moving_table(home)
    play(player, "Kh 2c Qh 2d  2s 3c 3d 2h 4s", "s")
    seen = set()
    for page in frames(player):
        cards = [mark.box for mark in page.marks if is_card(mark)]
        top = min(card.bottom for card in cards)
        for mark in page.marks:
            if isinstance(mark, Words) and mark.text.isdigit() and mark.box.bottom < top:
                seen.add(mark.text)
                assert not any(overlap(mark.box.inset(-8), card) for card in cards)
    assert seen == {"2", "4", "6", "9", "12", "14", "18"}


@pytest.mark.parametrize(("drawn", "wins"), [("6d", True), ("Kd", False)])
def test_winnings_come_from_the_rack_and_a_lost_bet_goes_to_it(home, drawn, wins):
    player = moving_table(home)
    play(player, f"Kh 9c 9h 2d  {drawn}", "s")
    (tray,) = pictures(player.page, rack)
    heights = [
        min(box.centre[1] for box in stacks(page))
        for page in frames(player)
        if (step := player.app.table.playback.step) and isinstance(step.event, ev.HandSettled)
    ]
    assert heights == sorted(heights, reverse=not wins)
    assert min(heights) < tray.bottom and max(heights) > player.page.box.h / 2


def test_a_drill_has_no_rack(home):
    player = Player(home)
    assert pictures(player.page, rack)
    player.app.practise(Drill.ADAPTIVE)
    player.wait()
    assert any(map(is_card, player.page.marks)) and not pictures(player.page, rack)


@pytest.mark.parametrize(
    ("cards", "keys", "settings", "greeted"),
    [
        ("As 9c Kh 7d", "", {}, True),
        ("6s 9c 5h 8d  Kd", "d", {}, True),
        ("Ks 9c Qh 8d", "s", {}, False),
        ("As Kc Kh Ad", "", {}, False),
        ("As Ks 9c  Kh 7h Qd", "s", {"other_players": 1}, False),
        ("As 9c Kh 7d", "", {"reduced_motion": True}, False),
    ],
    ids=["blackjack", "double", "plain win", "push", "another's blackjack", "reduced motion"],
)
def test_only_the_users_blackjack_or_big_win_has_a_flourish(home, cards, keys, settings, greeted):
    player = moving_table(home, **settings)
    deal(player, cards)
    shown = sum(bool(pictures(page, spark)) for page in frames(player))
    player.press(keys)
    shown += sum(bool(pictures(page, spark)) for page in frames(player))
    assert not player.sitting.table.in_round
    assert 20 < shown < 50 if greeted else not shown  # in frames of 0.03 seconds


@pytest.mark.parametrize("reduced", [False, True])
def test_the_first_hands_have_the_rack_and_the_flourish_of_the_table(home, reduced):
    player, greeted = moving_table(home, introduced=False, reduced_motion=reduced), set()
    player.click("Play your first hand")
    while shown := player.presenter.learn.first_hand.shown:
        for _ in range(10):
            player.wait(0.5)
            if pictures(player.page, spark):
                greeted.add(shown.beat.title)
        assert pictures(player.page, rack) and not pictures(player.page, spark)
        player.click(shown.beat.play or "onward")
    assert greeted == (set() if reduced else {"The dealer busts", "Two wins", "Blackjack!"})


def test_a_key_pressed_in_a_flourish_deals_at_once(home):
    player = moving_table(home)
    play(player, "6s 9c 5h 8d  Kd", "d")
    player.settle()
    player.wait()
    assert pictures(player.page, spark)
    deal(player, "Ks 9c 7h 8d")
    assert player.sitting.table.in_round and not pictures(player.page, spark)


@pytest.mark.parametrize("room", ROOMS)
def test_side_circles_keep_clear_of_the_rail_and_of_each_other(room):
    for seating in SEATINGS:
        felt = felt_in(room, seating=seating, side_bets=SIDE_BETS)
        sides = [felt.side_circle(spot, slot) for spot in seating.own for slot in (0, 1)]
        circles = [*sides, *map(felt.circle, range(seating.spots))]
        assert all(on_the_cloth(box.inset(-6)._replace(h=box.h + 20), felt) for box in sides)
        assert not any(overlap(a, b) for a, b in combinations(circles, 2))


@pytest.fixture
def betting(home):
    player = Player(home, (1024, 640), mode=Mode.OFF)
    player.play.offer_side_bets(SideOffers(SIDE_BETS))
    player.wait()
    return player


def test_a_side_circle_takes_a_bet_as_the_main_one_does(betting):
    bets = betting.sitting.bets
    betting.click("side:1:0", "side:1:0")
    assert bets.side == {(1, SIDE_BETS[0]): 100}
    betting.click("chip:5", "side:0:1")
    assert bets.side == {(1, SIDE_BETS[0]): 600, (0, SIDE_BETS[1]): 100}
    assert bets.amounts == [500, 500, 0] and not betting.presenter.betting.why_not_deal()
    betting.click("side:1:0", button=pygame.BUTTON_RIGHT)
    assert bets.side == {(0, SIDE_BETS[1]): 100}


def test_a_side_bets_result_stays_at_its_circle_through_a_split_and_until_the_next_deal(betting):
    betting.click("side:1:0", "side:1:1")
    places = {c.name: c.box.inset(-12, -32) for c in betting.page.controls}

    def at(name):
        marks = betting.page.marks
        return {m.text for m in marks if isinstance(m, Words) and within(m.box, places[name])}

    deal(betting, "8s Kc 8h 9d  Ks Kd")
    for keys in ("", "p", "s s"):
        betting.press(keys)
        assert "−$1" in at("side:1:0") and "+$6" in at("side:1:1")  # a mixed pair pays 6 to 1
    betting.click("clear", "spot:1")
    deal(betting, "8s Kc 9h 9d")
    assert at("side:1:1") >= {"Pairs"} and "+$6" not in betting.text
