from itertools import pairwise

import pygame
import pytest

from blackjack_gui.ui.art.cards import INDEX_HEIGHT, INDEX_WIDTH
from blackjack_gui.ui.felt.action_bar import table_screen
from blackjack_gui.ui.felt.hands import HandSize, place_hands
from blackjack_gui.ui.felt.layout import Felt
from blackjack_gui.ui.kit.box import Box
from blackjack_gui.ui.kit.marks import Control
from blackjack_gui.ui.style import theme
from tests.ui.layout_faults import (
    faults,
    faults_of_tour,
    overlap,
    within,
)
from tests.ui.tours import TOURS


@pytest.mark.long
@pytest.mark.parametrize("tour", TOURS)
def test_nothing_is_clipped_overlapping_faint_or_off_screen(tour, home):
    assert not (found := faults_of_tour(tour, home)), found


def test_the_check_itself_finds_faults(home):
    page = next(TOURS[0](home))[1].page
    page.plate(Box(490, 390, 220, 40), theme.PANEL)
    page.text(Box(500, 400, 20, 20), "Far too long for its box", theme.BODY.tinted(theme.RAISED))
    page.text(Box(500, 400, 200, 20), "Over it ▾", theme.BODY)
    page.control(Control("one", Box(500, 440, 40, 40)))
    page.control(Control("another", Box(539, 479, 40, 40)))
    assert "controls collide: one / another" in faults(page)
    kinds = {fault.partition(":")[0] for fault in faults(page)}
    assert kinds >= {"clipped", "too faint", "overlap", "not in the font"}


@pytest.mark.parametrize("size", [(996, 570), (1412, 830), (1872, 830), (1136, 1080)])
@pytest.mark.parametrize(
    ("hands", "cards", "smallest"), [(1, 11, 44), (4, 3, 44), (4, 11, 32), (8, 3, 24)]
)
def test_crowded_hands_show_every_index(size, hands, cards, smallest):
    felt = Felt(table_screen(Box(0, 0, *size))[0])
    held = tuple(
        HandSize(spot, cards if n % 2 == 0 else 3, n % 2 == 1)
        for spot in range(3)
        for n in range(hands)
    )
    places, _ = place_hands(felt, held)
    lying = [place for hand in places for place in hand.cards]
    furniture = [
        felt.shoe,
        felt.tray,
        felt.rack,
        *(p.box for p in felt.dealer(11)[0]),
        *map(felt.circle, range(3)),
    ]
    for number, place in enumerate(lying):
        index = Box(place.box.x, place.box.y, place.width * INDEX_WIDTH, place.width * INDEX_HEIGHT)
        assert place.width >= smallest
        assert within(place.box, felt.inside)
        assert not any(overlap(index, later.box) for later in lying[number + 1 :])
        assert not any(
            overlap(place.box, box) for box in [*furniture, *(hand.label for hand in places)]
        )


def test_a_larger_window_is_drawn_afresh_and_not_stretched(home):
    _, player = next(TOURS[0](home))
    player.resize((2880, 1800))
    player.wait(paint=True)
    assert player.page.scale == 2
    halved = pygame.transform.scale_by(pygame.transform.scale_by(player.surface, 0.5), 2)
    assert halved.get_buffer().raw != player.surface.get_buffer().raw


@pytest.mark.parametrize("size", [(996, 570), (1872, 830)])
@pytest.mark.parametrize(
    "counts", [(1, 1, 1), (2, 1, 0), (1, 4, 1), (0, 3, 0), (4, 1, 2), (8, 0, 0)]
)
def test_hands_run_from_the_right_and_stay_with_their_bets(size, counts):
    felt = Felt(table_screen(Box(0, 0, *size))[0])
    held = tuple(HandSize(spot, 2) for spot, count in enumerate(counts) for _ in range(count))
    places, _ = place_hands(felt, held)
    assert felt.circle(0).x > felt.circle(1).x > felt.circle(2).x
    for spot in {hand.spot for hand in held}:
        own = [each for hand, each in zip(held, places, strict=True) if hand.spot == spot]
        assert own[-1].cell.x < felt.circle(spot).centre[0] < own[0].cell.right or len(own) > 4
        assert all(each.cell.x < each.chips[0] < each.cell.right for each in own)
        assert all(b.cell.x < a.cell.x or b.cell.y > a.cell.y for a, b in pairwise(own))
        assert len(own) > 1 or own[0].chips[0] == pytest.approx(felt.circle(spot).centre[0])
