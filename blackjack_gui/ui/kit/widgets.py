"""Buttons, choices, sliders and the other pieces that every screen is built from."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

import pygame

from ..style import theme
from ..style.theme import GAP, Colour, Style
from .box import Box
from .marks import Control, Handler, Role, Trace
from .page import Align, Page, remembered
from .telling import Region, Told

_Choice = TypeVar("_Choice")
CONFIRM = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)
_KEY_NAMES = {pygame.K_SPACE: "Space", pygame.K_ESCAPE: "Esc", pygame.K_RETURN: "Enter"}
_KNOB, _TICK = 20, 22


class Look(NamedTuple):
    fill: Colour
    hover: Colour
    ink: Colour


class Note(NamedTuple):
    """A second, smaller line on a button."""

    text: str
    colour: Colour = theme.MUTED


PLAIN = Look(theme.RAISED, theme.HOVER, theme.TEXT)
PRIMARY = Look(theme.GOOD, theme.GOOD_LIGHT, theme.INK)
CHOSEN = Look(theme.GOLD, theme.GOLD_LIGHT, theme.INK)
DANGER = Look(theme.BAD, theme.BAD, theme.INK)
_DISABLED = Look(theme.SUNKEN, theme.SUNKEN, theme.FADED)


def button_face(page: Page, control: Control, look: Look = PLAIN) -> Look:
    """Add a button with no label, and return its look, which is faded if it is disabled."""
    control.chosen = look is CHOSEN or control.chosen
    look = _DISABLED if control.why_not else look
    control.radius = theme.RADIUS
    hovered = page.control(control)
    page.plate(control.box, look.hover if hovered else look.fill, theme.RADIUS)
    return look


def button(
    page: Page,
    control: Control,
    label: str,
    look: Look = PLAIN,
    style: Style = theme.STRONG,
    note: Note | None = None,
    *,
    keycap: bool = False,
) -> None:
    look, key = button_face(page, control, look), control.keys[0] if keycap else None
    _lettering(page, control.box, label, look, style, note, key)


@remembered(256)
def _lettering(
    page: Page, box: Box, label: str, look: Look, style: Style, note: Note | None, key: int | None
) -> None:
    box = box.inset(theme.TIGHT + 1, 0)
    align: Align = "centre" if key is None else "left"
    if key is not None:
        name = key_name(key)
        cap, box = box.inset(theme.SNUG, 0).cut_right(
            max(theme.KEYCAP, page.width(name, theme.CAPTION) + 2 * theme.SNUG), theme.HAIR
        )
        page.plate(cap.centred(h=theme.KEYCAP), theme.BACKDROP, theme.SMALL_RADIUS + 1)
        with page.untold():
            ink = theme.FADED if look == _DISABLED else theme.MUTED
            page.text(cap, name, theme.CAPTION.tinted(ink), "centre")
        box = box.cut_left(theme.HAIR)[1]
    if note:
        box, lower = box.centred(h=style.size + theme.CAPTION.size + 7).cut_top(style.size + 3)
        colour = note.colour if look == PLAIN else look.ink
        page.text(lower, note.text, theme.CAPTION.tinted(colour), align)
    page.text(box, label, style.tinted(look.ink), align)


def key_name(key: int) -> str:
    return _KEY_NAMES.get(key) or pygame.key.name(key).upper()


def action(
    page: Page, box: Box, label: str, press: Handler, look: Look = PLAIN, why_not: str | None = None
) -> None:
    """Add a plain button, whose control is named by its label."""
    button(page, Control(label, box, press, why_not), label, look)


def dropdown(page: Page, control: Control, label: str) -> None:
    control.role, control.value = Role.COMBO_BOX, label
    button_face(page, control)
    arrow, box = control.box.inset(theme.MARGIN, 0).cut_right(12, GAP)
    page.text(box, label, theme.STRONG, elide=True)
    x, y = arrow.centre
    page.add(Trace(((x - 6, y - 3), (x, y + 3), (x + 6, y - 3)), theme.MUTED, 2))


def choices(
    page: Page,
    name: str,
    box: Box,
    options: Mapping[_Choice, str],
    chosen: object,
    choose: Callable[[_Choice], object],
    notes: Mapping[_Choice, Note] | None = None,
) -> None:
    """Add a row of options, as wide as their labels need. Tab reaches one, and arrows the rest."""
    needs = [page.width(label, theme.STRONG) + 2 * GAP for label in options.values()]
    even = max(needs) <= (box.w - theme.TIGHT * (len(needs) - 1)) / len(needs)
    boxes = box.columns(len(needs) if even else [need + 30 for need in needs], theme.TIGHT)
    stop = chosen if chosen in options else next(iter(options))
    for (value, label), each in zip(options.items(), boxes, strict=True):
        control = Control(f"{name}:{value}", each, partial(choose, value), tab_stop=value == stop)
        picked = control.chosen = value == chosen
        control.role = Role.RADIO_BUTTON
        button(page, control, label, CHOSEN if picked else PLAIN, note=(notes or {}).get(value))


def stepper(
    page: Page,
    name: str,
    box: Box,
    options: Mapping[_Choice, str],
    chosen: _Choice,
    choose: Callable[[_Choice], object],
) -> None:
    values = list(options)
    at = values.index(chosen)
    (less, rest), more = box.cut_left(box.h), box.cut_right(box.h)[0]
    page.plate(box, theme.SUNKEN, theme.RADIUS)
    for sign, word, each, to in ("−", "less", less, at - 1), ("+", "more", more, at + 1):
        if 0 <= to < len(values):
            control = Control(f"{name}:{word}", each, partial(choose, values[to]))
        else:
            control = Control(f"{name}:{word}", each, why_not="That is as far as it goes")
        control.label, control.value = word, options[chosen]
        button(page, control, sign)
    with page.untold():
        page.text(rest.cut_right(box.h)[1], options[chosen], theme.STRONG, "centre")


def tick_box(page: Page, control: Control, label: str, *, ticked: bool) -> None:
    """Add a box that is ticked or not, with its label at the right."""
    control.radius, control.role = theme.SMALL_RADIUS, Role.CHECK_BOX
    control.label, control.chosen = control.label or label, ticked
    hovered = page.control(control)
    square, words = control.box.cut_left(_TICK, GAP)
    square, fill = square.centred(h=_TICK), theme.HOVER if hovered else theme.SUNKEN
    page.plate(
        square, theme.GOLD if ticked else fill, theme.SMALL_RADIUS, None if ticked else theme.BAR
    )
    page.text(square, "✓" * ticked, theme.SMALL_STRONG.tinted(theme.INK), "centre")
    page.text(words, label, theme.BODY)


def slider(
    page: Page,
    name: str,
    box: Box,
    value: int,
    most: int,
    change: Callable[[int], object],
    step: int = 1,
    why_not: str | None = None,
    *,
    words: str,
    stops: Sequence[float] = (),
) -> None:
    """`words` say its value. `stops` are the amounts that its places stand for, if they differ."""
    track = box.inset(_KNOB / 2, 0).centred(h=theme.TRACK_HEIGHT)

    def drag(share: float) -> None:
        change(round(most * min(1, max(0, (share * box.w - _KNOB / 2) / track.w))))

    def nudge(steps: int) -> None:
        change(min(most, max(0, value + steps * step)))

    control = Control(name, box, why_not=why_not, radius=theme.RADIUS, drag=drag, nudge=nudge)
    control.role, control.value = Role.SLIDER, words
    control.amounts = (stops[0], stops[value], stops[-1]) if stops else (0, value, most)
    page.control(control)
    filled = track._replace(w=track.w * value / (most or 1))
    colour = theme.BAR if why_not else theme.GOLD
    page.plate(track, theme.HOVER, 3)
    page.plate(filled, colour, 3)
    page.plate(Box.around((filled.right, track.centre[1]), _KNOB, _KNOB), colour, _KNOB)


def panel(page: Page, box: Box, caption: str = "") -> Box:
    """Draw a panel, and return the room inside."""
    page.plate(box, theme.PANEL, theme.PANEL_RADIUS)
    page.tell(lambda: Region(box, Role.PANEL, caption))
    inside = box.inset(theme.PAD, theme.MARGIN)
    return captioned(page, inside, caption) if caption else inside


def side_column(box: Box, *, wide: bool = False) -> tuple[Box, Box]:
    """Return the column at the right of a screen, and the rest."""
    least, share, most = theme.WIDE_SIDE if wide else theme.SIDE
    return box.cut_right(min(most, max(least, box.w * share)), theme.MARGIN)


def captioned(page: Page, box: Box, caption: str) -> Box:
    top, rest = box.cut_top(theme.CAPTION_HEIGHT, theme.TIGHT)
    with page.untold():
        taken = page.text(top, caption.upper(), theme.CAPTION)
    page.tell(lambda: Told(taken, caption, Role.HEADING))
    return rest


def empty_state(page: Page, box: Box, message: str) -> None:
    inner = box.centred(w=380)
    page.paragraph(
        inner.centred(h=page.height(message, theme.QUIET, inner.w)), message, theme.QUIET, "centre"
    )


def waiting(page: Page, box: Box) -> None:
    """Fill a screen that cannot be shown until the table's rules are solved."""
    empty_state(page, panel(page, box), "Working out the strategy for your table…")


