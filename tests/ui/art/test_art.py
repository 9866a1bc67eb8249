import numpy as np
import pygame
import pytest

from blackjack_gui.ui.art import cards, chips, felt, furniture
from blackjack_gui.ui.art.icon import icon
from blackjack_gui.ui.art.palette import rgb

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUITS = "SHDC"
BACKDROP = (15, 20, 24)
SHOE = (110, 150)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def count(surface, colour):
    return pygame.mask.from_threshold(surface, rgb(colour), (40, 40, 40)).count()


def marks(card, suit):
    """The outline of each separate patch of ink."""
    ink = pygame.mask.from_threshold(card, rgb("red" if suit in "HD" else "ink"), (70, 70, 70))
    ink = ink.overlap_mask(pygame.mask.from_surface(card), (0, 0))
    return [patch.get_bounding_rects()[0] for patch in ink.connected_components(20)]


def contrast(light, dark):
    def luminance(colour):
        level = np.array(colour) / 255
        linear = np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)
        return linear @ (0.2126, 0.7152, 0.0722)

    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


@pytest.mark.parametrize("width", [44, 131])
def test_there_are_52_different_faces_of_one_size(width):
    faces = [cards.card_face(rank, suit, width) for rank in RANKS for suit in SUITS]
    assert len({pixels(face) for face in faces}) == 52
    everything = [*faces, cards.card_back(width), cards.cut_card(width)]
    assert {card.size for card in everything} == {(width, round(width * cards.ASPECT))}


@pytest.mark.parametrize("suit", SUITS)
def test_a_number_card_has_that_many_pips_clear_of_its_indices(suit):
    width = 200
    margin = cards.INDEX_WIDTH * width
    corner = pygame.Rect(0, 0, margin, cards.INDEX_HEIGHT * width)
    for number in range(2, 11):
        found = marks(cards.card_face(str(number), suit, width), suit)
        pips = [mark for mark in found if margin < mark.left and mark.right < width - margin]
        index = [mark for mark in found if corner.contains(mark)]
        assert len(pips) == number
        assert len(index) == len(str(number)) + 1
        assert len(found) == len(pips) + 2 * len(index)


@pytest.mark.parametrize("rank", "JQK")
@pytest.mark.parametrize("width", [100, 105])
def test_a_court_figure_is_the_same_either_way_up(rank, width):
    card = cards.card_face(rank, "H", width)
    turned = pygame.transform.flip(card, True, True)
    figure = (0.3 * width, 0.1 * width, 0.6 * width, 0.5 * width)
    assert pixels(card.subsurface(figure)) == pixels(turned.subsurface(figure))


def test_a_shadow_centres_on_its_card_and_fades_out():
    shadow = cards.card_shadow(101)
    assert shadow.width - 101 == shadow.height - cards.card_back(101).height
    assert shadow.get_rect().inflate(-2, -2).contains(shadow.get_bounding_rect())


@pytest.mark.parametrize("cents", [0, 50, 100, 3_750, 99_999_99, 1_234_567_00])
def test_chips_add_up_to_the_whole_dollars(cents):
    stack = list(chips.make_change(cents).elements())
    assert sum(stack) == cents // 100
    assert stack == sorted(stack, reverse=True)


@pytest.mark.parametrize("diameter", [22, 25, 57, 140])
@pytest.mark.parametrize("cents", [50, 500, 3_750, 99_999_50, 10**15])
def test_any_amount_fits_the_stack(cents, diameter):
    stack = chips.chip_stack(cents, diameter)
    assert stack.size == chips.stack_size(diameter)
    assert stack.get_rect().inflate(-2, -2).contains(stack.get_bounding_rect(128))
    assert stack.get_at(chips.stack_base(diameter)).a == 255


def test_a_stack_shows_odd_cents_and_nothing_for_nothing():
    assert pixels(chips.chip_stack(750, 60)) != pixels(chips.chip_stack(700, 60))
    assert not chips.chip_stack(0, 60).get_bounding_rect()


def test_every_chip_is_different():
    faces = {pixels(chips.chip(dollars, 40)) for dollars in chips.DENOMINATIONS}
    assert len(faces) == len(chips.DENOMINATIONS)


@pytest.mark.parametrize("size", [(550, 500), (1041, 400)])
def test_the_table_is_opaque_and_dark_enough_for_text(size):
    table = felt.table(size, 0.8, BACKDROP)
    assert pygame.surfarray.array_alpha(table).min() == 255
    assert table.get_at((0, size[1] - 1))[:3] == BACKDROP
    assert table.get_at((size[0] - 1, size[1] - 1))[:3] == BACKDROP
    cloth = pygame.surfarray.array3d(table)[60:-60, 10:-60]
    assert (cloth <= felt.FELT_BRIGHTEST).all()
    assert contrast(rgb("gold"), felt.FELT_BRIGHTEST) >= 4.5
    assert contrast(rgb("chalk"), felt.FELT_BRIGHTEST) >= 4.5


@pytest.mark.parametrize("size", [(298, 40), (560, 84), (1344, 202)])
@pytest.mark.parametrize("lines", [(), ("Dealer pays 2 to 1",), ("Dealer pays, " * 9, "Two")])
def test_the_print_fits_its_surface(size, lines):
    printed = felt.felt_print("BLACKJACK PAYS 3 TO 2", lines, size)
    assert printed.size == size
    assert printed.get_rect().inflate(-2, -2).contains(printed.get_bounding_rect(64))


def test_the_shoe_empties_as_the_tray_fills():
    fractions = [0, 0.25, 0.5, 0.75, 1]
    for paper in (
        [count(furniture.shoe(SHOE, left, None), "paper") for left in fractions],
        [count(furniture.tray(SHOE, filled), "paper") for filled in fractions],
    ):
        assert paper == sorted(set(paper))


def test_the_cut_card_shows_until_it_is_dealt():
    without = pixels(furniture.shoe(SHOE, 0.3, None))
    assert pixels(furniture.shoe(SHOE, 0.3, 0.25)) != without
    assert pixels(furniture.shoe(SHOE, 0.3, 0.3)) == without


def test_a_change_too_small_to_see_draws_nothing_new():
    assert furniture.shoe(SHOE, 0.501, 0.25) is furniture.shoe(SHOE, 0.502, 0.25)
    assert furniture.tray(SHOE, 0.501) is furniture.tray(SHOE, 0.502)


def test_sprites_are_in_the_format_that_blits_fast():
    sprites = [
        cards.card_face("K", "S", 60),
        chips.chip(5, 40),
        chips.chip_stack(500, 40),
        felt.betting_circle((90, 60), True),
        furniture.shoe(SHOE, 1, None),
        icon(16),
    ]
    argb = pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
    assert {sprite.get_masks() for sprite in sprites} == {argb}
