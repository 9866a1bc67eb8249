"""Finds what is clipped, overlapping, faint or off screen on a page."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pygame

from blackjack_gui.ui.access.outline import outline_of
from blackjack_gui.ui.art.felt import FELT_BRIGHTEST
from blackjack_gui.ui.kit.marks import Picture, Plate, Role, Words
from blackjack_gui.ui.style import theme
from blackjack_gui.ui.style.fonts import font

HAVE_VALUES = (Role.COMBO_BOX, Role.SLIDER)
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


def speech_faults(page):
    """Every control is in a screen reader's tree, with a name and any reason that it is off."""
    nodes = {node.key: node for node in outline_of(page.told, "window", page.box).walk()}
    for control in page.controls:
        node = nodes.get(control.name)
        if not (node and re.search(r"[^\W_]", node.name)):
            yield f"no name: {control.name}"
        elif control.why_not and not node.description.startswith("Unavailable: "):
            yield f"no reason: {control.name}"
        elif control.role in HAVE_VALUES and not (node.value or control.amounts):
            yield f"no value: {control.name}"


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
        player.app.reader.is_on = True
        found += [f"{name}: {fault}" for fault in speech_faults(player.app.lay_out())]
        player.app.reader.is_on = False
        player.app.size = player.surface.size
        player.wait(paint=True)
    return "\n".join(found[:40])
