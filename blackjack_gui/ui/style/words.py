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
