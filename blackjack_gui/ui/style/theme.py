"""Colours, type and spacing. Sizes are in design units, which the window scales to pixels."""

from typing import NamedTuple, TypeAlias

from ...engine.hand import Action
from .fonts import Weight

Colour: TypeAlias = tuple[int, int, int]

BACKDROP = (14, 19, 23)
PANEL = (24, 32, 38)
RAISED = (37, 49, 58)
HOVER = (49, 64, 75)
SUNKEN = (19, 25, 30)
LINE = (50, 64, 75)
BAR = (96, 114, 127)
TEXT = (242, 244, 240)
MUTED = (172, 185, 194)
FADED = (128, 141, 151)
INK = (14, 20, 24)
GOLD = (233, 196, 106)
GOLD_LIGHT = (245, 214, 138)
GOOD = (96, 208, 158)
GOOD_LIGHT = (128, 224, 181)
GOOD_SHADE = (34, 66, 60)
BAD = (250, 156, 133)
BLUE = (128, 184, 238)
FOCUS = (255, 255, 255)
FELT_SHADE = (6, 36, 26)
FELT_LIGHT = (22, 104, 74)
FELT_LINE = (128, 146, 88)
SCRIM_ALPHA = 185

# A fill, and the colour of letters on it. The fills differ in lightness, so that hue is not needed.
ACTION_COLOURS = {
    Action.HIT: ((38, 80, 140), TEXT),
    Action.STAND: ((218, 177, 82), INK),
    Action.DOUBLE: ((62, 158, 114), INK),
    Action.SPLIT: ((126, 92, 184), TEXT),
    Action.SURRENDER: ((255, 208, 198), INK),
}
HEAT = {0.95: ((26, 116, 80), TEXT), 0.75: ((196, 154, 62), INK), 0.0: ((255, 190, 178), INK)}


class Style(NamedTuple):
    size: float
    weight: Weight = Weight.REGULAR
    colour: Colour = TEXT

    def tinted(self, colour: Colour) -> "Style":
        return Style(self.size, self.weight, colour)


HUGE = Style(58, Weight.BOLD)
FIGURE = Style(36, Weight.BOLD)
TITLE = Style(26, Weight.BOLD)
HEADING = Style(21, Weight.BOLD)
BUTTON = Style(19, Weight.SEMIBOLD)
STRONG = Style(16, Weight.SEMIBOLD)
BODY = Style(16)
QUIET = Style(16, colour=MUTED)
LEAD = Style(18)
NOTE = Style(15, colour=MUTED)
SMALL = Style(14, colour=MUTED)
SMALL_STRONG = Style(14, Weight.SEMIBOLD)
CAPTION = Style(13, Weight.SEMIBOLD, MUTED)
LEADING = 1.3

HAIR, TIGHT, SNUG, GAP, MARGIN, PAD = 2, 4, 6, 8, 14, 18
RADIUS, SMALL_RADIUS, PANEL_RADIUS = 9, 4, 14
HEADER_HEIGHT, CONTROL_HEIGHT, CAPTION_HEIGHT, LINE_HEIGHT = 56, 40, 20, 26
SMALL_CONTROL_HEIGHT, ANSWER_HEIGHT = 36, CONTROL_HEIGHT + TIGHT  # tabs; a dialog's last row
TRACK_HEIGHT, METER_HEIGHT = 6, 8  # of a slider or a quiet meter; of one that is watched
KEYCAP, TAG_HEIGHT, ROW_HEIGHT = 24, 28, 32
SIDE, WIDE_SIDE = (296, 0.245, 370), (330, 0.3, 440)  # least width, share, most width

DESIGN_SIZE = (1440, 900)  # at which a design unit is a pixel
SMALLEST = (1024, 640)  # in pixels for a window, and in design units for a layout
LARGEST = (1900, 1150)  # a layout is centred in anything wider or taller
SMALLEST_SCALE = 0.88


def gain_colour(amount: float) -> Colour:
    return GOOD if amount > 0 else BAD if amount < 0 else TEXT
