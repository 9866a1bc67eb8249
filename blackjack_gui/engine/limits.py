"""A table's limits are the least and the most that it takes on one spot."""

from dataclasses import dataclass

from .errors import InputError, quoted

HIGHEST_LIMIT = 10_000_000


@dataclass(frozen=True)
class Limits:
    """Amounts are in dollars. The fields are named as in a preset's file and in the settings."""

    min_bet: int = 1
    max_bet: int = HIGHEST_LIMIT

    def __post_init__(self) -> None:
        for name, amount in (("minimum", self.min_bet), ("maximum", self.max_bet)):
            if type(amount) is not int or not 1 <= amount <= HIGHEST_LIMIT:
                raise InputError(
                    f"the {name} bet must be 1 to {HIGHEST_LIMIT:,} whole dollars, "
                    f"not {quoted(amount)}"
                )
        if self.min_bet > self.max_bet:
            raise InputError("the minimum bet must not be over the maximum")

    def __str__(self) -> str:
        if self.max_bet == HIGHEST_LIMIT:
            return f"${self.min_bet:,} and up"
        return f"${self.min_bet:,} to ${self.max_bet:,}"

    def nearest(self, bet: int) -> int:
        return min(self.max_bet, max(self.min_bet, bet))
