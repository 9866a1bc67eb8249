"""A `Rule` declares one table rule: its values, and every way in which people write them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, TypeAlias

from .plurals import listed

Value: TypeAlias = int | str | bool
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LONGEST_VALUE = 40


class Choice(StrEnum):
    """A choice is a rule's value. Scripts see it as its string, even when printed in a list."""

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True)
class Rule:
    label: str
    help: str
    options: Mapping[Value, str]  # each value that it can take, with its label
    wording: str = ""  # for when a list of the options would be too long
    # The players' shorthand. A word means a value of this rule or, like `OBO`, several keys'
    # values. Where words mean the same, the first is the one that is written.
    words: Mapping[str, Value | Mapping[str, Value]] = field(default_factory=dict)
    # What `Rules.summary` says of each value; it is silent about those left out.
    summary: Mapping[Value, str] = field(default_factory=dict)
    on_felt: Mapping[Value, str] = field(default_factory=dict)  # likewise, for `felt_terms`
    summarised_if: Callable[[Any], bool] = lambda rules: True
    always_in_line: bool = False  # even at its default, since players look for it
    when_unnamed: Value | None = None  # what a line that omits it means, if not the default
    numbers: Mapping[float, Value] = field(default_factory=dict)  # values that are also numbers

    @property
    def is_switch(self) -> bool:
        return all(isinstance(option, bool) for option in self.options) and bool(self.options)

    @property
    def allowed(self) -> str:
        if self.wording:
            return self.wording
        if self.is_switch:
            return "true or false"
        return listed((f'"{v}"' if isinstance(v, str) else str(v) for v in self.options), "or")

    def option(self, value: object) -> Value | None:
        """Return the declared value that equals this one, or None."""
        if not isinstance(value, int | float | str):
            return None
        return self._options.get((_kind(value), value))

    def is_other_choice(self, value: object) -> bool:
        """Return True for an unlisted value of a listed type, but not a number out of range."""
        listed = {_kind(o) for o in self.options if isinstance(o, str) or not self.wording}
        return _kind(value) in listed and self.option(value) is None

    def read(self, typed: object) -> object:
        """Return the value that was meant. What cannot be read is left for `Rules` to refuse."""
        if isinstance(typed, float) and typed.is_integer():
            return int(typed)
        if not isinstance(typed, str) or len(typed) > _LONGEST_VALUE:
            return typed
        text = typed.strip().lower()
        if self.is_switch and text in _BOOLEANS:
            return _BOOLEANS[text]
        if (spelt := self._spellings.get(_parts(text))) is not None:
            return spelt
        if re.fullmatch(r"[0-9]+", text):
            return int(text)
        if re.fullmatch(r"[0-9]*[.,][0-9]{1,2}|0?\.[0-9]+", text):
            return self.read(float(text.replace(",", ".")))
        return typed

    @cached_property
    def _options(self) -> dict[tuple[type, object], Value]:
        found: dict[tuple[type, object], Value] = {(_kind(v), v): v for v in self.options}
        for number, value in self.numbers.items():
            found[int, number] = found[float, number] = value
        return found

    @cached_property
    def _spellings(self) -> dict[tuple[str, ...], Value]:
        words = {w: v for w, v in self.words.items() if not isinstance(v, Mapping)}
        spelt = words | {str(option): option for option in self.options}
        return {_parts(text.lower()): value for text, value in spelt.items()}


def _kind(value: object) -> type:
    """Python holds that True == 1, so types are compared too."""
    return str if isinstance(value, str) else type(value)


def _parts(text: str) -> tuple[str, ...]:
    """Split a value at its separators, so that `6 to 5`, `6/5` and `6:5` compare equal."""
    return tuple(re.split(r"(?:to|[-–:/_\s])+", text))
