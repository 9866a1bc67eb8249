"""The drills on keeping a running count: one card, two cards, and a whole deck."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations_with_replacement, groupby
from random import Random

from ...counting.typed_numbers import count_text
from ...engine.cards import UPCARDS, Card, value_name
from ..counting.skills import CountingSkill
from .count_subject import MOST_EXAMPLES, Item, Subject, number_choices
from .exhibits import Example, HeldBack, LooseCards
from .questions import DrillQuestion, Reply

HELD_BACK = 3  # cards, so that the count at the end of a deck cannot be known beforehand


class CardSubject(Subject):
    @property
    def why_not(self) -> str | None:
        """Tags can be learnt at any table."""
        return None

    def crib(self, question: DrillQuestion, given: Reply | None) -> Sequence[Example]:
        return [Example(count_text(t), self._names(t)) for t in sorted(self._by_tag, reverse=True)]

    @cached_property
    def _kinds(self) -> dict[str, list[Card]]:
        """The deck's cards by name, from 2 to the ace. A name has a colour if the tag needs it."""
        kinds = defaultdict(list)
        for card in sorted(self.rules.deck, key=lambda card: UPCARDS.index(card.value)):
            kinds[self._colour(card) + value_name(card.value)].append(card)
        return dict(kinds)

    @cached_property
    def _by_tag(self) -> dict[float, list[Card]]:
        found: dict[float, list[Card]] = defaultdict(list)
        for cards in self._kinds.values():
            found[self._tag(cards[0])] += cards
        return dict(found)

    def _tag(self, card: Card) -> float:
        return self.count.system.tag(card)

    def _colour(self, card: Card) -> str:
        if self._tag(card) == self.count.system.tags[card.value - 1]:
            return ""
        return "red " if self._tag(card) else "black "

    def _name(self, card: Card) -> str:
        return self._colour(card) + card.rank

    def _names(self, tag: float) -> str:
        """Name the cards with this tag, as in `2–6` or `10, A`."""
        names: list[str] = []
        ours = {name: self._tag(cards[0]) == tag for name, cards in self._kinds.items()}
        for (tagged, coloured), run in groupby(ours, lambda n: (ours[n], self._has_colour(n))):
            if tagged:
                kinds = list(run)
                names += kinds if coloured or len(kinds) < 3 else [f"{kinds[0]}–{kinds[-1]}"]
        return ", ".join(names)

    def _has_colour(self, kind: str) -> bool:
        return bool(self._colour(self._kinds[kind][0]))

    def _sum(self, cards: Sequence[Card]) -> float:
        return sum(map(self._tag, cards))

    def _sums(self, cards: int) -> set[float]:
        return set(map(sum, combinations_with_replacement(self._by_tag, cards)))


class Tags(CardSubject):
    skill, title, about = CountingSkill.TAGS, "Tags", "What each card counts"
    prompt = "What does this card count?"

    @property
    def idea(self) -> str:
        return (
            "A shoe that is rich in tens and aces favours you, so a count keeps track of what has "
            "gone. Each card has a tag. Add the tag of every card that you see, and the sum is the "
            "running count. Jacks, queens and kings count as 10s."
        )

    @property
    def examples(self) -> Sequence[Example]:
        shown = (cards[n % len(cards)] for n, cards in enumerate(self._kinds.values()))
        return [Example(count_text(self._tag(card)), exhibit=LooseCards((card,))) for card in shown]

    def _items(self) -> Iterator[Item]:
        for name, cards in self._kinds.items():
            topic = f"{name}={self._tag(cards[0]):g}"
            yield Item((self.skill, topic), f"Tag of {name}", partial(self._deal, cards))

    def _deal(self, cards: Sequence[Card], chance: Random) -> DrillQuestion:
        tag = self._tag(card := chance.choice(cards))
        working = f"The {self._name(card)} counts {count_text(tag)}."
        choices = number_choices(self._by_tag, tag, chance)
        return DrillQuestion(self._name(card), choices, tag, LooseCards((card,)), working=working)


class Pairs(CardSubject):
    skill, title, about = CountingSkill.PAIRS, "Two at a time", "A hand’s count at a glance"
    prompt = "What do these two count together?"
    idea = (
        "Cards come too fast to count one by one. Take a hand as a whole: learn to see the two "
        "cards that cancel, and skip them."
    )

    @property
    def examples(self) -> Sequence[Example]:
        chance = Random(0)
        dealt = (item.deal(chance) for item in self.items[:MOST_EXAMPLES])
        return [Example(each.choices[each.answer], exhibit=each.exhibit) for each in dealt]

    def _items(self) -> Iterator[Item]:
        for tags in combinations_with_replacement(self._by_tag, 2):
            topic = " ".join(f"{self._names(tag)}={tag:g}" for tag in tags)
            name = " with ".join(map(self._names, tags))
            yield Item((self.skill, topic), name, partial(self._deal, tags))

    def _deal(self, tags: tuple[float, float], chance: Random) -> DrillQuestion:
        first = chance.choice(self._by_tag[tags[0]])
        second = chance.choice([card for card in self._by_tag[tags[1]] if card != first])
        cards, total = tuple(chance.sample((first, second), 2)), sum(tags)
        one, other = (f"{self._name(card)} is {count_text(self._tag(card))}" for card in cards)
        return DrillQuestion(
            " and ".join(map(self._name, cards)),
            number_choices(self._sums(2), total, chance),
            total,
            LooseCards(cards),
            working=f"The {one} and the {other}, which makes {count_text(total)}.",
        )


class Countdown(CardSubject):
    skill, title, about = (
        CountingSkill.COUNTDOWN,
        "Count down a deck",
        "Card by card, against the clock",
    )
    prompt, effort = "What is the count?", 10

    @property
    def idea(self) -> str:
        return (
            f"Turn a deck as fast as you can count it, from 0. A whole deck comes to "
            f"{count_text(self._sum(self.rules.deck))}, so {HELD_BACK} cards are held back. Be "
            "right first, and fast later: at 30 seconds a deck you will keep up with a dealer."
        )

    @property
    def examples(self) -> Sequence[Example]:
        cards = Random(3).sample(self.rules.deck, 8)
        return [
            Example(count_text(self._sum(cards[:n])), note="so far", exhibit=LooseCards((card,)))
            for n, card in enumerate(cards, 1)
        ]

    def _items(self) -> Iterator[Item]:
        topic = f"{self.count.system} {len(self.rules.deck)}"
        yield Item((self.skill, topic), "Counting down a deck", self._deal)

    def _deal(self, chance: Random) -> DrillQuestion:
        shuffled = tuple(chance.sample(self.rules.deck, len(self.rules.deck)))
        held, turned, whole = shuffled[:HELD_BACK], shuffled[HELD_BACK:], self._sum(shuffled)
        answer = self._sum(turned)
        return DrillQuestion(
            f"{len(turned)} cards",
            number_choices((whole - each for each in self._sums(HELD_BACK)), answer, chance),
            answer,
            HeldBack(held),
            working=f"A whole deck counts {count_text(whole)}. The cards held back count "
            f"{count_text(self._sum(held))}, so those you saw count {count_text(answer)}.",
            deck=turned,
            hint_after=lambda n: f"Hint: the count so far is {count_text(self._sum(turned[:n]))}.",
        )
