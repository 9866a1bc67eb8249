"""Under Spanish 21's bonuses, some 21s pay more than even money."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from .cards import SUITS, Card
from .hand import Shape, Suits
from .rules import Rules

_EVEN, _LOW, _MIDDLE, _HIGH = Fraction(1), Fraction(3, 2), Fraction(2), Fraction(3)
ODDS_BY_CARDS = {5: _LOW, 6: _MIDDLE, 7: _HIGH}  # more cards pay as the last
ODDS_BY_SUITS = {Suits.MIXED: _LOW, Suits.SUITED: _MIDDLE, Suits.SPADES: _HIGH}  # 6-7-8 and 7-7-7
MOST_BONUS_CARDS = max(ODDS_BY_CARDS)


def may_earn_bonus(rules: Rules, hand: Shape) -> bool:
    return rules.spanish_bonuses and hand.total == 21 and not hand.stake.doubled


def winning_odds(rules: Rules, hand: Shape) -> Fraction:
    """Return what a winning hand, other than a blackjack, is paid for each unit staked."""
    if not may_earn_bonus(rules, hand):
        return _EVEN
    if hand.run:
        return ODDS_BY_SUITS[hand.suits or Suits.MIXED]
    return ODDS_BY_CARDS.get(min(hand.cards, MOST_BONUS_CARDS), _EVEN)


def bonus_name(hand: Shape) -> str:
    """Return a name such as `5-card 21`, `6-7-8`, `Suited 7-7-7` or `6-7-8 of spades`."""
    if not hand.run:
        return f"{hand.cards}-card 21"
    run = "-".join(map(str, hand.run))
    names = {Suits.SUITED: f"Suited {run}", Suits.SPADES: f"{run} of spades"}
    return names.get(hand.suits or Suits.MIXED, run)


def suit_chances(
    rules: Rules, values: Sequence[int], held: Sequence[Card], seen: Sequence[Card]
) -> dict[Suits, float]:
    """Return the chances that cards of these values (all under ten) are mixed, suited or spades.
    `held` are those of them already dealt, and `seen` are any other cards out of the shoe."""
    to_come = Counter(values) - Counter(card.value for card in held)
    depletion = not rules.infinite
    chances = dict.fromkeys(Suits, 0.0)
    for suit in SUITS:
        chance = float(all(card.suit == suit for card in held))
        for value, needed in to_come.items():
            out = [card.suit for card in (*held, *seen) if card.value == value and depletion]
            of_value = rules.shoe_counts[value - 1]
            suited, left = of_value // len(SUITS) - out.count(suit), of_value - len(out)
            for drawn in range(needed):
                chance *= max(suited - depletion * drawn, 0) / max(left - depletion * drawn, 1)
        chances[Suits.of([suit])] += chance
    chances[Suits.MIXED] = 1 - sum(chances.values())
    return {suits: chance for suits, chance in chances.items() if chance > 0}