def pill(page: Page, box: Box, text: str, fill: Colour, style: Style, align: float = 0.5) -> Box:
    """Draw a label as wide as its text. `align` is 0 for the box's left and 1 for its right."""
    width = min(box.w, max(box.h * 1.3, page.width(text, style) + box.h * 0.8))
    shape = Box(box.x + (box.w - width) * align, box.y, width, box.h)
    page.plate(shape, fill, box.h)
    page.text(shape.inset(theme.TIGHT, 0), text, style, "centre")
    return shape


@remembered(64)
def figure_line(page: Page, box: Box, label: str, value: str, colour: Colour = theme.TEXT) -> None:
    taken = page.text(box, value, theme.STRONG.tinted(colour), "right")
    page.text(box.cut_right(taken.w, GAP)[1], label, theme.QUIET)


def meter(page: Page, box: Box, share: float, track: Colour = theme.RAISED) -> None:
    page.plate(box, track, box.h)
    if share > 0:
        page.plate(box._replace(w=max(box.h, box.w * min(1, share))), theme.GOOD, box.h)


def bubble(page: Page, near: Box, text: str, fill: Colour = theme.TEXT) -> None:
    """Draw a remark over everything else: above `near` if there is room, or else below."""
    style = theme.STRONG.tinted(theme.INK)
    width = min(page.width(text, style) + 2, 620)
    box = Box.around(near.centre, width + 2 * theme.MARGIN, page.height(text, style, width) + 12)
    above = near.y - box.h - GAP
    box = box._replace(y=above if above > 0 else near.bottom + GAP).kept_in(page.box.inset(GAP))
    page.new_layer()
    page.plate(box, fill, theme.RADIUS)
    with page.untold():
        page.paragraph(box.inset(theme.MARGIN, theme.SNUG), text, style, "centre")
