"""These kernels read logs of rounds, and total them by count.

Profits are in tenths of a unit. Counts are given from the lowest that has a place.
"""

from typing import Any

from numpy import float64, uint32
from numpy.typing import NDArray

from ..jit import kernel

ROUNDS, LUCKLESS, SQUARES, FILED = range(4)


@kernel
def file_rounds(logs: Any, depths: NDArray[Any], lowest: int, sums: NDArray[float64]) -> None:
    """Add each round, its luckless profit and its square to sums[stream, depths[out], count]."""
    for stream in range(len(logs)):
        for entry in logs[stream]:
            if entry.out < 0:
                break
            place = uint32(min(max(entry.count - lowest, 0), sums.shape[2] - 1))
            filed = sums[stream, uint32(depths[uint32(entry.out)]), place]
            filed[ROUNDS] += 1
            filed[LUCKLESS] += entry.profit - float64(entry.luck)
            filed[SQUARES] += entry.profit * entry.profit


@kernel
def file_drifts(
    logs: Any, depths: NDArray[Any], lowest: float, band: float, sums: NDArray[float64]
) -> None:
    """Add each round's drift to sums[stream, depths[cards out], band of the mean tag]."""
    for stream in range(len(logs)):
        for entry in logs[stream]:
            if entry.out < 0:
                break
            place = uint32(min(max((entry.mean_tag - lowest) / band, 0), sums.shape[2] - 1))
            sums[stream, uint32(depths[uint32(entry.out)]), place] += entry.drift
