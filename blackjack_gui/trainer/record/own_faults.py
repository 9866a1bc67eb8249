"""Measures a counter's faults from their recent record, each with its margin."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from math import log, sqrt
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from ...counting.faults import Faults, Weakness
from ...counting.index_plays.indices import NO_INDICES
from ...counting.typed_numbers import read_count
from ...engine.plurals import counted
from ...engine.venue import Venue
from ...strategy.chart import Chart
from ...strategy.estimates import Z_95
from ..counting.setup import CountSetup
from ..counting.skills import CountingSkill, step_in, step_name
from ..grading.index_plays import ruling_at
from .bet_errors import BetErrors
from .decisions import Decision
from .error_margins import margin_of_mean, share_at_margin
from .exercises import Exercise
from .table_answers import LEFT, Check, check_in, total_in


class _Need(NamedTuple):
    """It takes so many answers to believe a fault."""

    least: int
    answer: str  # what one is called
    where: str  # that they are given


_NEEDED = {
    Weakness.RUNNING_COUNT: _Need(30, "check", "with the count hidden"),
    Weakness.TRAY: _Need(20, "answer", "in its drill"),
    Weakness.BETS: _Need(40, "raised bet", "at the table"),
    Weakness.LEAVING: _Need(5, "bad shoe", "at the table"),
    Weakness.INDEX_PLAYS: _Need(10, "departure", "at the table"),
    Weakness.CHART: _Need(150, "play", "at the table"),
}
_WORST_SLIP, _WORST_TRAY = 10, 2  # in points and decks; an answer further off was mistyped
# A margin allows for an error that is not yet on record, of at least this size.
_UNSEEN_TRAY, _UNSEEN_LOSS = 0.5, 0.1  # in decks and bets
_STAYED = 3  # rounds in a row of not leaving, which count as staying even if the player then left


class CountingRecord(NamedTuple):
    """A counter's recent answers. All but the trays were given at the table."""

    answers: Sequence[Exercise]  # bets and running counts
    trays: Sequence[Exercise] | None  # None if the table's own answers hold the tray's errors
    decisions: Sequence[Decision]
    hands: int  # that were dealt to the player in the rounds of those decisions


class Evidence(NamedTuple):
    tries: int
    wrong: int
    found: str  # in words
    lacking: int = 0  # how many more answers it takes to measure the fault
    left_out: int = 0  # answers given with help, on a count that had slipped, or to another ramp

    @property
    def words(self) -> str:
        none = "None to go on" if self.left_out else "No answers yet for these rules"
        found = self.found if self.tries else none
        return found + f"; {self.left_out:,} left out" * bool(self.left_out)


class OwnFaults(NamedTuple):
    faults: Faults  # with none for a weakness that has too few answers
    at_margin: Faults  # each moved by its margin, but for the bets, which give their own
    evidence: Mapping[Weakness, Evidence]  # for the weaknesses that this counter can have
    bets: BetErrors

    def lack(self, weakness: Weakness) -> str:
        """Say what it would take to measure this weakness."""
        more, (_, answer, where) = self.evidence[weakness].lacking, _NEEDED[weakness]
        return f"It takes {counted(more, f'more {answer}')} {where}"


class _Measured(NamedTuple):
    evidence: Evidence
    rates: Mapping[str, Any] = {}  # fields of `Faults`
    at_margin: Mapping[str, Any] = {}  # those of them that have a margin, moved by it


