"""Things become rows of arrays by being numbered."""

from collections.abc import Hashable
from typing import Generic, TypeVar

_Item = TypeVar("_Item", bound=Hashable)


class Numbering(dict[_Item, int], Generic[_Item]):
    """Numbers things as they are first looked up."""

    def __missing__(self, item: _Item) -> int:
        self[item] = len(self)
        return self[item]
