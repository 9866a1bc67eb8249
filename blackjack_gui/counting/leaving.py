"""A counter may leave a shoe that has turned bad, and start again at a fresh one."""

from dataclasses import dataclass
from numbers import Integral

from ..engine.errors import InputError, check_numbers, quoted
from .count import LARGEST_COUNT
from .defaults import USUAL_LEAVE_COSTS
from .typed_numbers import whole_number

MOST_LEAVE_COSTS = 1000


@dataclass(frozen=True)
class Leaving:
    """The player leaves before any round but a shoe's first whose count is `at` or less."""

    at: int
    costs: int = USUAL_LEAVE_COSTS  # the rounds that it takes to find a fresh shoe

    def __post_init__(self) -> None:
        check_numbers(Integral, leave_at=self.at)
        read_leave_costs(self.costs)
        if abs(self.at) > LARGEST_COUNT:
            raise InputError(
                f"the count to leave at must be -{LARGEST_COUNT} to {LARGEST_COUNT},"
                f" not {quoted(self.at)}"
            )


def read_leave_costs(costs: int | None) -> int:
    check_numbers(Integral, leave_costs=costs)
    if costs is not None and not 0 <= costs <= MOST_LEAVE_COSTS:
        raise InputError(f"leaving costs 0 to {MOST_LEAVE_COSTS:,} rounds, not {quoted(costs)}")
    return USUAL_LEAVE_COSTS if costs is None else costs


def asks_for_best(at: int | str | None) -> bool:
    return str(at).strip().lower() == "best"


def read_leaving(at: int | str | None, costs: int | None) -> Leaving | None:
    rounds = read_leave_costs(costs)
    if at is None:
        if costs is not None:
            raise InputError("leave-costs needs leave-at, the count to leave at")
        return None
    if asks_for_best(at):
        raise InputError("only bets can find the best count to leave at: give leave-at a count")
    if (count := whole_number(str(at))) is None:
        raise InputError(f"leave-at must be a whole count, not {quoted(at)}")
    return Leaving(count, rounds)
