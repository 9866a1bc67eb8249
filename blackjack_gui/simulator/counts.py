"""Simulate a counter at one unit a round, and file the results by count and by depth.

Streams go in turn to a fixed number of batches, and batch means give the margin of any ramp.
"""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from math import ceil, floor

import numpy as np

from ..counting.by_count import ByCount
from ..counting.count import Count
from ..counting.indices import LARGEST_COUNT
from ..engine.settlement import TENTHS
from ..strategy.hands import Floats, Ints
from . import kernels as k
from . import log_kernels
from .count_control_variate import CountControlVariate
from .devices import Device
from .logs import STREAM_ROUNDS, Logging, chunks_of, key_of
from .statistics import Z_95, t_95
from .tables import Tables

_BATCHES, _CHUNK_STREAMS, _STREAMS_A_REPORT = 128, 16, 64
LAP_ROUNDS = _BATCHES * STREAM_ROUNDS  # one stream for every batch
_FEW_BATCHES = 10  # a count that came in no more than this has no scatter to go by
_COMMON = 2000  # rounds of a count, for the luck in their number to be subtracted
_USUAL_SQUARE = 1.4  # of a round's profit
_COUNTING = 1  # the purpose for `key_of`


def count_range(count: Count) -> range:
    """Return all the counts that can come, up to the largest that a ramp or index tells apart."""
    rules, system = count.rules, count.system
    tags = np.append(system.tags, [0, 1] * system.red_sevens)
    if count.is_true:  # rounding the decks can overstate it by half
        least, most = 1.5 * len(rules.deck) * np.array([-tags.max(), -tags.min()])
    else:
        sums = np.array(system.tags) * rules.shoe_counts
        least, most = (count.start + sums[side].sum() for side in (sums < 0, sums > 0))
    return range(max(floor(least), -LARGEST_COUNT - 1), min(ceil(most), LARGEST_COUNT) + 1)


def simulate_counts(
    pages: Tables,
    count: Count,
    cuts: Sequence[int],
    seed: int | None,
    device: Device,
    rounds: int | None = None,
) -> Generator[list[ByCount], None, None]:
    """Yield ever better results, one for each of these rising cut cards, until so many rounds are
    played to the last. A shoe's rounds before an earlier cut card serve as a shoe cut there."""
    started, counts = time.perf_counter(), count_range(count)
    length = min(STREAM_ROUNDS, ceil((rounds or LAP_ROUNDS) / _BATCHES))
    logging = Logging(pages, key_of(seed, _COUNTING), cuts[-1], length)
    depths = np.searchsorted(cuts, np.arange(cuts[-1]), side="right")
    sums, played = np.zeros((_BATCHES, len(cuts), len(counts), log_kernels.FILED)), 0
    drifts = CountControlVariate(count, cuts[-1], int(pages.game["players"][0]))
    drifted = np.zeros((_BATCHES, *drifts.shape))

    def file(logs: k.Log) -> tuple[Floats, Floats]:
        filed, moved = (np.zeros((len(logs), *each.shape[1:])) for each in (sums, drifted))
        log_kernels.file_rounds(logs, depths, counts.start, filed)
        log_kernels.file_drifts(logs, drifts.depths, drifts.lowest, drifts.band, moved)
        return filed, moved

    def tables(batches: int) -> Iterator[ByCount]:
        to_cut = np.zeros_like(sums[:batches, 0])
        for place, cut in enumerate(cuts):
            to_cut += sums[:batches, place]
            come = np.flatnonzero(to_cut[..., log_kernels.ROUNDS].any(axis=0))
            found, lucky = come + counts.start, np.zeros((batches, len(come)))
            common = to_cut[:, come, log_kernels.ROUNDS].sum(axis=0) >= _COMMON
            if common.any():
                slopes = weights(cut, tuple(found[common].tolist()))
                lucky[:, common] = np.einsum(
                    "bd,dc->bc", drifted[:batches].reshape(batches, -1), slopes
                )
            yield _table(to_cut[:, come], lucky, found, time.perf_counter() - started)

    weights = lru_cache(len(cuts))(drifts.weights)
    with closing(device.log(logging, chunks_of(_CHUNK_STREAMS), file)) as parts:
        for number, (filed, moved) in enumerate(parts):
            first = number * _CHUNK_STREAMS % _BATCHES
            sums[first : first + _CHUNK_STREAMS] += filed
            drifted[first : first + _CHUNK_STREAMS] += moved
            played += filed[..., log_kernels.ROUNDS].sum()
            done = bool(rounds and played >= rounds)
            if done or number == 0 or (first + _CHUNK_STREAMS) % _STREAMS_A_REPORT == 0:
                yield list(tables(min(_BATCHES, (number + 1) * _CHUNK_STREAMS)))
            if done:
                return


def _table(sums: Floats, lucky: Floats, counts: Ints, seconds: float) -> ByCount:
    """Estimate the results from sums[batch, count], less the rounds that came by luck.

    Each figure is a ratio estimator: its error is the sum over the batches of numerator − ratio ×
    denominator, and those are independent.
    """
    rounds, won, squares = np.moveaxis(sums, -1, 0) / np.reshape([1, TENTHS, TENTHS**2], (-1, 1, 1))
    at_count, met = rounds.sum(axis=0), np.count_nonzero(rounds, axis=0)
    advantages = won.sum(axis=0) / at_count
    scatter = np.linalg.norm(won - advantages * rounds, axis=0) / at_count
    plain = Z_95 * np.sqrt(_USUAL_SQUARE / at_count)
    due = rounds - lucky

    def errors_of(summed: Floats) -> Floats:
        summed = summed - lucky * summed.sum(axis=0) / at_count
        usual = np.outer(due.sum(axis=1), summed.sum(axis=0) / due.sum())
        errors: Floats = (summed - usual) / due.sum() * _margin_factor(np.array(len(sums)))
        return errors

    return ByCount(
        counts=counts,
        frequencies=due.sum(axis=0) / due.sum(),
        advantages=advantages,
        margins=np.where(met > _FEW_BATCHES, scatter * _margin_factor(met), plain),
        squares=squares.sum(axis=0) / at_count,
        errors=errors_of(won),
        square_errors=errors_of(squares),
        rounds=int(rounds.sum()),
        seconds=seconds,
    )


def _margin_factor(batches: Floats) -> Floats:
    """Return the factor that turns the norm of so many batches' errors into a 95% margin."""
    freedom = np.maximum(batches - 1, 1)
    return t_95(freedom) * np.sqrt(batches / freedom)
