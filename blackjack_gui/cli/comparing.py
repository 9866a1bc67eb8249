"""Defines the `compare` command, which sets games side by side."""

from typing import Annotated

import typer

from ..disk.folders import data_folder
from ..engine.errors import InputError
from ..engine.limits import HIGHEST_LIMIT
from ..engine.money import money
from ..engine.rules import RULES
from ..storage.presets import find_game
from .options import Json, MaxBet, MinBet, RoundsPerHour, VenuePlayers
from .output import print_json, print_remark, print_table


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
    players: VenuePlayers = None,
    rounds_per_hour: RoundsPerHour = None,
    min_bet: MinBet = None,
    max_bet: MaxBet = None,
    json: Json = False,
) -> None:
    """Games side by side: edge, cost an hour, and the rules and plays that differ."""
    from ..strategy.comparison import check_count, differing_rules

    games = [find_game(data_folder(), name) for name in named]
    check_count(len(games))
    if not 1 <= bet <= HIGHEST_LIMIT:
        raise InputError(f"--bet must be 1 to {HIGHEST_LIMIT:,} dollars")
    venues = [game.venue.with_options(players, rounds_per_hour, min_bet, max_bet) for game in games]
    for game in games:
        print_remark(game.remark)
    from ..queries import comparing

    found, prices = priced = comparing.compare(venues, bet)
    if json:
        print_json(priced.as_dict())
        return
    differing = differing_rules(found.rules)
    rules = [(RULES[key].label, *words) for key, words in differing.items()]
    plays = [(each.cell.short, *map(each.words, range(len(games)))) for each in found.cells]
    rows = [
        ("Shoe", *(each.depth_words for each in found.rules)),
        ("House edge", *(f"{price.edge_percent:.3f}%" for price in prices)),
        ("Bet", *(money(price.unit) for price in prices)),
        ("Rounds an hour", *(f"{price.rounds_per_hour:,g}" for price in prices)),
        ("Cost an hour", *(money(-price.hourly, cents=True) for price in prices)),
        ("Edge from a fresh shoe", *(f"{edge:.3f}%" for edge in found.edges)),
        (),
        *(rules or [("No rules differ",)]),
        (),
        *(plays or [("No plays differ",)]),
    ]
    note = "The cost is from the house edge, which allows for the cut card."
    lowest = min(*found.edges, *(price.edge_percent for price in prices))
    note += " A negative edge is the player's." * (lowest < 0)
    print_table("Basic strategy", ("", *(game.title for game in games)), rows, note)
