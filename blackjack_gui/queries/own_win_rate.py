"""Answers `win-rate` from the stored history and settings. Importing this loads numba."""

from collections import deque
from pathlib import Path

from ..analysis import questions
from ..analysis.indices import computed_indices
from ..analysis.planning_jobs import CountJob, FaultsJob
from ..counting.price import Price
from ..engine.rules import Rules
from ..engine.venue import Venue
from ..play.counting_record import counting_record
from ..trainer.record.own_faults import OwnFaults, own_faults
from ..trainer.record.own_win_rate import OwnWinRate, is_enough
from .stored_history import read_history, stored_settings


def own_win_rate(folder: Path) -> tuple[OwnFaults, OwnWinRate | None]:
    """Return what Progress shows. There is no win rate while the record is too short."""
    settings = stored_settings(folder)
    setup = settings.count_setup
    with read_history(folder) as history:
        rules = game.rules if (game := history.game()) else Rules()
        venue, count = Venue(rules, settings.limits, settings.pace), setup.count_at(rules)
        count.check(venue.players)
        record = counting_record(history, settings, rules)
    ramp = setup.ramp_at(venue)
    measured = own_faults(record, setup, venue, questions.solve(rules).chart)
    if not is_enough(measured):
        return measured, None
    indices = computed_indices(count).chosen(setup.indices, splits_tens=setup.splits_tens)
    counter = setup.counter_at(venue, indices)
    (table,) = deque(CountJob(rules, counter, venue.players).run(), maxlen=1)
    job = FaultsJob(rules, counter, ramp, measured.faults, measured.at_margin, venue.players)
    (found,) = deque(job.run(), maxlen=1)
    perfect = Price(venue, setup.unit, table.price(ramp), ramp)
    return measured, OwnWinRate(measured, found, perfect, settings.bet_terms.bankroll)
