"""The drills on judging the decks left, and on dividing the running count by them."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from math import ceil, floor, sqrt, trunc
from random import Random

from ...counting.conventions import Resolution, Rounding
from ...counting.count import why_not_count
from ...counting.typed_numbers import count_text
from ...engine.rules import Rules
from ..counting.skills import CountingSkill
from .count_subject import MOST_CHOICES, Item, Subject, number_choices
from .exhibits import DiscardTray, Example, Sign
from .questions import DrillQuestion, Reply

_STEP_NAMES = {0.25: "quarter deck", 0.5: "half deck", 1: "whole deck"}
_STEPS = {Resolution.QUARTER: 0.25, Resolution.HALF: 0.5, Resolution.WHOLE: 1}
_ROUNDINGS = {
    Rounding.FLOOR: ("Always round down, below zero too", "rounds down to"),
    Rounding.TRUNCATE: ("Drop the fraction", "truncates to"),
    Rounding.ROUND: ("Round to the nearest, with halves going up", "rounds to"),
}
_FEW_DECKS = 2  # with no more, an exact count is practised by quarters
_JITTER = 0.25  # of a step: how far from a depth the tray may be, so that it is never a toss-up
_LOWEST = -6
_TRUE_COUNTS = range(_LOWEST, _LOWEST + MOST_CHOICES)
_DEVIATIONS = 3  # a running count further out than this is hardly ever met
_EXAMPLES = 6


def decks_text(decks: float) -> str:
    return f"{decks:g} deck{'s' * (decks != 1)}"


def is_of_shoe(topic: str, rules: Rules) -> bool:
    """True if this topic of the tray drill was asked with as many decks as these rules have."""
    return f" of {rules.decks} by " in topic


class DeckSubject(Subject):
    @property
    def why_not(self) -> str | None:
        if reason := why_not_count(self.rules):
            return reason
        if not self.count.is_true:
            return "An unbalanced count is never divided"
        if len(self._depths) < 2:
            return f"To the nearest {_STEP_NAMES[self._step]}, the decks left here never change"
        return None

    @property
    def _decks(self) -> int:
        return self.rules.shoe_size // len(self.rules.deck)

    @property
    def _step(self) -> float:
        """The precision in decks. Nobody reads a tray to the card, so an exact count has one."""
        return _STEPS.get(self.count.resolution, 0.25 if self._decks <= _FEW_DECKS else 0.5)

    @cached_property
    def _depths(self) -> list[float]:
        """The decks that may be left, from a full shoe to just past the cut card."""
        at_the_cut = (self.rules.shoe_size - self.rules.cut_card) / len(self.rules.deck)
        last = max(1, ceil(at_the_cut / self._step) - 1)
        return [n * self._step for n in range(round(self._decks / self._step), last - 1, -1)]

    def _seen(self, left: float) -> int:
        return round((self._decks - left) * len(self.rules.deck))

    def _running_counts(self, left: float) -> list[float]:
        """Return the running counts that come up with this many decks left."""
        tags = [self.count.system.tag(card) for card in self.rules.deck]
        grain = 1 if all(tag == int(tag) for tag in tags) else 0.5
        seen, share = self._seen(left), left / self._decks
        reach = _DEVIATIONS * sqrt(seen * share * sum(tag * tag for tag in tags) / len(tags))
        usual = self.count.start * share
        counts = range(ceil((usual - reach) / grain), floor((usual + reach) / grain) + 1)
        return [n * grain for n in counts]


class Tray(DeckSubject):
    skill, title, about = CountingSkill.TRAY, "Read the tray", "How many decks are left?"

    @property
    def prompt(self) -> str:
        return f"How many decks are left, to the nearest {_STEP_NAMES[self._step]}?"

    @property
    def idea(self) -> str:
        return (
            "A running count means more when fewer cards are left. You cannot see into a shoe, so "
            f"read the discard tray: full, it holds {decks_text(self._decks)}. Judge the pile to "
            f"the nearest {_STEP_NAMES[self._step]}, and take that from {self._decks}."
        )

    @property
    def examples(self) -> Sequence[Example]:
        return list(map(self._example, self._depths[:: ceil(len(self._depths) / _EXAMPLES)]))

    def crib(self, question: DrillQuestion, given: Reply | None) -> Sequence[Example]:
        """Return the right tray, and the one that the player took it for."""
        return [self._example(left) for left in self._depths if left in (question.answer, given)]

    def _example(self, left: float) -> Example:
        return Example(f"{left:g} left", exhibit=DiscardTray(1 - left / self._decks))

    def _items(self) -> Iterator[Item]:
        for left in self._depths:
            topic = f"{left:g} of {self._decks} by {self._step:g}"
            yield Item((self.skill, topic), f"{decks_text(left)} left", partial(self._deal, left))

    def _deal(self, left: float, chance: Random) -> DrillQuestion:
        jitter = floor(_JITTER * self._step * len(self.rules.deck))
        seen = abs(self._seen(left) + chance.randint(-jitter, jitter))
        out = self._decks - left
        gone = f"about {decks_text(out)} of the {self._decks}" if out else "next to nothing"
        return DrillQuestion(
            f"{seen} card{'s' * (seen != 1)} gone",
            number_choices(self._depths, left, chance, "{:g}".format),
            left,
            DiscardTray(
                seen / self.rules.shoe_size, (Sign("A full tray", decks_text(self._decks)),)
            ),
            working=f"The tray holds {gone}, which leaves {left:g}.",
            typed_label="{:g}".format,
        )


class TrueCount(DeckSubject):
    skill, title, about = CountingSkill.TRUE_COUNT, "True count", "Divide by the decks left"

    @property
    def prompt(self) -> str:
        return f"What is the true count, {self._rounding.participle}?"

    @property
    def _rounding(self) -> Rounding:
        return self.count.conventions.rounding

    @property
    def idea(self) -> str:
        high, low = (count_text(self._rounding.divide(tenths, 10)) for tenths in (28, -2))
        return (
            "Bets and plays go by the true count: the running count divided by the decks left. "
            f"{_ROUNDINGS[self._rounding][0]}: 2.8 is {high}, and −0.2 is {low}. "
            f"{self.count.note or ''}"
        ).strip()

    @property
    def examples(self) -> Sequence[Example]:
        chance, step = Random(1), len(self.items) // _EXAMPLES | 1  # odd, to meet both signs
        dealt = (item.deal(chance) for item in self.items[::step][:_EXAMPLES])
        return [Example(each.choices[each.answer], each.asked) for each in dealt]

    def _items(self) -> Iterator[Item]:
        own = f" {self._rounding}" * (self._rounding is not Rounding.FLOOR)
        for left in self._depths[1:]:
            seen = self._seen(left)
            asked = [
                n for n in self._running_counts(left) if self.count.of(n, seen) in _TRUE_COUNTS
            ]
            for negative in (False, True):
                if counts := [n for n in asked if (n < 0) is negative]:
                    name = f"A {'minus' if negative else 'plus'} count ÷ {left:g}"
                    topic = f"{'-' if negative else '+'}{left:g}{own}"
                    yield Item((self.skill, topic), name, partial(self._deal, left, counts))

    def _deal(self, left: float, counts: Sequence[float], chance: Random) -> DrillQuestion:
        running, seen = chance.choice(counts), self._seen(left)
        true, asked = self.count.of(running, seen), f"{count_text(running)} ÷ {left:g}"
        # Cut short and not rounded, or 2.96 would read as the 3 that it is not.
        cut = trunc if self._rounding is Rounding.TRUNCATE else floor
        quotient = cut(round(running / left * 100, 6)) / 100
        down = f"{count_text(quotient)}, which {_ROUNDINGS[self._rounding][1]} " * (
            quotient != true
        )
        signs = Sign("Running count", count_text(running)), Sign("Decks left", f"{left:g}")
        return DrillQuestion(
            asked,
            number_choices(_TRUE_COUNTS, true, chance),
            true,
            DiscardTray(seen / self.rules.shoe_size, signs),
            working=f"{asked} is {down}{count_text(true)}.",
        )
