"""Rearranges charts in other layouts as tables of rows and columns, one under another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...engine.cards import UPCARDS, value_name
from ...engine.errors import InputError, quoted
from . import chart_words as words
from .column_roles import Role, fit_to_columns, role_of
from .table_lines import Line

_LEAST_LINES = 100
_TRUE = ("1", "true", "yes", "y")
_Roles = Sequence[Role | None]


def stack_tables(lines: Sequence[Line]) -> Sequence[Line]:
    """Stack tables that stand side by side. That needs cells which keep their columns."""
    for line in lines:
        ups = [words.upcards(cell.lower()) for cell in line.cells]
        ends, run = [], set[int]()
        for place, (here, after) in enumerate(zip(ups, [*ups[1:], ()], strict=True), 1):
            run = {*run, *here} if here else set()
            if len(run) == len(UPCARDS) and not after:
                ends.append(place)
        if len(ends) > 1 and any("" in each.cells for each in lines):
            spans = pairwise([0, *ends[:-1], None])
            return [each._replace(cells=each.cells[a:b]) for a, b in spans for each in lines]
    return lines


def as_grid(lines: Sequence[Line]) -> Sequence[Line]:
    """Put a chart with one cell to a line into rows. Any other comes back as it is."""
    rows: dict[str, tuple[Line, dict[int, str]]] = {}
    listed = list(_listed(lines))
    if (
        sum(bool(words.upcards(up) and words.entry(p.lower())) for *_, up, p in listed)
        < _LEAST_LINES
    ):
        return lines
    for line, name, upcard, play in listed:
        if not (ups := words.upcards(upcard)):
            if words.entry(play.lower()):
                raise line.fault(InputError(f"{quoted(upcard)} is not an upcard: use 2 to 10 or A"))
            continue
        plays = rows.setdefault(name.lower().rstrip("."), (line, {}))[1]
        if any(plays.setdefault(up, play).lower() != play.lower() for up in ups):
            raise line.fault(InputError(f"{quoted(name)} against {upcard} is given twice"))
    return [
        Line("", ["", *map(value_name, UPCARDS)]),
        *(
            Line(first.place, [name, *(plays.get(up, "") for up in UPCARDS)])
            for name, (first, plays) in rows.items()
        ),
    ]


def _listed(lines: Sequence[Line]) -> Iterator[tuple[Line, str, str, str]]:
    """Yield each line with its hand, upcard and play. With no heading they are in that order."""
    roles: _Roles = ()
    for line in lines:
        filled = [cell for cell in line.cells if cell]
        if not 3 <= len(filled) <= 9:
            continue
        named = [role_of(cell) for cell in line.cells]
        if all(named.count(role) == 1 for role in (Role.HAND, Role.UP, Role.PLAY)):
            roles = named
        elif roles:
            yield line, *_by_role(fit_to_columns(line.cells, roles)[-1], roles)
        else:
            yield line, " ".join(filled[:-2]), filled[-2].lower(), filled[-1]


def _by_role(cells: Sequence[str], roles: _Roles) -> tuple[str, str, str]:
    said = dict(zip(roles, cells, strict=False))
    flagged = (role for role in (Role.PAIR, Role.SOFT) if said.get(role, "").lower() in _TRUE)
    kind = next((role.name.lower() for role in flagged), said.get(Role.KIND, ""))
    unflagged = "hard" if Role.SOFT in roles else ""
    return f"{kind or unflagged} {said[Role.HAND]}".strip(), said[Role.UP].lower(), said[Role.PLAY]
