"""Defines `win-rate`, which prices the user's own counting."""

from ..disk.folders import data_folder
from ..engine.money import money
from .options import Json
from .output import print_json, print_table

_TOO_LITTLE = "There is too little to go on yet: count at the table, with the count hidden."


def win_rate(json: Json = False) -> None:
    """What you win as a counter, with the errors that you have lately made."""
    from ..queries.own_win_rate import own_win_rate
    from ..trainer.record.own_win_rate import as_dict

    answer = as_dict(*own_win_rate(data_folder()))
    if json:
        print_json(answer)
        return
    if answer["own"]:
        players = [
            (
                name,
                _hourly(each["win_per_hour"], each["margin_per_hour"]),
                f"{each['lifetime_ruin_percent']:.1f}%",
            )
            for name, each in (("You", answer["own"]), ("Perfect play", answer["perfect"]))
        ]
        print_table("Your own win rate", ("", "An hour", "Lifetime ruin"), players)
    else:
        print(_TOO_LITTLE)
    rows = [
        (
            each["name"].capitalize(),
            f"{each['wrong']:,} of {each['answers']:,}",
            f"Needs {each['answers_needed']:,} more answers" * bool(each["answers_needed"])
            if each["cost_per_hour"] is None
            else _hourly(-each["cost_per_hour"], each["margin_per_hour"]),
        )
        for each in answer["weaknesses"]
    ]
    print_table("Each weakness alone", ("", "Wrong", "An hour"), rows)


def _hourly(dollars: float, margin: float) -> str:
    return f"{money(100 * dollars, signed=True, cents=True)} ± {money(100 * margin, cents=True)}"
