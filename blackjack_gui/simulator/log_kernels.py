"""This kernel reads logs of rounds, and totals them by count.

Profits are in tenths of a unit. Counts are given from the lowest that has a place.
"""

from typing import Any

from numpy import float64, int64, uint32
from numpy.typing import NDArray

from ..jit import kernel

ROUNDS, LUCKLESS, SQUARES, FILED = range(4)


@kernel
def file_rounds(
    logs: Any,
    parts: NDArray[int64],
    leave_at: NDArray[int64],
    lowest: int,
    sums: NDArray[float64],
    leavings: NDArray[float64],
    depths: NDArray[int64],
    bands: tuple[float, float],
    drifts: NDArray[float64],
) -> None:
    """Add each round, its luckless profit and its square to sums[stream, part, count], and its
    drift to drifts[stream, part, depths[cards out], band of the mean tag].

    A shoe is in parts, each of which ends where some player would stop: at their cut card, so that
    a round is in parts[cards out] or a later one, or on meeting the count leave_at[part] or less,
    which is added to leavings[stream, part]. `bands` has the lowest mean tag, and a band's width.
    """
    for stream in range(len(logs)):
        part = 0
        for entry in logs[stream]:
            if entry.out < 0:
                break
            out = uint32(entry.out)
            part = max(part, parts[out]) if out else 0
            while out and part < len(leave_at) and entry.count <= leave_at[part]:
                leavings[stream, part] += 1
                part += 1
            if part == len(leave_at):
                continue
            place = uint32(min(max(entry.count - lowest, 0), sums.shape[2] - 1))
            filed = sums[stream, uint32(part), place]
            filed[ROUNDS] += 1
            filed[LUCKLESS] += entry.profit - float64(entry.luck)
            filed[SQUARES] += entry.profit * entry.profit
            band = uint32(min(max((entry.mean_tag - bands[0]) / bands[1], 0), drifts.shape[3] - 1))
            drifts[stream, uint32(part), uint32(depths[out]), band] += entry.drift
