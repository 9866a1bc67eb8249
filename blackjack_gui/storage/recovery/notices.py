"""Defines the messages that tell the player what has happened to their data."""

from pathlib import Path
from typing import NamedTuple


class Notice(NamedTuple):
    title: str
    text: str
    lost: Path | None = None  # the file whose backup, if it has one, is offered with this
