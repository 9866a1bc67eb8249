"""Price a side bet exactly, from a fresh shoe, by going through every deal."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations_with_replacement, product
from typing import NamedTuple, TypeAlias

from ..engine.cards import ACE, SUITS, TEN, Card
from ..engine.rules import Rules
from ..engine.side_bets.bets import SIDE_BETS, Hits, Odds, SideBet, profit
from .jobs import Job

Chances: TypeAlias = Mapping[Hits, float]
_Deal: TypeAlias = tuple[Card, Card, Card, bool]  # as `SideBet.hits` takes it
# Which of three cards share a suit, and how many of the 64 ways to suit them are like that.
_SUIT_PATTERNS = {(0, 0, 0): 4, (0, 0, 1): 12, (0, 1, 0): 12, (0, 1, 1): 12, (0, 1, 2): 24}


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
    found: dict[Hits, float] = defaultdict(float, {(n,): 0.0 for n in range(len(bet.outcomes))})
    for deal, chance in _with_upcards(rules) if bet.sees_upcard else _with_blackjacks(rules):
        found[bet.hits(*deal)] += chance
    return {hits: found[hits] for hits in sorted(found, key=lambda h: (len(h), h)) if hits}


def _with_upcards(rules: Rules) -> Iterator[tuple[_Deal, float]]:
    """Yield every two cards and upcard, where one choice of suits stands for all like it."""
    ranks = dict.fromkeys(card.rank for card in rules.deck)
    cards = [[Card(rank, suit) for suit in SUITS] for rank in ranks]
    size, taken = sum(rules.shoe_counts), not rules.infinite
    copies, deals = size // len(rules.deck), size * (size - taken) * (size - 2 * taken)
    for firsts, seconds in combinations_with_replacement(cards, 2):
        orders = 1 if firsts is seconds else 2
        for ups, ((first, second, third), alike) in product(cards, _SUIT_PATTERNS.items()):
            one, two, up = firsts[first], seconds[second], ups[third]
            ways = (
                copies * (copies - taken * (one == two)) * (copies - taken * (one, two).count(up))
            )
            if ways > 0:
                yield (one, two, up, False), orders * alike * ways / deals


def _with_blackjacks(rules: Rules) -> Iterator[tuple[_Deal, float]]:
    """Yield every two cards, with and without a dealer's blackjack. The upcard is a stand-in."""
    counts, deck = rules.shoe_counts, rules.deck
    size, taken = sum(counts), not rules.infinite
    copies, hands = size // len(deck), size * (size - taken)
    for one, two in combinations_with_replacement(deck, 2):
        if ways := copies * (copies - taken if one == two else 2 * copies):
            aces, tens = (
                counts[v - 1] - taken * (one.value, two.value).count(v) for v in (ACE, TEN)
            )
            blackjack = 2 * aces * tens / ((size - 2 * taken) * (size - 3 * taken))
            yield (one, two, one, True), blackjack * ways / hands
            yield (one, two, one, False), (1 - blackjack) * ways / hands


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
