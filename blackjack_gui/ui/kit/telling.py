"""What a page tells a screen reader, beside its controls. It is kept only while one is running."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, TypeAlias

from .box import Box
from .marks import Control, Role

_LONGEST_ACRONYM = 4


class Told(NamedTuple):
    """Some text in full, however it was cut or wrapped, or the sentence for a picture."""

    box: Box
    text: str
    role: Role = Role.TEXT


class RowLabel(NamedTuple):
    """This names the controls in the box, whose own words are then their values."""

    box: Box
    text: str


class Region(NamedTuple):
    """A panel or a dialog, which holds whatever lies in its box."""

    box: Box
    role: Role
    title: str = ""


class ToldTable(NamedTuple):
    box: Box
    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[tuple[str, Told]]]]  # each cell with its control's name


class News(NamedTuple):
    """This is announced when it first appears, and again on request."""

    text: str
    occasion: Hashable = None  # if there is one, it is this that must be new, and not the text
    on_request_only: bool = False
    is_last: bool = False  # it follows any cards that are told with it


Telling: TypeAlias = Told | RowLabel | Region | ToldTable | News | Control


def words_outside_controls(told: Sequence[Telling]) -> list[Told]:
    boxes = [each.box for each in told if isinstance(each, Control) and each.is_operable]
    texts = (each for each in told if isinstance(each, Told))
    return [each for each in texts if not any(box.holds(each.box.centre) for box in boxes)]


def in_lines(texts: Sequence[Told]) -> list[Told]:
    """Join each run of texts that share a line, such as a label and its figure, left to right."""
    runs: list[list[Told]] = []
    for each in texts:
        last = runs[-1][-1] if runs else None
        beside = (
            last and abs(last.box.centre[1] - each.box.centre[1]) < min(last.box.h, each.box.h) / 2
        )
        if not (last and beside and {last.role, each.role} <= {Role.TEXT, Role.HEADING}):
            runs.append([])
        runs[-1].append(each)
    return [_joined(sorted(run, key=lambda each: each.box.x)) for run in runs]


def as_sentences(texts: Sequence[Told]) -> str:
    lines = (in_lower_case(each.text).strip() for each in in_lines(texts))
    return " ".join(line if line[-1] in ".?!:…" else f"{line}." for line in lines if line)


def in_lower_case(text: str) -> str:
    """Speech may spell out a caption that is set in capitals."""
    return text.capitalize() if text.isupper() and len(text) > _LONGEST_ACRONYM else text


def _joined(run: Sequence[Told]) -> Told:
    first, last = run[0], run[-1]
    box = first.box._replace(w=last.box.right - first.box.x)
    return Told(
        box,
        ", ".join(each.text.removesuffix(".") if run[1:] else each.text for each in run),
        first.role,
    )
