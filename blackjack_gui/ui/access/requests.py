"""Does what a screen reader asks of a control, as a key or a click would have."""

from functools import partial

from ..kit.field import Field
from ..kit.input import Input
from ..kit.marks import Role
from .outline import Node
from .reader import Reader

_STEPS = {"INCREMENT": 1, "DECREMENT": -1}


def move_to(node: Node | None, reader: Reader, keyboard: Input) -> None:
    if node:
        reader.cursor, keyboard.focus = node.key, node.control.name if node.control else None


def carry_out(
    key: str, action: str, given: object, reader: Reader, keyboard: Input, field: Field | None
) -> None:
    """The request may be for a page that has gone, and is then dropped."""
    nodes = reader.outline.walk() if reader.outline else ()
    node = next((each for each in nodes if each.key == key), None)
    if action == "FOCUS":
        move_to(node, reader, keyboard)
    elif not (node and (control := node.control)):
        return
    elif action == "CLICK":
        keyboard.use(control, control.press)
    elif action in _STEPS and (nudge := control.nudge):
        keyboard.use(control, partial(nudge, _STEPS[action]))
    elif control.amounts and (nudge := control.nudge) and isinstance(given, float):
        towards = (given > control.amounts[1]) - (given < control.amounts[1])
        keyboard.use(control, partial(nudge, towards))  # its stops need not be evenly spaced
    elif field and node.role is Role.TEXT_INPUT:
        field.select_all()
        field.insert(str(given))
