"""The rule to quote with a verdict: a clause of the chart, unless the standard departs from it."""

from collections.abc import Collection, Iterator

from ...engine.cards import ACE, TEN, UPCARDS
from ...engine.hand import Action, Question, Shape, first_plays
from ...engine.insurance import is_even_money
from ...strategy.clauses import (
    EXTRAS,
    Clause,
    against_dealer,
    clause_for,
    in_words,
    qualified,
    upcards_for,
)
from ...strategy.rows import Kind
from ..grading.grades import Advice
from ..grading.standards import StandardName


def rule_for(advice: Advice, rival: Action | None) -> str:
    if advice.situation.question is Question.INSURANCE:
        return _for_insurance(advice)
    strip, is_exception = advice.strip, advice.best is not advice.by_chart
    if is_exception and not strip:
        return f"The chart says {_said(advice.by_chart)}, but the cards left make an exception."
    denied = _denied(advice)
    for clause, only in () if is_exception else _clauses(advice, rival, denied):
        if _agrees(advice, clause):
            words = in_words([clause], only=only)
            excused = rival and advice.grade(rival).verdict.correct
            if strip and not (excused or advice.standard.for_counter):
                return words
            return f"By the chart, {words[0].lower()}{words[1:]}"
    return _from_strip(advice, is_exception)


def _for_insurance(advice: Advice) -> str:
    if advice.standard.name is StandardName.CHART:
        # Where a blackjack pays short, true even money is another offer, and a good one.
        alike = is_even_money(advice.rules, Shape.of((ACE, TEN)))
        never = f"never take insurance{' or even money' * alike}."
        pays = advice.values.get(Action.INSURE, -1) > -1e-12
        return f"By the chart, {never}" if pays else never.capitalize()
    return "Insure only when over a third of the unseen cards count ten."


def _denied(advice: Advice) -> set[Action]:
    """Return the plays that this hand could not make against any upcard."""
    now, rules = advice.situation, advice.rules
    allowed = {play for up in UPCARDS for play in first_plays(rules, now.shape, up)}
    if now.question is Question.PLAY:
        allowed -= set(first_plays(rules, now.shape, now.up.value)) - set(now.legal)
    return set(EXTRAS) - allowed


def _clauses(
    advice: Advice, rival: Action | None, denied: Collection[Action]
) -> Iterator[tuple[Clause, bool]]:
    """Yield the clauses to quote, best first, each with whether it is said to rule a play out."""
    chart, cell = advice.standard.solved.chart, advice.cell
    action = rival if rival in EXTRAS and advice.best not in EXTRAS else advice.best
    if rival is Action.SPLIT and advice.best is Action.DOUBLE and rival not in chart.plays(cell):
        action = rival
    if action is None or action is Action.DECLINE:
        action = Action.SURRENDER
    only, rows = action is not advice.best, [cell.row]
    if cell.row.kind is Kind.PAIR and action is not Action.SPLIT:
        total = chart.printed(cell._replace(row=cell.row.as_total)).row
        # `Surrender 8s against an ace` is clearer than the rule for 16, where 8s mostly split.
        splits = Action.SPLIT not in denied and upcards_for(chart, cell.row, Action.SPLIT)
        if total in chart.rows and not (splits and advice.best in EXTRAS):
            rows.insert(0, total)
    for row in rows:
        clause = clause_for(chart, row, action, denied)
        if (cell.up in clause.ups) == only:
            continue
        worded = qualified(chart, clause, only=only)
        hedged = any(each.kind is Kind.PAIR for each in worded.departing)
        # `Never hit` needs no exception for the pairs that are split.
        if action not in EXTRAS and cell.row.kind is not Kind.RESCUE and (hedged or clause.unless):
            yield qualified(chart, clause, only=True), True
        elif not (hedged and cell.row.kind is Kind.PAIR and row != cell.row):
            yield worded, only


def _agrees(advice: Advice, clause: Clause) -> bool:
    """True if the strip under the verdict shows just what the clause says."""
    return all(
        play in (clause.action, *clause.unless) if up in clause.ups else play is not clause.action
        for up, play in (advice.strip or {}).items()
    )


def _from_strip(advice: Advice, is_exception: bool) -> str:
    if not advice.strip:
        return f"For this hand the chart too says {_said(advice.best)}."
    action = Action.SURRENDER if advice.best is Action.DECLINE else advice.best
    ups = tuple(up for up, play in advice.strip.items() if play is action)
    rule = f"{action} {'only ' * (action is not advice.best)}{against_dealer(ups)}"
    rule = rule if ups else f"never {action}"
    if is_exception:
        return f"The chart says {_said(advice.by_chart)}, but with these exact cards, {rule}."
    return f"With these exact cards, {rule}."


def _said(action: Action) -> str:
    return "play on" if action is Action.DECLINE else action.value
