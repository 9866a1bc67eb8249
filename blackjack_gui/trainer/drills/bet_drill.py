"""The drill on a ramp's bets, with the count given."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from random import Random

from ...counting.count import why_not_count
from ...counting.ramp_words import LEAVE, stake_of, stake_words, step_words
from ...counting.typed_numbers import count_text
from ...engine.money import dollars
from ..counting.skills import CountingSkill, bet_topic, counts_to_learn
from .count_subject import MOST_CHOICES, MOST_EXAMPLES, Item, Subject
from .exhibits import BetChips, Example, Exhibit, Sign
from .questions import LEAVES, DrillQuestion, Reply, SpotBet


class BetSizes(Subject):
    skill, title, about = CountingSkill.BETS, "Bet sizes", "Your ramp, by heart"
    prompt, uses_ramp = "What do you bet?", True

    @property
    def why_not(self) -> str | None:
        if reason := why_not_count(self.rules):
            return reason
        return None if len(self._bets) > 1 else "Your ramp bets the same at every count"

    @property
    def idea(self) -> str:
        return (
            "Most of what a counter wins comes from betting more when the count is high. Your "
            f"ramp gives the bet for the {self.count.name} before the deal. {self._how_to_type}"
            f" {self.count.note or ''}"
        ).strip()

    @property
    def examples(self) -> Sequence[Example]:
        steps = step_words(self.setup.ramp, self.setup.unit, self.setup.leaving)
        return [Example(step.bet, step.counts) for step in steps[:MOST_EXAMPLES]]

    def crib(self, question: DrillQuestion, given: Reply | None) -> Sequence[Example]:
        return self.examples

    def question(
        self,
        count: int,
        asked: str,
        chance: Random,
        exhibit: Exhibit | None = None,
        working: str = "",
    ) -> DrillQuestion:
        """Ask the bet at this count. Without an exhibit, the count is shown over the chips."""
        bet, name = self._bet_at(count), self.count.name
        first = max(0, self._bets.index(bet) - chance.randrange(MOST_CHOICES))
        offered = self._bets[min(first, max(0, len(self._bets) - MOST_CHOICES)) :][:MOST_CHOICES]
        chips = tuple((dollars(each.spots * each.each), _words(each)) for each in offered)
        does = "leave" if bet == LEAVES else f"bet {_words(bet)}" if bet.each else "sit out"
        return DrillQuestion(
            asked,
            {each.reply: _words(each) for each in offered},
            bet.reply,
            exhibit or BetChips(chips, (Sign(name.capitalize(), count_text(count)),)),
            working=f"{working} So you {does}."
            if working
            else f"At a {name} of {count_text(count)}, you {does}.",
            typed_label=_typed_words,
            how_to_answer=self._how_to_type,
        )

    @property
    def _how_to_type(self) -> str:
        several = next((each for each in self._bets if each.spots > 1), None)
        ways = ["Type the dollars and press Enter."]
        ways += (
            [f"{several.spots}x{several.each} is {several.spots} spots of ${several.each}."]
            if several
            else []
        )
        ways += ["0 sits out."] * (SpotBet(1, 0) in self._bets)
        return " ".join(ways + ["L leaves."] * (LEAVES in self._bets))

    @cached_property
    def _bets(self) -> list[SpotBet]:
        """The different bets of the ramp, the least first."""
        found = set(map(self._bet_at, counts_to_learn(self.setup)))
        return sorted(found, key=lambda bet: (bet.spots * bet.each, bet.spots))

    def _bet_at(self, count: int) -> SpotBet:
        ramp, leaving = self.setup.ramp, self.setup.leaving
        if leaving and count <= leaving.at:
            return LEAVES
        return SpotBet(
            ramp.spots_at(count), stake_of(ramp.bet(count), self.setup.unit) // dollars(1)
        )

    def _items(self) -> Iterator[Item]:
        for count in counts_to_learn(self.setup):
            deal = partial(self.question, count, f"At {count_text(count)}")
            yield Item(bet_topic(self.setup, count), f"The bet at {count_text(count)}", deal)


def _words(bet: SpotBet) -> str:
    return LEAVE if bet == LEAVES else stake_words(bet.spots, dollars(bet.each))


def _typed_words(reply: SpotBet | float) -> str:
    return _words(reply) if isinstance(reply, SpotBet) else stake_words(1, round(100 * reply))
