"""The command that sets games side by side."""

from typing import Annotated

import typer

from ..engine.errors import InputError
from ..engine.limits import HIGHEST_LIMIT
from ..engine.money import dollars, money
from ..engine.rules import RULES
from ..engine.seating import rounds_an_hour
from ..folders import data_folder
from ..storage.rules_files import find_game
from .options import Json
from .output import print_json, print_table


def compare(
    named: Annotated[
        list[str],
        typer.Argument(
            metavar="GAME GAME...",
            help='Two to four, each a preset, a rules file or shorthand in quotes: "6D S17 DAS".',
        ),
    ],
    bet: Annotated[
        int, typer.Option(metavar="N", help="Dollars a round, for the cost an hour.")
    ] = 25,
    players: Annotated[
        int, typer.Option(metavar="N", help="At the table, you included. More make an hour slower.")
    ] = 1,
    json: Json = False,
) -> None:
    """Games side by side: edge, cost an hour, and the rules and plays that differ."""
    from ..play.draft import hourly_cost
    from ..strategy.comparison import check_count, differing_rules

    games = [find_game(data_folder(), name) for name in named]
    check_count(len(games))
    if not 1 <= bet <= HIGHEST_LIMIT:
        raise InputError(f"--bet must be 1 to {HIGHEST_LIMIT:,} dollars")
    pace = rounds_an_hour(players)
    from ..analysis import comparing

    found = comparing.compare([game.rules for game in games])
    bets = [game.limits.nearest(bet) if game.limits else bet for game in games]
    costs = [hourly_cost(e, dollars(b), pace) for e, b in zip(found.edges, bets, strict=True)]
    if json:
        shown = found.as_dict()
        for each, game, staked, cost in zip(shown["games"], games, bets, costs, strict=True):
            each |= {"name": game.title, "bet": staked, "cost_an_hour": round(cost) / 100}
        print_json(shown)
        return
    rules = [(RULES[key].label, *words) for key, words in differing_rules(found.rules).items()]
    plays = [(each.cell.short, *map(each.words, range(len(games)))) for each in found.cells]
    rows = [
        ("House edge", *(f"{edge:.3f}%" for edge in found.edges)),
        ("Bet", *(money(dollars(staked)) for staked in bets)),
        ("Cost an hour", *(money(cost, cents=True) for cost in costs)),
        (),
        *(rules or [("No rules differ",)]),
        (),
        *(plays or [("No plays differ",)]),
    ]
    note = f"An hour is {pace} rounds. `edge` adds the effect of the cut card."
    note += " A negative edge is the player's." * (min(found.edges) < 0)
    print_table("Basic strategy, from a fresh shoe", ("", *(g.title for g in games)), rows, note)
