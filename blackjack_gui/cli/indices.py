"""Defines `systems` and `indices`, the commands that rate counts and compute their indices."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..counting.count import Count
from ..counting.systems import SYSTEMS, read_system
from ..disk.files import cause, write_bytes, write_text
from ..engine.cards import VALUES, value_name
from ..engine.errors import InputError, quoted
from ..engine.notation.presets import Preset
from ..formats.printing.paper import Paper, local_paper
from .options import Json, PaperSize
from .output import print_json, print_table
from .rule_options import with_rules

if TYPE_CHECKING:
    from ..counting.index_card import IndexCard
    from ..counting.indices import Indices

_SYSTEM = f"{', '.join(SYSTEMS)}, or ten tags from ace to ten."
_FILE_TYPES = (".csv", ".pdf", ".html", ".htm")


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
def indices(
    table: Preset,
    system: Annotated[str, typer.Option(metavar="S", help=_SYSTEM)] = "hi-lo",
    top: Annotated[int | None, typer.Option(metavar="N", help="Only the N most valuable.")] = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a .csv, or the chart with them as .pdf or .html."),
    ] = None,
    paper: PaperSize = None,
    json: Json = False,
) -> None:
    """The counts at which to depart from the chart, most valuable first."""
    rules, ending = table.rules, output.suffix.lower() if output else None
    count = Count(read_system(system), rules)
    count.check()
    if top is not None and top < 1:
        raise InputError(f"--top must be 1 or more, not {quoted(top)}")
    if output and ending not in _FILE_TYPES:
        raise InputError(f"the output must end in .csv, .pdf or .html, not {quoted(output.name)}")
    from ..analysis.indices import find_indices
    from ..counting.defaults import USUAL_INDEX_COUNT
    from ..counting.index_card import IndexCard

    found = find_indices(rules, count.system)
    every, chief = found.best(top or len(found)), found.best(top or USUAL_INDEX_COUNT)
    if output:
        _write(
            output,
            table,
            IndexCard(count, every if ending == ".csv" else chief),
            paper or local_paper(),
        )
    if json:
        print_json(
            {
                "rules": rules.as_dict(),
                "system": count.system.name,
                "true_count": count.is_true,
                "start": count.start,
                "note": count.note,
                "indices": every.with_gains(),
            }
        )
    elif output:
        print(f"Wrote {output}")
    else:
        _print(IndexCard(count, chief), found)


def _print(card: "IndexCard", found: "Indices") -> None:
    from ..counting.index_card import HEADINGS

    rows = [
        (*line, f"{index.gain_percent:.5f}")
        for line, index in zip(card.lines, card.indices, strict=True)
    ]
    notes = [f"The tags are {card.count.system.tag_words}.", *card.notes]
    notes += ["Gain is in points of advantage, for bets of 1 to 12 units by the count."]
    if len(card.indices) < len(found):
        share = sum(i.gain_percent for i in card.indices) / sum(i.gain_percent for i in found)
        notes.append(f"These make {share:.0%} of the gain. For all: --top {len(found)}")
    print_table(
        f"{card.title}\n{card.count.rules.summary()}",
        (*HEADINGS, "Gain"),
        rows,
        "\n".join(notes),
    )


def _write(path: Path, table: Preset, card: "IndexCard", paper: Paper) -> None:
    from ..formats.printing.csv_files import indices_csv
    from ..solver.solve import Problem, Solver

    try:
        if path.suffix.lower() == ".csv":
            write_text(path, indices_csv(card.indices))
        else:
            from ..formats.printing.writers import CHART_WRITERS

            chart = Solver(Problem(table.rules)).chart
            write_bytes(path, CHART_WRITERS[path.suffix.lower()](chart, table.title, card, paper))
    except OSError as error:
        raise InputError(f"cannot write {path}: {cause(error)}") from None
