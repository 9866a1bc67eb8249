"""Defines `count` and `trip`, the commands for a counter's results and a trip's risks."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from ..analysis import checks
from ..counting.defaults import USUAL_RISK
from ..counting.risk import Winnings
from ..counting.typed_numbers import count_text
from ..engine.money import money
from ..engine.notation.presets import Preset
from ..engine.rules import Rules
from ..engine.venue import Venue, pace_words
from .counter_options import (
    RampText,
    Spread,
    counter_title,
    players_text,
    print_own_indices,
    with_counter,
)
from .options import Device, Json, MaxBet, MinBet, RoundsPerHour, Seed, Threads, VenuePlayers
from .output import exit_if_stopped, print_json, print_table, progress_bar, run_until_stopped
from .rule_options import with_rules

if TYPE_CHECKING:
    from ..analysis.counts_and_trips import CountReport
    from ..counting.by_count import CardCounter
    from ..counting.trips import TripResult
    from ..queries.typed_counter import TypedCounter

_SHOWN_SHARE = 0.0005  # rarer counts are left to the JSON


@with_rules
@with_counter
def count(
    table: Preset,
    typed: "TypedCounter",
    ramp: RampText = None,
    spread: Spread = None,
    precision: Annotated[
        float | None,
        Option(
            metavar="P", help="The 95% margin to reach, in units per 100 rounds. Default: 0.02."
        ),
    ] = None,
    rounds: Annotated[
        int | None, Option(metavar="N", help="Play this many rounds, in place of --precision.")
    ] = None,
    players: VenuePlayers = None,
    rounds_per_hour: RoundsPerHour = None,
    min_bet: MinBet = None,
    max_bet: MaxBet = None,
    seed: Seed = None,
    threads: Threads = None,
    device: Device = "cpu",
    json: Json = False,
) -> None:
    """What a card counter wins: the advantage at each count, the win rate and SCORE."""
    from ..counting.price import bets_within, pace_of

    venue = table.venue.with_options(players, rounds_per_hour, min_bet, max_bet)
    rules, players, bets = venue.rules, venue.players, bets_within(venue.limits, ramp, spread)
    run = checks.Run(precision, rounds, seed, threads, players, device=checks.read_device(device))
    with progress_bar("Simulating") as show:
        counter = typed.at(rules, players)
        from ..analysis import counts_and_trips

        reports = counts_and_trips.count(rules, counter, bets, run)
        report, stopped = run_until_stopped(reports, lambda r: show(r.table.progress))
    if json:
        shown = {"rules": rules.as_dict(), "players": players, **counter.as_dict(rules)}
        shown |= {"ramp": str(report.ramp), "by_count": [asdict(row) for row in report.by_count]}
        shown |= _win_json(report) | {"rounds": report.rounds, "seconds": report.seconds}
        print_json(shown | {"rounds_per_hour": pace_of(venue, report.ramp)})
    else:
        print_own_indices(counter, typed)
        _print_count(venue, counter, report)
    exit_if_stopped(stopped)


def _print_count(venue: Venue, counter: "CardCounter", report: "CountReport") -> None:
    from ..counting.price import pace_of

    pace = pace_of(venue, report.ramp)
    count, common = counter.at(venue.rules), report.table.common(_SHOWN_SHARE)
    by_count = [
        (
            count_text(row.count),
            f"{row.frequency_percent:.2f}%",
            f"{row.advantage_percent:+.2f}%".replace("-", "−"),
            f"± {row.margin_percent:.2f}",
            f"{row.spots} × " * (row.spots > 1) + f"{row.bet:g}" if row.bet else "sit out",
        )
        for row in report.by_count
        if row.count in common
    ]
    headings = count.name.capitalize(), "Frequency", "Advantage", "Margin", "Bet"
    print_table(
        f"{counter_title(counter, venue)}\n{venue.summary()}", headings, by_count, count.note or ""
    )
    rows = [
        *_rate_rows(counter, str(report.ramp), report),
        ("An hour", f"{report.mean * pace:+.2f} units, at {pace_words(pace)}".replace("-", "−")),
        ("Standard deviation", f"{report.standard_deviation:.3f} units a round"),
        ("Average bet", f"{report.average_bet:.3f} units"),
        ("Rounds played", f"{report.played_percent:.1f}% of all"),
        ("N0", f"{report.n0:,.0f} rounds" if report.score else "never: this does not win"),
        ("SCORE", f"{report.score:.1f} ± {report.score_margin:.1f}" if report.score else "0"),
        ("Rounds", f"{report.rounds:,} in {report.seconds:.2f} s"),
    ]
    print_table("Results, with any rounds sat out", ("", ""), rows)


@with_rules
@with_counter
def trip(
    table: Preset,
    typed: "TypedCounter",
    bankroll: Annotated[float, Option(metavar="N", help="The dollars that you bring.")],
    bet: Annotated[
        float, Option(metavar="N", help="The bet in dollars; with a count, the ramp's unit.")
    ],
    hours: Annotated[float | None, Option(metavar="H", help="How long you play.")] = None,
    rounds: Annotated[
        int | None, Option(metavar="N", help="Or the rounds that you play, up to a million.")
    ] = None,
    players: VenuePlayers = None,
    rounds_per_hour: RoundsPerHour = None,
    min_bet: MinBet = None,
    max_bet: MaxBet = None,
    ramp: RampText = None,
    spread: Spread = None,
    risk: Annotated[
        float,
        Option(metavar="P", help="A counter's lifetime risk, in percent, to size a bankroll for."),
    ] = USUAL_RISK,
    precision: Annotated[
        float | None,
        Option(metavar="P", help="The 95% margin of ruin to reach, in points. Default: 0.5."),
    ] = None,
    seed: Seed = None,
    threads: Threads = None,
    device: Device = "cpu",
    json: Json = False,
) -> None:
    """A trip's expected result, and the chances of ending ahead or ruined. Flat unless counted."""
    from ..counting.price import bets_within
    from ..counting.ramp import FLAT
    from ..counting.trips import Trip, read_risk

    venue = table.venue.with_options(players, rounds_per_hour, min_bet, max_bet)
    rules, players, risk = venue.rules, venue.players, read_risk(risk)
    counts = typed.is_given or ramp is not None or spread is not None
    bets = bets_within(venue.limits, ramp, spread, bet) if counts else FLAT
    run = checks.Run(precision, None, seed, threads, players, device=checks.read_device(device))
    asked = Trip.at(venue, bankroll, bet, bets, rounds=rounds, hours=hours)
    with progress_bar("Simulating") as show:
        counter = typed.at(rules, players) if counts else None
        from ..analysis import counts_and_trips

        results = counts_and_trips.trip(rules, asked, run, counter, bets)
        result, stopped = run_until_stopped(results, lambda r: show(r.progress))
    if json:
        print_json({"rules": rules.as_dict(), **_trip_json(rules, counter, result, players, risk)})
    else:
        print_own_indices(counter, typed)
        _print_trip(venue, counter, result, risk)
    exit_if_stopped(stopped)


