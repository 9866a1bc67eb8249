"""Defines the `bets` command, which finds a counter's ramp for a bankroll."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..analysis import checks
from ..counting.defaults import USUAL_CHIP, USUAL_RISK, USUAL_SPREAD
from ..counting.ramp_words import pace_note
from ..counting.typed_numbers import count_text
from ..engine.money import money
from ..engine.notation.presets import Preset
from ..engine.venue import pace_words
from .counter_options import counter_title, print_own_indices, with_counter
from .indices import CARD_TYPES, write_card
from .options import (
    Device,
    Json,
    MaxBet,
    MinBet,
    PaperSize,
    RoundsPerHour,
    Threads,
    VenuePlayers,
    check_output,
)
from .output import print_json, print_table
from .rule_options import with_rules

if TYPE_CHECKING:
    from ..counting.bankroll.bet_plans import BetPlan
    from ..queries.typed_counter import TypedCounter

Risk = Annotated[
    float | None,
    Option(metavar="P", help=f"The most lifetime risk of ruin, in percent. Default: {USUAL_RISK}."),
]
WidestSpread = Annotated[
    int | None,
    Option(metavar="N", help=f"The largest bet over the least, at most. Default: {USUAL_SPREAD}."),
]
Chip = Annotated[
    int | None, Option(metavar="N", help=f"Bet in chips of $N. Default: {USUAL_CHIP}.")
]
Spots = Annotated[int | None, Option(metavar="N", help="Play up to N spots. Default: 1.")]
SitOut = Annotated[bool, Option("--sit-out", help="Allow a bet of 0 at low counts.")]


@with_rules
@with_counter
def bets(
    table: Preset,
    typed: "TypedCounter",
    bankroll: Annotated[
        float, Option(metavar="N", help="All the dollars that you can lose, not one trip's.")
    ],
    risk: Risk = None,
    spread: WidestSpread = None,
    chip: Chip = None,
    spots: Spots = None,
    sit_out: SitOut = False,
    output: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write the chart, indices and ramp as .pdf or .html."),
    ] = None,
    paper: PaperSize = None,
    precision: Annotated[
        float | None,
        Option(metavar="P", help="Price it to this 95% margin, in least bets per 100 rounds."),
    ] = None,
    rounds: Annotated[
        int | None, Option(metavar="N", help="Or price it over this many rounds.")
    ] = None,
    players: VenuePlayers = None,
    rounds_per_hour: RoundsPerHour = None,
    min_bet: MinBet = None,
    max_bet: MaxBet = None,
    seed: Annotated[
        int | None, Option(metavar="N", help="Price the ramp on these shuffles. It stays the same.")
    ] = None,
    threads: Threads = None,
    device: Device = "cpu",
    json: Json = False,
) -> None:
    """The ramp that wins most for a bankroll and a risk. --leave-at best chooses that too."""
    from ..queries.typed_bets import TypedBets, venue_for_bets

    asked = TypedBets(typed, bankroll, risk, spread, chip, spots, sit_out)
    request = asked.at(venue_for_bets(table.venue, players, rounds_per_hour, min_bet, max_bet))
    run = checks.Run(precision, rounds, seed, threads, device=checks.read_device(device))
    check_output(output, CARD_TYPES)
    plan = request.answer(run)
    if output:
        write_card(output, table, plan.card, paper)
    if json:
        print_json(plan.as_dict())
        return
    print_own_indices(plan.counter, typed)
    _print(plan)
    if output:
        print(f"Wrote {output}")


def _print(plan: "BetPlan") -> None:
    card = plan.card
    title = (
        f"Bets for a bankroll of {money(100 * plan.bankroll)}\n"
        f"{counter_title(plan.counter, plan.venue)}\n{plan.venue.summary()}"
    )
    notes = [*card.bet_notes, *filter(None, [card.count.note])]
    print_table(title, (card.count.name.capitalize(), "Bet"), card.bets, "\n".join(notes))
    heading = f"Results at {pace_words(plan.price.rounds_per_hour)}, with any rounds sat out"
    warnings = filter(None, [plan.shortfall, pace_note(plan.ramp, plan.price.rounds_per_hour)])
    print_table(heading, ("", ""), result_rows(plan).items(), "\n".join(warnings))


def result_rows(plan: "BetPlan") -> dict[str, str]:
    won, price, leaving = plan.winnings, plan.price, plan.counter.leaving
    hourly = money(price.hourly, signed=True, cents=True)
    ruin = f"{plan.lifetime_ruin_percent:.1f}% ± {plan.ruin_margin_percent:.1f}"
    return {
        "Win an hour": f"{hourly} ± {money(price.hourly_margin, cents=True)}",
        "Lifetime risk of ruin": ruin,
        "Average bet": money(price.average_bet, cents=True),
        "Standard deviation": f"{money(plan.unit * won.standard_deviation, cents=True)} a round",
        "Rounds played": f"{won.played_percent:.1f}% of all",
        "Leave at": count_text(leaving.at) if leaving else "never",
        "N0": f"{won.n0:,.0f} rounds" if won.score else "never",
        "SCORE": f"{won.score:.1f}",
    }