def own_faults(record: CountingRecord, setup: CountSetup, venue: Venue, chart: Chart) -> OwnFaults:
    """Answers given with help are left out. So are the bets and index plays that came after the
    count may have slipped, since the slip is the cause of those."""
    counts = [made for made in record.answers if made.skill == CountingSkill.RUNNING_COUNT]
    checks = [(made, check) for made in counts if (check := check_in(made))]
    doubtful = _doubtful_rounds(check for _, check in checks)
    unaided = [check for made, check in checks if check.cards and not made.hinted]
    placed = [made for made in record.answers if made.skill == CountingSkill.BETS]
    bets = [made for made in placed if not (made.hinted or made.round_id in doubtful)]
    errors = _bet_errors(bets, setup, venue)
    own = [made for made in record.decisions if made.mark and not made.hinted]
    plays = [
        made for made in own if not (made.round_id in doubtful and _goes_by_count(made, chart))
    ]
    hands = record.hands * len(own) / (len(record.decisions) or 1)
    measured = {Weakness.RUNNING_COUNT: _slips(unaided, len(chart.rules.deck))}
    if record.trays is not None:
        measured[Weakness.TRAY] = _trays([made for made in record.trays if not made.hinted])
    measured[Weakness.BETS] = _wrong_bets(errors)
    if setup.leaving:
        measured[Weakness.LEAVING] = _stays([made for made in bets if made.answer == LEFT])
    if setup.indices != NO_INDICES:
        measured[Weakness.INDEX_PLAYS] = _missed([made for made in plays if _departs(made, chart)])
    measured[Weakness.CHART] = _losses([made for made in plays if not _departs(made, chart)], hands)

    recorded = {
        Weakness.RUNNING_COUNT: len(counts),
        Weakness.BETS: sum(made.answer != LEFT for made in placed),
        Weakness.INDEX_PLAYS: sum(_departs(made, chart) for made in record.decisions),
    }
    rates, at_margin, evidence = dict[str, Any](), dict[str, Any](), {}
    for name, each in measured.items():
        raises = name is Weakness.BETS and setup.ramp_at(venue).changes
        lacking = max(0, _NEEDED[name].least - (errors.raises if raises else each.evidence.tries))
        evidence[name] = each.evidence._replace(
            lacking=lacking, left_out=max(0, recorded.get(name, 0) - each.evidence.tries)
        )
        if not lacking:
            rates |= each.rates
            at_margin |= each.at_margin
    return OwnFaults(Faults(**rates), Faults(**rates | at_margin), evidence, errors)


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
    found += f". When wrong, about {round(fmean(wrong), 1):g} out" if wrong else ""
    evidence = Evidence(len(checks), len(wrong), found)
    if not checks:
        return _Measured(evidence)
    decks = sum(each.cards or 0 for each in checks) / deck
    right = max(len(checks) - len(wrong), 0.5) / len(checks)
    slips = min(-log(right) * len(checks), sum(squares))
    square = sum(squares) / slips if wrong else 1
    size = (1 + sqrt(1 + 8 * square)) / 4  # a geometric mean m has a square 2m² − m
    more = len(checks) * margin_of_mean(squares, (max(1, *errors) + 1) ** 2) / square
    rates = {"slips_per_deck": slips / decks, "slip_size": size}
    return _Measured(evidence, rates, {"slips_per_deck": (slips + more) / decks})


def _trays(answers: Sequence[Exercise]) -> _Measured:
    """The margin is that of the bias, which moves the win far more than the scatter does."""
    errors = []
    for made in answers:
        with suppress(ValueError):  # a garbled one
            error = read_count(made.given) - read_count(made.answer)
            errors.append(max(-_WORST_TRAY, min(_WORST_TRAY, error)))
    wrong = [abs(error) for error in errors if error]
    found = f"Right at {len(errors) - len(wrong):,} of {counted(len(errors), 'tray')}"
    if wrong:
        off = round(fmean(wrong), 1)
        decks = "decks" if off > 1 else "of a deck" if off < 1 else "deck"
        found += f". When wrong, about {off:g} {decks} out"
    evidence = Evidence(len(errors), len(wrong), found)
    if not errors:
        return _Measured(evidence)
    bias, deviation = fmean(errors), pstdev(errors)
    margin = Z_95 * sqrt(len(errors) * deviation**2 + _UNSEEN_TRAY**2) / len(errors)
    rates = {"tray_bias": bias, "tray_deviation": deviation}
    return _Measured(evidence, rates, {"tray_bias": bias + margin})


