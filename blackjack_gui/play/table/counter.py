"""What a counter at the table should know and do, by their own set-up."""

from collections.abc import Sequence
from random import Random

from ...counting.count import why_not_count
from ...engine.money import Cents, dollars
from ...engine.rules import Rules
from ...storage.history.history import History
from ...storage.settings.values import Settings
from ...trainer.counting.bet_grades import BetAdvice
from ...trainer.counting.readings import Reading
from ...trainer.counting.skills import CountingSkill
from ...trainer.grading.index_plays import CountCall
from ..adviser import Adviser
from .sitting import Sitting


def counts_at(rules: Rules, settings: Settings) -> bool:
    return settings.counting and not why_not_count(rules, settings.other_players + 1)


def reading_of(sitting: Sitting, settings: Settings) -> Reading | None:
    """Return the current count, or None unless the table grades by the count."""
    if not counts_at(sitting.rules, settings):
        return None
    return Reading.after(settings.count_setup.count_at(sitting.rules), sitting.table.seen)


def pending_call(sitting: Sitting, settings: Settings) -> CountCall | None:
    reading, choice = reading_of(sitting, settings), settings.count_setup.indices
    return CountCall(reading, choice, is_pending=True) if reading else None


def bet_advice(
    sitting: Sitting, settings: Settings, adviser: Adviser, bets: Sequence[Cents]
) -> BetAdvice | None:
    """Return the advice for the next round, on as many spots as there are bets."""
    if not (settings.grade_bets and (reading := reading_of(sitting, settings))):
        return None
    setup, advantage = settings.count_setup, adviser.advantage(reading)
    limits = dollars(settings.limits.min_bet), dollars(settings.limits.max_bet)
    affordable = dollars(sitting.table.bankroll // dollars(max(1, len(bets))))
    return BetAdvice(reading, setup.ramp, setup.unit, limits, affordable, advantage)


def count_is_due(sitting: Sitting, settings: Settings, history: History) -> bool:
    """True if it is time to ask the count. The wait varies, but not with a restart."""
    every, reading = settings.ask_count_every, reading_of(sitting, settings)
    if sitting.table.in_round or not (every and reading and reading.seen):
        return False
    coming = history.last_round_id() + 1
    last = history.last_table_exercise(CountingSkill.RUNNING_COUNT, coming)
    asked = (last.round_id if last else None) or 1
    return coming >= asked + every + Random(asked).randint(-(every // 2), every // 2)
