"""Simulate trips by a block bootstrap, which strings together shoes that were really played.

Shoes are independent, so a trip may draw them at random from a pool, at one step a shoe. What a
pool gets most wrong is its mean, which a long trip would multiply; so its shoes are weighted until
it has the mean that is already known. The error in its variance is known too, and serves as a
control variate: the results of independent pools are regressed on it, and read where it is zero.
The pools' scatter about that fit gives the margins.
"""

import time
from collections.abc import Generator
from contextlib import closing
from itertools import chain, islice
from math import ceil, hypot, sqrt
from statistics import fmean
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ..counting.ramp import Ramp
from ..counting.risk import Winnings
from ..counting.trips import PERCENTILES, Fan, Trip, TripResult
from ..engine.settlement import TENTHS
from ..strategy.estimates import Z_95
from ..strategy.hands import Floats
from . import kernels as k
from . import trip_kernels
from .devices import Device
from .logs import Logging, chunks_of, key_of
from .mistakes import with_mistakes
from .statistics import ControlFit
from .tables import Tables
from .trip_kernels import LEAST_BLOCK, SLACK

_POOL_STREAMS, _POOL_TRIPS = 4, 5000
_USUAL_ERROR, _MOST_ERROR = 0.1, 0.2  # in a pool's variance, as a share of it
_MOST_GROWTH = 16  # of a pool: its blocks must still be numbered in 16 bits
_LEAST_POOLS, _POOLS_A_REPORT = 32, 8
_FAN_POINTS, _FAN_TRIPS = 60, 750  # trips of each of the first pools
_NEVER_SEEN = 3  # at 95%, the most times in a run that something which never came could be due
_LEAST_WEIGHT = 0.2
_STREAM_LOTS = 1 << 13  # that a pool's blocks share, by their weights
_SHORT_TRIP = 2 * LEAST_BLOCK
_LONG_TRIP, _LEAST_POOL_TRIPS = 10_000, 50  # longer trips are dear, so a pool makes fewer
_TRIPS = 2  # the purpose for `key_of`


class _Means(NamedTuple):
    """These are means over one pool's trips, in units."""

    ruined: float
    ahead: float
    variance: float
    edge_rounds: float  # this and `beyond` are as `TripResult` has them
    beyond: float
    net: float


class _Pool(NamedTuple):
    means: _Means
    error: float  # in its variance
    paths: Floats


class Bettor(NamedTuple):
    pages: Tables
    cut: int
    counts: range  # all that can come; just one for a flat bettor
    ramp: Ramp
    winnings: Winnings


def with_replays(pages: Tables) -> Tables:
    """Return the same tables, set to log each round again as it goes with too little cash."""
    games = pages.game.copy()
    games["replays"] = True
    return Tables(games, pages.moves)


def simulate_trips(
    bettor: Bettor, trip: Trip, precision: float, seed: int | None, device: Device
) -> Generator[TripResult, None, None]:
    """Yield ever better results, until the risk of ruin is known to `precision`, in points."""
    started, (pages, cut, counts, ramp, winnings) = time.perf_counter(), bettor
    logging = Logging(pages, key_of(seed, _TRIPS), cut)
    bootstrap, fit = _Bootstrap(trip, ramp, counts, winnings), ControlFit(len(_Means._fields))
    paths: list[Floats] = []
    fan = None
    with closing(bootstrap.pools(device, logging, precision)) as pools:
        for number, (means, error, traced) in enumerate(pools, 1):
            fit.add(error, means)
            if not fan:
                paths.append(traced)
            if number % _POOLS_A_REPORT:
                continue
            fan = fan or _fan(trip, bootstrap.points, np.concatenate(paths))
            found, margins = (_Means(*each.tolist()) for each in fit.at_zero())
            ruined, ahead = found.ruined, min(found.ahead, 1 - found.ruined)
            trips = number * bootstrap.trips
            ruin_inherited, ahead_inherited = trip.inherited_margins(winnings)
            ruin_margin = _margin(ruined, margins.ruined, trips)
            allowed = sqrt(max(precision**2 - ruin_inherited**2, precision**2 / 4))
            progress = min(1, number / _LEAST_POOLS, (allowed / ruin_margin) ** 2)
            yield TripResult(
                trip=trip,
                winnings=winnings,
                ramp=ramp,
                edge_rounds=found.edge_rounds,
                beyond=found.beyond,
                sampling_margin=margins.net,
                standard_deviation=trip.bet * sqrt(max(found.variance, 0)),
                ahead_percent=100.0 * ahead,
                ahead_margin_percent=hypot(_margin(ahead, margins.ahead, trips), ahead_inherited),
                ruin_percent=100.0 * ruined,
                ruin_margin_percent=hypot(ruin_margin, ruin_inherited),
                trips=trips,
                seconds=time.perf_counter() - started,
                progress=float(progress),
                fan=fan,
            )
            if progress >= 1:
                return


