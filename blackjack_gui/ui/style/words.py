"""Numbers as the window writes them."""

from ...engine.money import money


def signed(value: float, places: int) -> str:
    """Format with a true minus sign, and with no sign on what rounds to zero."""
    text = f"{abs(value):.{places}f}"
    return text if not float(text) else f"{'−' if value < 0 else '+'}{text}"


def number(value: float, places: int) -> str:
    return signed(value, places).removeprefix("+")


def edge_words(percent: float) -> tuple[str, str]:
    """Return whose edge it is, and its size."""
    return "house edge" if percent >= 0 else "player’s edge", f"{abs(percent):.3f}%"


def short_money(cents: int, *, signed: bool = False) -> str:
    """Abbreviate amounts from $10,000 up, as in `$12.5K`."""
    for size, letter in ((10**11, "B"), (10**8, "M"), (10**5, "K")):
        if abs(cents) >= max(size, 10**6):
            sign = "−" if cents < 0 else "+" if signed else ""
            return f"{sign}${abs(cents) / size:.4g}{letter}"
    return money(cents, signed=signed)


def cost_words(cents: float) -> str:
    return money(cents, cents=True) if cents >= 0.5 else "under 1¢"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def chance_words(percent: float) -> str:
    """No chance is called impossible or certain."""
    if percent < 0.1:
        return "< 0.1%"
    return "> 99%" if percent > 99.5 else f"{percent:.{1 if percent < 9.95 else 0}f}%"


def has_cents(hourly: float) -> bool:
    return abs(hourly) < 10_000


def hourly_money(cents: float) -> str:
    """Give a win an hour with its sign, and its cents until it reaches $100."""
    if has_cents(cents):
        return money(cents, signed=True, cents=True)
    return short_money(100 * round(cents / 100), signed=True)


def rough_number(amount: float) -> str:
    """Round to three figures, and to no fraction."""
    return f"{float(f'{amount:.3g}'):,.0f}"
