"""Reads a chart that the user has: our own CSV, another program's, or one that was typed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...disk.files import cause
from ...disk.text import read_limited
from ...engine.cards import ACE, TEN, UPCARDS, value_name
from ...engine.errors import InputError, quoted
from ...engine.hand import Action
from ...strategy.notation import hand_name
from ...strategy.own_chart import OwnChart, WrittenCell
from ...strategy.plays import Plays
from ...strategy.rows import MAIN_ROWS, Cell, Kind, Row
from . import chart_words as words
from .chart_layouts import as_grid, stack_tables
from .chart_words import Section, YesOrNo
from .table_lines import Line, is_workbook, lines_of

ENDINGS = (".csv", ".tsv", ".txt", ".md", ".json", ".xlsx")
_OUR_HEADINGS = ["kind", "hand"]
_LEAST_UPCARDS, _LONGEST_NAME, _LONGEST_CODE = 3, 8, 4
_MOST_FIELDS, _MOSTLY_UPCARDS = 40, 7
_BLANK = ("", "-", ".")
_HIT, _STAND, _NO_SPLIT = (
    WrittenCell(Plays([Action.HIT])),
    WrittenCell(Plays([Action.STAND])),
    WrittenCell(Plays()),
)
# Rows that printed charts leave out, from the outside in, and how they are then played.
_LEFT_OUT = (
    ([Row(Kind.HARD, total) for total in (5, 6, 7, 8)], _HIT, "hit"),
    ([Row(Kind.HARD, total) for total in (21, 20, 19, 18)], _STAND, "stand"),
    ([Row(Kind.SOFT, total) for total in (21, 20)], _STAND, "stand"),
    ([Row(Kind.PAIR, 5)], _NO_SPLIT, "its total"),
    ([Row(Kind.PAIR, TEN)], _NO_SPLIT, "its total"),
)


class NoChartError(InputError):
    """The file holds no chart at all."""


def read_chart(path: Path) -> OwnChart:
    try:
        return parse_chart(read_limited(path))
    except OSError as error:
        raise InputError(f"cannot read {path.name or path}: {cause(error)}") from None
    except InputError as error:
        raise type(error)(f"{path.name or path}: {error}") from None


def parse_chart(data: bytes) -> OwnChart:
    """Parse a file. A workbook's sheets make one chart, or else its first must be whole alone."""
    try:
        return _read(lines_of(data))
    except InputError as error:
        with suppress(InputError):
            if is_workbook(data):
                chart = _read(lines_of(data, sheets=1))
                return replace(
                    chart, notes=(f"Only the first sheet is read ({error}).", *chart.notes)
                )
        raise


def _read(lines: Sequence[Line]) -> OwnChart:
    """Take words such as `Split aces once` as a title, unless the chart needs them as a heading."""
    lines, faults = as_grid(stack_tables(lines)), []
    for reader in _ChartReader(wordy_headings=False), _ChartReader(wordy_headings=True):
        try:
            return reader.read(lines)
        except InputError as error:
            faults.append((reader.cells_read, error))
    raise max(faults, key=lambda fault: fault[0])[1]


