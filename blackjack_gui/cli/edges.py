"""Defines the commands about the house edge: `edge`, `effects`, `cut-card` and `bench`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..analysis import checks
from ..engine.notation.presets import Preset
from ..engine.rules import RULES
from .options import Device, Json, Players, Precision, Seed, StrategyName, Threads
from .output import exit_if_stopped, print_json, print_table, progress_bar, run_until_stopped
from .rule_options import with_rules

if TYPE_CHECKING:
    from ..analysis.own_chart import ChartReport

_WITHOUT_EXACT = "Without --exact: also the standard deviation, and wins, pushes and losses."


@with_rules
def edge(
    table: Preset,
    strategy: StrategyName = "basic",
    never: Annotated[
        str, typer.Option(metavar="PLAYS", help="Plays never made: any of double,split,surrender.")
    ] = "",
    chart: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Follow this chart, and list where it is not the best."),
    ] = None,
    exact: Annotated[bool, typer.Option("--exact", help="Skip the simulation.")] = False,
    precision: Precision = None,
    rounds: Annotated[
        int | None,
        typer.Option(metavar="N", help="Play this many rounds, in place of --precision."),
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Take only the ordinary average, at full speed.")
    ] = False,
    players: Players = None,
    seed: Seed = None,
    threads: Threads = None,
    device: Device = "cpu",
    json: Json = False,
) -> None:
    """The house edge: exact for a fresh shoe, and simulated with the cut card."""
    rules, plays, avoided = table.rules, checks.read_strategy(strategy), checks.read_never(never)
    players = table.venue.players if players is None else players
    run = checks.Run(precision, rounds, seed, threads, players, plain, checks.read_device(device))
    from ..formats.reading.charts import read_chart

    own = read_chart(chart) if chart else None
    from ..analysis import questions
    from ..analysis.own_chart import ChartReport, price
    from ..solver.solve import Problem

    problem, simulated = Problem(rules, plays, avoided), None if exact else run
    if wait := questions.long_wait(problem):
        print(wait, file=sys.stderr)
    with progress_bar("Working") as show:
        reports = (
            price(problem, own, simulated) if own else questions.edge(problem, simulated, show)
        )
        report, stopped = run_until_stopped(
            reports, lambda r: show(r.simulated.progress if r.simulated else 0)
        )
    found, priced = report.simulated, report if isinstance(report, ChartReport) else None
    for note in priced.notes if priced else ():
        print(note, file=sys.stderr)
    if plays.watches_splits and not exact:
        print(f"The {plays} strategy is not simulated: this is the exact figure.", file=sys.stderr)
    if json:
        shown: dict[str, Any] = {
            "rules": rules.as_dict(),
            "strategy": plays,
            "never": sorted(avoided),
            "players": players,
        }
        shown["exact"] = asdict(report.exact)
        if found:
            shown["simulated"] = {k: v for k, v in asdict(found).items() if k != "progress"}
        if priced:
            shown["basic_edge_percent"], shown["notes"] = priced.basic_edge_percent, priced.notes
            shown["cells"] = [each.as_dict() for each in priced.cells or ()]
        print_json(shown)
    else:
        rows = [("Fresh shoe, exact", f"{report.exact.edge_percent:.4f}%")]
        where = (
            f"Cut card at {rules.cut_card} ({rules.share_dealt})"
            if rules.cut_card
            else "No cut card"
        )
        where += f", {players} players" * (players > 1)
        if found:
            shares = found.win_percent, found.push_percent, found.loss_percent
            rows += [
                (f"{where}, simulated", f"{found.edge_percent:.4f}% ± {found.margin_percent:.4f}"),
                (
                    f"{where}, plain average" if plain else "Plain average",
                    f"{found.plain_edge_percent:.4f}% ± {found.plain_margin_percent:.4f}",
                ),
            ][plain:]  # with --plain, the plain average is the only figure
            rows += [
                ("Standard deviation", f"{found.standard_deviation:.3f} bets a round"),
                ("Wins, pushes, losses", "{:.2f}%, {:.2f}%, {:.2f}%".format(*shares)),
                ("Rounds", f"{found.rounds:,} in {found.seconds:.2f} s"),
            ]
        elif rules.cut_card:
            rows.append((where, "not simulated"))
        if priced:
            rows.append(("Basic strategy, fresh shoe", f"{priced.basic_edge_percent:.4f}%"))
        without = f", never {' or '.join(sorted(avoided))}" if avoided else ""
        note = "A negative edge is the player's." if report.exact.edge_percent < 0 else ""
        if exact and not plays.watches_splits:
            note = f"{note} {_WITHOUT_EXACT}".lstrip()
        following = f"following {chart.name}" if chart else f"{plays} strategy"
        print_table(f"House edge, {following}{without}\n{rules.summary()}", ("", ""), rows, note)
        if priced:
            _print_differences(priced)
    exit_if_stopped(stopped)


def _print_differences(report: "ChartReport") -> None:
    if report.cells:
        rows = [(d.where, d.yours, d.best, f"{d.cost_percent:+.4f}%") for d in report.cells]
        note = "Each cost is for that change alone, so they need not add up to the whole."
        headings = "Hand", "Yours", "Best", "House edge"
        print_table("Where it departs from basic strategy", headings, rows, note)
    elif report.cells is not None:
        print("It is basic strategy for these rules.")


@with_rules
def effects(table: Preset, json: Json = False) -> None:
    """What each single change of a rule does to the edge, exactly."""
    rules = table.rules
    from ..analysis.every_effect import every_effect

    with progress_bar("Solving") as show:
        found = every_effect(rules, show)
    if json:
        print_json({"rules": rules.as_dict(), "effects": [effect._asdict() for effect in found]})
    else:
        rows = [(RULES[k].label, RULES[k].options[v], f"{change:+.3f}%") for k, v, change in found]
        print_table(rules.summary(), ("Rule", "Changed to", "House edge"), rows)


@with_rules
def cut_card(
    table: Preset,
    precision: Precision = None,
    players: Players = None,
    seed: Seed = None,
    threads: Threads = None,
    device: Device = "cpu",
    json: Json = False,
) -> None:
    """The house edge at every position of the cut card, from one simulation."""
    rules = table.rules
    players = table.venue.players if players is None else players
    run = checks.Run(precision, None, seed, threads, players, device=checks.read_device(device))
    from ..analysis import questions

    with progress_bar("Simulating") as show:
        curve, stopped = run_until_stopped(
            questions.cut_card_curve(rules, run), lambda c: show(c.progress)
        )
    if json:
        positions = [position._asdict() for position in curve.positions]
        print_json({"rules": rules.as_dict(), "players": players, "positions": positions})
    else:
        rows = [
            (str(cut), f"{cut / (rules.shoe_size or 1):.1%}", f"{edge:.3f}%", f"± {margin:.3f}")
            for cut, edge, margin in curve.positions
        ]
        print_table(
            rules.summary(without="cut_card"), ("Cut card", "Dealt", "House edge", "Margin"), rows
        )
    exit_if_stopped(stopped)


def bench(json: Json = False) -> None:
    """How fast this computer solves and simulates the default table."""
    from ..queries.benchmark import run_benchmark

    with progress_bar("Timing") as show:
        found = run_benchmark(show)
    if json:
        print_json(asdict(found))
    else:
        rows = [
            ("Exact solve", f"{found.solve_seconds:.3f} s"),
            ("Rounds a second, one core", f"{found.rounds_per_second:,.0f}"),
            ("Rounds a second, two threads", f"{found.rounds_per_second_two_threads:,.0f}"),
            ("Time to ± 0.005 points, one core", f"{found.seconds_to_precision:.2f} s"),
            ("Time to ± 0.001 points, two threads", f"{found.seconds_to_fine_precision:.2f} s"),
            ("Signature", str(found.signature)),
        ]
        print_table("The default table", ("", ""), rows)
