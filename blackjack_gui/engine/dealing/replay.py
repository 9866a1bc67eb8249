"""Play a round from its cards and actions."""

from collections.abc import Sequence

from ..cards import Card
from ..errors import IllegalActionError, InputError
from ..hand import Action
from ..money import Cents
from ..rules import Rules
from ..side_bets.wagers import SideWager
from .events import Event
from .round import Round
from .seating import ALONE, Seating
from .seats import Seat
from .shoe import Shoe
from .table import Table


def replay(
    rules: Rules,
    cards: Sequence[Card],
    actions: Sequence[Action],
    bets: Sequence[Cents],
    side: Sequence[SideWager] = (),
    seating: Seating = ALONE,
) -> tuple[Round, list[Event]]:
    """Return the finished round and its events. Money never runs short."""
    most_at_stake = sum(bets) * (2 * rules.max_hands + 1) + sum(wager.stake for wager in side)
    others = {spot: Seat(most_at_stake) for spot in seating.theirs}
    table = Table(rules, Shoe(cards), most_at_stake, others)
    if seating.sits_out(bets):
        events = table.sit_out(seating.middle, *bets)
    else:
        events = table.deal(*bets, side=[wager._replace(net=None) for wager in side])
    for number, action in enumerate(actions, start=1):
        if not table.in_round:
            raise InputError(f"action {number} ({action}) is left over: the round has ended")
        if reason := table.why_not(action):
            raise IllegalActionError(f"action {number} ({action}) is illegal: {reason}")
        events = events + table.play(action)
    if table.in_round:
        choices = ", ".join(table.legal_actions())
        raise InputError(f"action {len(actions) + 1} is missing: the round waits for {choices}")
    return table.round, events
