"""What there is to learn at one table: each cell, how often it comes up, and what a miss costs."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import takewhile
from random import Random
from typing import NamedTuple

from ...engine.cards import ACE, UPCARDS, VALUES
from ...engine.hand import ANSWERS, DRAWING_PLAYS, ONE_BET, Action, Question, Shape
from ...engine.money import dollars
from ...engine.settlement import Outcome
from ...engine.situation import Situation
from ...strategy.rows import INSURANCE, Cell, Kind, Row
from ...strategy.solution import SolvedGame
from ..grading.grades import advise, answer_of
from ..grading.standards import PrintedChart, Standard
from ..record.tallies import Miss
from .drill_hands import DrillHand, cards_of, hands_by_row
from .other_game import OtherGame

DRILL_BET = dollars(10)
_LONG_HAND_CHANCE = {True: 0.4, False: 0.2}  # by whether the cell has a fallback to learn
_MOST_TRIED = 80
_NEGLIGIBLE = 1e-7  # times a round
HandTest = Callable[[Shape, Collection[Action]], bool]  # of a hand and its legal plays


class CellFacts(NamedTuple):
    answer: str
    frequency: float  # times a round
    gap: float  # what the next best play loses, in bets


class Syllabus:
    def __init__(self, solved: SolvedGame) -> None:
        self.solved, self._chart, self._counts = solved, solved.chart, solved.rules.shoe_counts
        self._rulebook, self._hands = self._chart.rulebook, hands_by_row(self._chart)
        self._choices = cache(self._rulebook.choices)
        frequency = self._frequencies()
        self.topics = {
            cell: CellFacts(answer_of(solved, cell), frequency[cell], self._gap(cell))
            for cell in self._chart.cells
            if self._chart.chance(cell)
            and len(self._chart.ranking(cell)) > 1
            and any(self._hands_of(cell))
        }
        insuring = advise(PrintedChart(solved), self._insurance(Random(0))).values[Action.INSURE]
        self.topics[INSURANCE] = CellFacts(
            answer_of(solved, INSURANCE), self._shares[ACE], -insuring
        )

    def deal(self, cell: Cell, chance: Random, unlike: OtherGame | None = None) -> Situation:
        """Deal a hand of this cell, of two cards or more. Early surrender counts as a play."""
        if cell == INSURANCE:
            return self._insurance(chance)
        hands = list(self._differing(cell, unlike)) if unlike else self._dealable(cell)
        return self._deal_one_of(hands, cell, chance)

    def teachable(self, cells: Collection[Cell]) -> list[Cell]:
        """Return the cells of the printed chart that these are played by, where there are any."""
        printed = (cell if cell in self.topics else self._chart.printed(cell) for cell in cells)
        return [cell for cell in dict.fromkeys(printed) if cell in self.topics]

    def has_hand(self, cell: Cell, test: HandTest) -> bool:
        if cell == INSURANCE:
            now = self._insurance(Random(0))
            return test(now.shape, now.legal)
        return cell in self.topics and any(self._hands_passing(cell, test))

    def deal_where(self, cell: Cell, test: HandTest, chance: Random) -> Situation:
        """Deal a hand of this cell that passes the test. Ask `has_hand` first."""
        if cell == INSURANCE:
            return self._insurance(chance)
        return self._deal_one_of(list(self._hands_passing(cell, test)), cell, chance)

    def differences(self, other: OtherGame) -> list[Cell]:
        """Return the cells that have a hand that the other game plays differently."""
        cells = dict.fromkeys(map(self._chart.printed, self._chart.differences(other.chart)))
        return [cell for cell in cells if cell in self.topics and any(self._differing(cell, other))]

    def retest(
        self, cell: Cell, miss: Miss, standard: Standard, chance: Random
    ) -> Situation | None:
        """Deal a hand of this cell with the same right answer, where the same error is one. Return
        None if only the other cards on the table made it an error."""
        for now in self._candidates(cell, miss, chance):
            if miss.chosen in now.legal and miss.best in now.legal:
                advice = advise(standard, now)
                erred = miss.chosen is miss.best or advice.grade(miss.chosen).loss
                if advice.best is miss.best and erred:
                    return now
        return None

    def _hands_passing(self, cell: Cell, test: HandTest) -> Iterator[DrillHand]:
        passes = cache(lambda shape: test(shape, self._choices(shape, cell.up)))
        return (hand for hand in self._dealable(cell) if passes(hand.shape))

    def _deal_one_of(self, hands: list[DrillHand], cell: Cell, chance: Random) -> Situation:
        shortest = min(len(hand.values) for hand in hands)
        longer = [hand for hand in hands if len(hand.values) > shortest]
        if not (longer and chance.random() < _LONG_HAND_CHANCE[len(self.topics[cell].answer) > 1]):
            longer = [hand for hand in hands if len(hand.values) == shortest]
        (hand,) = chance.choices(longer, [0.2 ** len(hand.values) for hand in longer])
        return self._situation(hand, cell.up, chance)

    def _candidates(self, cell: Cell, miss: Miss, chance: Random) -> Iterator[Situation]:
        if cell == INSURANCE:
            yield self._insurance(chance)
            return
        # Short hands first, as they are the ones that come up.
        hands = sorted(self._dealable(cell), key=lambda h: len(h.values) + 1.3 * chance.random())
        yield from (self._situation(hand, cell.up, chance) for hand in hands[:_MOST_TRIED])
        # Then as it was at a table where a split, a limit or a lack of money ruled plays out.
        better = set(takewhile(lambda play: play is not miss.best, self._chart.ranking(cell)))
        withheld = better - {Action.HIT, Action.STAND}
        for hand in hands[: _MOST_TRIED * bool(withheld)]:
            now = self._situation(hand, cell.up, chance)
            yield replace(now, legal=tuple(play for play in now.legal if play not in withheld))

    def _hands_of(self, cell: Cell) -> Iterator[DrillHand]:
        """Yield the hands of this cell that the shoe can deal, and that have a decision to make."""
        upcard = self._rulebook.canonical_upcard(cell.up)
        for hand in self._hands.get(cell.row, ()):
            legal = self._choices(hand.shape, upcard)
            if hand.shape.pair and self._chart.cell_asked(hand.shape, cell.up, legal) != cell:
                continue
            if len(legal) > 1 and self._possible(hand, cell.up):
                yield hand

    def _dealable(self, cell: Cell) -> list[DrillHand]:
        hands = list(self._hands_of(cell))
        if cell.row.kind is Kind.RESCUE:
            return [hand for hand in hands if self._rightly_doubled(hand, cell.up)] or hands
        longest = min(len(hand.values) for hand in hands) + 2
        return [hand for hand in hands if len(hand.values) <= longest]

    def _differing(self, cell: Cell, other: OtherGame) -> Iterator[DrillHand]:
        differs = cache(lambda shape: other.differs(self._chart, shape, cell.up))
        return (hand for hand in self._dealable(cell) if differs(hand.shape))

    def _rightly_doubled(self, hand: DrillHand, up: int) -> bool:
        stake = self._rulebook.new_hand_stake(hand.values[0]) if hand.shape.hands > 1 else ONE_BET
        return self._play(Shape.of(hand.values[:-1], hand.shape.hands, stake), up) is Action.DOUBLE

    def _play(self, hand: Shape, up: int) -> Action:
        return self._chart.play(hand, up, self._choices(hand, self._rulebook.canonical_upcard(up)))

    def _situation(self, hand: DrillHand, upcard: int, chance: Random) -> Situation:
        up, *cards = hand.dealt(self._rulebook, upcard, chance)
        legal = self._choices(hand.shape, upcard)
        return Situation(
            Question.PLAY,
            tuple(cards),
            up,
            legal,
            DRILL_BET,
            hand.shape.hands,
            stake=hand.shape.stake,
        )

    def _insurance(self, chance: Random) -> Situation:
        values = chance.choices(VALUES, list(self._shares.values()), k=2)
        up, *cards = cards_of(self._rulebook, [ACE, *values], chance)
        return Situation(
            Question.INSURANCE, tuple(cards), up, ANSWERS[Question.INSURANCE], DRILL_BET
        )

    def _possible(self, hand: DrillHand, up: int) -> bool:
        cards = (*hand.values, *hand.values[: hand.shape.hands - 1], up)
        if self.solved.rules.infinite or len(cards) <= min(self._counts):
            return True
        return all(cards.count(v) <= self._counts[v - 1] for v in cards)

    def _gap(self, cell: Cell) -> float:
        plays = self._chart.values_of(cell).after_check(self.solved.rules, cell.up).plays
        first, second, *_ = self._chart.ranking(cell)
        return plays[first] - plays[second]

    @cached_property
    def _shares(self) -> dict[int, float]:
        counts = self._counts
        return {value: count / sum(counts) for value, count in zip(VALUES, counts, strict=True)}

    def _frequencies(self) -> dict[Cell, float]:
        """Return how often each cell comes up, by following the chart through its hits, doubles and
        free splits. A split hand that is played by the main rows is left out."""
        chart, rulebook = self._chart, self._rulebook
        frequency: dict[Cell, float] = defaultdict(float)

        @cache
        def draws(hand: Shape) -> list[tuple[Shape, float]]:
            drawn = ((hand.plus(value), share) for value, share in self._shares.items())
            return [(rulebook.state(each), share) for each, share in drawn if not each.bust]

        for up in UPCARDS:
            dealer = chart.values_of(Cell(Row(Kind.HARD, 12), up)).dealer
            played = self._shares[up] * (1 - rulebook.checks_under(up) * dealer[Outcome.BLACKJACK])
            drawing = {Shape.of([value]): played * share for value, share in self._shares.items()}
            while drawing:
                drawn: dict[Shape, float] = defaultdict(float)
                for hand, reach in drawing.items():
                    for each, share in draws(hand):
                        drawn[each] += reach * share
                drawing = defaultdict(float)
                for hand, reach in drawn.items():
                    choices = self._choices(hand, rulebook.canonical_upcard(up))
                    if reach > _NEGLIGIBLE and len(choices) > 1:
                        cell = chart.cell_of(hand, up)
                        frequency[chart.cell_asked(hand, up, choices)] += reach
                        for following in self._drawing_after(
                            hand, chart.ranking(cell).among(choices)[0]
                        ):
                            drawing[following] += reach
        return frequency

    def _drawing_after(self, hand: Shape, play: Action) -> list[Shape]:
        if play in DRAWING_PLAYS:
            return [self._rulebook.after(hand, play)]
        if play is not Action.SPLIT:
            return []
        stakes = hand.stake, self._rulebook.new_hand_stake(hand.pair)
        return [Shape.of([hand.pair], hand.hands + 1, stake) for stake in stakes if stake.house]


@lru_cache(maxsize=4)
def syllabus_of(solved: SolvedGame) -> Syllabus:
    return Syllabus(solved)
