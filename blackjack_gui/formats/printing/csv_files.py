"""Writes a chart, or a list of indices, as CSV."""

import csv
import io

from ...counting.index_plays.indices import COLUMNS, Indices
from ...engine.cards import UPCARDS, value_name
from ...strategy.chart import Chart
from ...strategy.rows import Cell
from .paper import heading, rules_line


def chart_csv(chart: Chart, name: str = "") -> str:
    """Return the CSV with a byte-order mark, by which Excel knows UTF-8. The name never starts a
    cell, so no spreadsheet takes it for a formula, and quoting keeps it in that cell."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerow([heading(name), rules_line(chart.rules)])
    rows = csv.writer(text)
    rows.writerow(["kind", "hand", *map(value_name, UPCARDS)])
    for row in chart.rows:
        kind = "free " * row.free + row.kind + (f" ({row.length} cards)" if row.cards else "")
        rows.writerow([kind, row.label, *(chart.text(Cell(row, up)) for up in UPCARDS)])
    return f"\ufeff{text.getvalue()}"


def indices_csv(indices: Indices) -> str:
    text = io.StringIO()
    rows = csv.DictWriter(text, COLUMNS)
    rows.writeheader()
    rows.writerows(index.as_dict() for index in indices)
    return text.getvalue()
