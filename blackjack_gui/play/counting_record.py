"""Reads a counter's recent record from the history."""

from ..counting.count import Count
from ..engine.rules import Rules
from ..storage.history.history import History
from ..storage.settings.values import Settings
from ..trainer.counting.skills import CountingSkill
from ..trainer.drills.deck_drills import is_of_shoe
from ..trainer.record.exercises import Exercise
from ..trainer.record.own_faults import CountingRecord

RECENT_ROUNDS, _RECENT_TRAYS = 1000, 60


def counting_record(history: History, settings: Settings, rules: Rules) -> CountingRecord:
    """Return the last rounds in which bets were graded, back to any under another system."""
    count = settings.count_setup.count_at(rules)
    bet = history.last_table_exercise(CountingSkill.BETS, history.last_round_id())
    last = (bet.round_id if bet else None) or 0
    first = last + 1 - RECENT_ROUNDS
    counted = [
        (made, made.count.reading.method)
        for made in history.table_decisions(first, last)
        if made.count
    ]
    others = [made.round_id or 0 for made, method in counted if method.system != count.system]
    first = max([first, *(number + 1 for number in others)])
    answers = history.table_exercises(
        (CountingSkill.BETS, CountingSkill.RUNNING_COUNT), first, last + 1
    )
    graded = {made.round_id for made in answers if made.skill == CountingSkill.BETS}
    played = [
        each
        for each in history.rounds(first, last)
        if each.id in graded and each.rules == count.rules
    ]
    rounds = {each.id for each in played}
    return CountingRecord(
        answers,
        _trays(history, count) if count.is_true and settings.show_decks_left else None,
        [made for made, _ in counted if made.round_id in rounds],
        sum(bool(stake) for each in played for stake in each.seating.own_share(each.bets)),
    )


def _trays(history: History, count: Count) -> list[Exercise]:
    trays = history.latest_exercises(CountingSkill.TRAY, _RECENT_TRAYS)
    return [made for made in trays if is_of_shoe(made.topic, count.rules)]
