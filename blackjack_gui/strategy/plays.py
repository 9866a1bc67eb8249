"""A cell of a chart holds a play and its fallbacks, written as letters."""

from collections.abc import Collection

from ..engine.hand import Action

LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}
_ALWAYS_OPEN = (Action.HIT, Action.STAND)


class Plays(tuple[Action, ...]):
    """The plays are in order of preference, and the first allowed is made. They print as `Dh`."""

    def among(self, allowed: Collection[Action]) -> "Plays":
        return Plays(play for play in self if play in allowed)

    @property
    def as_printed(self) -> "Plays":
        """Return the plays up to the first hit or stand."""
        last = next((n for n, play in enumerate(self) if play in _ALWAYS_OPEN), len(self))
        return Plays(self[: last + 1])

    def __str__(self) -> str:
        return "".join(LETTERS[play] for play in self).capitalize()
