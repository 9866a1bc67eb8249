"""This is the public Python API. Names that are not in `__all__` may change without notice."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .analysis import checks, counts_and_trips, own_chart, questions
from .analysis.every_effect import single_changes
from .analysis.indices import rate_systems
from .analysis.reports import EdgeReport, Effect, HandReport
from .analysis.side_bets import SideBetPrice, chances_of, price
from .counting.price import bets_within
from .counting.ramp import FLAT
from .counting.ratings import SystemsReport
from .counting.systems import read_system
from .counting.trips import Trip, TripResult
from .disk.folders import data_folder
from .engine.errors import InputError
from .engine.rules import Rules
from .engine.side_bets.bets import side_bet as _side_bet_named
from .engine.side_bets.pay_tables import odds_for
from .engine.venue import Venue
from .formats.reading.charts import read_chart
from .formats.reading.rules import read_rules_file
from .queries import comparing
from .queries.explained_hand import explained_hand
from .queries.typed_bets import TypedBets, bets_to_compare, venue_for_bets
from .queries.typed_counter import TypedCounter
from .queries.typed_indices import listed, read_ramp_at
from .queries.typed_plays import read_play
from .solver.solve import Problem, Solver
from .strategy.estimates import Position

__all__ = [
    "InputError",
    "Rules",
    "bets",
    "chart",
    "compare",
    "count",
    "cut_card",
    "edge",
    "effects",
    "hand",
    "indices",
    "load_rules",
    "side_bet",
    "systems",
    "trip",
    "win_rate",
]


@dataclass(frozen=True, kw_only=True)
class DealtHandReport(HandReport):
    """This report adds the reason, and the cards' ranks, which are chosen if given a total."""

    cards: list[str]
    up: str
    reason: str


def load_rules(path: str | Path) -> Rules:
    return read_rules_file(Path(path)).rules


def edge(
    rules: Rules,
    *,
    strategy: str = "basic",
    never: Iterable[str] = (),
    chart: str | Path | None = None,
    exact: bool = False,
    precision: float | None = None,
    rounds: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    players: int = 1,
    plain: bool = False,
    device: str = "cpu",
) -> EdgeReport:
    """Return the house edge: `.exact` for a fresh shoe, and `.simulated` with the cut card."""
    run = checks.Run(precision, rounds, seed, threads, players, plain, checks.read_device(device))
    problem = Problem(rules, checks.read_strategy(strategy), checks.read_never(never))
    simulated, own = None if exact else run, read_chart(Path(chart)) if chart else None
    reports = (
        own_chart.price(problem, own, simulated) if own else questions.edge(problem, simulated)
    )
    return deque(reports, maxlen=1)[0]


def chart(rules: Rules) -> dict[str, Any]:
    """Return the basic-strategy chart, as `chart --json` prints it."""
    return Solver(Problem(rules)).chart.as_dict()


def hand(
    rules: Rules,
    cards: str,
    up: str | None = None,
    *,
    shoe: Sequence[int] | None = None,
    strategy: str = "hand",
    played: str | None = None,
) -> DealtHandReport:
    """Return the value of each legal action, the trainer's reason, and the dealer's chances."""
    counts = None if shoe is None else checks.read_shoe(shoe)
    typed = checks.checked_hand(rules, str(cards), None if up is None else str(up), counts)
    held, upcard = typed.cards, typed.up
    play = None if played is None else read_play(played, rules, held, upcard)
    problem = Problem(rules, checks.read_strategy(strategy), shoe=counts)
    report, reason = explained_hand(problem, typed, play)
    ranks = [card.rank for card in held]
    return DealtHandReport(**vars(report), cards=ranks, up=upcard.rank, reason=str(reason))


def compare(
    *games: Rules,
    bet: int = 25,
    players: int | None = None,
    rounds_per_hour: float | None = None,
    min_bet: int | None = None,
    max_bet: int | None = None,
    bankroll: float | None = None,
    risk: float | None = None,
    spread: int | None = None,
    chip: int | None = None,
    spots: int | None = None,
    sit_out: bool = False,
    system: str | Sequence[float] | None = None,
    indices: str | int | Path | None = None,
    resolution: str | None = None,
    rounding: str | None = None,
    start: float | None = None,
    ace_side_count: float | None = None,
    leave_at: int | str | None = None,
    leave_costs: int | None = None,
) -> dict[str, Any]:
    """Compare two to four games: their edges, their costs, and what differs. With a bankroll,
    each also has a counter's bets."""
    typed = TypedCounter(
        system, indices, resolution, rounding, start, ace_side_count, leave_at, leave_costs
    )
    asked = bets_to_compare(typed, bankroll, risk, spread, chip, spots, sit_out)
    at = venue_for_bets if asked else Venue.with_options
    venues = [at(Venue(game), players, rounds_per_hour, min_bet, max_bet) for game in games]
    return comparing.compare(venues, bet, asked).as_dict()


def side_bet(rules: Rules, name: str, pays: str | Sequence[float] | None = None) -> SideBetPrice:
    """Return a side bet's exact house edge from a fresh shoe, at the usual odds or at `pays`."""
    bet = _side_bet_named(name)
    return price(bet, odds_for(bet, rules, pays), chances_of(bet, rules))


def systems(rules: Rules, system: str | Sequence[float] | None = None) -> SystemsReport:
    """Return the effects of removal, and the correlations of the named systems and your tags."""
    return rate_systems(rules, [] if system is None else [read_system(system)])