def _bet_errors(answers: Sequence[Exercise], setup: CountSetup, venue: Venue) -> BetErrors:
    """Only the bets at the steps of today's ramp are of use. Each is taken in proportion to the bet
    that was right, which may have been spread over more spots."""
    ramp, bets = setup.ramp_at(venue), Counter[tuple[float, float]]()
    totals = {step_name(setup.ramp, at): ramp.total(at) for at, _ in setup.ramp.steps}
    for made in answers:
        right, wanted = totals.get(step_in(made.topic)), total_in(made.answer)
        if right is not None and made.answer != LEFT:
            unit = wanted / right if right and wanted else setup.unit
            bets[right, right if made.correct else total_in(made.given) / unit] += 1
    return BetErrors(sorted({*totals.values()}), bets)


def _wrong_bets(errors: BetErrors) -> _Measured:
    tries = errors.bets.total()
    wrong = sum(times for (right, made), times in errors.bets.items() if made != right)
    found = f"{tries - wrong:,} of {counted(tries, 'bet')} right"
    return _Measured(Evidence(tries, wrong, found), {"wrong_bets": errors.wrong_bets})


def _stays(answers: Sequence[Exercise]) -> _Measured:
    """Rounds in a row that should have been left are one chance to leave."""
    runs: list[list[Exercise]] = []
    for made in answers:
        last = runs[-1][-1] if runs else None
        if not (last and last.given != LEFT and (last.round_id or 0) + 1 == made.round_id):
            runs.append([])
        runs[-1].append(made)
    wrong = sum(run[-1].given != LEFT or len(run) > _STAYED for run in runs)
    found = f"Left {len(runs) - wrong:,} of {counted(len(runs), 'bad shoe')}"
    return _share("missed_leaving_share", Evidence(len(runs), wrong, found))


def _departs(made: Decision, chart: Chart) -> bool:
    """True if an index called for a play that is not the chart's."""
    if not (made.mark and made.count and made.count.play):
        return False
    return ruling_at(0, NO_INDICES, chart, made.situation).action is not made.mark.best


def _goes_by_count(made: Decision, chart: Chart) -> bool:
    """True for a play whose error, if it was one, a wrong count would explain."""
    wrong = made.mark is not None and not made.mark.verdict.correct
    return _departs(made, chart) or bool(
        wrong and made.count and made.count.is_count_error(made.chosen)
    )


def _missed(departures: Sequence[Decision]) -> _Measured:
    tries = len(departures)
    wrong = sum(not made.mark.verdict.correct for made in departures if made.mark)
    found = f"Made {tries - wrong:,} of the {tries:,} that depart from the chart"
    return _share("missed_index_share", Evidence(tries, wrong, found))


def _share(name: str, evidence: Evidence) -> _Measured:
    if not (tries := evidence.tries):
        return _Measured(evidence)
    wrong = evidence.wrong
    return _Measured(evidence, {name: wrong / tries}, {name: share_at_margin(wrong, tries)})


def _losses(decisions: Sequence[Decision], hands: float) -> _Measured:
    losses = [made.mark.loss for made in decisions if made.mark]
    wrong = sum(not made.mark.verdict.correct for made in decisions if made.mark)
    found = f"{len(losses) - wrong:,} of {counted(len(losses), 'other play')} right"
    evidence = Evidence(len(losses), wrong, found)
    if not losses:
        return _Measured(evidence)
    mean, margin = fmean(losses), margin_of_mean(losses, max(_UNSEEN_LOSS, *losses))
    cost, most = (
        min(100, 100 * loss * len(losses) / (hands or 1)) for loss in (mean, mean + margin)
    )
    return _Measured(evidence, {"chart_cost_percent": cost}, {"chart_cost_percent": most})
