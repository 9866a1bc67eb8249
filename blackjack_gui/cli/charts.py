"""Defines the `chart` command, which prints a chart or writes it to a file."""

from pathlib import Path
from typing import Annotated

import typer

from ..disk.files import cause, write_bytes
from ..engine.cards import UPCARDS, value_name
from ..engine.errors import InputError
from ..engine.notation.presets import Preset
from .options import Json, PaperSize, check_output
from .output import print_json, print_table
from .rule_options import with_rules

_CHART_TYPES = (".pdf", ".html", ".htm", ".png", ".csv")


@with_rules
def chart(
    table: Preset,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a .pdf, .html, .png or .csv file.")
    ] = None,
    paper: PaperSize = None,
    json: Json = False,
) -> None:
    """The basic-strategy chart for the rules."""
    rules = table.rules
    check_output(output, _CHART_TYPES)
    from ..formats.printing.paper import PAPER_COLOURS, heading, local_paper, rules_line
    from ..solver.solve import Problem, Solver
    from ..strategy.chart import LETTERS
    from ..strategy.notation import FALLBACK_NOTE, shown_text, split_ace_notes
    from ..strategy.rows import Cell

    solved = Solver(Problem(rules)).chart
    if output:
        if (ending := output.suffix.lower()) == ".png":
            from ..ui.chart_picture import chart_png

            data = chart_png(solved, table.title)
        else:
            from ..formats.printing.writers import CHART_WRITERS

            data = CHART_WRITERS[ending](solved, table.title, None, paper or local_paper())
        try:
            write_bytes(output, data)
        except OSError as error:
            raise InputError(f"cannot write {output}: {cause(error)}") from None
    if json:
        print_json(solved.as_dict())
    elif output:
        print(f"Wrote {output}")
    else:
        from rich.text import Text

        def shown(cell: Cell) -> Text:
            fill, ink = PAPER_COLOURS[solved.ranking(cell)[0]]
            style = "rgb({},{},{}) on rgb({},{},{})".format(*ink, *fill)
            return Text(shown_text(solved, cell).center(3), style)

        print(f"{heading(table.title)}\n{rules_line(rules)}\n")
        for title, rows in solved.sections().items():
            lines = [
                [Text(row.heading.ljust(5)), *(shown(Cell(row, up)) for up in UPCARDS)]
                for row in rows
            ]
            print_table(title, [" ", *(f"{value_name(up)} " for up in UPCARDS)], lines)
        print(
            ", ".join(f"{letter} {action}" for action, letter in LETTERS.items()),
            "\n".join([FALLBACK_NOTE, *split_ace_notes(solved)]),
            sep=".\n",
        )
