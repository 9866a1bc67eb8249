"""Simulate a counter at one unit a round, and file the results by count.

Streams go in turn to a fixed number of batches, and batch means give the margin of any ramp.
"""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from math import ceil, floor
from typing import NamedTuple

import numpy as np

from ..counting.by_count import ByCount, CardCounter
from ..counting.count import ACES_A_DECK, LARGEST_COUNT, Count
from ..counting.leaving import Leaving
from ..counting.ramp import SpotSteps, spots_at
from ..engine.rules import Rules
from ..engine.settlement import TENTHS
from ..strategy.estimates import Z_95
from ..strategy.hands import Floats, Ints
from . import kernels as k
from . import log_kernels
from .count_control_variate import CountControlVariate
from .counters import with_redeals, with_spots_and_leaving
from .devices import Device
from .logs import STREAM_ROUNDS, Logging, chunks_of, key_of
from .statistics import t_95
from .tables import Tables

_BATCHES, _CHUNK_STREAMS, _STREAMS_A_REPORT = 128, 16, 64
LAP_ROUNDS = _BATCHES * STREAM_ROUNDS  # one stream for every batch
_FEW_BATCHES = 10  # a count that came in no more than this has no scatter to go by
_COMMON = 2000  # rounds of a count, for the luck in their number to be subtracted
_USUAL_SQUARE = 1.4  # of a round's profit
_COUNTING = 1  # the purpose for `key_of`
_NEVER = -k.FARTHEST_COUNT - 1  # a count to leave at
_MOST_WEIGHED = 200  # counts each way from a fresh shoe's, for which that luck is subtracted


class Stop(NamedTuple):
    """A player stops playing a shoe at its cut card, or on leaving it."""

    cut: int
    leaving: Leaving | None = None


def count_range(count: Count) -> range:
    """Return all the counts that can come, up to the largest that a ramp or index tells apart.
    One that a slip takes further is filed with the nearest."""
    rules, system = count.rules, count.system
    tags = np.append(count.betting_tags, [0, 1] * system.red_sevens)
    if count.is_true:  # rounding the decks can overstate it by half
        least, most = 1.5 * len(rules.deck) * np.array([-tags.max(), -tags.min()])
    else:
        sums = np.array(count.betting_tags) * rules.shoe_counts
        least, most = (count.start + sums[side].sum() for side in (sums < 0, sums > 0))
    slack = 2 * ACES_A_DECK * abs(count.conventions.ace_side_count)  # from rounding the decks
    least, most = least - slack, most + slack
    return range(max(floor(least), -LARGEST_COUNT - 1), min(ceil(most), LARGEST_COUNT) + 1)


