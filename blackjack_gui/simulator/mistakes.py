"""Turn rounds that were played by the chart into those of a player who makes mistakes."""

from zlib import crc32

import numpy as np

from ..engine.settlement import TENTHS
from .kernels import Log


def with_mistakes(logs: Log, cost: float) -> Log:
    """Return the logs with wins turned into losses at random, for a mean `cost` in tenths a round.

    That leaves the size of the swings as it was, and cash in the amounts that a table pays. Which
    rounds are spoilt is luck, so each round's luckless result falls by just the cost.
    """
    logs = logs.copy()
    written = np.logical_and.accumulate(logs["out"] >= 0, axis=1)
    profit, dealt = logs["profit"][written].astype(int), ~logs["replayed"][written]
    chance = np.random.default_rng(crc32(profit.tobytes()))
    # A win of more than the stakes is a blackjack or a bonus, and no loss is as large.
    staked = TENTHS / 2 * logs["stakes"][written]
    swing = np.where((profit > 0) & (profit <= staked), 2 * profit, 0)
    most = swing[dealt].mean()
    lost = swing * (chance.random(len(profit)) * most < cost)
    if cost > most:  # every win is spoilt already, so the rest comes off all rounds alike
        lost += (cost - most + chance.random(len(profit))).astype(int)
    logs["profit"][written] = profit - lost
    logs["luck"][written] += cost - lost
    return logs
