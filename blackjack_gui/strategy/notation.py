"""Lay out and word a chart for people, in the same way on screen and on paper."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby

from ..engine.cards import ACE, UPCARDS
from ..engine.hand import Action
from .chart import Chart
from .clauses import against
from .free_plays import FREE_HAND
from .plays import LETTERS, Plays
from .rows import Cell, Kind, Row

Sections = Mapping[str, Sequence[Row]]
MAIN_PAGE = "Main chart"
FALLBACK_NOTE = "A small letter is the play to make when the first is not allowed."
_MOST_LINES = 46  # of rows and headings, on a page of two columns
_HEADING_LINES = 2
_ABOUT_LENGTH = "A row for so many cards overrides the main chart."
_ABOUT_RESCUE = "After doubling, a surrender gives up one bet and saves the other."
_ABOUT_FREE_RESCUE = "With a free bet on a doubled hand, a surrender saves nothing."


def shown(plays: Plays) -> Plays:
    """Drop what follows a split: on other charts `Ph` means “only if you may double after”."""
    plays = plays.as_printed
    return Plays(plays[: plays.index(Action.SPLIT) + 1]) if Action.SPLIT in plays else plays


def shown_text(chart: Chart, cell: Cell) -> str:
    """Return `H`, `Dh`, `P` or `Rp`. JSON and CSV use `chart.text`, with a split's fallback."""
    plays = chart.plays(cell)
    return str(shown(plays)) if Action.SPLIT in plays else chart.text(cell)


def in_words(plays: Plays) -> str:
    return ", or else ".join(plays).capitalize()


def hides_a_double(chart: Chart, cell: Cell) -> bool:
    """Return True if the cell says to hit where a split ace, which may not hit, doubles."""
    return Action.DOUBLE in chart.instead_of_hit(cell) and Action.HIT in chart.plays(cell)


def split_ace_notes(chart: Chart) -> list[str]:
    """Describe the doubles that no cell shows, where split aces may double but not hit."""
    notes = []
    for free, name in (False, "Split aces"), (True, "Free split aces"):
        soft = (Row(Kind.SOFT, total, free=free) for total in range(13, 21))
        rows = [row for row in (Row(Kind.PAIR, ACE, free=free), *soft) if chart.has(row)]
        if any(hides_a_double(chart, Cell(row, up)) for row in rows for up in UPCARDS):
            runs = ((ups, list(run)) for ups, run in groupby(rows, partial(_ace_doubles, chart)))
            parts = (f"{_span(run)} {against(ups)}" for ups, run in runs if ups)
            notes.append(f"{name} cannot hit. Double {'; '.join(parts)}. Otherwise stand.")
    return notes


def _span(rows: Sequence[Row]) -> str:
    return " to ".join(dict.fromkeys([rows[0].heading, rows[-1].heading]))


def _ace_doubles(chart: Chart, row: Row) -> tuple[int, ...]:
    rankings = ((up, chart.ranking(Cell(row, up))) for up in UPCARDS)
    choice = Action.DOUBLE, Action.STAND
    return tuple(up for up, ranking in rankings if ranking.among(choice)[0] is Action.DOUBLE)


def legend_of(chart: Chart, rows: Iterable[Row]) -> list[Plays]:
    """Return each distinct entry that these rows show, for the chart's legend."""
    found = {shown(chart.plays(Cell(row, up))) for row in rows for up in UPCARDS}
    return sorted(found, key=lambda plays: [list(LETTERS).index(play) for play in plays])


def hand_name(row: Row) -> str:
    """Return the row's name in JSON and CSV: `hard 16`, `pair A`, `free soft 18, 4 cards`."""
    length = f", {row.length} cards" if row.cards else ""
    return f"{'free ' * row.free}{row.kind} {row.label}{length}"


@lru_cache(maxsize=2)
def pages_of(chart: Chart) -> dict[str, Sections]:
    """Return the main chart and then the sections that the rules add, a screenful to a title."""
    pages: dict[str, dict[str, Sequence[Row]]] = {}
    sections = [
        (heading, kept)
        for heading, rows in chart.sections().items()
        if (kept := [row for row in rows if not _repeats(chart, row)])
    ]
    for name, group in groupby(sections, lambda section: _page_name(chart, section[1][0])):
        title, lines = name, 0
        for heading, rows in group:
            if (lines := lines + len(rows) + _HEADING_LINES) > _MOST_LINES:
                title, lines = f"{name}, from {rows[0].length}", len(rows) + _HEADING_LINES
            pages.setdefault(title, {})[heading] = rows
    return dict(pages)


def page_named(chart: Chart, name: str) -> str:
    return name if name in pages_of(chart) else MAIN_PAGE


def on_a_page(chart: Chart, cell: Cell) -> Cell:
    """Return the cell in which the pages show this cell's play."""
    cell = chart.printed(cell)
    return chart.printed(cell._replace(row=cell.row.plain)) if _repeats(chart, cell.row) else cell


def about(sections: Sections) -> str:
    """Return a note on when a page's rows apply. The main chart has none."""
    row = next(iter(sections.values()))[0]
    if row.cards:
        return _ABOUT_LENGTH
    if row.kind is Kind.RESCUE:
        return _ABOUT_FREE_RESCUE if row.free else _ABOUT_RESCUE
    return FREE_HAND if row.free else ""


def merged(chart: Chart, rows: Sequence[Row]) -> list[tuple[str, Row]]:
    """Merge neighbouring totals that play alike into one row each: `5–8`, `18+`. A soft row has
    two names already, so only the last of those are merged: `A,9+ (20+)`."""
    runs: list[list[Row]] = []
    for row in rows:
        if runs and _continues(chart, runs[-1][-1], row):
            runs[-1].append(row)
        else:
            runs.append([row])
    return [line for run in runs for line in _headed(run)]


def _repeats(chart: Chart, row: Row) -> bool:
    """Return True for a free pair that looks like the plain one, split fallbacks being hidden."""
    return row.kind is Kind.PAIR and row != row.plain and _look_alike(chart, row, row.plain)


def _look_alike(chart: Chart, one: Row, other: Row) -> bool:
    return all(
        shown_text(chart, Cell(one, up)) == shown_text(chart, Cell(other, up)) for up in UPCARDS
    )


def _continues(chart: Chart, last: Row, row: Row) -> bool:
    follows = row.kind is not Kind.PAIR and row.value == last.value + 1
    return follows and _look_alike(chart, last, row)


def _headed(run: Sequence[Row]) -> list[tuple[str, Row]]:
    first, last = run[0], run[-1]
    two_names = first.printed_heading != first.heading
    if first != last and last.value == 21:
        return [(f"{first.heading}+" + f" ({first.value}+)" * two_names, first)]
    if first == last or two_names:
        return [(row.printed_heading, row) for row in run]
    return [(f"{first.heading}–{last.heading}", first)]


def _page_name(chart: Chart, row: Row) -> str:
    if row.cards:
        return "Longer free hands" if row.free else chart.rulebook.long_hands.title
    if row.kind is Kind.RESCUE:
        return "Doubled with a free bet" if row.free else row.section
    return "Free hand" if row.free else MAIN_PAGE
