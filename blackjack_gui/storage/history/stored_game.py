"""Converts rules, and the game in progress, to and from stored JSON."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from ...engine.cards import Card, cards_text, parse_cards
from ...engine.dealing.seating import ALONE, TABLE_SPOTS, Seating
from ...engine.errors import RulesError
from ...engine.hand import Action, parse_actions
from ...engine.money import Cents
from ...engine.rules import RULES, Rules
from ...engine.side_bets.bets import SIDE_BETS, Odds, SideBet
from ...engine.side_bets.pay_tables import listed_odds, odds_text
from ...engine.side_bets.wagers import SideWager
from ...trainer.grading.index_plays import CountCall
from ...trainer.grading.standards import StandardName
from ..recovery.backed_up_file import NewerError
from .count_calls import call_from, stored_call

_FORMAT_1_KEYS = (
    *("decks", "cut_card", "hit_soft_17", "blackjack_pays", "dealer_peeks", "surrender"),
    *("double_on", "double_after_split", "max_hands", "resplit_aces", "hit_split_aces"),
    *("double_split_aces", "charlie"),
)


class StoppedPlay(NamedTuple):
    """The trainer has stopped this play, judging it by this standard."""

    action: Action
    standard: StandardName
    call: CountCall | None = None


class Rehearsal(NamedTuple):
    """A trip that is being played at the table, and the practice game that waits for it to end."""

    brought: Cents
    rounds: int
    played: int
    kept_bankroll: Cents
    kept_bankroll_id: int
    kept_celebrated: bool
    kept_bet: Cents


@dataclass(frozen=True)
class SavedGame:
    """A save holds the table before the current round, and the actions that replay that round.

    Only the money and most of the rules must be readable. A part that is not is None or empty
    here, or at its default if it is a rule, and `garbled` is set.
    """

    rules: Rules
    bankroll: Cents
    order: tuple[Card, ...] = ()
    dealt: int = 0
    bets: tuple[Cents, ...] = ()
    actions: tuple[Action, ...] | None = None  # None between rounds
    stop: StoppedPlay | None = None
    hinted: bool = False
    next_rules: Rules | None = None
    bankroll_id: int = 1
    celebrated: bool = False
    side_wagers: tuple[SideWager, ...] = ()
    side_bets: tuple[SideBet, ...] = ()  # on the felt
    pay_tables: Mapping[SideBet, Odds] = field(default_factory=dict)  # those that were edited
    seating: Seating = ALONE
    stopped_bets: tuple[Cents, ...] = ()  # the first bets tried for the coming round
    count_gain: float = 0  # of the round in play
    rehearsal: Rehearsal | None = None  # if there is one, the bankroll is its cash
    garbled: bool = False

    @property
    def practice_bankroll(self) -> Cents:
        return self.rehearsal.kept_bankroll if self.rehearsal else self.bankroll

    def to_json(self) -> str:
        stored = {
            **vars(self),
            "rules": _rules_dict(self.rules),
            "order": cards_text(self.order),
            "actions": None if self.actions is None else " ".join(self.actions),
            "stop": self.stop and _stored_stop(self.stop),
            "next_rules": self.next_rules and _rules_dict(self.next_rules),
            "side_wagers": [stored_wager(wager) for wager in self.side_wagers],
            "side_bets": [bet.name for bet in self.side_bets],
            "pay_tables": {bet.name: odds_text(odds) for bet, odds in self.pay_tables.items()},
            "rehearsal": self.rehearsal and self.rehearsal._asdict(),
        }
        del stored["garbled"]
        return json.dumps(stored)

    @classmethod
    def from_json(cls, text: str) -> "SavedGame":
        """Parse a saved game. Raise ValueError if not even the rules and the money can be read."""
        try:
            stored = json.loads(text)
            kept: dict[str, Any] = {
                "rules": _repaired_rules(stored["rules"]),
                "bankroll": _whole_number(stored["bankroll"]),
                "bankroll_id": _whole_number(stored["bankroll_id"]),
                "celebrated": bool(stored.get("celebrated")),
                "rehearsal": _rehearsal_from(trip) if (trip := stored.get("rehearsal")) else None,
                "next_rules": _repaired_rules(coming)
                if (coming := stored.get("next_rules"))
                else None,
            }
        except (TypeError, KeyError, AttributeError) as error:
            raise ValueError(f"the saved game cannot be read: {error!r}") from None
        try:
            _rules(stored["rules"])  # under repaired rules the round might end otherwise
            actions, stop = stored["actions"], stored["stop"]
            return cls(
                order=tuple(parse_cards(stored["order"])),
                dealt=_whole_number(stored["dealt"]),
                bets=tuple(map(_whole_number, stored["bets"])),
                actions=None if actions is None else tuple(parse_actions(actions)),
                stop=_stop_from(kept["rules"], *stop) if stop else None,
                stopped_bets=tuple(map(_whole_number, stored.get("stopped_bets", ()))),
                count_gain=float(stored.get("count_gain", 0)),
                hinted=bool(stored["hinted"]),
                side_wagers=tuple(wager_from(*each) for each in stored.get("side_wagers", ())),
                side_bets=tuple(map(_side_bet, stored.get("side_bets", ()))),
                pay_tables={
                    _side_bet(name): listed_odds(_side_bet(name), odds)
                    for name, odds in stored.get("pay_tables", {}).items()
                },
                seating=seating_from(stored.get("seating", ALONE)),
                **kept,
            )
        except (ValueError, TypeError, LookupError, AttributeError):
            return cls(garbled=True, **kept)


def seating_from(numbers: Iterable[object]) -> Seating:
    before, after = map(_whole_number, numbers)
    if before + after >= TABLE_SPOTS:
        raise ValueError("there are more players than seats")
    return Seating(before, after)


def _rehearsal_from(stored: dict[str, Any]) -> Rehearsal:
    parts: list[Any] = [
        bool(stored[name]) if kind is bool else _whole_number(stored[name])
        for name, kind in Rehearsal.__annotations__.items()
    ]
    return Rehearsal(*parts)


def _stored_stop(stop: StoppedPlay) -> list[str]:
    return [stop.action, stop.standard, *([stored_call(stop.call)] if stop.call else [])]


def _stop_from(rules: Rules, action: str, standard: str, count: str = "") -> StoppedPlay:
    stop = StoppedPlay(
        Action(action), StandardName(standard), call_from(count, rules) if count else None
    )
    if (stop.standard is StandardName.COUNT) != bool(stop.call and stop.call.play):
        raise ValueError("the stopped play does not fit its count")
    return stop


def stored_wager(wager: SideWager) -> tuple[int, str, str, Cents]:
    return wager.spot, wager.bet.name, odds_text(wager.odds), wager.stake


def wager_from(
    spot: int, name: str, pays: str, stake: Cents, net: Cents | None = None
) -> SideWager:
    bet = _side_bet(name)
    return SideWager(_whole_number(spot), bet, listed_odds(bet, pays), _whole_number(stake), net)


@lru_cache(maxsize=64)
def stored_rules(rules: Rules) -> tuple[int, str]:
    """Return the rules' id and JSON. The id is a hash, so that it never needs looking up."""
    text = json.dumps(_rules_dict(rules), sort_keys=True)
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:6]), text


