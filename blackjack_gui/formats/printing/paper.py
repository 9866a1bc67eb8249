"""Holds what every printed form of a chart shares: its paper, its colours and its heading."""

import locale
from enum import StrEnum

from ...engine.hand import Action
from ...engine.rules import SUMMARY_SEPARATOR, Rules

Colour = tuple[int, int, int]
PAPER_INK, WHITE = (14, 20, 24), (255, 255, 255)
# A fill, and the colour of letters on it. Printed in black and white, they are five clear greys.
PAPER_COLOURS: dict[Action, tuple[Colour, Colour]] = {
    Action.HIT: ((229, 239, 251), PAPER_INK),
    Action.STAND: ((245, 202, 96), PAPER_INK),
    Action.SPLIT: ((172, 142, 220), PAPER_INK),
    Action.DOUBLE: ((26, 132, 90), WHITE),
    Action.SURRENDER: ((122, 22, 28), WHITE),
}
_USES_LETTER = ("_US", "_CA", "_MX", "United States", "Canada")


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"


def local_paper() -> Paper:
    """Return the size of paper that is usual in this computer's country."""
    place = locale.setlocale(locale.LC_CTYPE)
    return Paper.LETTER if any(country in place for country in _USES_LETTER) else Paper.A4


def heading(name: str) -> str:
    return f"Basic strategy: {name}" if name else "Basic strategy"


def rules_line(rules: Rules) -> str:
    """Summarise the rules, with the blackjack payout even where it is the usual one."""
    others = rules.summary_parts(without="blackjack_pays")
    return SUMMARY_SEPARATOR.join([*others, f"blackjack pays {rules.blackjack_pays}"])
