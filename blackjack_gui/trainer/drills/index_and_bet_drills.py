"""The drills on using a count: index plays and bet sizes."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from random import Random

from ...counting.count import why_not_count
from ...counting.index_plays.indices import Index, Ruling
from ...counting.typed_numbers import count_text
from ...engine.hand import Action, Shape
from ...engine.money import money
from ...engine.situation import Situation
from ..counting.bet_grades import stake_of
from ..counting.readings import Reading
from ..counting.skills import CountingSkill, bet_topic, counts_to_learn, index_topic
from ..grading.grades import Advice, advise
from ..grading.index_plays import call_for
from ..grading.offers import label_of, offer_of
from ..grading.standards import CountIndices
from .count_subject import MOST_EXAMPLES, Item, Subject, number_choices
from .exhibits import BetChips, DealtHand, Example, Sign
from .questions import DrillQuestion, Reply

_PAST_THE_EDGE = (0, 0, 0, 1, 2, 3)  # most counts are asked at the edge, where errors are made


def units_text(units: float) -> str:
    return f"{units:g} unit{'s' * (units != 1)}" if units else "Sit out"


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
        if self.indices is None or self._deciding:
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
            for index in self._deciding[:MOST_EXAMPLES]
        ]

    def _items(self) -> Iterator[Item]:
        for index in self._deciding:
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
    def _deciding(self) -> list[Index]:
        """The indices that decide some hand at this table."""
        has_hand = self.syllabus.has_hand
        return [i for i in self.indices or () if has_hand(i.cell, partial(self._decides, i))]

    def _deal(self, index: Index, sign: int, chance: Random) -> DrillQuestion:
        now = self.syllabus.deal_where(index.cell, partial(self._decides, index), chance)
        ruling_at = partial(self._ruling, index, now.shape, now.legal)
        edge = index.index - (sign < 0)
        counts = (edge + sign * beyond for beyond in _PAST_THE_EDGE)
        count = chance.choice([n for n in counts if ruling_at(n) == ruling_at(edge)])
        action, by = ruling_at(count)
        offer, told = offer_of(self.rules, now), _GivenCount(self.count, count, 0)
        return DrillQuestion(
            f"{index.cell.short} at {count_text(count)}",
            {play: label_of(play, offer) for play in now.legal},
            action,
            DealtHand(now, (Sign(self.count.name.capitalize(), count_text(count)),)),
            working=f"{by or index}. {told.working}",
            advice=self._advice(told, now),
        )

    def _advice(self, told: Reading, now: Situation) -> Advice | None:
        if not (self.indices and self.values):
            return None
        solved = self.syllabus.solved
        call = call_for(told, self.indices, self.values, solved.chart, now)
        return advise(CountIndices(solved, told, call.play), now) if call.play else None


class BetSizes(Subject):
    skill, title, about = CountingSkill.BETS, "Bet sizes", "Your ramp, by heart"
    prompt = "How many units do you bet?"

    @property
    def why_not(self) -> str | None:
        if reason := why_not_count(self.rules):
            return reason
        return None if len(self._steps) > 1 else "Your ramp bets the same at every count"

    @property
    def idea(self) -> str:
        zero = " 0 sits the round out." * (not all(bet for _, bet in self._steps))
        return (
            "Most of what a counter wins comes from betting more when the count is high. Your "
            f"ramp gives the bet for the {self.count.name} before the deal, in units of "
            f"{money(self.setup.unit)}.{zero} {self.count.note or ''}"
        ).strip()

    @property
    def examples(self) -> Sequence[Example]:
        return [
            Example(units_text(bet), self._span(count), self._money(bet) * bool(bet))
            for count, bet in self._steps[:MOST_EXAMPLES]
        ]

    def crib(self, question: DrillQuestion, given: Reply | None) -> Sequence[Example]:
        return self.examples

    @property
    def _steps(self) -> Sequence[tuple[int, float]]:
        """The ramp's first step, and each later one that changes the bet."""
        ramp = self.setup.ramp
        return [ramp.steps[0], *((at, ramp.bet(at)) for at in ramp.changes)]

    def _money(self, units: float) -> str:
        return money(stake_of(units, self.setup.unit))

    def _span(self, count: int) -> str:
        """Return in words the range of counts that bet the same as this one."""
        rises = self.setup.ramp.changes
        low = max((at for at in rises if at <= count), default=None)
        high = min((at - 1 for at in rises if at > count), default=None)
        if low is None or high is None:
            return f"{count_text(low or high or 0)} or {'less' if low is None else 'more'}"
        return count_text(low) if low == high else f"{count_text(low)} to {count_text(high)}"

    def _items(self) -> Iterator[Item]:
        for count in counts_to_learn(self.setup.ramp):
            name = f"The bet at {count_text(count)}"
            yield Item(bet_topic(self.setup.ramp, count), name, partial(self._deal, count))

    def _deal(self, count: int, chance: Random) -> DrillQuestion:
        bet, name = self.setup.ramp.bet(count), self.count.name
        says = f"bets {units_text(bet)}, or {self._money(bet)}" if bet else "sits out"
        choices = number_choices((units for _, units in self._steps), bet, chance, "{:g}".format)
        stakes = tuple(stake_of(float(units), self.setup.unit) for units in choices)
        return DrillQuestion(
            f"At {count_text(count)}",
            choices,
            bet,
            BetChips(stakes, (Sign(name.capitalize(), count_text(count)),)),
            working=f"At a {name} of {self._span(count)}, your ramp {says}.",
        )