class _Bootstrap:
    def __init__(self, trip: Trip, ramp: Ramp, counts: range, winnings: Winnings) -> None:
        self._rounds, self._lowest, self._mean = trip.rounds, counts.start, TENTHS * winnings.mean
        square = (TENTHS * winnings.standard_deviation) ** 2 + self._mean**2
        self._mistakes = TENTHS * trip.mistakes_percent / 100
        self._mean -= self._mistakes
        self._square = None if winnings.variance_margin is None else square
        self._bets = np.array([ramp.bet(count) for count in counts], float)
        self._cash, self._least_cash = TENTHS * trip.units, TENTHS * trip.least_cash / trip.bet
        self.trips = max(
            _LEAST_POOL_TRIPS, _POOL_TRIPS * _LONG_TRIP // max(_LONG_TRIP, trip.rounds)
        )
        self.points = np.unique(np.linspace(0, trip.rounds, _FAN_POINTS + 1).round().astype(int))

    def pools(
        self, device: Device, logging: Logging, precision: float
    ) -> Generator[_Pool, None, None]:
        """Yield pool after pool. If rare big bets make small ones differ too much, enlarge them,
        though less for a rough answer."""
        with closing(device.log(logging, chunks_of(_POOL_STREAMS), self._resample)) as small:
            trial = list(islice(small, _POOLS_A_REPORT))
            if (error := sqrt(fmean(pool.error**2 for pool in trial))) <= _MOST_ERROR:
                yield from chain(trial, small)
        growth = min((error / _USUAL_ERROR) ** 2, _MOST_GROWTH) / max(1, precision)
        streams = _POOL_STREAMS * ceil(growth)
        unused = chunks_of(streams, start=_POOL_STREAMS * len(trial))
        yield from device.log(logging, unused, self._resample)

    def _resample(self, logs: k.Log) -> _Pool:
        logs = with_mistakes(logs, self._mistakes) if self._mistakes else logs
        steps = np.empty(logs.size, trip_kernels.STEP)
        blocks = np.zeros(logs.size // LEAST_BLOCK + 1, trip_kernels.BLOCK)
        least_cash = self._least_cash
        made = trip_kernels.cut_blocks(logs, self._bets, self._lowest, least_cash, steps, blocks)
        blocks = blocks[:made]
        beyond = blocks["net"] - self._mean * blocks["rounds"]
        tilt = beyond.sum() / (beyond @ beyond or 1)
        weights = np.maximum(1 - tilt * beyond, _LEAST_WEIGHT)
        shares = np.rint(_STREAM_LOTS * len(logs) * np.cumsum(weights) / weights.sum()).astype(int)
        lots = np.repeat(np.arange(len(blocks), dtype=np.uint16), np.diff(shares, prepend=0))
        trips = np.zeros(self.trips, trip_kernels.TRIP)
        trips["cash"] = self._cash
        paths = np.empty((min(self.trips, _FAN_TRIPS), len(self.points) - 1))
        random = np.uint64(crc32(logs[0, :64]["profit"].tobytes()))  # the pool fixes its trips
        trip_kernels.make_trips(
            logs.ravel(), steps, blocks, lots, random, least_cash, self.points[1:], trips, paths
        )
        means = self._means(trips, (weights @ beyond**2) / (weights @ blocks["rounds"]))
        square = self._square or blocks["squares"].sum() / blocks["rounds"].sum()
        found = weights @ (blocks["squares"] + blocks["streaks"]) / (weights @ blocks["rounds"])
        return _Pool(means, (found - square) / (square or 1), paths)

    def _means(self, trips: NDArray[Any], round_variance: float) -> _Means:
        """The mean net is a regression estimate, with each trip's luck as the control variate.

        Where ruin is rare, the net follows the luck, and all of that is taken out. Where ruin is
        certain, the net is the bankroll whatever the luck, and none is.
        """
        net, rounds = trips["cash"] - self._cash, trips["rounds"]
        ruined = trips["cash"] < self._least_cash - SLACK
        luckless = self._mean * rounds + self._beyond_the_mean(trips) + trips["shortfall"]
        (variance, shared), (_, luck_variance) = np.cov(net, net - luckless)
        slope = shared / luck_variance if luck_variance else 1.0
        expected = net.mean() - slope * (net - luckless).mean()
        if self._rounds > _LONG_TRIP:  # they are few, but the variance of their luck is known
            variance -= slope**2 * (luck_variance - round_variance * rounds.mean())
        edge_rounds = slope * rounds.mean()
        return _Means(
            ruined=ruined.mean(),
            ahead=(~ruined & (net > SLACK)).mean(),
            variance=variance / TENTHS**2,
            edge_rounds=edge_rounds,
            beyond=(expected - edge_rounds * (self._mean + self._mistakes)) / TENTHS,
            net=expected / TENTHS,
        )

    def _beyond_the_mean(self, trips: NDArray[Any]) -> Floats:
        """Return what each trip makes by beginning at a shuffle and ending within a shoe.

        By Wald's identity, a trip that finished its last block would make just the mean.
        """
        unplayed: Floats = self._mean * trips["rounds_to_come"] - trips["luckless_to_come"]
        if len(self._bets) == 1:  # for flat bets it is too small to simulate, but at a ruin
            return np.where(trips["rounds"] < self._rounds, unplayed, 0)
        played: Floats = trips["luckless"] - self._mean * trips["rounds"]
        return played if self._rounds <= _SHORT_TRIP else unplayed


def _margin(share: float, by_scatter: float, trips: int) -> float:
    """Return a share's margin in points, never less than that of independent trips."""
    alone = Z_95 * sqrt(share * (1 - share) / trips)
    return float(100 * min(max(by_scatter, alone, _NEVER_SEEN / trips), 1))


def _fan(trip: Trip, points: Floats, cash: Floats) -> Fan:
    paths = np.insert(np.maximum(trip.bet / TENTHS * cash, 0), 0, trip.bankroll, axis=1)
    return Fan(tuple(points.tolist()), np.percentile(paths, PERCENTILES, axis=0))