def _trip_json(
    rules: Rules, counter: "CardCounter | None", result: "TripResult", players: int, risk: float
) -> dict[str, Any]:
    figures = (
        "expected_net", "expected_margin", "standard_deviation", "ahead_percent",
        "ahead_margin_percent", "ruin_percent", "ruin_margin_percent", "trips", "seconds",
    )  # fmt: skip
    shown = {**asdict(result.trip), "players": players, "hours": result.trip.hours}
    shown |= {name: getattr(result, name) for name in figures}
    if counter:
        shown["count"] = (
            counter.as_dict(rules) | {"ramp": str(result.ramp)} | _win_json(result.winnings)
        )
        shown["lifetime_ruin_percent"] = result.lifetime_ruin_percent
        shown["risk_percent"], shown["bankroll_for_risk"] = risk, result.bankroll_for(risk)
    return shown


def _print_trip(
    venue: Venue, counter: "CardCounter | None", result: "TripResult", risk: float
) -> None:
    asked, won = result.trip, result.winnings
    bet = money(100 * asked.bet)
    # Cents would be noise, but in a trip that is itself very small.
    step = 100 if result.standard_deviation > 100 else 1

    def dollars(amount: float, *, signed: bool = False) -> str:
        return money(step * round(100 * amount / step), signed=signed, cents=step == 1)

    rows = [
        ("Expected result", dollars(result.expected_net, signed=True)),
        ("Standard deviation", dollars(result.standard_deviation)),
        (
            "Chance of ending ahead",
            f"{result.ahead_percent:.1f}% ± {result.ahead_margin_percent:.1f}",
        ),
        ("Chance of ruin", f"{result.ruin_percent:.1f}% ± {result.ruin_margin_percent:.1f}"),
    ]
    if counter:
        needed = result.bankroll_for(risk)
        rows += [
            *_rate_rows(counter, str(result.ramp), won),
            ("Lifetime risk of ruin", f"{result.lifetime_ruin_percent:.1f}%"),
            (f"Bankroll for a {risk:g}% risk", dollars(needed) if needed else "none is enough"),
        ]
    title = (
        f"{money(100 * asked.bankroll)} at {bet} a {'unit' if counter else 'round'}"
        f" for {asked.rounds:,} round{'s' * (asked.rounds > 1)}:"
        f" {asked.hours:,.1f} hours at {pace_words(asked.rounds_per_hour)}"
    )
    playing = counter_title(counter, venue) if counter else f"Basic strategy{players_text(venue)}"
    note = f"Ruin is having less than {money(100 * asked.least_cash)} left, and ends the trip."
    notes = filter(None, (note, counter.at(venue.rules).note if counter else None))
    print_table(f"{title}\n{playing}\n{venue.summary()}", ("", ""), rows, "\n".join(notes))


def _rate_rows(counter: "CardCounter", ramp: str, won: Winnings) -> list[tuple[str, str]]:
    rate = f"{won.win_per_100:+.3f} ± {won.margin_per_100:.3f} units per 100 rounds"
    return [
        ("Tags", counter.system.tag_words),
        ("Ramp", ramp),
        ("Win rate", rate.replace("-", "−")),
    ]


def _win_json(won: Winnings) -> dict[str, Any]:
    names = "win_per_100", "margin_per_100", "standard_deviation", "average_bet", "n0", "score"
    return {name: getattr(won, name) for name in (*names, "score_margin", "played_percent")}
