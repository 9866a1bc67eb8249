"""Defines the `compare` command, which sets games side by side."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..disk.folders import data_folder
from ..engine.errors import InputError
from ..engine.limits import HIGHEST_LIMIT
from ..engine.money import money
from ..engine.rules import RULES
from ..engine.venue import Venue
from ..storage.presets import find_game
from .bets import Chip, Risk, SitOut, Spots, WidestSpread, result_rows
from .counter_options import with_counter
from .options import Json, MaxBet, MinBet, RoundsPerHour, VenuePlayers
from .output import print_json, print_remark, print_table

if TYPE_CHECKING:
    from ..queries.comparing import PricedComparison
    from ..queries.typed_counter import TypedCounter


@with_counter
def compare(
    typed: "TypedCounter",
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
    bankroll: Annotated[
        float | None,
        typer.Option(metavar="N", help="Also rank the games for a counter with these dollars."),
    ] = None,
    risk: Risk = None,
    spread: WidestSpread = None,
    chip: Chip = None,
    spots: Spots = None,
    sit_out: SitOut = False,
    players: VenuePlayers = None,
    rounds_per_hour: RoundsPerHour = None,
    min_bet: MinBet = None,
    max_bet: MaxBet = None,
    json: Json = False,
) -> None:
    """Games side by side: edge, cost an hour, and the rules and plays that differ."""
    from ..queries.typed_bets import bets_to_compare, venue_for_bets
    from ..strategy.comparison import check_count, differing_rules

    games = [find_game(data_folder(), name) for name in named]
    check_count(len(games))
    if not 1 <= bet <= HIGHEST_LIMIT:
        raise InputError(f"--bet must be 1 to {HIGHEST_LIMIT:,} dollars")
    bets = bets_to_compare(typed, bankroll, risk, spread, chip, spots, sit_out)
    at = venue_for_bets if bets else Venue.with_options
    venues = [at(game.venue, players, rounds_per_hour, min_bet, max_bet) for game in games]
    for game in games:
        print_remark(game.remark)
    from ..queries import comparing

    found, prices, plans = priced = comparing.compare(venues, bet, bets)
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
    if plans:
        _print_plans([game.title for game in games], priced)


def _print_plans(titles: list[str], priced: "PricedComparison") -> None:
    plans, order, columns = priced.plans, priced.best_first, []
    for plan in order.values():
        steps = plan.card.bets
        columns.append(
            result_rows(plan)
            | {"Rounds an hour": f"{plan.price.rounds_per_hour:,g}"}
            | {"Limits": str(plan.venue.limits), "Ramp": "\n".join(map(": ".join, steps))}
        )
    rows = [(name, *(each[name] for each in columns)) for name in columns[0]] if columns else []
    said = (f"{plan}." if isinstance(plan, str) else plan.shortfall for plan in plans)
    notes = [f"{title}: {note}" for title, note in zip(titles, said, strict=True) if note]
    headings = "", *(titles[number] for number in order)
    print_table("A counter, with the best game first", headings, rows, "\n".join(notes))
