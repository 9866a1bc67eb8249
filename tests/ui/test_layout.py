from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pygame
import pytest

from blackjack_gui.ui.art.cards import INDEX_HEIGHT, INDEX_WIDTH
from blackjack_gui.ui.art.felt import FELT_BRIGHTEST
from blackjack_gui.ui.felt.action_bar import table_screen
from blackjack_gui.ui.felt.hands import HandSize, place_hands
from blackjack_gui.ui.felt.layout import Felt
from blackjack_gui.ui.kit.box import Box
from blackjack_gui.ui.kit.marks import Control, Picture, Plate, Words
from blackjack_gui.ui.style import theme
from blackjack_gui.ui.style.fonts import font
from tests.ui.tours import TOURS

DESKS = [
    ((1024, 640), 100),
    ((1024, 640), 140),
    ((1366, 768), 120),
    ((1440, 900), 100),
    ((1080, 1920), 100),
    ((3440, 1440), 100),
    ((3840, 2160), 140),
]


def overlap(a, b, slack=0.6):
    return min(a.right, b.right) - max(a.x, b.x) > slack < min(a.bottom, b.bottom) - max(a.y, b.y)


def near_pairs(things):
    """Every two whose boxes may overlap, of far too many to compare each with each."""
    rects = [pygame.FRect(thing.box).inflate(2, 2) for thing in things]
    for number, rect in enumerate(rects):
        for other in rect.collidelistall(rects):
            if other > number:
                yield things[number], things[other]


def within(inner, outer):
    outer = outer.inset(-0.6)
    return outer.holds(inner[:2]) and outer.holds((inner.right, inner.bottom))


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@cache
def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@cache
def glyph(letter):
    return font(20).render(letter, True, theme.TEXT).get_buffer().raw


@cache
def in_the_font(text):
    return all(glyph(letter) != glyph("\u0e01") for letter in text)


def is_card(mark):
    return (
        isinstance(mark, Picture)
        and getattr(getattr(mark.render, "func", None), "__name__", "") == "_posed"
    )


def faults(page):
    for start, end in zip(page.layers, [*page.layers[1:], None], strict=True):
        marks = page.marks[start:end]
        words = [mark for mark in marks if isinstance(mark, Words)]
        grounds, cards = [], [mark for mark in marks if is_card(mark)]
        for mark in marks:
            if isinstance(mark, Picture) or (isinstance(mark, Plate) and mark.fill):
                grounds.append(mark)
            if not isinstance(mark, Words):
                continue
            centre = mark.box.centre
            under = next((g for g in reversed(grounds) if g.box.holds(centre)), None)
            ground = (
                FELT_BRIGHTEST
                if isinstance(under, Picture)
                else under.fill
                if under
                else theme.BACKDROP
            )
            checks = {
                "clipped": mark.clipped or not within(mark.box, under.box if under else page.box),
                "too faint": contrast(mark.style.colour, ground) < 4.5,
                "too small": mark.style.size * page.scale < 9.5,
                "not in the font": not in_the_font(mark.text),
                "on a card": any(overlap(mark.box, card.box) for card in cards),
            }
            yield from (f"{fault}: {mark.text}" for fault, found in checks.items() if found)
        yield from (
            f"overlap: {a.text} / {b.text}" for a, b in near_pairs(words) if overlap(a.box, b.box)
        )
    yield from (f"off screen: {c.name}" for c in page.controls if not within(c.box, page.box))
    yield from (f"tiny: {c.name}" for c in page.controls if min(c.box.w, c.box.h) < 14)
    for a, b in near_pairs(page.controls):
        if overlap(a.box, b.box):
            yield f"controls collide: {a.name} / {b.name}"
    for name, count in Counter(control.name for control in page.controls).items():
        if count > 1:
            yield f"controls collide: {name} / {name}"


def faults_of_tour(tour, home):
    found = []
    for name, player in tour(home):
        store, player.app.input.pointer = player.game.store, None
        usual = store.settings
        for size, text_size in DESKS:
            player.app.size = size
            store.settings = replace(usual, text_size=text_size)
            found += [
                f"{name} at {size} {text_size}%: {fault}" for fault in faults(player.app.lay_out())
            ]
        store.settings = usual
        player.app.size = player.surface.size
        player.wait(paint=True)
    return "\n".join(found[:40])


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
