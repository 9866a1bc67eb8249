"""What is stored, as values, and their stored forms."""

import hashlib
import json
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ..engine.cards import Card, cards_text, parse_cards
from ..engine.hand import Action, parse_actions
from ..engine.money import Cents
from ..engine.rules import Rules
from ..engine.situation import Situation
from ..trainer.grading import Standard
from ..trainer.memory import day_of


class Source(StrEnum):
    TABLE = "table"
    DRILL = "drill"


@dataclass(frozen=True)
class Decision:
    """A player's first answer to a situation."""

    at: float
    rules: Rules
    situation: Situation
    chosen: Action
    hinted: bool
    millis: int
    standard: Standard
    round_id: int | None = None  # None in a drill
    step: int | None = None  # how many actions of the round came before
    played: Action | None = None  # what was really done, once the trainer has let it through

    @property
    def day(self) -> int:
        return day_of(self.at)

    @property
    def source(self) -> Source:
        return Source.DRILL if self.round_id is None else Source.TABLE


class Round(NamedTuple):
    id: int
    at: float
    rules: Rules
    purse: int  # which bankroll, counting fresh ones
    bets: tuple[Cents, ...]
    cards: tuple[Card, ...]
    actions: tuple[Action, ...]
    net: Cents


@dataclass(frozen=True)
class SavedGame:
    """The table as it stood before the current round, with the actions that replay that round."""

    rules: Rules
    order: tuple[Card, ...]
    dealt: int
    bankroll: Cents
    bets: tuple[Cents, ...]
    actions: tuple[Action, ...] | None = None  # None between rounds
    stopped: Action | None = None  # what the trainer has just stopped
    hinted: bool = False
    next_rules: Rules | None = None
    purse: int = 1
    celebrated: bool = False

    def to_json(self) -> str:
        return json.dumps(
            {
                **vars(self),
                "rules": self.rules.as_dict(),
                "order": cards_text(self.order),
                "actions": None if self.actions is None else " ".join(self.actions),
                "next_rules": self.next_rules and self.next_rules.as_dict(),
            }
        )

    @classmethod
    def from_json(cls, text: str) -> "SavedGame":
        stored = json.loads(text)
        return replace(
            cls(**stored),
            rules=Rules(**stored["rules"]),
            order=tuple(parse_cards(stored["order"])),
            bets=tuple(stored["bets"]),
            actions=None if stored["actions"] is None else tuple(parse_actions(stored["actions"])),
            stopped=stored["stopped"] and Action(stored["stopped"]),
            next_rules=stored["next_rules"] and Rules(**stored["next_rules"]),
        )


@lru_cache(maxsize=16)
def stored_rules(rules: Rules) -> tuple[int, str]:
    """The rules' id and text. The id is a hash, so that it never needs looking up."""
    text = json.dumps(rules.as_dict(), sort_keys=True)
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:6]), text


@lru_cache(maxsize=64)
def rules_from(text: str) -> Rules:
    return Rules(**json.loads(text))
