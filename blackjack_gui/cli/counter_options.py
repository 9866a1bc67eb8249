"""Declares the options that describe a counter, which several commands share."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from ..counting.defaults import USUAL_INDEX_COUNT, USUAL_LEAVE_COSTS, USUAL_SPREAD
from ..counting.typed_numbers import count_text
from .output import print_table

if TYPE_CHECKING:
    from ..counting.by_count import CardCounter
    from ..engine.venue import Venue
    from ..queries.typed_counter import TypedCounter

RampText = Annotated[
    str | None,
    Option(
        metavar="R",
        help="The bet in units from each count up: 0=1,1=2,2=2x4. 2x4 is two spots; 0 sits out.",
    ),
]
Spread = Annotated[
    int | None,
    Option(metavar="N", help=f"Find the best ramp from 1 to N units. Default: {USUAL_SPREAD}."),
]
_PANEL = "The counter"
_OPTIONS = {
    "system": (str, "S", "A system's name, or ten tags from ace to ten. Default: hi-lo."),
    "indices": (
        str,
        "none|N|all|SET|FILE",
        "The N most valuable indices, illustrious-18, fab-4, illustrious-18+fab-4, or those of"
        f" your file. A counter plays {USUAL_INDEX_COUNT} by default.",
    ),
    "resolution": (
        str,
        "exact|quarter|half|whole",
        "How finely the decks left are judged. Default: exact.",
    ),
    "rounding": (str, "floor|truncate|round", "How the count is made whole. Default: floor."),
    "start": (float, "N", "An unbalanced count after a shuffle. Default: the system's own."),
    "ace_side_count": (float, "K", "For bets, add K to the running count for each surplus ace."),
    "leave_at": (str, "N", "Leave for a fresh shoe at this count or below."),
    "leave_costs": (int, "N", f"The rounds that leaving costs. Default: {USUAL_LEAVE_COSTS}."),
}


def with_counter(command: Callable[..., None]) -> Callable[..., None]:
    """Add a counter's options to a command, and pass them to it together, as `typed`."""

    @wraps(command)
    def merged(*first: Any, **arguments: Any) -> None:
        from ..queries.typed_counter import TypedCounter

        typed = TypedCounter(**{name: arguments.pop(name) for name in _OPTIONS})
        command(*first, typed=typed, **arguments)

    own = [each for each in inspect.signature(command).parameters.values() if each.name != "typed"]
    parameters = [*own, *(_option(name, *each) for name, each in _OPTIONS.items())]
    merged.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    merged.__annotations__ = {each.name: each.annotation for each in parameters}
    return merged


def _option(name: str, kind: Any, metavar: str, text: str) -> inspect.Parameter:
    annotation = Annotated[kind | None, Option(metavar=metavar, help=text, rich_help_panel=_PANEL)]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


def counter_title(counter: "CardCounter", venue: "Venue") -> str:
    """Return a line such as `Hi-Lo, 18 indices, half decks, leaving at −2, 3 players`."""
    number, own = len(counter.indices), counter.conventions
    parts = [counter.system.title, "1 index" if number == 1 else f"{number or 'no'} indices"]
    parts.append(f"{own.resolution} decks")
    parts += {"truncate": ["truncated"], "round": ["rounded"]}.get(own.rounding, [])
    if own.ace_side_count:
        parts.append(f"{own.ace_side_count:g} for each surplus ace")
    if leaving := counter.leaving:
        parts.append(f"leaving at {count_text(leaving.at)}")
    return ", ".join(parts) + players_text(venue)


def players_text(venue: "Venue") -> str:
    if not (players := venue.pace.players):
        return ""
    return ", alone at the table" if players == 1 else f", {players} players"


def print_own_indices(counter: "CardCounter | None", typed: "TypedCounter") -> None:
    if counter and typed.indices and Path(str(typed.indices)).is_file():
        rows = [(index.cell.short, index.advice) for index in counter.indices]
        print_table("Your indices, as they were read", ("", ""), rows)
