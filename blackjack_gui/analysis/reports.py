"""Reports hold answers as plain data, which the window can read without loading numba."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.hand import Action
from ..engine.rules import Rules, Value
from ..strategy.estimates import Estimate


@dataclass(frozen=True)
class Exact:
    """This is the house edge from a fresh shoe."""

    edge_percent: float
    seconds: float


@dataclass(frozen=True)
class EdgeReport:
    rules: Rules
    exact: Exact
    simulated: Estimate | None


@dataclass(frozen=True)
class HandReport:
    ev: Mapping[Action, float]  # best first
    best: Action
    basic: Action
    dealer: Mapping[str, float]  # by `Outcome.label`


class Effect(NamedTuple):
    rule: str
    value: Value
    change_percent: float
