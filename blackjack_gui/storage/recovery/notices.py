"""What the player is to be told about their data."""

from pathlib import Path
from typing import NamedTuple


class Notice(NamedTuple):
    title: str
    text: str
    lost: Path | None = None  # the file whose backup, if it has one, is offered with this
