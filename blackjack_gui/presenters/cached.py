"""A value that a frame asks for many times, and that is worked out once."""

from collections.abc import Callable
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


class CachedValue(Generic[_Value]):
    def __init__(self, work_out: Callable[[], _Value]) -> None:
        self._work_out = work_out
        self._held: tuple[tuple[object, ...], _Value] | None = None

    def given(self, *inputs: object) -> _Value:
        """Return the value, worked out again if the inputs differ. Comparing beats hashing here."""
        if self._held is None or self._held[0] != inputs:
            self._held = inputs, self._work_out()
        return self._held[1]

    def forget(self) -> None:
        self._held = None
