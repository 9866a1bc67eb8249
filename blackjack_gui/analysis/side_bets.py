"""Price a side bet exactly, from a fresh shoe, by going through every deal."""

from collections import defaultdict
from collections.abc import Generator, Mapping
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

from ..engine.cards import ACE, TEN, Card
from ..engine.rules import Rules
from ..engine.side_bets.bets import SIDE_BETS, Hits, Odds, SideBet, profit
from .jobs import Job

Chances: TypeAlias = Mapping[Hits, float]


class PaidOutcome(NamedTuple):
    name: str
    pays: float  # to 1
    chance: float


class SideBetPrice(NamedTuple):
    name: str
    edge_percent: float
    outcomes: list[PaidOutcome]


def chances_of(bet: SideBet, rules: Rules) -> Chances:
    """Return the chance of each way to win, those that pay a single outcome first."""
    counts, deck = rules.shoe_counts, rules.deck
    size, taken = sum(counts), not rules.infinite
    copies = size // len(deck)

    def completes_blackjack(up: Card, *held: Card) -> float:
        wanted = ACE + TEN - up.value
        out = taken * sum(card.value == wanted for card in held)
        return (counts[wanted - 1] - out) / (size - 3 * taken) if up.value in (ACE, TEN) else 0

    found: dict[Hits, float] = defaultdict(float, {(n,): 0.0 for n in range(len(bet.outcomes))})
    for one, two in combinations_with_replacement(deck, 2):
        ways = copies * (copies - taken if one == two else 2 * copies)
        for up in deck if ways else ():
            chance = ways * (copies - taken * (one, two).count(up))
            blackjack = completes_blackjack(up, one, two)
            found[bet.hits(one, two, up, False)] += chance * (1 - blackjack)
            if blackjack:
                found[bet.hits(one, two, up, True)] += chance * blackjack
    deals = size * (size - taken) * (size - 2 * taken)
    return {hits: found[hits] / deals for hits in sorted(found, key=lambda h: (len(h), h)) if hits}


def price(bet: SideBet, odds: Odds, chances: Chances) -> SideBetPrice:
    outcomes = [PaidOutcome(bet.outcome_name(h), profit(odds, h), p) for h, p in chances.items()]
    returned = sum((1 + pays) * chance for _, pays, chance in outcomes)
    return SideBetPrice(bet.name, 100 * (1 - returned), outcomes)


@dataclass(frozen=True)
class SideBetsJob(Job[dict[str, Chances]]):
    @classmethod
    def for_shoe_of(cls, rules: Rules) -> "SideBetsJob":
        """Return the job for these rules' shoe alone, so that other changes ask nothing anew."""
        return cls(Rules(decks=rules.decks, spanish_deck=rules.spanish_deck))

    def run(self) -> Generator[dict[str, Chances], None, None]:
        found = {}
        for bet in SIDE_BETS:
            found[bet.name] = chances_of(bet, self.rules)
            yield dict(found)
