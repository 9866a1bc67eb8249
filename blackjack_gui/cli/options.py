"""Declares the options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..engine.errors import InputError, quoted
from ..engine.plurals import listed
from ..engine.venue import FASTEST, SLOWEST, USUAL_PACE
from ..formats.printing.paper import Paper
from ..strategy.strategies import Strategy

Json = Annotated[bool, Option("--json", help="Print one JSON object, and nothing else.")]
StrategyName = Annotated[
    str, Option(metavar="S", help=f"How hands are played: {', '.join(Strategy)}.")
]
Precision = Annotated[
    float | None, Option(metavar="P", help="The 95% margin to reach, in percentage points.")
]
Seed = Annotated[int | None, Option(metavar="N", help="Fix the shuffles.")]
Threads = Annotated[
    int | None,
    Option(metavar="N", help="Threads to use; all cores unless given. The result is the same."),
]
Players = Annotated[
    int | None,
    Option(metavar="N", help="Players at the table, 1 to 7. The others play basic strategy."),
]
Device = Annotated[str, Option(metavar="cpu|cuda", help="Where to simulate.")]
PaperSize = Annotated[
    Paper | None,
    Option(
        metavar="letter|a4",
        case_sensitive=False,
        help="The paper for a .pdf or .html file. Default: your country's.",
    ),
]
_VENUE = "The venue (each overrides what its file or line says)"
VenuePlayers = Annotated[
    int | None,
    Option(
        metavar="N",
        help="Players at the table, you included, 1 to 7. More make an hour slower.",
        rich_help_panel=_VENUE,
    ),
]
RoundsPerHour = Annotated[
    float | None,
    Option(
        metavar="N",
        help=f"The pace, {SLOWEST} to {FASTEST:,}. Default: by --players, or else {USUAL_PACE}.",
        rich_help_panel=_VENUE,
    ),
]
MinBet = Annotated[
    int | None, Option(metavar="N", help="The table minimum in dollars.", rich_help_panel=_VENUE)
]
MaxBet = Annotated[
    int | None, Option(metavar="N", help="The table maximum in dollars.", rich_help_panel=_VENUE)
]


def check_output(path: Path | None, endings: tuple[str, ...]) -> None:
    if path and path.suffix.lower() not in endings:
        allowed = listed((each for each in endings if each != ".htm"), "or")
        raise InputError(f"the output must end in {allowed}, not {quoted(path.name)}")
