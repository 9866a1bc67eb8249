"""Converts rounds, decisions and exercises to and from the rows of their tables."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from ...engine.cards import VALUES, cards_text, parse_card, parse_cards
from ...engine.dealing.seating import ALONE
from ...engine.hand import ONE_BET, Action, Question, Stake, parse_actions
from ...engine.rules import Rules
from ...engine.situation import ShoeAsSeen, Situation
from ...strategy.rows import Cell
from ...trainer.grading.grades import Verdict
from ...trainer.grading.standards import StandardName
from ...trainer.record.decisions import Decision, PlayedRound, Source, StoredGrade
from ...trainer.record.exercises import Exercise
from .count_calls import call_from, stored_call
from .stored_game import seating_from

ROUND_COLUMNS = "id, at, rules_id, bankroll_id, bets, cards, actions, net, seats, count_gain"
_SITUATION = ("question", "cards", "up", "legal", "bet", "hands", "shoe", "stake")
_MARK = ("cell", "answer", "best", "verdict", "loss")
# The fields of a decision that are stored as they are.
_PLAIN = (
    *("at", "day", "chosen", "hinted", "millis", "standard", "source", "exam_id"),
    *("bankroll_id", "round_id", "step", "played", "paid"),
)
DECISION_COLUMNS = ", ".join(["rules_id", "count", *_SITUATION, *_MARK, *_PLAIN])
EXERCISE_COLUMNS = ", ".join(Exercise._fields).replace("skill", "knack")  # its stored name


def round_row(played: PlayedRound) -> dict[str, Any]:
    return {
        "id": played.id,
        "at": played.at,
        "bankroll_id": played.bankroll_id,
        "bets": _numbers(played.bets),
        "cards": cards_text(played.cards),
        "actions": " ".join(played.actions),
        "wagered": played.wagered,
        "net": played.net,
        "seats": _numbers(played.seating) if played.seating.others else None,
        "count_gain": played.count_gain or None,
    }


def round_from(row: Sequence[Any], rules: Callable[[int], Rules]) -> PlayedRound:
    number, at, rules_id, bankroll_id, bets, cards, actions, net, seats, gain = row
    script = tuple(map(int, bets.split())), tuple(parse_cards(cards)), tuple(parse_actions(actions))
    seating = seating_from(map(int, seats.split())) if seats else ALONE
    played = PlayedRound(number, at, rules(rules_id), bankroll_id, *script, net, seating=seating)
    return played._replace(count_gain=gain or 0)


def decision_row(decision: Decision) -> dict[str, Any]:
    now, mark = decision.situation, decision.mark
    shoe = None if now.shoe == now.alone else _numbers(now.shoe.discards + now.shoe.on_table)
    stake = None if now.stake == ONE_BET else _numbers(now.stake)
    faced = cards_text(now.cards), str(now.up), " ".join(now.legal), now.bet, now.hands, shoe, stake
    return {
        **dict(zip(_SITUATION, (now.question, *faced), strict=True)),
        **(dict(zip(_MARK, (mark.cell.key, *mark[1:]), strict=True)) if mark else {}),
        **{name: getattr(decision, name) for name in _PLAIN},
        "count": decision.count and stored_call(decision.count),
    }


def decision_from(row: Sequence[Any], rules: Callable[[int], Rules]) -> Decision:
    rules_id, count, question, cards, up, legal, bet, hands, shoe, stake, *rest = row
    cell, answer, best, verdict, loss, *plain = rest
    seen = tuple(map(int, shoe.split())) if shoe else None
    now = Situation(
        *(Question(question), tuple(parse_cards(cards)), parse_card(up)),
        *(tuple(parse_actions(legal)), bet, hands),
        ShoeAsSeen(seen[: len(VALUES)], seen[len(VALUES) :]) if seen else ShoeAsSeen(),
        Stake(*map(int, stake.split())) if stake else ONE_BET,
    )
    fields = dict(zip(_PLAIN, plain, strict=True))
    fields.update(
        chosen=Action(fields["chosen"]),
        hinted=bool(fields["hinted"]),
        standard=StandardName(fields["standard"]),
        source=Source(fields["source"]),
        played=fields["played"] and Action(fields["played"]),
        mark=verdict
        and StoredGrade(Cell.from_key(cell), answer, Action(best), Verdict(verdict), loss),
        count=call_from(count, rules(rules_id)) if count else None,
    )
    return Decision(rules=rules(rules_id), situation=now, **fields)


def exercise_from(row: Sequence[Any]) -> Exercise:
    stored = Exercise(*row)
    return stored._replace(
        day=date.fromordinal(stored.day).toordinal(),
        source=Source(stored.source),
        correct=bool(stored.correct),
        hinted=bool(stored.hinted),
    )


def _numbers(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))