@lru_cache(maxsize=256)
def rules_from(text: str) -> Rules:
    return _rules(json.loads(text))


def _rules_dict(rules: Rules) -> dict[str, Any]:
    """Omit any rule newer than format 1 that is at its default, so adding one changes no id."""
    usual = Rules().as_dict()
    return {k: v for k, v in rules.as_dict().items() if k in _FORMAT_1_KEYS or v != usual[k]}


def _rules(settings: dict[str, Any]) -> Rules:
    """Raise NewerError for an unknown rule or choice, and RulesError for a bad number."""
    if any(
        key not in RULES or RULES[key].is_other_choice(value) for key, value in settings.items()
    ):
        raise NewerError
    return Rules(**settings)


def _repaired_rules(settings: dict[str, Any]) -> Rules:
    """Read the rules, taking the default for each value that is garbled."""
    with suppress(RulesError):
        return _rules(settings)
    kept = {key: value for key, value in settings.items() if RULES[key].option(value) is not None}
    with suppress(RulesError):
        return Rules(**kept, cut_card=settings["cut_card"])
    return Rules(**kept)


def _side_bet(name: str) -> SideBet:
    if bet := next((bet for bet in SIDE_BETS if bet.name == name), None):
        return bet
    raise NewerError


def _whole_number(number: object) -> int:
    if type(number) is not int or number < 0:
        raise ValueError(f"the saved game has {number!r} for a whole number")
    return number
