"""The stored rounds and decisions, from which the trainer derives all that it knows."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.dealing.seating import ALONE, Seating
from ...engine.hand import Action
from ...engine.money import Cents
from ...engine.rules import Rules
from ...engine.side_bets.wagers import SideWager
from ...engine.situation import Situation
from ...strategy.rows import Cell
from ..grading.grades import Advice, Verdict
from ..grading.index_plays import CountCall
from ..grading.standards import StandardName


class Source(StrEnum):
    TABLE = "table"
    DRILL = "drill"


class StoredGrade(NamedTuple):
    cell: Cell
    answer: str  # what there was to learn of that cell
    best: Action
    verdict: Verdict
    loss: float  # in initial bets


@dataclass(frozen=True)
class Decision:
    """A player's first answer to a situation."""

    at: float
    day: int  # the ordinal of the player's own date
    rules: Rules
    situation: Situation
    chosen: Action
    hinted: bool
    millis: int
    standard: StandardName
    source: Source = Source.DRILL
    exam_id: int | None = None
    bankroll_id: int | None = None
    round_id: int | None = None
    step: int | None = None  # how many actions of the round came before
    played: Action | None = None  # what was really done, once the trainer has let it through
    paid: float = 0  # what that cost on average, in cents
    mark: StoredGrade | None = None  # None until its rules are solved
    count: CountCall | None = None  # if the player was counting

    def marked(self, advice: Advice) -> "Decision":
        grade = advice.grade(self.chosen)
        return replace(
            self,
            standard=advice.standard.name,
            mark=StoredGrade(advice.cell, advice.answer, advice.best, grade.verdict, grade.loss),
            paid=advice.grade(self.played).cost if self.played else 0,
        )


class PlayedRound(NamedTuple):
    id: int
    at: float
    rules: Rules
    bankroll_id: int  # counts the fresh bankrolls taken
    bets: tuple[Cents, ...]
    cards: tuple[Card, ...]
    actions: tuple[Action, ...]
    net: Cents  # side bets included
    side_wagers: tuple[SideWager, ...] = ()
    seating: Seating = ALONE  # the bets and actions are everyone's, and the net the user's
    count_gain: float = 0  # what the count added to the mean result, had the bets been right

    @property
    def wagered(self) -> Cents:
        """The sum of the user's main bets, which is 0 if they sat out."""
        return sum(self.seating.own_share(self.bets))
