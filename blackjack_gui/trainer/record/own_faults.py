"""Measures a counter's faults from their recent record, each with the doubt that it leaves."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from math import log, sqrt
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from ...counting.faults import Faults, Weakness
from ...counting.index_plays.indices import NO_INDICES
from ...counting.ramp import Ramp
from ...counting.ramp_words import stake_of
from ...counting.typed_numbers import read_count
from ...engine.money import Cents
from ...engine.plurals import counted
from ...strategy.chart import Chart
from ..counting.skills import CountingSkill
from ..grading.index_plays import ruling_at
from .bet_errors import BetErrors
from .decisions import Decision
from .exercises import Exercise
from .table_answers import LEFT, Check, check_in, total_in

# How many answers of each kind it takes before their faults are believed.
NEEDED = {
    Weakness.RUNNING_COUNT: 20,
    Weakness.TRAY: 20,
    Weakness.BETS: 150,
    Weakness.INDEX_PLAYS: 10,
    Weakness.CHART: 150,
}
_WORST_SLIP = 10  # points; a count that is further off was mistyped, or is as good as lost


class CountingRecord(NamedTuple):
    """A counter's recent answers. All but the trays were given at the table."""

    answers: Sequence[Exercise]  # bets and running counts
    trays: Sequence[Exercise]
    decisions: Sequence[Decision]
    hands: int  # that were dealt to the player in the rounds of those decisions


class Evidence(NamedTuple):
    tries: int
    wrong: int
    found: str  # in words
    doubt: float = 0  # the standard error of the fault's size, as a share of it


class OwnFaults(NamedTuple):
    faults: Faults  # with none for a weakness that has too few answers
    evidence: Mapping[Weakness, Evidence]
    bets: BetErrors

    def lacks(self, weakness: Weakness) -> int:
        """Return how many more answers it takes to measure this weakness."""
        return max(0, NEEDED[weakness] - self.evidence[weakness].tries)


class _Measured(NamedTuple):
    rates: Mapping[str, Any]  # fields of `Faults`
    evidence: Evidence


def own_faults(record: CountingRecord, ramp: Ramp, unit: Cents, chart: Chart) -> OwnFaults:
    """Answers given with help are left out. So are the bets and index plays that came after the
    count may have slipped, since the slip is the cause of those."""
    counts = [made for made in record.answers if made.skill == CountingSkill.RUNNING_COUNT]
    checks = [(made, check) for made in counts if (check := check_in(made))]
    doubtful = _doubtful_rounds(check for _, check in checks)
    bets = (made for made in record.answers if made.skill == CountingSkill.BETS)
    wrong_bets, errors = _bets(
        [m for m in bets if not (m.hinted or m.round_id in doubtful)], ramp, unit
    )
    own = [made for made in record.decisions if made.mark and not made.hinted]
    departures = [made for made in own if _departs(made, chart)]
    others = [
        m
        for m in own
        if not _departs(m, chart) and not (m.round_id in doubtful and _is_count_error(m))
    ]
    hands = record.hands * len(own) / (len(record.decisions) or 1)
    measured = {
        Weakness.RUNNING_COUNT: _slips(
            [c for made, c in checks if c.cards and not made.hinted], len(chart.rules.deck)
        ),
        Weakness.TRAY: _trays([made for made in record.trays if not made.hinted]),
        Weakness.BETS: wrong_bets,
        Weakness.INDEX_PLAYS: _missed(
            [made for made in departures if made.round_id not in doubtful]
        ),
        Weakness.CHART: _losses(others, hands),
    }
    enough = (each for name, each in measured.items() if each.evidence.tries >= NEEDED[name])
    faults = Faults(**{name: rate for each in enough for name, rate in each.rates.items()})
    return OwnFaults(faults, {name: each.evidence for name, each in measured.items()}, errors)


def _doubtful_rounds(checks: Iterable[Check]) -> set[int]:
    """Return the rounds that led up to a wrong count, but for the one just after a check."""
    rounds, before = set[int](), None
    for check in checks:
        if not check.is_right and before is not None:
            rounds |= {*range(before + 1, check.round_id)}
        before = check.round_id
    return rounds


