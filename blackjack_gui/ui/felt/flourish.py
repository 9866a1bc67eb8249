"""The short burst of light that greets the user's blackjack or big win."""

from functools import partial
from math import cos, pi, sin, tau
from typing import NamedTuple

from ...engine.dealing import events as ev
from ...engine.settlement import Result
from ...play.table.view import Step, TableView
from ..art.sparkle import burst, spark
from ..kit.box import Box, Point
from ..kit.marks import Picture
from ..kit.page import Page
from .hands import hand_places
from .layout import Felt

_SECONDS = 1.2
_BIG_WIN = 2  # times the bets that the round began with
_REACH = 1.7  # of the light, in widths of a card
_SPARKS, _LARGEST_SPARK = 18, 0.3  # the second in widths of a card
_GOLDEN_TURN = 0.382  # scatters the sparks evenly, with no pattern to see


class Flourish(NamedTuple):
    spot: int
    progress: float = 0

    def after(self, seconds: float) -> "Flourish | None":
        progress = self.progress + seconds / _SECONDS
        return self._replace(progress=progress) if progress < 1 else None


def flourish_for(step: Step) -> Flourish | None:
    view = step.view
    match step.event:
        case ev.HandSettled(hand_id, Result.BLACKJACK) if view.user_plays(hand_id.spot):
            return Flourish(hand_id.spot)
        case ev.RoundEnded(nets):
            bets = {hand.spot: hand.bet for hand in view.hands if view.user_plays(hand.spot)}
            if bets and (view.net or 0) >= _BIG_WIN * sum(bets.values()):
                return Flourish(max(bets, key=nets.__getitem__))
    return None


def put_glow(page: Page, felt: Felt, view: TableView, flourish: Flourish) -> None:
    """Add the light, which belongs under the cards."""
    side, done = 2 * _REACH * felt.card_width, flourish.progress
    opacity = round(255 * min(1, 6 * done, 2 * (1 - done)))
    box = Box.around(_centre(felt, view, flourish.spot), side, side)
    page.add(Picture(box, partial(burst, opacity)))


def put_sparks(page: Page, felt: Felt, view: TableView, flourish: Flourish) -> None:
    """Add the sparks, which belong over the cards and under their labels."""
    (x, y), done = _centre(felt, view, flourish.spot), flourish.progress
    for n in range(_SPARKS):
        angle, vigour = tau * n / _SPARKS, 0.6 + 0.4 * (n * _GOLDEN_TURN % 1)
        far = felt.card_width * _REACH * vigour * (1.15 - 0.75 * (1 - done) ** 3)
        side = 2 * round(felt.card_width * _LARGEST_SPARK * vigour * sin(pi * done**0.6) / 2)
        box = Box.around((x + far * cos(angle), y + far * sin(angle)), side, side)
        if side and felt.inside.holds(box.centre):
            page.add(Picture(box, spark))


def _centre(felt: Felt, view: TableView, spot: int) -> Point:
    """Return the middle of the spot's winning cards or, if only a side bet won, of its circle."""
    laid = zip(view.hands, hand_places(felt, view)[0], strict=True)
    won = [card for hand, at in laid if hand.spot == spot and hand.net > 0 for card in at.cards]
    if not won:
        return felt.circle(spot).centre
    return sum(card.x for card in won) / len(won), sum(card.y for card in won) / len(won)
