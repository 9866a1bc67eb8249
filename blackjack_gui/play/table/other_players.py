"""The other players at the table. They bet flat, play the chart, and never run short."""

from collections.abc import Callable, Sequence

from ...engine.dealing.seating import Seating
from ...engine.dealing.seats import PlayChooser, Seat
from ...engine.hand import Action
from ...engine.money import Cents, dollars
from ...engine.situation import Situation
from ...storage.settings.values import Settings
from ...strategy.solution import SolvedGame
from ...trainer.grading.grades import advise
from ...trainer.grading.standards import PrintedChart

_DEEP_POCKETS = 10**18
_BETS_IN_MINIMUMS = (2, 1, 5, 1, 3, 1, 2)  # what each spot bets, so that their chips differ


def by_the_chart(solved: Callable[[], SolvedGame | None]) -> PlayChooser:
    """Return a chooser that plays the chart, and that waits while there is none."""

    def play(now: Situation) -> Action | None:
        game = solved()
        return advise(PrintedChart(game), now).best if game else None

    return play


def seats_for(seating: Seating, strategy: PlayChooser) -> dict[int, Seat]:
    return {spot: Seat(_DEEP_POCKETS, strategy) for spot in seating.theirs}


def with_their_bets(
    own: Sequence[Cents], seating: Seating, settings: Settings
) -> tuple[Cents, ...]:
    bets = list(own)
    for spot in seating.theirs:
        bets[spot] = dollars(
            min(settings.limits.max_bet, settings.limits.min_bet * _BETS_IN_MINIMUMS[spot])
        )
    return tuple(bets)
