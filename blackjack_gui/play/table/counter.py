"""What a counter at the table should know and do, by their own set-up."""

from ...counting.count import why_not_count
from ...engine.money import dollars
from ...engine.rules import Rules
from ...storage.settings.values import Settings
from ...trainer.counting.bet_grades import BetAdvice
from ...trainer.counting.readings import Reading
from ...trainer.grading.index_plays import CountCall
from ..adviser import Adviser
from ..count_edges import CountEdges
from .sitting import Sitting


def counts_at(rules: Rules, settings: Settings) -> bool:
    return settings.counting and not why_not_count(rules, settings.other_players + 1)


def reading_of(sitting: Sitting, settings: Settings) -> Reading | None:
    """Return the current count, or None unless the table grades by the count."""
    if not counts_at(sitting.rules, settings):
        return None
    return Reading.after(settings.count_setup.count_at(sitting.rules), sitting.table.seen)


def bet_reading(sitting: Sitting, settings: Settings) -> Reading | None:
    """Return the count that the next bet goes by, with any side count of aces."""
    if not counts_at(sitting.rules, settings):
        return None
    return Reading.for_bet(settings.count_setup.count_at(sitting.rules), sitting.table.seen)


def pending_call(sitting: Sitting, settings: Settings) -> CountCall | None:
    if not (reading := reading_of(sitting, settings)):
        return None
    setup = settings.count_setup
    return CountCall(reading, setup.indices, is_pending=True, splits_tens=setup.splits_tens)


def bet_advice(
    sitting: Sitting, settings: Settings, adviser: Adviser, edges: CountEdges
) -> BetAdvice | None:
    """Return the advice for the next round. A spread bet has none until its risk is known."""
    if not (settings.grade_bets and (reading := bet_reading(sitting, settings))):
        return None
    correlation = adviser.spot_correlation(sitting.rules)
    if correlation is None and spreads_a_bet(sitting, settings):
        return None
    limits = dollars(settings.limits.min_bet), dollars(settings.limits.max_bet)
    room = limits, sitting.table.bankroll, len(sitting.bets.seating.own)
    known = edges.advantage(reading), correlation, edges.estimate(reading)
    return BetAdvice(reading, settings.count_setup, *room, *known)


def spreads_a_bet(sitting: Sitting, settings: Settings) -> bool:
    """True if there are chips on several spots, to be graded by a ramp that is for one."""
    graded = settings.grade_bets and counts_at(sitting.rules, settings)
    return graded and len(sitting.bets.placed) > 1 and not settings.count_setup.ramp.spots
