"""Reads a user's indices from a list, a grid or plain sentences.

No column's place says which play belongs to the higher count. The game does.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ...counting.count import LARGEST_COUNT
from ...counting.index_plays.indices import COLUMNS, Index, Indices
from ...counting.index_plays.play_trends import PlayTrends
from ...counting.systems import HI_LO, System
from ...disk.files import cause
from ...disk.text import read_limited
from ...engine.cards import ACE, TEN, UPCARDS
from ...engine.errors import InputError, quoted
from ...engine.hand import ANSWERS, Action, Question
from ...engine.rules import Rules
from ...strategy.rows import INSURANCE, Cell, Kind, Row
from . import chart_words, index_words
from .chart_words import Section, upcards
from .column_roles import Role, fit_to_columns, role_of
from .table_lines import lines_of

ENDINGS = (".csv", ".tsv", ".txt", ".md", ".json", ".xlsx")
_MOST_WORDS, _MOST_NAME_WORDS = 24, 6  # in a sentence that gives an index, and in its hand
_LEAST_BARE_UPCARDS, _MOST_INDICES = 5, 5_000
_TITLE = re.compile(r"#(?!\d+\b)|(the )?(fab(ulous)? ?4|illustrious 18)\b\D*$|\d+[ -]decks?\b")
_HARD_20, _TENS = Row(Kind.HARD, 20), Row(Kind.PAIR, TEN)
_SIGNS = {
    **dict.fromkeys(["<=", "≤", "lte", "le", "at or below", "or below", "or less"], "≤"),
    **dict.fromkeys([">", "gt"], ">"),
}
_USUAL_RULES = Rules()


class _Entry(NamedTuple):
    hand: str
    up: str
    plays: Sequence[Action]
    count_from: int


def read_indices(path: Path, rules: Rules, system: System) -> Indices:
    """Read a file. The rules and the count tell which of two plays goes with higher counts."""
    try:
        if not (found := parse_indices(read_limited(path), rules, system)):
            raise InputError("it holds no index: write lines such as 16 v 10 stand 0")
    except OSError as error:
        raise InputError(f"cannot read {path.name or path}: {cause(error)}") from None
    except InputError as error:
        raise InputError(f"{path.name or path}: {error}") from None
    return found


def parse_indices(
    text: str | bytes, rules: Rules = _USUAL_RULES, system: System = HI_LO
) -> Indices:
    reader = _IndexReader(rules, system)
    for line in lines_of(text.encode() if isinstance(text, str) else text):
        try:
            reader.take([cell.lower() for cell in line.cells])
        except InputError as error:
            raise line.fault(error) from None
    return Indices(tuple(reader.found.values()))


class _IndexReader:
    def __init__(self, rules: Rules, system: System) -> None:
        self.found: dict[tuple[Cell, frozenset[Action]], Index] = {}
        self._trends, self._soft_17 = (
            PlayTrends(rules, system),
            "h17" if rules.hit_soft_17 else "s17",
        )
        self._section, self._added = Section(), 0
        self._games: set[str] = set()  # `h17` or `s17`, as titles have named them
        self._sign = ""  # `≤`, if the column's heading applies it to every index
        self._roles: list[Role | None] = []  # of a list's columns
        self._ours: list[int] = []  # under our own heading, the places of `play` and `otherwise`
        self._grid: list[str] = []  # the line of upcards above a grid

    def take(self, cells: list[str]) -> None:
        if len(self._roles) == 2 or re.fullmatch(r"[a-z]+,[a-z]+", " ".join(cells)):
            cells = _split_at_last_comma(cells)
        filled = [cell for cell in cells if cell.strip("-:= ")]
        if not filled or self._take_heading(cells, filled) or self._take_upcards(cells, filled):
            return
        if _TITLE.match(" ".join(filled)):
            self._take_title(filled)
            return
        sentence = _sentence(filled, self._section)
        if not (sentence or self._is_shaped_like_an_index(filled)):
            self._take_title(filled)
            return
        try:
            entries = list(self._entries(cells, sentence))
        except InputError:
            if (
                not (sentence and re.search(r"insur|\b(vs?|against)\b", " ".join(filled)))
                or self._ours
            ):
                raise  # only a sentence, which names its parts, may stand among columns
            entries = [sentence]
        for entry in entries:
            self._add(entry)

    def _entries(self, cells: list[str], sentence: _Entry | None) -> Iterator[_Entry]:
        if self._grid:
            yield from self._grid_row(cells)
        elif self._roles:
            yield self._listed(cells)
        elif sentence:
            yield sentence
        else:
            raise InputError(
                f"{quoted(' '.join(filter(None, cells)))} cannot be read as an index:"
                " write one such as 16 v 10 stand 0, or head the columns"
            )

    def _take_heading(self, cells: list[str], filled: list[str]) -> bool:
        roles = [role_of(cell) if cell else None for cell in cells]
        known = {Role.HAND, Role.UP, Role.INDEX, Role.PLAY}.intersection(roles)
        if (
            len(known) < 2
            or 2 * sum(map(bool, roles)) < len(filled)
            or _sentence(filled, Section())
        ):
            return False
        if any(upcards(cell) or re.fullmatch(r"[-+]?\d+[-+]?", cell) for cell in filled):
            return False
        counts = [n for n, role in enumerate(roles) if role is Role.INDEX]
        if len(counts) > 1 and (own := [n for n in counts if self._soft_17 in cells[n]]):
            roles = [Role.NOTE if n in counts and n not in own else r for n, r in enumerate(roles)]
        for role in Role.HAND, Role.UP, Role.INDEX:
            if len(both := [c for c, r in zip(cells, roles, strict=True) if r is role]) > 1:
                raise InputError(
                    f"the columns {quoted(both[0])} and {quoted(both[1])} clash: keep one"
                )
        while roles and not cells[len(roles) - 1]:
            roles.pop()
        self._roles, self._grid = roles, []
        headed = " ".join(cell for cell, r in zip(cells, roles, strict=False) if r is Role.INDEX)
        self._sign = "≤" if re.search(r"<=|≤|or (below|less|lower|under)", headed) else ""
        ours = set(COLUMNS) <= set(cells)
        self._ours = [cells.index("play"), cells.index("otherwise")] if ours else []
        return True

    def _take_upcards(self, cells: list[str], filled: list[str]) -> bool:
        """A grid's upcards rise from left to right, which the indices in one of its rows do not."""
        first = next((n for n, cell in enumerate(filled) if upcards(cell)), 0)
        label, columns = " ".join(filled[:first]), [upcards(cell) for cell in filled[first:]]
        if len(columns) < 2 or not all(columns) or index_words.rows(label, Section()):
            return False
        if len(filled) <= _LEAST_BARE_UPCARDS and label and _sentence(filled, self._section):
            return False
        places = [UPCARDS.index(ups[0]) for ups in columns[columns[0] == [ACE] :]]
        cornered = bool(label) or not cells[0]
        if any(a > b for a, b in pairwise(places)) or not (
            len(set(places)) >= _LEAST_BARE_UPCARDS
            or (cornered and not (self._roles or self._grid))
            or chart_words.heading(label)
        ):
            return False
        self._section = chart_words.heading(label) or self._section
        self._grid, self._roles, self._ours = cells, [], []
        while not self._grid[-1]:
            self._grid = self._grid[:-1]
        return True

    def _take_title(self, filled: list[str]) -> None:
        """Read a title. Any short one ends the section above it."""
        text = " ".join(filled).strip("#*: ")
        if len(text.split()) <= _MOST_NAME_WORDS:
            if len(games := re.findall(r"\b[hs]17\b", text)) == 1:
                self._games.add(games[0])
            if len(self._games) > 1:
                raise InputError("there are indices for both H17 and S17: keep those of your table")
            fab_4 = re.search(r"\bfab(ulous)? ?(4|four)\b", text) and "illustrious" not in text
            self._section = chart_words.heading(text, wordy=True) or Section(surrender=bool(fab_4))

    def _is_shaped_like_an_index(self, filled: list[str]) -> bool:
        """True unless the line looks like a title, a footnote or other prose."""
        parsed_cells = [found for cell in filled if (found := index_words.parse(cell))]
        plays = sum(bool(found.plays) for found in parsed_cells)
        counts = sum(found.count_from is not None for found in parsed_cells)
        names = (" ".join(filled[start : start + n]) for start in (0, 1) for n in (1, 2, 3))
        parts = [index_words.hand_and_upcard(name) for name in names]
        named = [part for part in parts[:3] if index_words.rows(part[0], self._section)]
        if any(len(p) == 2 and index_words.rows(p[0], Section()) and upcards(p[1]) for p in parts):
            return counts > 0
        hand, *rest = index_words.hand_and_upcard(" ".join(filled))
        if rest and index_words.rows(hand, Section()) and re.match(r"[\dat].*[-+ ]\d", rest[0]):
            return True
        if self._roles or self._grid or self.found:
            mostly = 2 * len(parsed_cells) >= len(filled) > 1
            whole = len(filled) >= len(self._roles) > 0
            return bool(
                (mostly and (named or counts > 1 or (plays and counts)))
                or (whole and plays and counts)
            )
        return bool(named and plays and counts > 1)

    def _listed(self, cells: list[str]) -> _Entry:
        while len(cells) > len(self._roles) and not cells[-1]:
            cells = cells[:-1]
        needed = max(n for n, role in enumerate(self._roles) if role not in (None, Role.NOTE))
        if len(cells) <= needed and self._ours:
            raise InputError(
                f"{quoted(','.join(cells))} is too short: a line has {','.join(COLUMNS)}"
            )
        *others, last = fit_to_columns(cells, self._roles)[::-1]
        for reading in others:
            with suppress(InputError):
                return self._by_role(reading)
        return self._by_role(last)

    def _by_role(self, cells: list[str]) -> _Entry:
        by_role = dict(zip(self._roles, cells, strict=False))
        hand, up = by_role.get(Role.HAND, ""), by_role.get(Role.UP, "")
        if kind := by_role.get(Role.KIND, ""):
            hand = f"{kind} {hand}" if index_words.rows(f"{kind} {hand}", Section()) else hand
        plays: list[Action] = []
        index, order = None, self._ours or range(len(self._roles))
        for role, cell in ((self._roles[n], cells[n]) for n in order):
            found = index_words.parse(cell)
            if role is Role.PLAY and not hand:  # some tables call `16 v 10` the play
                hand = cell
            elif role is Role.PLAY and not found and Role.HAND in self._roles:
                raise InputError(f"{quoted(cell)} is not a play: use {', '.join(Action)}")
            elif found and role in (Role.PLAY, Role.INDEX, None):
                plays += found.plays if role or Action.INSURE not in found.plays else ()
                index = found.count_from if found.plays and found.count_from is not None else index
        if Role.INDEX in by_role:
            signs = (_SIGNS[cell] for cell in cells if cell in _SIGNS)
            sign = next(signs, self._sign) if by_role[Role.INDEX][-1:].isdigit() else ""
            counted = index_words.parse(by_role[Role.INDEX])
            counted = (sign and index_words.parse(sign + by_role[Role.INDEX])) or counted
            index = counted.count_from if counted else None
        if index is None and Role.INDEX not in by_role:
            raise InputError("no one column holds the index: head it Index or Count")
        if index is None:
            raise _no_index(by_role.get(Role.INDEX, ""))
        if len(parts := index_words.hand_and_upcard(hand)) == 2:
            hand, up = parts
        if hand in ("", "any", "any hand", "all") and Action.INSURE in plays:
            hand = Kind.INSURANCE
        self._cells(hand, up)
        return _Entry(hand, up, plays, index)

    def _grid_row(self, cells: list[str]) -> Iterator[_Entry]:
        first = next(n for n, cell in enumerate(self._grid) if upcards(cell))
        ups = self._grid[first:]
        while len(cells) > len(self._grid) and not cells[-1]:
            cells = cells[:-1]
        if len(cells) < len(self._grid) and "" in cells:
            cells = cells + [""] * (len(self._grid) - len(cells))
        hand = " ".join(filter(None, cells[: -len(ups)]))
        if not index_words.rows(hand, self._section):
            raise InputError(f"the row needs a hand, and a cell for each of {len(ups)} upcards")
        for up, cell in zip(ups, cells[-len(ups) :], strict=True):
            if (found := index_words.parse(cell)) is None and re.search(r"\d", cell):
                raise _no_index(cell)
            if found and found.count_from is not None:
                yield _Entry(hand, up, found.plays, found.count_from)

    def _cells(self, hand: str, up: str) -> list[Cell]:
        if not (rows := index_words.rows(hand, self._section)):
            raise InputError(
                f"{quoted(hand)} is not a hand: use hard 16, soft 18, pair 10 or insurance"
            )
        insurance = rows == [INSURANCE.row]
        ups = [ACE] if insurance and up in ("", "-", "n/a", "any") else upcards(up)
        if not ups or (insurance and list(ups) != [ACE]):
            allowed = "insurance is against A" if insurance else "use 2 to 10 or A"
            raise InputError(f"{quoted(up)} cannot be the upcard: {allowed}")
        return [Cell(row, each) for row in rows for each in ups]

    def _add(self, entry: _Entry) -> None:
        if abs(entry.count_from) > LARGEST_COUNT:
            raise _no_index(str(entry.count_from))
        for cell in self._cells(entry.hand, entry.up):
            self._added += 1
            if self._added > _MOST_INDICES:
                raise InputError(f"there are too many indices: the limit is {_MOST_INDICES:,}")
            if cell.row == _HARD_20 and {*entry.plays} <= {Action.SPLIT, Action.STAND}:
                cell = cell._replace(row=_TENS)  # no other 20 has an index
            index = Index(cell, *self._high_and_low(cell, entry), entry.count_from)
            first = self.found.setdefault((cell, frozenset(index.actions)), index)
            if first != index:
                raise InputError(f"{cell.short} already has the index {first.index}")

    def _high_and_low(self, cell: Cell, entry: _Entry) -> tuple[Action, Action]:
        trends, plays = self._trends, _checked_plays(cell.row, entry.plays, self._section)
        if not plays and self._section.surrender and cell != INSURANCE:
            plays = [Action.SURRENDER]
        elif not plays:
            best = trends.best(cell)
            plays = [best, trends.best(cell, without=best)]
            if Action.HIT in plays and not self._grid:  # a list may hold surrenders too
                plays = [Action.HIT]
        play, other = (
            plays if len(plays) == 2 else (*plays, trends.rival(cell, plays[0], entry.count_from))
        )
        if not self._ours or len(plays) == 1:
            return (play, other) if trends.gain(cell, play, other) >= 0 else (other, play)
        if trends.clearly_loses(cell, play, other):
            raise InputError(
                f"{cell.short} runs against the game: {other} belongs to the higher counts."
                " Exchange play and otherwise"
            )
        return play, other


