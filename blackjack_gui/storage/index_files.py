"""Indices as a file: ours, a spreadsheet's, or a list that was typed."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..counting.indices import COLUMNS, LARGEST_COUNT, Index, Indices
from ..counting.typed import whole_number
from ..engine.cards import ACE
from ..engine.errors import InputError, quoted
from ..engine.hand import ANSWERS, Action, Question
from ..strategy.rows import INSURANCE, Cell, Kind, Row
from . import chart_words as words
from .files import cause
from .sheets import fields_by_line
from .text_files import read_limited

ENDINGS = (".csv", ".tsv", ".txt", ".md", ".xlsx")
_HEADINGS = {
    **{column: column for column in COLUMNS},
    **dict.fromkeys(["player", "playerhand", "yourhand"], "hand"),
    **dict.fromkeys(["upcard", "dealer", "dealerupcard", "dealercard", "v", "vs"], "up"),
    **dict.fromkeys(["action", "atorabove"], "play"),
    **dict.fromkeys(["else", "below"], "otherwise"),
    **dict.fromkeys(["count", "truecount", "tc"], "index"),
}
_OFFERS = {
    **dict.fromkeys(["insure", "insurance", "take", "yes", "y", "i"], Action.INSURE),
    **dict.fromkeys(["decline", "no", "n"], Action.DECLINE),
}
_OR_ABOVE = re.compile(r"^(>=|≥)|(?<=\d) ?(\+|or (more|above|higher))$")
_LIST = ",".join(COLUMNS)


def indices_csv(indices: Indices) -> str:
    text = io.StringIO()
    rows = csv.DictWriter(text, COLUMNS)
    rows.writeheader()
    rows.writerows(index.as_dict() for index in indices)
    return text.getvalue()


def read_indices(path: Path) -> Indices:
    try:
        if not (found := parse_indices(read_limited(path))):
            raise InputError(f"it holds no index: each line needs {_LIST}")
    except OSError as error:
        raise InputError(f"cannot read {path.name or path}: {cause(error)}") from None
    except InputError as error:
        raise InputError(f"{path.name or path}: {error}") from None
    return found


def parse_indices(text: str | bytes) -> Indices:
    found: dict[tuple[Cell, tuple[Action, Action]], Index] = {}
    heading: Sequence[str] = ()
    for number, typed in fields_by_line(text.encode() if isinstance(text, str) else text):
        fields = [field.lower() for field in typed]
        try:
            if named := _heading(fields):
                heading = named
            elif not _is_aside(fields, in_table=bool(heading or found)):
                for index in _indices(_by_column(fields, heading)):
                    first = found.setdefault((index.cell, index.actions), index)
                    if first != index:
                        raise InputError(f"{index.cell.short} already has the index {first.index}")
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    return Indices(tuple(found.values()))


def _heading(fields: Sequence[str]) -> list[str]:
    """The column of each field, or nothing if this line is no heading."""
    named = [_HEADINGS.get(re.sub(r"[\W_]", "", field), "") for field in fields]
    if sum(map(bool, named)) < 3 or any(map(_action, fields)) or fields[0].startswith("#"):
        return []
    for column in COLUMNS:
        if named.count(column) != 1:
            fault = "twice" if column in named else "missing"
            raise InputError(f"the column {quoted(column)} is {fault}: the columns are {_LIST}")
    return named


def _is_aside(fields: Sequence[str], *, in_table: bool) -> bool:
    """A comment, a rule, a title or a footnote: anything that does not try to be an index."""
    filled = [field for field in fields if field.strip("-:= ")]
    if not filled or filled[0].startswith("#"):
        return True
    plays, counts = sum(bool(_action(f)) for f in filled), _count(filled[-1]) is not None
    begins_with_hand = any(_rows(" ".join(filled[:n])) for n in (1, 2))
    if in_table:
        return not (begins_with_hand or (plays and counts) or (plays > 1 and len(filled) <= 6))
    return not (plays + counts + begins_with_hand > 1 and plays)


def _by_column(fields: Sequence[str], heading: Sequence[str]) -> dict[str, str]:
    """A hand such as `8,8` or `hard 16` may have been taken for several fields."""
    fields = list(fields)
    if not heading:
        heading = COLUMNS
        fields = fields[next(n for n, field in enumerate(fields) if field) :]
    needed = max(n for n, column in enumerate(heading) if column) + 1
    while len(fields) > needed and not fields[-1]:
        fields.pop()
    if len(fields) < needed:
        raise InputError(f"{quoted(','.join(fields))} is too short: a line has {_LIST}")
    at = heading.index("hand")
    readings = [
        dict(zip(heading, [*fields[:at], " ".join(fields[at:end]), *fields[end:]], strict=False))
        for end in range(at + 1, at + 2 + len(fields) - needed)
    ]

    def sense(said: dict[str, str]) -> int:
        plays = _action(said["play"]), _action(said["otherwise"])
        return sum(map(bool, [*plays, _rows(said["hand"]), words.upcards(said["up"])]))

    return max(readings, key=sense)


def _indices(said: dict[str, str]) -> Iterator[Index]:
    rows = _rows(said["hand"])
    if not rows:
        raise InputError(
            f"{quoted(said['hand'])} is not a hand: use hard 16, soft 18, pair 10 or insurance"
        )
    insurance = rows == [INSURANCE.row]
    ups = [ACE] if insurance and said["up"] in ("", "-") else words.upcards(said["up"])
    if not ups or (insurance and list(ups) != [ACE]):
        allowed = "insurance is against A" if insurance else "use 2 to 10 or A"
        raise InputError(f"{quoted(said['up'])} cannot be the upcard: {allowed}")
    count = _count(said["index"])
    if count is None or abs(count) > LARGEST_COUNT:
        raise InputError(
            f"the index {quoted(said['index'])} is not a whole number from"
            f" -{LARGEST_COUNT} to {LARGEST_COUNT}"
        )
    for row in rows:
        play, otherwise = _plays(row, said["play"], said["otherwise"])
        yield from (Index(Cell(row, up), play, otherwise, count) for up in ups)


def _plays(row: Row, *typed: str) -> list[Action]:
    allowed = {
        Kind.INSURANCE: ANSWERS[Question.INSURANCE],
        Kind.RESCUE: (Action.STAND, Action.SURRENDER),
        Kind.PAIR: ANSWERS[Question.PLAY],
    }.get(row.kind) or [play for play in ANSWERS[Question.PLAY] if play is not Action.SPLIT]
    early = {*map(_action, typed)} == {*ANSWERS[Question.EARLY_SURRENDER]} and row != INSURANCE.row
    plays = []
    for word in typed:
        play = _action(word)
        if not play or not (early or play in allowed):
            raise InputError(f"{quoted(word)} is not a play for {row}: use {', '.join(allowed)}")
        if play in plays:
            raise InputError(f"play and otherwise are both {play}")
        plays.append(play)
    return plays


def _rows(name: str) -> list[Row]:
    if name in ("insurance", "ins", "ins."):
        return [INSURANCE.row]
    rows, section = words.rows_named(name, words.Section()) or ([], words.Section())
    return rows if all(section.kind in (None, row.kind) for row in rows) else []


def _action(word: str) -> Action | None:
    return _OFFERS.get(word) or words.play_named(word)


def _count(word: str) -> int | None:
    return whole_number(_OR_ABOVE.sub("", word))
