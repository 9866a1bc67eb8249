"""A chart as a printable page or a spreadsheet."""

import csv
import io
from html import escape

from ..engine.cards import UPCARDS, value_name
from ..engine.hand import Action
from ..engine.rules import SUMMARY_SEPARATOR, Rules
from ..strategy.chart import LEGEND, LETTERS, Chart
from ..strategy.rows import Cell, Row

# Light enough for black letters and a little ink.
PAPER_COLOURS = {
    Action.HIT: (207, 226, 247),
    Action.STAND: (251, 231, 166),
    Action.DOUBLE: (181, 230, 200),
    Action.SPLIT: (220, 203, 243),
    Action.SURRENDER: (248, 196, 187),
}
_STYLE = """
@page { margin: 12mm }
body { font: 10pt/1.2 system-ui, sans-serif; color: #111; max-width: 186mm; margin: auto;
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { font-size: 16pt; margin: 4mm 0 1mm; overflow-wrap: anywhere }
main { columns: 2; column-gap: 6mm } main.long { columns: 3; font-size: 7pt }
table { width: 100%; table-layout: fixed; border-collapse: collapse; break-inside: avoid;
  margin-bottom: 4mm; font-size: inherit }
caption { text-align: left; font-weight: bold; padding: 1mm 0 }
td, th { text-align: center; padding: .4em 0; border: 1px solid #fff } th:first-child { width: 13% }
span { padding: 1mm 2mm; margin-right: 1mm }
"""


def heading(name: str) -> str:
    return f"Basic strategy: {name}" if name else "Basic strategy"


def rules_line(rules: Rules) -> str:
    """The summary, with the payout even where it is the usual one."""
    others = rules.summary_parts(without="blackjack_pays")
    return SUMMARY_SEPARATOR.join([*others, f"blackjack pays {rules.blackjack_pays}"])


def chart_html(chart: Chart, name: str = "") -> str:
    def line(row: Row) -> str:
        cells = (Cell(row, up) for up in UPCARDS)
        data = "".join(f'<td class="{chart.ranking(c)[0]}">{chart.text(c)}</td>' for c in cells)
        return f"<tr><th>{row.heading}</th>{data}</tr>\n"

    top = "".join(f"<th>{value_name(up)}</th>" for up in UPCARDS)
    tables = "".join(
        f"<table><caption>{title}</caption><tr><th></th>{top}</tr>\n"
        f"{''.join(map(line, rows))}</table>\n"
        for title, rows in chart.sections().items()
    )
    colours = "".join(
        f".{action} {{ background: rgb{c} }}\n" for action, c in PAPER_COLOURS.items()
    )
    key = "".join(
        f'<span class="{action}">{letter} {action}</span>' for action, letter in LETTERS.items()
    )
    title = escape(heading(name))
    return (
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{title}</title>\n'
        f"<style>{_STYLE}{colours}</style>\n<h1>{title}</h1>\n<p>{escape(rules_line(chart.rules))}</p>\n"
        f'<main class="{"long" if chart.rules.charlie else ""}">\n{tables}</main>\n'
        f"<p>{key}</p>\n<p>Columns are the dealer's upcard. {LEGEND}</p>\n</html>\n"
    )


def chart_csv(chart: Chart, name: str = "") -> str:
    """With a byte-order mark, by which Excel knows UTF-8. The name never starts a cell, so no
    spreadsheet takes it for a formula, and quoting keeps it in that cell."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerow([heading(name), rules_line(chart.rules)])
    rows = csv.writer(text)
    rows.writerow(["kind", "hand", *map(value_name, UPCARDS)])
    for row in chart.rows:
        kind = f"{row.kind} ({row.cards} cards)" if row.cards else row.kind
        rows.writerow([kind, row.label, *(chart.text(Cell(row, up)) for up in UPCARDS)])
    return f"\ufeff{text.getvalue()}"
