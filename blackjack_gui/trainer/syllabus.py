"""What there is to learn at one table: each cell, how often it comes up, and what a miss costs."""

from collections import defaultdict
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from ..engine.cards import ACE, DECK, UPCARDS, VALUES, Card
from ..engine.hand import ANSWERS, Action, Question, Shape, first_plays
from ..engine.money import dollars
from ..engine.settlement import Outcome
from ..engine.situation import Situation
from ..strategy.hands import all_hands
from ..strategy.rows import INSURANCE, Cell, Kind, Row
from ..strategy.solution import SolvedGame
from .grading import advise, answer_of
from .standards import PrintedChart, Standard
from .tallies import Miss

DRILL_BET = dollars(10)
_LONG_HANDS = {True: 0.4, False: 0.2}  # how often, by whether the cell has a fallback to learn


class Topic(NamedTuple):
    answer: str
    frequency: float  # times a round
    gap: float  # what the next best play loses, in bets


class Syllabus:
    def __init__(self, solved: SolvedGame) -> None:
        self.solved, self._chart, self._counts = solved, solved.chart, solved.rules.shoe_counts
        often = self._frequencies()
        self.topics = {
            cell: Topic(answer_of(solved, cell), often[cell], self._gap(cell))
            for cell in self._chart.cells
            if self._chart.chance(cell) and len(self._chart.ranking(cell)) > 1
        }
        offered = advise(PrintedChart(solved), self._insurance(Random(0))).values[Action.INSURE]
        self.topics[INSURANCE] = Topic(answer_of(solved, INSURANCE), self._shares[ACE], -offered)

    def deal(self, cell: Cell, chance: Random) -> Situation:
        """A hand of this cell, of two cards or more. An early surrender is one of its plays."""
        if cell == INSURANCE:
            return self._insurance(chance)
        hands = self._dealable(cell)
        shortest = min(map(len, hands))
        longer = [hand for hand in hands if len(hand) > shortest]
        if not (longer and chance.random() < _LONG_HANDS[len(self.topics[cell].answer) > 1]):
            longer = [hand for hand in hands if len(hand) == shortest]
        (values,) = chance.choices(longer, [0.2 ** len(hand) for hand in longer])
        return self._situation(values, cell.up, chance)

    def retest(self, cell: Cell, miss: Miss, standard: Standard, chance: Random) -> Situation:
        """A hand of this cell that has the same right answer, and where the same error is one."""
        hands = [] if cell == INSURANCE else self._dealable(cell)
        # Short hands first, as they are the ones that come up.
        for values in sorted(hands, key=lambda hand: len(hand) + 1.3 * chance.random()):
            now = self._situation(values, cell.up, chance)
            advice = advise(standard, now)
            if advice.best is not miss.best or miss.chosen not in now.legal:
                continue
            if miss.chosen is miss.best or advice.grade(miss.chosen).loss:
                return now
        return self.deal(cell, chance)

    def _dealable(self, cell: Cell) -> list[tuple[int, ...]]:
        hands = self._hands[cell.row]
        longest = min(map(len, hands)) + 2
        return [hand for hand in hands if len(hand) <= longest and self._possible(hand, cell.up)]

    def _situation(self, values: tuple[int, ...], upcard: int, chance: Random) -> Situation:
        # Small cards first and aces last, or the hand would have stood on the way.
        ordered = (
            sorted(values, key=lambda v: v == ACE) if len(values) > 2 else chance.sample(values, 2)
        )
        up, *cards = _cards([upcard, *ordered], chance)
        legal = first_plays(self.solved.rules, Shape.of(values), upcard)
        return Situation(Question.PLAY, tuple(cards), up, legal, DRILL_BET)

    def _insurance(self, chance: Random) -> Situation:
        up, *cards = _cards(
            [ACE, *chance.choices(VALUES, list(self._shares.values()), k=2)], chance
        )
        return Situation(
            Question.INSURANCE, tuple(cards), up, ANSWERS[Question.INSURANCE], DRILL_BET
        )

    def _possible(self, hand: tuple[int, ...], up: int) -> bool:
        cards = (*hand, up)
        return self.solved.rules.infinite or all(
            cards.count(v) <= self._counts[v - 1] for v in cards
        )

    def _gap(self, cell: Cell) -> float:
        plays = self._chart.values_of(cell).after_check(self.solved.rules, cell.up).plays
        first, second, *_ = self._chart.ranking(cell)
        return plays[first] - plays[second]

    @cached_property
    def _shares(self) -> dict[int, float]:
        counts = self._counts
        return {value: count / sum(counts) for value, count in zip(VALUES, counts, strict=True)}

    @cached_property
    def _hands(self) -> dict[Row, list[tuple[int, ...]]]:
        """The hands that have a decision to make, by printed row."""
        hands, rules, rows = all_hands(), self.solved.rules, defaultdict(list)
        cells = [self._chart.printed(self._chart.cell_of(shape, ACE)) for shape in hands.shapes]
        for values, shape in zip(hands.values, hands.shape_of.tolist(), strict=True):
            if len(values) < (rules.charlie or 6):
                rows[cells[shape].row].append(values)
        return rows

    def _frequencies(self) -> dict[Cell, float]:
        """Follows the chart from the deal through its hits. Split hands are left out."""
        chart, rules = self._chart, self.solved.rules
        often: dict[Cell, float] = defaultdict(float)
        for up in UPCARDS:
            dealer = chart.values_of(Cell(Row(Kind.HARD, 12), up)).dealer
            played = self._shares[up] * (1 - rules.dealer_peeks * dealer[Outcome.BLACKJACK])
            drawing = {Shape.of([value]): played * share for value, share in self._shares.items()}
            while drawing:
                drawn: dict[Shape, float] = defaultdict(float)
                for hand, reach in drawing.items():
                    for value, share in self._shares.items():
                        drawn[hand.plus(value)] += reach * share
                drawing = {}
                for hand, reach in drawn.items():
                    if not hand.bust and reach > 1e-7:
                        often[chart.printed(chart.cell_of(hand, up))] += reach
                        if chart.play(hand, up, first_plays(rules, hand, up)) is Action.HIT:
                            drawing[hand] = reach
        return often


@lru_cache(maxsize=4)
def syllabus_of(solved: SolvedGame) -> Syllabus:
    return Syllabus(solved)


def _cards(values: list[int], chance: Random) -> list[Card]:
    """Cards of these values, all different where one deck has enough."""
    cards: list[Card] = []
    for value in values:
        fitting = [card for card in DECK if card.value == value]
        cards.append(chance.choice([card for card in fitting if card not in cards] or fitting))
    return cards