def _split_at_last_comma(cells: list[str]) -> list[str]:
    """Split a two-column line at its lone comma, which is otherwise kept for names like `A,7`."""
    before, comma, after = " ".join(cells).rpartition(",")
    return [before, after.strip()] if comma and not index_words.parse(cells[-1]) else cells


def _sentence(filled: Sequence[str], section: Section) -> _Entry | None:
    """Read a line such as `16 v 10: stand at 0+` or `insurance 3`, whatever its separators."""
    text = chart_words.in_digits(re.sub(r"^\d{1,2}[.)] |^[-*•] ", "", " ".join(filled)))
    if len(words := text.split()) > _MOST_WORDS:
        return None
    lead = index_words.parse(words[0]) if len(words[0]) > 2 and "insur" not in words[0] else None
    before = lead.plays if lead and lead.count_from is None else ()
    words = " ".join(index_words.hand_and_upcard(" ".join(words[bool(before) :]))).split()
    words = words[bool(before) and words[:1] in (["on"], ["with"], ["down"]) :]
    for end in range(min(len(words), _MOST_NAME_WORDS), 0, -1):
        if not (rows := index_words.rows(hand := " ".join(words[:end]).rstrip(":,"), section)):
            continue
        up = "".join(words[end : end + 1]).rstrip(":,")
        if rows == [INSURANCE.row] and up not in ("a", "ace"):
            up = ""
        found = index_words.parse(" ".join(words[end + bool(up) :]))
        if found and found.count_from is not None and (upcards(up) or rows == [INSURANCE.row]):
            return _Entry(hand, up, (*before, *found.plays), found.count_from)
    return None


