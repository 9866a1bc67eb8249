"""A shoe holds real decks in a real order, with a cut card."""

from collections.abc import Iterable
from random import Random, SystemRandom

from ..cards import Card, cards_text, parse_cards
from ..errors import InputError
from ..rules import Rules


class Shoe:
    """`order` and `dealt` are a shoe's whole state, so a stored one deals on as it would have."""

    def __init__(self, order: Iterable[Card], dealt: int = 0) -> None:
        self.order = list(order)
        self.dealt = dealt
        self.round_start = dealt

    @staticmethod
    def for_rules(rules: Rules, chance: Random | None = None) -> "Shoe":
        """Return a freshly shuffled shoe. Without `chance` it draws on the system's entropy."""
        chance = chance or SystemRandom()
        shoe = InfiniteShoe(rules, chance) if rules.infinite else FiniteShoe(rules, chance)
        shoe.shuffle()
        return shoe

    @staticmethod
    def stacked(cards: str) -> "Shoe":
        """Return a shoe that deals just these cards, and is never shuffled."""
        return Shoe(parse_cards(cards))

    @property
    def cut_card_out(self) -> bool:
        return False

    @property
    def just_ran_out(self) -> bool:
        """Return True if the next card is the first to come from the shuffled discards."""
        return False

    @property
    def discards(self) -> list[Card]:
        """Return the cards of earlier rounds, or none once they have been shuffled back in."""
        return self.order[: self.round_start] if self.dealt <= len(self.order) else []

    def can_supply(self, pips: int) -> bool:
        """Return True if the cards that are not on the table add up to this much."""
        return True

    def shuffle(self) -> None:
        self.dealt = self.round_start = 0

    def start_round(self) -> None:
        self.round_start = self.dealt

    def draw(self) -> Card:
        card = self._card_at(self.dealt)
        self.dealt += 1
        return card

    def _card_at(self, place: int) -> Card:
        if place >= len(self.order):
            raise InputError(f"too few cards: the round needs more than {len(self.order)}")
        return self.order[place]


class FiniteShoe(Shoe):
    def __init__(self, rules: Rules, chance: Random) -> None:
        super().__init__(sorted(rules.deck * (rules.shoe_size // len(rules.deck))))
        self._pips = sum(card.value for card in self.order)
        self._cut_card = rules.cut_card
        self._chance = chance

    @property
    def cut_card_out(self) -> bool:
        return self.dealt >= max(1, self._cut_card)

    @property
    def just_ran_out(self) -> bool:
        return self.dealt == len(self.order)

    def can_supply(self, pips: int) -> bool:
        on_table = (self._card_at(place) for place in range(self.round_start, self.dealt))
        return self._pips - sum(card.value for card in on_table) >= pips

    def shuffle(self) -> None:
        super().shuffle()
        self._chance.shuffle(self.order)

    def _card_at(self, place: int) -> Card:
        if place < len(self.order):
            return self.order[place]
        # The shoe's own secret order seeds this shuffle, so that a resumed round repeats it.
        discards = self.order[: self.round_start]
        Random(cards_text(self.order)).shuffle(discards)
        return discards[place - len(self.order)]


class InfiniteShoe(Shoe):
    """Every card comes from a fresh deck. `order` holds the cards of the current round."""

    def __init__(self, rules: Rules, chance: Random) -> None:
        super().__init__(())
        self._deck, self._chance = rules.deck, chance

    @property
    def discards(self) -> list[Card]:
        return []

    def start_round(self) -> None:
        del self.order[: self.dealt]
        self.dealt = self.round_start = 0

    def _card_at(self, place: int) -> Card:
        if place == len(self.order):
            self.order.append(self._chance.choice(self._deck))
        return self.order[place]
