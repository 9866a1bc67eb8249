"""Indices as a file: ours, a spreadsheet's, or a list that was typed."""

import csv
import io
from pathlib import Path

from ..counting.indices import COLUMNS, Indices
from ..counting.systems import System
from ..disk.files import cause
from ..disk.text import read_limited
from ..engine.errors import InputError
from ..engine.rules import Rules
from .index_reading import parse_indices

ENDINGS = (".csv", ".tsv", ".txt", ".md", ".json", ".xlsx")


def indices_csv(indices: Indices) -> str:
    text = io.StringIO()
    rows = csv.DictWriter(text, COLUMNS)
    rows.writeheader()
    rows.writerows(index.as_dict() for index in indices)
    return text.getvalue()


def read_indices(path: Path, rules: Rules, system: System) -> Indices:
    """The game and the count tell which of two plays belongs to the higher counts."""
    try:
        if not (found := parse_indices(read_limited(path), rules, system)):
            raise InputError("it holds no index: write lines such as 16 v 10 stand 0")
    except OSError as error:
        raise InputError(f"cannot read {path.name or path}: {cause(error)}") from None
    except InputError as error:
        raise InputError(f"{path.name or path}: {error}") from None
    return found
