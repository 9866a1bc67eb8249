"""The drill on index plays, with the count given."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from random import Random

from ...counting.count import why_not_count
from ...counting.index_plays.indices import Index, Ruling
from ...counting.typed_numbers import count_text
from ...engine.hand import Action, Shape
from ...engine.situation import Situation
from ..counting.readings import Reading
from ..counting.skills import CountingSkill, index_topic
from ..grading.grades import Advice, advise
from ..grading.index_plays import call_for
from ..grading.offers import label_of, offer_of
from ..grading.standards import CountIndices
from .count_subject import MOST_EXAMPLES, Item, Subject
from .exhibits import DealtHand, Example, Sign
from .questions import DrillQuestion

_PAST_THE_EDGE = (0, 0, 0, 1, 2, 3)  # most counts are asked at the edge, where errors are made


class _GivenCount(Reading):
    """A count that is given, so that there is nothing to work out, or to misjudge."""

    @property
    def count(self) -> int:
        return int(self.running)

    @property
    def fair_counts(self) -> list[int]:
        return [self.count]

    @property
    def working(self) -> str:
        return f"The {self.method.name} is {count_text(self.count)}."


class IndexPlays(Subject):
    skill, title, about = CountingSkill.INDICES, "Index plays", "When the count changes the play"
    prompt = "The count takes in the cards on the table."

    @property
    def ready(self) -> bool:
        return self.indices is not None

    @property
    def why_not(self) -> str | None:
        if reason := why_not_count(self.rules):
            return reason
        if self.indices is None or self.deciding:
            return None
        return "None of your indices applies here" if self.indices else "You use no indices"

    @property
    def idea(self) -> str:
        return (
            f"An index is the {self.count.name} at which a play changes. Count the hand’s own "
            "cards and the dealer’s before you decide. All other hands go by the chart."
        )

    @property
    def examples(self) -> Sequence[Example]:
        return [
            Example(
                f"{index.play.title()} from {count_text(index.index)}",
                index.cell.short,
                f"otherwise {index.otherwise}",
            )
            for index in self.deciding[:MOST_EXAMPLES]
        ]

    def _items(self) -> Iterator[Item]:
        for index in self.deciding:
            at = count_text(index.index)
            for sign, side in ((1, "from"), (-1, "below")):
                topic = index_topic(index, index.index + sign)
                name = f"{index.cell.short} {side} {at}"
                yield Item(topic, name, partial(self._deal, index, sign))

    def _ruling(self, index: Index, hand: Shape, legal: Collection[Action], count: int) -> Ruling:
        assert self.indices
        return self.indices.decide(self.syllabus.solved.chart, hand, index.cell.up, legal, count)

    def _decides(self, index: Index, hand: Shape, legal: Collection[Action]) -> bool:
        """True if this index changes the hand's play. One to stand may not, if it surrenders."""
        below, at = (self._ruling(index, hand, legal, index.index + n) for n in (-1, 0))
        return below.action is not at.action and index in (below.by, at.by)

    @cached_property
    def deciding(self) -> list[Index]:
        """The indices that decide some hand at this table."""
        has_hand = self.syllabus.has_hand
        return [i for i in self.indices or () if has_hand(i.cell, partial(self._decides, i))]

    def _deal(self, index: Index, sign: int, chance: Random) -> DrillQuestion:
        now, counts = self.hand_for(index, sign, chance)
        count = chance.choice(counts)
        hand = DealtHand(now, (Sign(self.count.name.capitalize(), count_text(count)),))
        return self.question(index, hand, _GivenCount(self.count, count, 0))

    def hand_for(self, index: Index, sign: int, chance: Random) -> tuple[Situation, list[int]]:
        """Deal a hand that the index decides. Return it with the counts to ask it at, which are
        above the index for a sign of 1, and below it for −1."""
        now = self.syllabus.deal_where(index.cell, partial(self._decides, index), chance)
        ruling_at = partial(self._ruling, index, now.shape, now.legal)
        edge = index.index - (sign < 0)
        counts = (edge + sign * beyond for beyond in _PAST_THE_EDGE)
        return now, [n for n in counts if ruling_at(n) == ruling_at(edge)]

    def question(self, index: Index, hand: DealtHand, told: Reading) -> DrillQuestion:
        now = hand.situation
        action, by = self._ruling(index, now.shape, now.legal, told.count)
        offer = offer_of(self.rules, now)
        return DrillQuestion(
            f"{index.cell.short} at {count_text(told.count)}",
            {play: label_of(play, offer) for play in now.legal},
            action,
            hand,
            working=f"{by or index}. {told.working}",
            advice=self._advice(told, now),
        )

    def _advice(self, told: Reading, now: Situation) -> Advice | None:
        if not (self.indices and self.values):
            return None
        solved = self.syllabus.solved
        call = call_for(told, self.indices, self.values, solved.chart, now)
        return advise(CountIndices(solved, told, call.play), now) if call.play else None