def indices(
    rules: Rules,
    system: str | Sequence[float] = "hi-lo",
    *,
    indices: str | int | Path = "all",
    ramp: str | None = None,
    bet: float | None = None,
    resolution: str | None = None,
    rounding: str | None = None,
    start: float | None = None,
    ace_side_count: float | None = None,
    leave_at: int | str | None = None,
    leave_costs: int | None = None,
    players: int | None = None,
    rounds_per_hour: float | None = None,
) -> list[dict[str, Any]]:
    """Return the counts at which to depart from the chart, as `indices --json` lists them."""
    venue = Venue(rules).with_options(players, rounds_per_hour)
    typed = TypedCounter(
        system, indices, resolution, rounding, start, ace_side_count, leave_at, leave_costs
    )
    bets, counter = read_ramp_at(venue, ramp, bet), typed.at(rules, venue.players)
    return listed(counter.indices, bets.additions(counter) if bets else None)


def count(
    rules: Rules,
    *,
    system: str | Sequence[float] | None = None,
    indices: str | int | Path | None = None,
    ramp: str | None = None,
    spread: int | None = None,
    resolution: str | None = None,
    rounding: str | None = None,
    start: float | None = None,
    ace_side_count: float | None = None,
    leave_at: int | str | None = None,
    leave_costs: int | None = None,
    precision: float | None = None,
    rounds: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    players: int = 1,
    min_bet: int | None = None,
    max_bet: int | None = None,
    device: str = "cpu",
) -> counts_and_trips.CountReport:
    """Simulate what a counter wins with a ramp, or with the best one for a spread."""
    limits = Venue(rules).with_options(min_bet=min_bet, max_bet=max_bet).limits
    bets = bets_within(limits, ramp, spread)
    run = checks.Run(precision, rounds, seed, threads, players, device=checks.read_device(device))
    typed = TypedCounter(
        system, indices, resolution, rounding, start, ace_side_count, leave_at, leave_costs
    )
    return deque(counts_and_trips.count(rules, typed.at(rules, players), bets, run), maxlen=1)[0]


def bets(
    rules: Rules,
    *,
    bankroll: float,
    risk: float | None = None,
    spread: int | None = None,
    chip: int | None = None,
    spots: int | None = None,
    sit_out: bool = False,
    system: str | Sequence[float] | None = None,
    indices: str | int | Path | None = None,
    resolution: str | None = None,
    rounding: str | None = None,
    start: float | None = None,
    ace_side_count: float | None = None,
    leave_at: int | str | None = None,
    leave_costs: int | None = None,
    precision: float | None = None,
    rounds: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    players: int | None = None,
    rounds_per_hour: float | None = None,
    min_bet: int | None = None,
    max_bet: int | None = None,
    device: str = "cpu",
) -> dict[str, Any]:
    """Return the ramp that wins most for a bankroll and a risk, and its results in dollars."""
    venue = venue_for_bets(Venue(rules), players, rounds_per_hour, min_bet, max_bet)
    typed = TypedCounter(
        system, indices, resolution, rounding, start, ace_side_count, leave_at, leave_costs
    )
    request = TypedBets(typed, bankroll, risk, spread, chip, spots, sit_out).at(venue)
    run = checks.Run(precision, rounds, seed, threads, device=checks.read_device(device))
    return request.answer(run).as_dict()


def trip(
    rules: Rules,
    *,
    bankroll: float,
    bet: float,
    rounds: int | None = None,
    hours: float | None = None,
    system: str | Sequence[float] | None = None,
    indices: str | int | Path | None = None,
    ramp: str | None = None,
    spread: int | None = None,
    resolution: str | None = None,
    rounding: str | None = None,
    start: float | None = None,
    ace_side_count: float | None = None,
    leave_at: int | str | None = None,
    leave_costs: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    players: int | None = None,
    rounds_per_hour: float | None = None,
    min_bet: int | None = None,
    max_bet: int | None = None,
    device: str = "cpu",
) -> TripResult:
    """Simulate how a trip turns out. Bets are flat unless any of a counter's options is given."""
    venue = Venue(rules).with_options(players, rounds_per_hour, min_bet, max_bet)
    typed = TypedCounter(
        system, indices, resolution, rounding, start, ace_side_count, leave_at, leave_costs
    )
    counts, players = typed.is_given or ramp is not None or spread is not None, venue.players
    bets = bets_within(venue.limits, ramp, spread, bet) if counts else FLAT
    run = checks.Run(precision, None, seed, threads, players, device=checks.read_device(device))
    asked = Trip.at(venue, bankroll, bet, bets, rounds=rounds, hours=hours)
    counter = typed.at(rules, players) if counts else None
    return deque(counts_and_trips.trip(rules, asked, run, counter, bets), maxlen=1)[0]


def win_rate(folder: str | Path | None = None) -> dict[str, Any]:
    """Return a counter's own win rate, from the record in this data folder or else the usual."""
    from .queries.own_win_rate import own_win_rate
    from .trainer.record.own_win_rate import as_dict

    return as_dict(*own_win_rate(Path(folder) if folder else data_folder()))


def effects(rules: Rules) -> list[Effect]:
    """Return what each single change of a rule does to the fresh-shoe edge."""
    return list(questions.effects(rules, single_changes(rules)))


def cut_card(
    rules: Rules,
    *,
    precision: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    players: int = 1,
    device: str = "cpu",
) -> list[Position]:
    """Simulate the house edge at every position of the cut card."""
    run = checks.Run(precision, None, seed, threads, players, device=checks.read_device(device))
    curves = questions.cut_card_curve(rules, run)
    return list(deque(curves, maxlen=1)[0].positions)
