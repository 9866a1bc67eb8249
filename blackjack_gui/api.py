"""The public Python interface. All that is not named in `__all__` may change without notice."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .analysis import checks, questions
from .analysis.reports import EdgeReport, Effect, HandReport
from .engine.errors import InputError
from .engine.rules import Rules
from .solver.solve import Problem, Solver
from .storage.rules_files import read_rules_file
from .strategy.estimates import Position

__all__ = ["InputError", "Rules", "chart", "cut_card", "edge", "effects", "hand", "load_rules"]


@dataclass(frozen=True, kw_only=True)
class DealtHandReport(HandReport):
    """With the ranks of the cards, which were chosen for a hand that was given as a total."""

    cards: list[str]
    up: str


def load_rules(path: str | Path) -> Rules:
    return read_rules_file(Path(path)).rules


def edge(
    rules: Rules,
    *,
    strategy: str = "basic",
    never: Iterable[str] = (),
    exact: bool = False,
    precision: float | None = None,
    rounds: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> EdgeReport:
    """The house edge: `.exact` for a fresh shoe, and `.simulated` with the cut card."""
    run = checks.Run(precision, rounds, seed, threads)
    problem = Problem(rules, checks.read_strategy(strategy), checks.read_never(never))
    return deque(questions.edge(problem, None if exact else run), maxlen=1)[0]


def chart(rules: Rules) -> dict[str, Any]:
    """The basic-strategy chart, as `chart --json` prints it."""
    return Solver(Problem(rules)).chart.as_dict()


def hand(
    rules: Rules,
    cards: str,
    up: str | None = None,
    *,
    shoe: Sequence[int] | None = None,
    strategy: str = "hand",
) -> DealtHandReport:
    """The value of each legal action, and the dealer's chances."""
    counts = None if shoe is None else checks.read_shoe(shoe)
    held, upcard, _ = checks.checked_hand(
        rules, str(cards), None if up is None else str(up), counts
    )
    problem = Problem(rules, checks.read_strategy(strategy), shoe=counts)
    report = questions.hand(problem, [card.value for card in held], upcard.value)
    return DealtHandReport(**vars(report), cards=[card.rank for card in held], up=upcard.rank)


def effects(rules: Rules) -> list[Effect]:
    """What each single change of a rule does to the fresh-shoe edge."""
    return list(questions.effects(rules, questions.single_changes(rules)))


def cut_card(
    rules: Rules,
    *,
    precision: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> list[Position]:
    """The edge at every position of the cut card."""
    curves = questions.cut_card_curve(rules, checks.Run(precision, None, seed, threads))
    return list(deque(curves, maxlen=1)[0].positions)
