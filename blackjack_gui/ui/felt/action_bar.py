"""The row of buttons under the felt: hit, stand and the other actions, with their keys."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from ...engine.hand import PLAYS, Action
from ...trainer.grading.offers import Offer, label_of
from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import Note, button, side_column
from ..style import theme

KEYS = {
    Action.HIT: pygame.K_h,
    Action.STAND: pygame.K_s,
    Action.DOUBLE: pygame.K_d,
    Action.SPLIT: pygame.K_p,
    Action.SURRENDER: pygame.K_r,
    Action.INSURE: pygame.K_i,
    Action.DECLINE: pygame.K_n,
}
HINT_KEY = pygame.K_t


def table_screen(box: Box) -> tuple[Box, Box, Box]:
    """Divide a screen into the felt, the bar below it, and the column at the side."""
    side, main = side_column(box)
    bar, felt = main.cut_bottom(min(62, max(52, box.h * 0.078)), theme.MARGIN - 2)
    return felt, bar.centred(w=980), side


def put_actions(
    page: Page,
    box: Box,
    offer: Offer | None,
    why_not: Callable[[Action], str | None],
    choose: Callable[[Action], object],
    advised: Action | None = None,
    notes: Mapping[Action, Note] | None = None,
) -> None:
    """Add a button for each answer to the offer or, if there is no offer, for each play."""
    actions = [action for action in KEYS if action in (offer.answers if offer else PLAYS)]
    if offer:
        asked, *boxes = box.centred(w=760).columns([1.6, 1.15, 1], theme.GAP)
        page.text(asked.inset(theme.GAP, 0), offer.words, theme.HEADING.tinted(theme.GOLD), "right")
    else:
        boxes = box.columns([1.22 if a is Action.SURRENDER else 1 for a in actions], theme.GAP)
    for action, each in zip(actions, boxes, strict=True):
        control = Control(
            action, each, partial(choose, action), why_not(action), keys=(KEYS[action],), once=True
        )
        button(
            page,
            control,
            label_of(action, offer),
            style=theme.BUTTON,
            note=(notes or {}).get(action),
            keycap=True,
        )
        if action is advised:
            page.ring(each, theme.GOOD, theme.RADIUS)
