"""Turns what a page has told into a tree of named things, in the order that they are read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..kit.box import Box
from ..kit.marks import Control, Role
from ..kit.telling import News, Region, RowLabel, Telling, Told, ToldTable, in_lines, in_lower_case
from ..kit.widgets import key_name

_MOST_ANSWERS = 15  # a dialog with more controls is a form, whose paragraphs are only notes
# Signs that speech would skip or misread, and words that suppose a pointer.
_SAID = {
    r"^×,? ": "Wrong: ",
    r"^← (?=[A-Z][a-z]+$)| →$|✓,? |• ": "",
    r"(?<=\w),? +→,? +": " becomes ",
    r"\s+·\s+": ", ",
    r" × ": " times ",
    r",? v,? ": " against ",
    r"Click any cell": "The chosen cell",
    r"right-click": "Minus",
    r"\bClick(?= here to| to| for)": "Enter",
    r"−": "minus ",
    r"±": "give or take",
    r"≈ ?": "about ",
    r"≤": "up to ",
    r"≥": "from ",
    r"< ": "under ",
    r"↑": "up",
    r"↓": "down",
    r"←": "left",
    r"→": "right",
    r"…": "",
}


@dataclass
class Node:
    role: Role
    name: str
    box: Box
    key: str = ""  # the same from page to page; a control's is its name
    value: str = ""
    description: str = ""
    control: Control | None = None
    place: tuple[int, int] | None = None  # a cell's row and column, or how many a table has
    children: list["Node"] = field(default_factory=list)

    @property
    def shortcut(self) -> str:
        return key_name(self.control.keys[0]) if self.control and self.control.keys else ""

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def spoken(text: str) -> str:
    for sign, words in _SAID.items():
        text = re.sub(sign, words, text)
    return in_lower_case(text).strip(", ")


def outline_of(told: Sequence[Telling], title: str, box: Box) -> Node:
    root = Node(Role.WINDOW, title, box, "window")
    controls = {each.name: each for each in told if isinstance(each, Control)}
    labels = [each for each in told if isinstance(each, RowLabel)]
    in_tables = {n for t in told if isinstance(t, ToldTable) for _, row in t.rows for n, _ in row}
    others = [control for name, control in controls.items() if name not in in_tables]
    drawn_on: dict[str, list[Told]] = {control.name: [] for control in others}
    loose = set()
    for each in told:
        if isinstance(each, Told):
            under = (c for c in others if _is_drawn_on(each, c))
            if owner := next(under, None):
                drawn_on[owner.name].append(each)
            else:
                loose.add(each)

    regions, run = [root], list[Told]()

    def put(node: Node) -> None:
        holders = (each for each in reversed(regions) if each.box.holds(node.box.centre))
        holder = next(holders, root)
        if not (holder.role is Role.PANEL and node.name == holder.name and not node.control):
            holder.children.append(node)

    for each in (*told, News("")):  # the last only ends a run of texts
        if isinstance(each, Told):
            run += [each] * (each in loose and not _is_label(each, labels))
            continue
        for line in in_lines(run):
            if name := spoken(line.text):
                put(Node(line.role, name, line.box))
        run = []
        match each:
            case Region(region, role, name) if name:
                put(node := Node(role, spoken(name), region, f"{role.name} {name}"))
                regions.append(node)
            case ToldTable():
                put(_table(each, controls))
            case Control() if each.name in drawn_on:
                put(_control(each, drawn_on[each.name], labels))
    for dialog in (node for node in regions if node.role is Role.DIALOG):
        dialog.description = _dialog_words(dialog)
    _give_keys(root)
    return root


def _dialog_words(dialog: Node) -> str:
    """Without a description, Orca would read all of a dialog's loose words as it opens."""
    inside = list(dialog.walk())
    words = " ".join(node.name for node in inside if node.role is Role.PARAGRAPH)
    is_a_form = sum(node.control is not None for node in inside) > _MOST_ANSWERS
    has_field = any(node.role is Role.TEXT_INPUT for node in inside)
    usual = "Tab goes through the choices, and F6 reads all." * (not has_field)
    return words if words and not (is_a_form or has_field) else usual


def _is_drawn_on(text: Told, control: Control) -> bool:
    return control.box.holds(text.box.centre) and text.box.w <= control.box.w + 1


def _is_label(text: Told, labels: Sequence[RowLabel]) -> bool:
    return any(
        text.text == each.text and abs(text.box.y - each.box.y) < each.box.h for each in labels
    )


def _control(control: Control, drawn: Sequence[Told], labels: Sequence[RowLabel]) -> Node:
    """A value is part of the name too, since AT-SPI has no other place for one that is words."""
    rows = (each.text for each in reversed(labels) if each.box.holds(control.box.centre))
    lines = (
        spoken(each.text) for each in in_lines(sorted(drawn, key=lambda each: each.box.y // 6))
    )
    row, words = next(rows, ""), ", ".join(line.removesuffix(".") for line in lines if line)
    if control.value or control.label:
        name, value = ", ".join(filter(None, [row, control.label])), control.value
    else:
        name, value = (row, words) if row else (words, "")
    if value and control.role is not Role.TEXT_INPUT:
        name, value = spoken(f"{name}: {value}" if name else value), spoken(value)
    role = control.role if control.is_operable else Role.TEXT
    description = f"Unavailable: {control.why_not}" if control.why_not else control.tip
    return Node(role, spoken(name), control.box, control.name, value, spoken(description), control)


def _table(table: ToldTable, controls: dict[str, Control]) -> Node:
    def line(number: int, cells: list[Node]) -> Node:
        for column, cell in enumerate(cells):
            cell.place = number, column
        return Node(Role.ROW, cells[0].name, table.box, children=cells)

    heads = [Node(Role.COLUMN_HEADER, name, table.box) for name in table.columns]
    lines = [line(0, heads)]
    for heading, row in table.rows:
        cells = [
            Node(Role.CELL, spoken(told.text), told.box, name, control=controls.get(name))
            for name, told in row
        ]
        lines.append(line(len(lines), [Node(Role.ROW_HEADER, heading, cells[0].box), *cells]))
    size = len(lines), len(heads)
    return Node(Role.TABLE, table.title, table.box, place=size, children=lines)


def _give_keys(root: Node) -> None:
    """A control or a heading is known by its name, and all else by its place among its kind."""
    seen = Counter[str]()
    for node in root.walk():
        node.key = node.key or node.role.name + node.name * (node.role is Role.HEADING)
        seen[node.key] += 1
        if not node.control and seen[node.key] > 1:
            node.key += f" {seen[node.key]}"
