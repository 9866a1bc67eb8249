"""Define what each side bet pays on, and its usual pay table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TypeAlias

from ..cards import RANKS, Card
from ..errors import InputError, quoted
from ..hand import Shape
from ..rules import Rules

Odds: TypeAlias = tuple[float, ...]  # to 1, for each outcome
Hits: TypeAlias = tuple[int, ...]  # the outcomes that are paid, by their place in the pay table
LOSES = -1  # in place of the odds, for an outcome that the table does not pay
_MATCH_ODDS: dict[object, Odds] = {2: (19, 4), 4: (12, 4), 5: (15, 3), 6: (11, 4), 8: (14, 3)}
_SPANISH_MATCH_ODDS: dict[object, Odds] = {6: (9, 4), 8: (12, 3)}  # each is by the decks
_RED = ("H", "D")
_QUEEN_OF_HEARTS = Card("Q", "H")
_STRAIGHTS = {frozenset((*RANKS, RANKS[0])[low : low + 3]) for low in range(len(RANKS) - 1)}


@dataclass(frozen=True, eq=False)
class SideBet:
    name: str
    title: str
    short: str  # for a circle on the felt
    about: str
    outcomes: tuple[str, ...]
    usual_odds: Callable[[Rules], Odds | None]  # casinos have none for some shoes
    # From the player's two cards, the upcard, and whether the dealer has blackjack.
    hits: Callable[[Card, Card, Card, bool], Hits]
    # A bet goes by the upcard, and then treats all suits alike, or else by the dealer's blackjack.
    sees_upcard: bool = True

    def outcome_name(self, hits: Hits) -> str:
        if len(hits) > 1:
            first, second = (self.outcomes[hit] for hit in hits)
            return f"{first} twice" if first == second else "One of each"
        return self.outcomes[hits[0]]


def _first(*outcomes: bool) -> Hits:
    return (outcomes.index(True),) if any(outcomes) else ()


def _suited(*cards: Card) -> bool:
    return len({card.suit for card in cards}) == 1


def _total(*cards: Card) -> int:
    return Shape.of(card.value for card in cards).total


def _poker(one: Card, two: Card, up: Card, _: bool) -> Hits:
    ranks, flush = {one.rank, two.rank, up.rank}, _suited(one, two, up)
    trips, straight = len(ranks) == 1, ranks in _STRAIGHTS
    return _first(trips and flush, straight and flush, trips, straight, flush)


def _pairs(one: Card, two: Card, _up: Card, _: bool) -> Hits:
    one_colour = (one.suit in _RED) == (two.suit in _RED)
    return _first(one == two, one_colour, True) if one.rank == two.rank else ()


def _ladies(one: Card, two: Card, _up: Card, dealer_blackjack: bool) -> Hits:
    if _total(one, two) != 20:
        return ()
    queens = one == two == _QUEEN_OF_HEARTS
    return _first(queens and dealer_blackjack, queens, one == two, _suited(one, two), True)


def _lucky(one: Card, two: Card, up: Card, _: bool) -> Hits:
    if not 19 <= (total := _total(one, two, up)) <= 21:
        return ()
    ranks, suited = {one.rank, two.rank, up.rank}, _suited(one, two, up)
    sevens, run = ranks == {"7"}, ranks == {"6", "7", "8"}
    named = sevens and suited, run and suited, sevens, run, total == 21 and suited
    return _first(*named, total == 21, total == 20, total == 19)


def _match(one: Card, two: Card, up: Card, _: bool) -> Hits:
    return tuple(sorted(int(card != up) for card in (one, two) if card.rank == up.rank))


def _match_odds(rules: Rules) -> Odds | None:
    return (_SPANISH_MATCH_ODDS if rules.spanish_deck else _MATCH_ODDS).get(rules.decks)


SIDE_BETS = (
    SideBet(
        "21+3",
        "21+3",
        "21+3",
        "Your two cards and the dealer’s card make a poker hand. An ace is high or low.",
        ("Suited three of a kind", "Straight flush", "Three of a kind", "Straight", "Flush"),
        lambda _: (100, 40, 30, 10, 5),
        _poker,
    ),
    SideBet(
        "perfect-pairs",
        "Perfect Pairs",
        "Pairs",
        "Your two cards are of one rank.",
        ("Same suit", "Same colour", "Mixed"),
        lambda rules: None if rules.decks == 1 else (25, 12, 6),
        _pairs,
        sees_upcard=False,
    ),
    SideBet(
        "lucky-ladies",
        "Lucky Ladies",
        "Ladies",
        "Your two cards make 20, soft or hard.",
        (
            *("Queens of hearts, dealer blackjack", "Queens of hearts"),
            *("Same rank and suit", "Same suit", "Any 20"),
        ),
        lambda _: (1000, 125, 19, 9, 4),
        _ladies,
        sees_upcard=False,
    ),
    SideBet(
        "lucky-lucky",
        "Lucky Lucky",
        "Lucky",
        "Your two cards and the dealer’s card make 19, 20 or 21.",
        ("Suited 7-7-7", "Suited 6-7-8", "7-7-7", "6-7-8", "Suited 21", "21", "20", "19"),
        lambda _: (200, 100, 50, 30, 15, 3, 2, 2),
        _lucky,
    ),
    SideBet(
        "match-the-dealer",
        "Match the Dealer",
        "Match",
        "Either of your two cards matches the dealer’s in rank. Each match is paid.",
        ("Suited match", "Unsuited match"),
        _match_odds,
        _match,
    ),
)


def side_bet(name: str) -> SideBet:
    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text.casefold().replace("plus", "")))

    names = {letters(bet.name): bet for bet in SIDE_BETS}
    if bet := names.get(letters(name)):
        return bet
    (nearest,) = get_close_matches(letters(name[:60]), names, n=1, cutoff=0)
    raise InputError(f"unknown side bet {quoted(name)}; did you mean {names[nearest].name}?")


def profit(odds: Sequence[float], hits: Hits) -> float:
    """Return the profit for each unit staked."""
    paid = [odds[hit] for hit in hits if odds[hit] != LOSES]
    return sum(paid) if paid else LOSES