def simulate_counts(
    pages: Tables,
    rules: Rules,
    counter: CardCounter,
    stops: Sequence[Stop],
    seed: int | None,
    device: Device,
    rounds: int | None = None,
) -> Generator[list[ByCount], None, None]:
    """Yield ever better results, one for each of these ever later stops, until so many rounds are
    played to the last. A shoe's rounds before an earlier stop serve as a shoe that ended there."""
    started, count, cuts = time.perf_counter(), counter.at(rules), [stop.cut for stop in stops]
    counts, top = count_range(count), count.off_the_top
    paired = pages.game["errs"][0]
    if not (paired or rounds):
        pages = with_redeals(pages)
    pages = with_spots_and_leaving(pages, replace(counter, leaving=stops[-1].leaving))
    length = min(STREAM_ROUNDS, ceil((rounds or LAP_ROUNDS) / _BATCHES))
    logging = Logging(pages, key_of(seed, _COUNTING), cuts[-1], length)
    parts = np.searchsorted(cuts, np.arange(cuts[-1]), side="right")
    leave_at = np.array([stop.leaving.at if stop.leaving else _NEVER for stop in stops])
    control = CountControlVariate(count, cuts[-1], int(pages.game["players"][0]), counter.spots)
    weighed = range(max(counts.start, top - _MOST_WEIGHED), min(counts.stop, top + _MOST_WEIGHED))
    weights = [control.weights(*stop, weighed) for stop in zip(cuts, leave_at, strict=True)]
    shapes = (len(counts), log_kernels.FILED), (), control.shape
    sums, leavings, drifts = totals = [np.zeros((_BATCHES, len(stops), *each)) for each in shapes]

    def file(logs: k.Log) -> list[Floats]:
        filed, left, moved = found = [np.zeros((len(logs), *each.shape[1:])) for each in totals]
        bands = control.lowest, control.band
        log_kernels.file_rounds(
            logs, parts, leave_at, counts.start, filed, left, control.depths, bands, moved
        )
        return found

    def tables(batches: int, progress: float) -> Iterator[ByCount]:
        to_stop, drifted = np.zeros_like(sums[:batches, 0]), np.zeros((batches, len(weights[0])))
        for part, (_, leaving) in enumerate(stops):
            to_stop += sums[:batches, part]
            drifted += drifts[:batches, part].reshape(batches, -1)
            met = to_stop[..., log_kernels.ROUNDS].sum(axis=0)
            come, left = np.flatnonzero(met), leavings[:batches, part]
            found, lucky = come + counts.start, np.zeros((batches, len(come)))
            common = (met[come] >= _COMMON) & (found >= weighed.start) & (found < weighed.stop)
            slopes = weights[part][:, [*(found[common] - weighed.start), -1]]
            luck = np.einsum("bd,dc->bc", drifted, slopes)
            lucky[:, common] = luck[:, :-1]
            away = (left - luck[:, -1] * (left.sum() >= _COMMON)) * (
                leaving.costs if leaving else 0
            )
            table = _table(to_stop[:, come], lucky, away, found, counter.spots)
            yield replace(table, seconds=time.perf_counter() - started, progress=progress)

    played = 0
    with closing(device.log(logging, chunks_of(_CHUNK_STREAMS), file)) as chunks:
        for number, chunk in enumerate(chunks):
            first = number * _CHUNK_STREAMS % _BATCHES
            for total, part in zip(totals, chunk, strict=True):
                total[first : first + _CHUNK_STREAMS] += part
            played += chunk[0][..., log_kernels.ROUNDS].sum()
            if paired:  # runs that are compared batch by batch must all have the same streams
                played = (number + 1) * _CHUNK_STREAMS * length
            done = bool(rounds and played >= rounds)
            if done or number == 0 or (first + _CHUNK_STREAMS) % _STREAMS_A_REPORT == 0:
                progress = min(1.0, float(played) / rounds) if rounds else 1.0
                yield list(tables(min(_BATCHES, (number + 1) * _CHUNK_STREAMS), progress))
            if done:
                return


def _table(sums: Floats, lucky: Floats, away: Floats, counts: Ints, steps: SpotSteps) -> ByCount:
    """Estimate the results from sums[batch, count], less the rounds that came by luck. Each batch
    also has the rounds spent `away` from a table.

    Each figure is a ratio estimator: its error is the sum over the batches of numerator − ratio ×
    denominator, and those are independent.
    """
    rounds, won, squares = np.moveaxis(sums, -1, 0) / np.reshape([1, TENTHS, TENTHS**2], (-1, 1, 1))
    at_count, met = rounds.sum(axis=0), np.count_nonzero(rounds, axis=0)
    spots = np.array([spots_at(steps, count) for count in counts.tolist()])
    means = won.sum(axis=0) / at_count
    scatter = np.linalg.norm(won - means * rounds, axis=0) / at_count / spots
    plain = Z_95 * np.sqrt(_USUAL_SQUARE / at_count)
    due = rounds - lucky
    spent = due.sum(axis=1) + away

    def errors_of(summed: Floats) -> Floats:
        summed = summed - lucky * summed.sum(axis=0) / at_count
        usual = np.outer(spent, summed.sum(axis=0) / spent.sum())
        errors: Floats = (summed - usual) / spent.sum() * _margin_factor(np.array(len(sums)))
        return errors

    return ByCount(
        counts=counts,
        frequencies=due.sum(axis=0) / spent.sum(),
        advantages=means / spots,
        margins=np.where(met > _FEW_BATCHES, scatter * _margin_factor(met), plain),
        squares=squares.sum(axis=0) / at_count,
        errors=errors_of(won),
        square_errors=errors_of(squares),
        rounds=int(rounds.sum()),
        spot_steps=steps,
    )


def _margin_factor(batches: Floats) -> Floats:
    """Return the factor that turns the norm of so many batches' errors into a 95% margin."""
    freedom = np.maximum(batches - 1, 1)
    return t_95(freedom) * np.sqrt(batches / freedom)