def _slips(checks: Sequence[Check], deck: int) -> _Measured:
    """Slips come as a Poisson process, so the share of right counts gives their rate. Their size
    is then set to give the errors' mean square, which is what decides their cost."""
    errors = [
        min(
            _WORST_SLIP,
            max(1, abs(each.running)) if each.given is None else abs(each.given - each.running),
        )
        for each in checks
    ]
    wrong, squares = [error for error in errors if error], [error**2 for error in errors]
    found = f"Right at {len(checks) - len(wrong):,} of {counted(len(checks), 'check')}"
    if not wrong:
        return _Measured({}, Evidence(len(checks), 0, found))
    decks = sum(each.cards or 0 for each in checks) / deck
    right = max(len(checks) - len(wrong), 0.5) / len(checks)
    slips = min(-log(right) * len(checks), sum(squares))
    size = (1 + sqrt(1 + 8 * sum(squares) / slips)) / 4  # a geometric mean m has a square 2m² − m
    found += f". When wrong, about {round(fmean(wrong), 1):g} out"
    evidence = Evidence(len(checks), len(wrong), found, _doubt(squares))
    return _Measured({"slips_per_deck": slips / decks, "slip_size": size}, evidence)


def _trays(answers: Sequence[Exercise]) -> _Measured:
    errors = []
    for made in answers:
        with suppress(ValueError):  # a garbled one
            errors.append(read_count(made.given) - read_count(made.answer))
    wrong = [abs(error) for error in errors if error]
    found = f"Right at {len(errors) - len(wrong):,} of {counted(len(errors), 'tray')}"
    if not wrong:
        return _Measured({}, Evidence(len(errors), 0, found))
    found += f". When wrong, about {round(fmean(wrong), 1):g} of a deck out"
    evidence = Evidence(len(errors), len(wrong), found, _doubt([error**2 for error in errors]))
    return _Measured({"tray_bias": fmean(errors), "tray_deviation": pstdev(errors)}, evidence)


def _bets(answers: Sequence[Exercise], ramp: Ramp, unit: Cents) -> tuple[_Measured, BetErrors]:
    """Only the bets at the steps of today's ramp are of use."""
    totals = {spots * stake_of(bet, unit): spots * bet for _, spots, bet in ramp.rows}
    usable = [made for made in answers if made.answer != LEFT and total_in(made.answer) in totals]
    bets = Counter[tuple[float, float]]()
    for made in usable:
        right = totals[total_in(made.answer)]
        bets[right, right if made.correct else total_in(made.given) / unit] += 1
    errors, wrong = BetErrors(sorted({*totals.values()}), bets), sum(not m.correct for m in usable)
    found = f"{len(usable) - wrong:,} of {counted(len(usable), 'bet')} right"
    return _Measured({"wrong_bets": errors.wrong_bets}, Evidence(len(usable), wrong, found)), errors


def _departs(made: Decision, chart: Chart) -> bool:
    """True if an index called for a play that is not the chart's."""
    if not (made.mark and made.count and made.count.play):
        return False
    return ruling_at(0, NO_INDICES, chart, made.situation).action is not made.mark.best


def _is_count_error(made: Decision) -> bool:
    return made.count is not None and made.count.is_count_error(made.chosen)


def _missed(departures: Sequence[Decision]) -> _Measured:
    misses = [float(not made.mark.verdict.correct) for made in departures if made.mark]
    wrong = int(sum(misses))
    found = f"Made {len(misses) - wrong:,} of the {len(misses):,} that depart from the chart"
    evidence = Evidence(len(misses), wrong, found, _doubt(misses))
    return _Measured({"missed_index_share": wrong / (len(misses) or 1)}, evidence)


def _losses(decisions: Sequence[Decision], hands: float) -> _Measured:
    losses = [made.mark.loss for made in decisions if made.mark]
    wrong = sum(not made.mark.verdict.correct for made in decisions if made.mark)
    found = f"{len(losses) - wrong:,} of {counted(len(losses), 'other play')} right"
    cost = min(100, 100 * sum(losses) / (hands or 1))
    return _Measured(
        {"chart_cost_percent": cost}, Evidence(len(losses), wrong, found, _doubt(losses))
    )


def _doubt(amounts: Sequence[float]) -> float:
    """Return the standard error of their mean, as a share of it."""
    return pstdev(amounts) / sqrt(len(amounts)) / fmean(amounts) if any(amounts) else 0
