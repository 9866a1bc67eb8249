"""Money is integer cents."""

from typing import TypeAlias

Cents: TypeAlias = int


def dollars(amount: int) -> Cents:
    return amount * 100


def money(amount: float, *, signed: bool = False, cents: bool = False) -> str:
    """Format cents as `$1,040`, `−$7.20` or `+$5`. Whole dollars show `.00` only if asked to."""
    rounded = round(amount)
    whole, rest = divmod(abs(rounded), 100)
    sign = "−" if rounded < 0 else "+" if signed and rounded else ""
    return f"{sign}${whole:,}" + (f".{rest:02}" if rest or cents else "")
