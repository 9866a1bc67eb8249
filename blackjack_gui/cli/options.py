"""The options that several commands share."""

from typing import Annotated

from typer import Option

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
    int, Option(metavar="N", help="Players at the table, 1 to 7. The others play basic strategy.")
]
Device = Annotated[str, Option(metavar="cpu|cuda", help="Where to simulate.")]
