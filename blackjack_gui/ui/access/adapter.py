"""Publishes the window to the system's screen readers, through AccessKit."""

import sys
import time
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import count, product
from typing import Any

import pygame

from ... import NAME
from ..kit.field import Field
from ..kit.marks import Role
from . import old_orca
from .outline import Node
from .reader import Reader

# AccessKit calls back on a thread of its own, so all that it asks arrives as one of these events.
READER_SWITCHED = pygame.event.custom_type()  # with `on`
READER_ASKED = pygame.event.custom_type()  # with a node's `key`, an `action` and what is `given`
_ACTIONS = ("CLICK", "FOCUS", "INCREMENT", "DECREMENT", "SET_VALUE")
_WINDOW_EVENTS = (
    *(pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST),
    *(pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED),
)
_TO_RETURN = 0.02  # seconds, for a callback that has posted its event
_RUN = "field's text"


def adapter_for(window: pygame.Window) -> "Adapter | None":
    """Return None where the library has no wheel. On Windows the window must still be hidden."""
    real = pygame.display.get_driver() not in ("dummy", "offscreen")
    return Adapter(window) if real and find_spec("accesskit") else None


class Adapter:
    def __init__(self, window: pygame.Window) -> None:
        import accesskit

        self._kit: Any = accesskit
        self._numbers: dict[str, int] = {}  # of the nodes that are published, by key
        self._unused = count()
        self._published: dict[str, object] = {}  # all that each node was last made from
        self._announced, self._said = 0, ""
        self._is_on, self.describer = False, old_orca.Describer()
        self._native: Any
        if sys.platform == "win32":
            self._native = self._kit.windows.SubclassingAdapter(
                window.handle, self._switch_on, self._asked
            )
        elif sys.platform == "darwin":
            self._kit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._native = self._kit.macos.SubclassingAdapter.for_window(
                window.handle, self._switch_on, self._asked
            )
        else:
            self._native = self._kit.unix.Adapter(self._switch_on, self._asked, self._switch_off)

    def hear(self, event: pygame.Event, window: pygame.Window) -> None:
        """AccessKit holds a lock while it switches on, and would wait for ever for Python's if it
        were called meanwhile. So it is called only once that is over."""
        if event.type == READER_SWITCHED:  # one that has just started needs the whole tree
            self._is_on, self._published, self._said = event.on, {}, ""
            time.sleep(_TO_RETURN)
        if not (self._is_on and event.type in (READER_SWITCHED, *_WINDOW_EVENTS)):
            return
        if sys.platform == "darwin":
            _raise(self._native.update_view_focus_state(window.focused))
        elif sys.platform != "win32":
            (x, y), (width, height) = window.position, window.size
            bounds = self._kit.Rect(x, y, x + width, y + height)
            self._native.set_root_window_bounds(bounds, bounds)
            self._native.update_window_focus_state(window.focused)

    def publish(self, reader: Reader, field: Field | None) -> None:
        scale = reader.scale
        if not ((root := reader.outline) and (focus := reader.focus)):
            return
        if said := reader.take_announcement():
            self._announced, self._said = self._announced + 1, said
        if old_orca.is_installed():
            self.describer.describe(root, focus, said)
        _raise(self._native.update_if_active(lambda: self._update(root, focus, scale, field)))
        self.describer.published()

    def _update(self, root: Node, focus: Node, scale: float, field: Field | None) -> Any:
        update = self._kit.TreeUpdate(self._number(focus.key))
        update.tree = self._kit.Tree(self._number(root.key))
        update.tree.toolkit_name = NAME
        for key, made in self._changes(root, scale, field):
            update.nodes.append((self._number(key), made))
        # A number is never used again, since Orca takes a node that has once gone to be dead.
        self._numbers = {key: n for key, n in self._numbers.items() if key in self._published}
        return update

    def _changes(self, root: Node, scale: float, field: Field | None) -> Iterator[tuple[str, Any]]:
        before, self._published = self._published, {}
        # Each announcement is a new node, since the same words in the same one would be no change.
        news = [f"news {self._announced}"] * bool(self._said)
        for node in root.walk():
            children = [child.key for child in node.children] + news * (node is root)
            state = node.control and (node.control.chosen, node.control.amounts)
            facts = node.role, node.name, node.value, node.description, node.box, node.place
            self._published[node.key] = facts, state, children, scale
            if node.role is Role.TEXT_INPUT or before.get(node.key) != self._published[node.key]:
                made = self._made(node, scale)
                made.set_children([*map(self._number, children)])
                if node.role is Role.TEXT_INPUT:
                    self._published[_RUN] = None
                    yield _RUN, self._text_run(made, node.value, field)
                yield node.key, made
        for key in news:
            self._published[key] = None
            made = self._kit.Node(self._kit.Role.LABEL)
            made.set_value(self._said)
            made.set_live(self._kit.Live.POLITE)
            yield key, made

    def _made(self, node: Node, scale: float) -> Any:
        kit, box = self._kit, node.box
        role = Role.TEXT if node.role is Role.PARAGRAPH else node.role
        made = kit.Node(getattr(kit.Role, role.value))
        made.set_bounds(kit.Rect(*(side * scale for side in (box.x, box.y, box.right, box.bottom))))
        (made.set_value if role is Role.TEXT else made.set_label)(node.name)
        for text, give in (
            (node.value * (role is not Role.TEXT), made.set_value),
            (node.description, made.set_description),
            (node.shortcut, made.set_keyboard_shortcut),
        ):
            if text:
                give(text)
        if node.place and role is Role.TABLE:
            made.set_row_count(node.place[0])
            made.set_column_count(node.place[1])
        elif node.place:
            made.set_row_index(node.place[0])
            made.set_column_index(node.place[1])
        if role is Role.DIALOG:
            made.set_modal()
        made.add_action(kit.Action.FOCUS)
        if node.control:
            self._add_control(made, node)
        return made

    def _add_control(self, made: Any, node: Node) -> None:
        kit, control = self._kit, node.control
        assert control
        if control.why_not:
            made.set_disabled()
        if control.press or control.why_not:  # pressing a disabled one says why it is
            made.add_action(kit.Action.CLICK)
        if control.nudge:
            made.add_action(kit.Action.INCREMENT)
            made.add_action(kit.Action.DECREMENT)
        if node.role is Role.TAB:
            made.set_selected(bool(control.chosen))
        elif control.chosen is not None:
            made.set_toggled(kit.Toggled.TRUE if control.chosen else kit.Toggled.FALSE)
        if control.amounts:
            setters = made.set_min_numeric_value, made.set_numeric_value, made.set_max_numeric_value
            for give, amount in zip(setters, control.amounts, strict=True):
                give(amount)

    def _text_run(self, holder: Any, text: str, field: Field | None) -> Any:
        """Return the node through which a field is read by letter, with its cursor."""
        kit, number = self._kit, self._number(_RUN)
        run = kit.Node(kit.Role.TEXT_RUN)
        run.set_value(text)
        run.set_character_lengths([len(letter.encode()) for letter in text])
        ends = (kit.TextPosition(number, end) for end in (field.ends if field else (0, 0)))
        holder.set_children([number])
        holder.set_text_selection(kit.TextSelection(*ends))
        holder.add_action(kit.Action.SET_VALUE)
        return run

    def _number(self, key: str) -> int:
        if key not in self._numbers:
            self._numbers[key] = next(self._unused)
        return self._numbers[key]

    def _switch_on(self) -> None:
        """Giving no tree now promises a whole one with the next update."""
        old_orca.is_installed()  # asked here, so that no frame waits for the answer
        _post(READER_SWITCHED, on=True)

    def _switch_off(self) -> None:
        _post(READER_SWITCHED, on=False)

    def _asked(self, request: Any) -> None:
        keys = [key for key, number in [*self._numbers.items()] if number == request.target]
        for key, name in product(keys, _ACTIONS):
            if request.action == getattr(self._kit.Action, name):
                given = request.data[1] if request.data else None
                _post(READER_ASKED, key=key, action=name, given=given)


def _post(kind: int, **fields: Any) -> None:
    if pygame.display.get_init():
        pygame.event.post(pygame.Event(kind, **fields))


def _raise(events: Any) -> None:
    if events:
        events.raise_events()
