"""Defines `systems` and `indices`, the commands that rate counts and compute their indices."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..counting.systems import SYSTEMS, read_system
from ..disk.files import cause, write_bytes, write_text
from ..engine.cards import VALUES, value_name
from ..engine.errors import InputError, quoted
from ..engine.money import money
from ..engine.notation.presets import Preset
from ..formats.printing.paper import Paper, local_paper
from .counter_options import RampText, with_counter
from .options import Json, PaperSize, RoundsPerHour, VenuePlayers, check_output
from .output import print_json, print_table
from .rule_options import with_rules

if TYPE_CHECKING:
    from ..counting.index_plays.index_card import IndexCard
    from ..counting.index_plays.indices import Indices
    from ..queries.typed_counter import TypedCounter
    from ..queries.typed_indices import RampAtVenue

CARD_TYPES = (".pdf", ".html", ".htm")


@with_rules
def systems(
    table: Preset,
    system: Annotated[
        str | None, typer.Option(metavar="TAGS", help="Rate your own too: ten tags, ace to ten.")
    ] = None,
    json: Json = False,
) -> None:
    """What each card's removal does, and how well each count follows that."""
    own = [] if system is None else [read_system(system)]
    from ..analysis.indices import rate_systems

    report = rate_systems(table.rules, own)
    if json:
        listed = [rating._asdict() for rating in report.systems]
        print_json({**asdict(report), "rules": table.rules.as_dict(), "systems": listed})
        return
    print_table(
        f"Your gain from one card out of the shoe\n{table.rules.summary()}",
        ("Card", "Points"),
        [
            (value_name(value), f"{effect:+.3f}")
            for value, effect in zip(VALUES, report.effects_of_removal, strict=True)
        ],
    )
    rows = [
        (
            rating.name if rating.name in SYSTEMS else "yours",
            " ".join(f"{tag:g}".replace("0.5", ".5").rjust(3) for tag in rating.tags),
            *(
                "-" if correlation is None else f"{correlation:.2f}"
                for correlation in (rating.betting_correlation, rating.insurance_correlation)
            ),
        )
        for rating in report.systems
    ]
    cards = " ".join(value_name(value).rjust(3) for value in VALUES)
    notes: dict[str, list[str]] = {}
    for rating, row in zip(report.systems, rows, strict=True):
        if rating.note:
            notes.setdefault(rating.note, []).append(row[0])
    said = [f"{', '.join(names)}: {note}" for note, names in notes.items()]
    print_table(
        "Tags, and their correlation with the right bet and with insurance",
        ("System", cards, "Betting", "Insurance"),
        rows,
        f"{report.note}." if report.note else "\n".join(said),
    )


@with_rules
@with_counter
def indices(
    table: Preset,
    typed: "TypedCounter",
    top: Annotated[int | None, typer.Option(metavar="N", help="Only the N most valuable.")] = None,
    ramp: RampText = None,
    bet: Annotated[
        float | None, typer.Option(metavar="N", help="The ramp's unit, for dollars an hour.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a .csv, or the chart with them as .pdf or .html."),
    ] = None,
    paper: PaperSize = None,
    players: VenuePlayers = None,
    rounds_per_hour: RoundsPerHour = None,
    json: Json = False,
) -> None:
    """The counts at which to depart from the chart, and with --ramp, what each adds."""
    from ..counting.defaults import USUAL_INDEX_COUNT
    from ..counting.index_plays.index_card import IndexCard
    from ..queries.typed_indices import listed, read_ramp_at

    venue = table.venue.with_options(players, rounds_per_hour)
    count, bets = typed.count_at(venue.rules, venue.players), read_ramp_at(venue, ramp, bet)
    if top is not None and top < 1:
        raise InputError(f"--top must be 1 or more, not {quoted(top)}")
    check_output(output, (".csv", *CARD_TYPES))
    computed = typed.indices is None
    counter = (replace(typed, indices="all") if computed else typed).at(venue.rules, venue.players)
    found = counter.indices
    every = found.best(top or len(found))
    chief = found.best(top or USUAL_INDEX_COUNT) if computed else every
    unit = round(100 * bet) if bet else None
    card = IndexCard(count, chief, bets.ramp if bets else None, unit, counter.leaving)
    if output:
        as_csv = output.suffix.lower() == ".csv"
        write_card(output, table, replace(card, indices=every) if as_csv else card, paper)
    if output and not json:
        print(f"Wrote {output}")
        return
    added = bets.additions(replace(counter, indices=every if json else chief)) if bets else None
    if json:
        shown = {"rules": venue.rules.as_dict(), "true_count": count.is_true}
        print_json(shown | counter.as_dict(venue.rules) | {"indices": listed(every, added)})
    elif not found:
        print("There are no indices to list at this table.")
    elif bets and added:
        _print_additions(card, bets, added)
    else:
        _print(card, found)


def _print(card: "IndexCard", found: "Indices") -> None:
    whole = sum(index.gain_percent for index in found)  # a file's indices have no gain
    gains = [f"{index.gain_percent:.5f}" if whole else "-" for index in card.indices]
    notes = ["Gain is in points of advantage, for bets of 1 to 12 units by the count."]
    if whole and len(card.indices) < len(found):
        share = sum(index.gain_percent for index in card.indices) / whole
        notes.append(f"These make {share:.0%} of the gain. For all: --top {len(found)}")
    _print_card(card, "Gain", gains, notes)


def _print_additions(card: "IndexCard", bets: "RampAtVenue", added: list[dict[str, float]]) -> None:
    pairs = sorted(zip(added, card.indices, strict=True), key=lambda each: -each[0]["adds_per_100"])
    added, entries = [figures for figures, _ in pairs], tuple(index for _, index in pairs)
    if bets.bet is None:
        figures = [f"{each['adds_per_100']:+.4f}".replace("-", "−") for each in added]
        terms = "in units per 100 rounds"
    else:
        figures = [money(100 * each["adds_per_hour"], signed=True, cents=True) for each in added]
        terms = f"in an hour, at {bets.price_of(0).terms}"
    note = f"Adds is what each index adds to the others, with the ramp {bets.ramp}, {terms}."
    _print_card(
        replace(card, indices=replace(card.indices, entries=entries)), "Adds", figures, [note]
    )


def _print_card(card: "IndexCard", heading: str, figures: list[str], notes: list[str]) -> None:
    from ..counting.index_plays.index_card import HEADINGS

    print_table(
        f"{card.title}\n{card.count.rules.summary()}",
        (*HEADINGS, heading),
        [(*line, figure) for line, figure in zip(card.lines, figures, strict=True)],
        "\n".join([f"The tags are {card.count.system.tag_words}.", *card.notes, *notes]),
    )


def write_card(path: Path, table: Preset, card: "IndexCard", paper: Paper | None) -> None:
    from ..formats.printing.csv_files import indices_csv
    from ..solver.solve import Problem, Solver

    try:
        if path.suffix.lower() == ".csv":
            write_text(path, indices_csv(card.indices))
        else:
            from ..formats.printing.writers import CHART_WRITERS

            chart = Solver(Problem(table.rules)).chart
            write = CHART_WRITERS[path.suffix.lower()]
            write_bytes(path, write(chart, table.title, card, paper or local_paper()))
    except OSError as error:
        raise InputError(f"cannot write {path}: {cause(error)}") from None