def _checked_plays(row: Row, plays: Sequence[Action], section: Section) -> list[Action]:
    """Validate a row's plays. Except for insurance, yes and no refer to split or surrender."""
    allowed = {
        Kind.INSURANCE: ANSWERS[Question.INSURANCE],
        Kind.RESCUE: (Action.STAND, Action.SURRENDER),
        Kind.PAIR: ANSWERS[Question.PLAY],
    }.get(row.kind) or [play for play in ANSWERS[Question.PLAY] if play is not Action.SPLIT]
    named = list(dict.fromkeys(plays))
    if row.kind is not Kind.INSURANCE and {*named} == {*ANSWERS[Question.EARLY_SURRENDER]}:
        return named
    if row.kind is Kind.PAIR or (section.surrender and row.kind is not Kind.INSURANCE):
        named = [play for play in named if play not in ANSWERS[Question.INSURANCE]]
    if wrong := [play for play in named if play not in allowed]:
        raise InputError(
            f"{quoted(wrong[0].value)} is not a play for {row}: use {', '.join(allowed)}"
        )
    if len(named) > 2:
        raise InputError(f"an index is between two plays, not {', '.join(named)}")
    if len(plays) == 2 and plays[0] is plays[1] and row.kind is not Kind.INSURANCE:
        raise InputError(f"the two plays are both {plays[0]}")
    return named


def _no_index(typed: str) -> InputError:
    return InputError(
        f"the index {quoted(typed)} is not a whole number from -{LARGEST_COUNT} to {LARGEST_COUNT}"
    )
