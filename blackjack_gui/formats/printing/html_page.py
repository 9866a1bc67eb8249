"""Writes a chart as a web page to print."""

from html import escape

from ...counting.index_plays.index_card import HEADINGS, IndexCard
from ...engine.cards import UPCARDS, value_name
from ...strategy.chart import LETTERS, Chart
from ...strategy.free_plays import free_plays
from ...strategy.notation import (
    FALLBACK_NOTE,
    MAIN_PAGE,
    Sections,
    about,
    pages_of,
    shown_text,
    split_ace_notes,
)
from ...strategy.rows import Cell, Row
from .paper import PAPER_COLOURS, Paper, heading, rules_line

_STYLE = """
body { font: 12pt/1.2 system-ui, sans-serif; color: #111; max-width: 186mm; margin: auto;
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { font-size: 16pt; margin: 4mm 0 1mm; overflow-wrap: anywhere }
h2 { font-size: 13pt; margin: 6mm 0 1mm } section { break-inside: avoid }
section div { columns: 2; column-gap: 6mm }
table { width: 100%; table-layout: fixed; border-collapse: collapse; break-inside: avoid;
  margin-bottom: 4mm; font-size: inherit }
caption { text-align: left; font-weight: bold; padding: 1mm 0 }
td, th { text-align: center; padding: .25em 0; border: 1px solid #fff }
td { font-size: 11pt } th:first-child { width: 24%; white-space: nowrap }
.indices, .indices td { font-size: 10pt } .indices th:first-child { width: 38%; text-align: left }
span { padding: 1mm 2mm; margin-right: 1mm }
"""


def chart_html(
    chart: Chart, name: str = "", card: IndexCard | None = None, paper: Paper = Paper.A4
) -> str:
    def line(row: Row) -> str:
        cells = (Cell(row, up) for up in UPCARDS)
        data = "".join(
            f'<td class="{chart.ranking(c)[0]}">{shown_text(chart, c)}</td>' for c in cells
        )
        return f"<tr><th>{row.printed_heading}</th>{data}</tr>\n"

    def page(name: str, sections: Sections) -> str:
        tables = "".join(
            f"<table><caption>{title}</caption><tr><th></th>{top}</tr>\n"
            f"{''.join(map(line, rows))}</table>\n"
            for title, rows in sections.items()
        )
        title = "" if name == MAIN_PAGE else f"<h2>{name}</h2><p>{about(sections)}</p>"
        return f"<section>{title}<div>\n{tables}</div></section>\n"

    top = "".join(f"<th>{value_name(up)}</th>" for up in UPCARDS)
    pages = "".join(page(*each) for each in pages_of(chart).items())
    colours = "".join(
        f".{action} {{ background: rgb{fill}; color: rgb{ink} }}\n"
        for action, (fill, ink) in PAPER_COLOURS.items()
    )
    key = "".join(
        f'<span class="{action}">{letter} {action}</span>' for action, letter in LETTERS.items()
    )
    title = escape(heading(name))
    notes = " ".join([FALLBACK_NOTE, *free_plays(chart.rules).values(), *split_ace_notes(chart)])
    return (
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{title}</title>\n'
        f"<style>@page {{ size: {paper}; margin: 12mm }}{_STYLE}{colours}</style>\n"
        f"<h1>{title}</h1>\n<p>{escape(rules_line(chart.rules))}</p>\n"
        f"<p>{key}</p>\n<p>Columns are the dealer's upcard. {notes}</p>\n"
        f"<main>\n{pages}{_indices_html(card) if card else ''}</main>\n</html>\n"
    )


def _indices_html(card: IndexCard) -> str:
    lines = [
        f'<tr><th>{hand}</th><td>{index}</td><td class="{play}">{play}</td>'
        f'<td class="{otherwise}">{otherwise}</td></tr>\n'
        for hand, index, play, otherwise in card.lines
    ]
    top, half = "".join(f"<th>{each}</th>" for each in HEADINGS), (len(lines) + 1) // 2
    tables = "".join(
        f'<table class="indices"><tr>{top}</tr>\n{"".join(part)}</table>\n'
        for part in (lines[:half], lines[half:])
        if part
    )
    tags = ", ".join(f"{name}: {tag}" for name, tag in card.tags)
    return (
        f"<section><h2>{card.title}</h2><p>The tags are {tags}.</p>"
        f"<p>{' '.join(card.notes)}</p><div>\n{tables}</div></section>\n"
    ) + (_bets_html(card) if card.ramp else "")


def _bets_html(card: IndexCard) -> str:
    lines = "".join(f"<tr><th>{counts}</th><td>{bet}</td></tr>\n" for counts, bet in card.bets)
    return (
        f"<section><h2>Bets</h2><p>{' '.join(card.bet_notes)}</p>"
        f'<div><table class="indices">\n{lines}</table></div></section>\n'
    )
