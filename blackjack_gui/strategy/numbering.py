"""Give hashable things consecutive numbers, so that they can index arrays."""

from collections.abc import Hashable
from typing import Generic, TypeVar

_Item = TypeVar("_Item", bound=Hashable)


class Numbering(dict[_Item, int], Generic[_Item]):
    """Each key gets the next number when it is first looked up."""

    def __missing__(self, item: _Item) -> int:
        self[item] = len(self)
        return self[item]
