"""A trip's chances as a hundred dots."""

from ....presenters.plan.trip import Outlook
from ...kit.box import Box
from ...kit.page import Align, Page, remembered
from ...kit.widgets import captioned
from ...style import theme

_DOT_SHARE = 0.56
_ALIGNS: tuple[Align, ...] = ("left", "centre", "right")


def put_outcome_dots(page: Page, box: Box, outlook: Outlook) -> None:
    ahead = round(outlook.ahead_percent)
    _put_dots(page, box, ahead, min(round(outlook.ruin_percent), 100 - ahead))


@remembered(1)
def _put_dots(page: Page, box: Box, ahead: int, ruined: int) -> None:
    kinds = (
        (ahead, "ahead", theme.GOOD),
        (100 - ahead - ruined, "behind", theme.MUTED),
        (ruined, "lose it all", theme.BAD),
    )
    box = captioned(page, box, "Of 100 such trips")
    room = box.h - theme.CAPTION_HEIGHT - theme.TIGHT
    across = 10 if room >= box.w * 0.9 else 20
    step = min(box.w / across, room * across / 100)
    dots, below = box.cut_top(step * 100 / across, theme.TIGHT)
    colours = (colour for number, _, colour in kinds for _ in range(number))
    for cell, colour in zip(dots.centred(w=step * across).grid(100, across), colours, strict=True):
        page.plate(cell.centred(step * _DOT_SHARE, step * _DOT_SHARE), colour, step)
    line = below.cut_top(theme.CAPTION_HEIGHT)[0]
    for (number, word, colour), align in zip(kinds, _ALIGNS, strict=True):
        page.text(line, f"{number} {word}", theme.SMALL_STRONG.tinted(colour), align)
