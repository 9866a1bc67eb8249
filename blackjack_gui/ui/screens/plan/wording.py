"""A plan's figures in words, no finer than they are known."""

from ....engine.money import money
from ....presenters.plan.trip import Outlook
from ...style.words import chance_words, short_money

WAITING = "…"


def hours_words(hours: float) -> str:
    return f"{round(hours, 2):,g} hour{'' if hours == 1 else 's'}"


def round_money(cents: float, *, signed: bool = False) -> str:
    """Round to the dollar from $10 up."""
    if abs(cents) < 1000:
        return money(cents, signed=signed, cents=bool(round(cents)))
    whole = 100 * round(cents / 100)
    return (money if abs(cents) < 10**8 else short_money)(whole, signed=signed)


def outlook_words(outlook: Outlook, percent: float) -> str:
    """Word one of the outlook's chances, with ≈ until it has been simulated."""
    words = chance_words(percent)
    return f"≈ {words}" if outlook.margin_percent is None and 0.1 <= percent <= 99.5 else words
