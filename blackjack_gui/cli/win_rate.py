"""Defines `win-rate`, which prices the user's own counting."""

from typing import TYPE_CHECKING

from ..disk.folders import data_folder
from ..engine.money import money
from .options import Json
from .output import print_json, print_table

if TYPE_CHECKING:
    from ..counting.faults import Weakness
    from ..trainer.record.own_faults import OwnFaults
    from ..trainer.record.own_win_rate import OwnWinRate

_TOO_LITTLE = "There is too little to go on yet: count at the table, with the count hidden."


def win_rate(json: Json = False) -> None:
    """What you win as a counter, with the errors that you have lately made."""
    from ..queries.own_win_rate import own_win_rate
    from ..trainer.record.own_win_rate import as_dict

    measured, rate = own_win_rate(data_folder())
    if json:
        print_json(as_dict(measured, rate))
        return
    if rate:
        _print_players(rate)
    else:
        print(_TOO_LITTLE)
    rows = [
        (name.capitalize(), evidence.words, _cost(name, measured, rate))
        for name, evidence in measured.evidence.items()
    ]
    print_table("Each weakness alone", ("", "", "An hour"), rows)


def _print_players(rate: "OwnWinRate") -> None:
    rows = [
        (
            name,
            _hourly(price.hourly, price.hourly_margin),
            "Unknown" if price.too_close else f"{price.lifetime_ruin_percent(rate.bankroll):.1f}%",
        )
        for name, price in (("You", rate.own), ("Perfect play", rate.perfect))
    ]
    least, most = (f"{each:.1f}%" for each in rate.ruin_range)
    between = f"Your ruin could be {least} to {most}." * (least != most)
    note = "You are too near even to tell if you win." if rate.own.too_close else between
    print_table("Your own win rate", ("", "An hour", "Lifetime ruin"), rows, note)


def _cost(weakness: "Weakness", measured: "OwnFaults", rate: "OwnWinRate | None") -> str:
    if measured.evidence[weakness].lacking:
        return "Taken to be perfect. " * bool(rate) + measured.lack(weakness)
    if not rate:
        return "Measured, but not yet priced"
    cents, margin = rate.cost_of(weakness)
    return _hourly(-cents, margin)


def _hourly(cents: float, margin: float) -> str:
    return f"{money(cents, signed=True, cents=True)} ± {money(margin, cents=True)}"