class _ChartReader:
    def __init__(self, *, wordy_headings: bool) -> None:
        self._heading = partial(words.heading, wordy=wordy_headings)
        self._columns: list[Sequence[int]] = [[up] for up in UPCARDS]
        self._headed = self._ours = self._remarks_follow = False
        self._section = Section()
        self._entries: dict[Cell, WrittenCell] = {}
        self._spelt_out: set[Row] = set()  # named as `A7` or `8-8`, which need no heading
        self._surrenders: set[Cell] = set()
        self._codes: set[str] = set()
        self._notes: dict[str, None] = {}

    @property
    def cells_read(self) -> int:
        return len(self._entries)

    def read(self, lines: Sequence[Line]) -> OwnChart:
        for line in lines:
            try:
                self._take(line.cells)
            except InputError as error:
                raise line.fault(error) from None
        return self._chart()

    def _take(self, typed: list[str]) -> None:
        margin = next((n for n, field in enumerate(typed) if field), 0)
        typed = typed[margin:]
        fields = [field.lower() for field in typed]
        filled = [field for field in fields if field]
        plays = [bool(words.entry(field)) for field in filled]
        if len(filled) > _MOST_FIELDS and 2 * sum(plays) < len(filled):  # prose
            return
        self._codes.update(filled if sum(plays) >= len(UPCARDS) else ())
        if self._take_surrender_rule(" ".join(filled)):
            return
        if self._take_upcards(fields) or self._take_row(fields, typed):
            return
        ups = [bool(words.upcards(field)) for field in filled]
        if sum(ups) >= _MOSTLY_UPCARDS and 2 * sum(ups) > len(filled):
            odd = filled[len(ups) - 1 - ups[::-1].index(False)] if not all(ups) else filled[0]
            raise InputError(f"{quoted(odd)} is among the upcards, which are 2 to 10 and A")
        is_key = any(field in tuple(Action) for field in filled) and len(set(filled)) > len(Action)
        if sum(plays) >= len(UPCARDS) and not is_key:
            name = " ".join([field for field in typed if field][: -len(self._columns)])
            fault = f"{quoted(name)} names no row" if name else "the row has no name"
            raise InputError(f"{fault}: write one such as 16, A7 or 8-8")
        self._section = self._heading(" ".join(filled)) or self._section

    def _chart(self) -> OwnChart:
        if not self._entries:
            raise NoChartError(
                "no chart was found: it needs the dealer's upcards along the top, "
                "and a row for each hand, such as 16,S,S,S,S,S,H,H,R,R,R"
            )
        if {"s", "st"} <= self._codes:
            raise InputError("both S and St are used: write S to stand, and P to split")
        self._fill_in()
        self._check_columns()
        self._read_fallbacks()
        for cell in (Cell(row, up) for row in MAIN_ROWS for up in UPCARDS):
            if cell not in self._entries:
                if any(each.row == cell.row for each in self._entries):
                    raise InputError(f"{_place(cell.row, cell.up)} is missing")
                raise InputError(f"row {_name(cell.row)} is missing, in every column from 2 to A")
        return OwnChart(
            tuple(self._entries.items()), frozenset(self._surrenders), tuple(self._notes)
        )

    def _take_surrender_rule(self, text: str) -> bool:
        """Read a footnote such as `Surrender 16 vs 9, 10, A`."""
        found = re.fullmatch(
            r"surrender:? (?:on |with )?(.{1,20}?) (?:vs?\.?|against) (.{1,60})", text
        )
        named = words.rows_named(found[1], Section()) if found else None
        if not (found and named):
            return False
        listed = re.sub(r"\b(dealer|or|and|an?(?= \w))\b", " ", found[2]).strip(". ")
        ups = [words.upcards(word) for word in re.findall(r"[^,/ ]+", listed)]
        if not (ups and all(ups)):
            raise InputError(f"{quoted(text)} is unclear: write it as Surrender 16 vs 9, 10, A")
        self._surrenders |= {Cell(row, up) for row in named[0] for each in ups for up in each}
        return True

    def _take_upcards(self, fields: list[str]) -> bool:
        filled = [field for field in fields if field]
        ups = [words.upcards(field) for field in filled]
        last = max((n for n, each in enumerate(ups) if each), default=-1)
        first = max((n + 1 for n in range(last) if not ups[n]), default=0)
        columns, after = ups[first : last + 1], filled[last + 1 :]
        named = [up for column in columns for up in column]
        whole = set(named) == set(UPCARDS)
        if len(columns) < 2 or len(set(named)) < _LEAST_UPCARDS or (after and not whole):
            return False
        if any(map(words.entry, after)):  # a row, whose name only looks like upcards
            return False
        if any(named.count(up) > 1 for up in named if up != TEN):
            raise InputError("an upcard heads two columns: put each table under the last")
        if whole and sum(map(bool, ups[:first])) >= len(UPCARDS):
            raise InputError("tables are side by side: put each under the last")
        self._columns, self._headed, self._remarks_follow = columns, True, bool(after)
        self._ours = filled[:first] == _OUR_HEADINGS
        self._section = self._heading(" ".join(filled[:first])) or self._section
        return True

    def _take_row(self, fields: list[str], typed: list[str]) -> bool:
        found = self._leading_name(fields)
        if not found:
            return False
        start, rows, section = found
        cells, count = typed[start:], len(self._columns)
        filled = [cell for cell in cells if cell]
        if len(filled) == count:  # gaps are then only for looks
            cells = filled
        if self._is_a_title(cells, section):
            return False
        if not self._headed:
            self._notes["No line names the upcards, so the columns are taken as 2 to 10, A."] = None
        beyond = " ".join(cells[count:]).strip().lower()
        if beyond and not (self._remarks_follow or words.rows_named(beyond, section)):
            raise InputError(f"row {_name(rows[0])} has {len(filled)} cells for {count} columns")
        self._section, cells = section, cells[:count]
        if self._is_surrender_row(rows, cells):
            self._take_surrenders(rows, cells, gaps_kept="" in typed or len(cells) == count)
        else:
            self._take_plays(rows, cells)
        if (alone := words.rows_named(_joined(fields[:start]), Section())) and alone[0] == rows:
            self._spelt_out.update(rows)
        return True

    def _is_a_title(self, cells: list[str], section: Section) -> bool:
        """True if these words, after a number, are those of a title such as `6 D H17 DAS`."""
        filled, count = [cell.lower() for cell in cells if cell], len(self._columns)
        if self._headed and len(filled) >= count and max(map(len, filled)) <= _LONGEST_CODE:
            return False
        said = [word for word in filled if word not in _BLANK]
        plays = sum(bool(words.entry(word)) for word in said)
        if plays * 2 <= len(said):
            return True
        few = len(filled) * 2 <= count and all(cells[: len(filled)]) and not section.surrender
        on_top = not (self._headed or self._entries or all(map(_surrenders, said)))
        return few and (on_top or plays < len(said))

    def _leading_name(self, fields: list[str]) -> tuple[int, list[Row], Section] | None:
        """Find the longest row name that starts the line, since `A,7` may have been cut in two."""
        for end in range(min(len(fields), _LONGEST_NAME), 0, -1):
            name = _joined(fields[:end])
            ends_in_a_cell = fields[end - 1] in _BLANK or words.entry(fields[end - 1])
            if not ends_in_a_cell and (found := self._rows_named(name)):
                return end, *found
        return None

    def _rows_named(self, name: str) -> tuple[list[Row], Section] | None:
        """Look up a row's name. A row that cannot belong under the last heading ends its
        section."""
        found = words.rows_named(name, self._section)
        if not found or found[1].kind is None:
            return found
        (row, *_), section = found
        aces_as_soft = section.kind is Kind.SOFT and row.kind is Kind.PAIR
        if (row.kind is not section.kind and not aces_as_soft) or row in self._spelt_out:
            return words.rows_named(name, self._section._replace(kind=None))
        return found

    def _is_surrender_row(self, rows: list[Row], cells: list[str]) -> bool:
        """True if the row says only where to surrender, and leaves the rest to the main table."""
        said = [cell.lower() for cell in cells]
        given = Cell(rows[0], TEN) in self._entries
        answers = [word in _BLANK or bool(words.yes_or_no(word)) for word in said]
        gives_up = [_surrenders(word) for word in said]
        only_that = all(map(max, answers, gives_up))
        if self._section.surrender:
            return given or only_that
        return only_that and any(gives_up) and (given or any(answers) or len(cells) < len(UPCARDS))

    def _take_surrenders(self, rows: list[Row], cells: list[str], *, gaps_kept: bool) -> None:
        if not gaps_kept:
            raise InputError(
                f"row {_name(rows[0])} does not show which columns it means: "
                "write N where it does not surrender"
            )
        for ups, cell in zip(self._columns, cells, strict=False):
            word = cell.lower()
            if words.yes_or_no(word) is YesOrNo.YES or _surrenders(word):
                self._surrenders |= {Cell(row, up) for row in rows for up in ups}
            elif word not in _BLANK and (
                words.yes_or_no(word) is YesOrNo.WITH_DAS or not words.entry(word)
            ):
                raise InputError(f"{_place(rows[0], ups[0])} is {quoted(cell)}: write R or N")

    def _take_plays(self, rows: list[Row], cells: list[str]) -> None:
        if len(cells) < len(self._columns) and "" not in cells:
            raise InputError(
                f"{_place(rows[0], self._columns[len(cells)][0])} is missing, or one before it: "
                f"the row has {len(cells)} cells for {len(self._columns)} columns"
            )
        for ups, cell in zip(self._columns, [*cells, ""], strict=False):
            if cell == "-" and rows[0].cards:  # the shoe cannot deal it
                continue
            entry = self._entry(rows[0], ups[0], cell)
            for each in (Cell(row, up) for row in rows for up in ups):
                if self._entries.setdefault(each, entry) != entry:
                    raise InputError(
                        f"{_place(*each)} is given twice, differently. "
                        "If one is a soft hand or a pair, name it as A7 or 8-8, or head its section"
                    )

    def _entry(self, row: Row, up: int, cell: str) -> WrittenCell:
        if not cell:
            raise InputError(f"{_place(row, up)} is missing")
        entry = words.entry(cell.lower(), ours=self._ours)
        if not entry:
            raise InputError(f"{_place(row, up)} is {quoted(cell)}: write H, S, D, Ds, P or R")
        if row.kind is not Kind.PAIR and (Action.SPLIT in entry.plays or not entry.plays):
            raise InputError(f"{_place(row, up)} is {quoted(cell)}, which only a pair can be")
        return entry

    def _check_columns(self) -> None:
        """Unnamed columns must at least make sense as 2 to A: nobody stands on 7 and hits on 2."""
        two, seven = (self._entries.get(Cell(Row(Kind.HARD, 15), up)) for up in (2, 7))
        if not self._headed and seven == _STAND and two != _STAND:
            raise InputError("the columns are not in the order 2 to A: put the upcards above them")

    def _read_fallbacks(self) -> None:
        """Aces are split with or without DAS. So if they have `Ph`, it means split or else hit."""
        aces = self._entries.get(Cell(Row(Kind.PAIR, ACE), 6), _NO_SPLIT).plays
        if len(aces) > 1 and aces[0] is Action.SPLIT:
            self._entries |= {
                c: WrittenCell(e.plays) for c, e in self._entries.items() if e.plays[1:]
            }

    def _fill_in(self) -> None:
        given = {cell.row for cell in self._entries}
        for rows, entry, play in _LEFT_OUT:
            lacking = rows[: next((n for n, row in enumerate(rows) if row in given), len(rows))]
            self._entries |= {Cell(row, up): entry for row in lacking for up in UPCARDS}
            if names := [hand_name(row) for row in sorted(lacking) if row.value < 21]:
                span = names[0] if len(names) == 1 else f"{names[0]} to {names[-1].split()[-1]}"
                self._notes[f"There is no row for {span}, which is played as {play}."] = None


def _joined(fields: list[str]) -> str:
    return " ".join(filter(None, fields))


def _surrenders(word: str) -> bool:
    entry = words.entry(word)
    return entry is not None and entry.plays[:1] == (Action.SURRENDER,)


def _name(row: Row) -> str:
    return hand_name(row) + (f" ({row.heading})" if "," in row.heading else "")


def _place(row: Row, up: int) -> str:
    return f"row {_name(row)}, column {value_name(up)}"
