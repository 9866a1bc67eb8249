"""Each table rule is declared once, here; files, options, shorthand and the screen all follow.

A new rule goes last, because exports have their columns in this order.
"""

# ruff: noqa: RUF009 - `_rule` makes a dataclass field

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from fractions import Fraction
from typing import Any, Literal

from .cards import DECK, SPANISH_DECK, Card, count_values
from .cut_card import nearest_card, percent_text, share_of
from .errors import RulesError, quoted
from .rule_declaration import Choice, Rule
from .rule_declaration import Value as Value

INFINITE: Literal["infinite"] = "infinite"
SUMMARY_SEPARATOR = " · "
DOUBLE_DECK_DEPTH = "60%"  # as casinos commonly deal two decks
_YES_NO: dict[Value, str] = {True: "Yes", False: "No"}


class BlackjackPays(Choice):
    TWO_TO_ONE = "2:1"
    THREE_TO_TWO = "3:2"
    SEVEN_TO_FIVE = "7:5"
    SIX_TO_FIVE = "6:5"
    EVEN_MONEY = "1:1"

    @property
    def odds(self) -> Fraction:
        """Return what is won for each unit staked."""
        return Fraction(*map(int, self.split(":")))


class Surrender(Choice):
    NONE = "none"
    LATE = "late"
    EARLY_VS_TEN = "early_vs_ten"
    EARLY = "early"


class DoubleOn(Choice):
    ANY = "any"
    EIGHT_TO_ELEVEN = "8-11"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"
    ELEVEN = "11"

    @property
    def totals(self) -> range | None:
        """Return the hard totals that may be doubled, or None if any hand may."""
        return None if self is DoubleOn.ANY else range(int(self.partition("-")[0]), 12)


class BlackjackTakes(Choice):
    ALL = "all"
    ORIGINAL = "original"
    BUSTED_PLUS_ONE = "busted_plus_one"
    ORIGINAL_AND_BUSTED = "original_and_busted"


def _rule(default: Value | None, rule: Rule) -> Any:
    return field(default=default, metadata={"rule": rule})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A set of table rules is validated when it is made, and is hashable.

    A `cut_card` left out suits the shoe, and one given as a share becomes a number of cards.
    """

    decks: int | Literal["infinite"] = _rule(6, Rule(
        "Decks",
        "Fewer decks favour the player, because each card that is dealt changes the odds more.",
        {**{n: str(n) for n in range(1, 21)}, INFINITE: "Infinite"},
        '1 to 20 or "infinite"',
        words={
            **{f"{n}{unit}": n for unit in ("D", " deck", " decks") for n in range(1, 21)},
            "SD": 1, "DD": 2, "single deck": 1, "double deck": 2, "infinite": INFINITE,
        },
        summary={
            1: "1 deck", **{n: f"{n} decks" for n in range(2, 21)}, INFINITE: "infinite decks"
        },
        always_in_line=True,
    ))  # fmt: skip
    cut_card: int = _rule(None, Rule(
        "Cut card",
        "The shoe is shuffled once this many cards are out; 0 shuffles before every round.",
        {},
        "0 to the size of the shoe, or the share that is dealt, as 75% or 0.75",
        words={"CSM": 0, "no cut card": 0},
    ))  # fmt: skip
    hit_soft_17: bool = _rule(True, Rule(
        "Dealer on soft 17",
        "A dealer who hits a 17 that counts an ace as 11 improves more often than busts.",
        {False: "Stands", True: "Hits"},
        words={"S17": False, "H17": True},
        summary={False: "S17", True: "H17"},
        on_felt={False: "Dealer stands on all 17s", True: "Dealer hits soft 17"},
        always_in_line=True,
    ))  # fmt: skip
    blackjack_pays: BlackjackPays = _rule(BlackjackPays.THREE_TO_TWO, Rule(
        "Blackjack pays",
        "What an ace and a ten-value card win as your first two cards.",
        {pays: pays.value for pays in BlackjackPays},
        words={f"{lead}{pays}": pays for lead in ("", "BJ ", "pays ") for pays in BlackjackPays},
        summary={p: p.value for p in BlackjackPays if p is not BlackjackPays.THREE_TO_TWO},
        numbers={float(pays.odds): pays for pays in BlackjackPays},
    ))  # fmt: skip
    dealer_peeks: bool = _rule(True, Rule(
        "Dealer peeks",
        "With no hole card to check, a dealer blackjack comes after you double or split.",
        {True: "Yes", False: "No hole card"},
        words={"ENHC": False, "NHC": False, "no peek": False, "peek": True},
        summary={False: "no hole card"},
        on_felt={False: "No hole card"},
    ))  # fmt: skip
    surrender: Surrender = _rule(Surrender.LATE, Rule(
        "Surrender",
        "Give up half the bet; late surrender fails against a blackjack, early does not.",
        {
            Surrender.NONE: "None",
            Surrender.LATE: "Late",
            Surrender.EARLY_VS_TEN: "Early, not v ace",
            Surrender.EARLY: "Early",
        },
        words={
            "NS": Surrender.NONE,
            "NSR": Surrender.NONE,
            "NLS": Surrender.NONE,
            "LS": Surrender.LATE,
            "LSR": Surrender.LATE,
            "ES10": Surrender.EARLY_VS_TEN,
            "ES": Surrender.EARLY,
        },
        summary={
            Surrender.NONE: "no surrender",
            Surrender.LATE: "late surrender",
            Surrender.EARLY_VS_TEN: "early surrender, not v ace",
            Surrender.EARLY: "early surrender",
        },
        always_in_line=True,
        when_unnamed=Surrender.NONE,
    ))  # fmt: skip
    double_on: DoubleOn = _rule(DoubleOn.ANY, Rule(
        "Double on",
        "The hands that may double the bet for one last card; ranges are hard totals.",
        {
            DoubleOn.ANY: "Any two cards",
            DoubleOn.EIGHT_TO_ELEVEN: "8 to 11",
            DoubleOn.NINE_TO_ELEVEN: "9 to 11",
            DoubleOn.TEN_TO_ELEVEN: "10 or 11",
            DoubleOn.ELEVEN: "11 only",
        },
        words={
            "DOA": DoubleOn.ANY,
            "DA2": DoubleOn.ANY,
            "D8": DoubleOn.EIGHT_TO_ELEVEN,
            "D8-11": DoubleOn.EIGHT_TO_ELEVEN,
            "D9": DoubleOn.NINE_TO_ELEVEN,
            "D9-11": DoubleOn.NINE_TO_ELEVEN,
            "D10": DoubleOn.TEN_TO_ELEVEN,
            "D10-11": DoubleOn.TEN_TO_ELEVEN,
            "D11": DoubleOn.ELEVEN,
        },
        summary={totals: f"double {totals}" for totals in DoubleOn if totals is not DoubleOn.ANY},
        numbers={11: DoubleOn.ELEVEN},
    ))  # fmt: skip
    double_after_split: bool = _rule(True, Rule(
        "Double after split",
        "Whether a hand made by a split may be doubled.",
        _YES_NO,
        words={"DAS": True, "DS": True, "NDAS": False, "NDS": False},
        summary={True: "DAS", False: "no DAS"},
        summarised_if=lambda rules: rules.max_hands > 1,
        always_in_line=True,
        when_unnamed=False,
    ))  # fmt: skip
    max_hands: int = _rule(4, Rule(
        "Split up to",
        "How many hands one spot can be split into.",
        {1: "No split", **{n: f"{n} hands" for n in range(2, 9)}},
        "1 to 8",
        words={
            **{f"SP{n}": n for n in range(1, 9)},
            **{f"SPL{splits}": splits + 1 for splits in range(1, 4)},
            "NRS": 2,
            "4 hands": 4,
        },
        summary={1: "no split", **{n: f"{n} hands" for n in range(2, 9) if n != 4}},
    ))  # fmt: skip
    resplit_aces: bool = _rule(False, Rule(
        "Resplit aces",
        "Whether a split ace that draws another ace may split again.",
        _YES_NO,
        words={"RSA": True, "NRSA": False, "no RSA": False},
        summary={True: "RSA"},
    ))  # fmt: skip
    hit_split_aces: bool = _rule(False, Rule(
        "Hit split aces",
        "Whether a split ace may take more than one card.",
        _YES_NO,
        words={"HSA": True, "NHSA": False, "no HSA": False},
        summary={True: "HSA"},
    ))  # fmt: skip
    double_split_aces: bool = _rule(False, Rule(
        "Double split aces",
        "Whether a split ace may be doubled, at a table that allows doubling after a split.",
        _YES_NO,
        words={"DSA": True, "NDSA": False, "no DSA": False},
        summary={True: "DSA"},
    ))  # fmt: skip
    charlie: int = _rule(0, Rule(
        "Charlie",
        "A hand of this many cards that has not bust wins, unless the dealer has blackjack.",
        {0: "None", **{n: f"{n} cards" for n in (5, 6, 7)}},
        on_felt={n: f"{n}-card Charlie wins" for n in (5, 6, 7)},
        summary={n: f"{n}-card Charlie" for n in (5, 6, 7)},
    ))  # fmt: skip
    twenty_one_wins: bool = _rule(False, Rule(
        "21 always wins",
        "A 21 that is not a blackjack is paid at once, whatever the dealer has.",
        _YES_NO,
        on_felt={True: "Player 21 always wins"},
        summary={True: "21 wins"},
    ))  # fmt: skip
    dealer_22_pushes: bool = _rule(False, Rule(
        "Dealer 22 pushes",
        "A dealer who busts with exactly 22 pushes the hands that are still waiting.",
        _YES_NO,
        on_felt={True: "Dealer 22 pushes"},
        summary={True: "22 pushes"},
    ))  # fmt: skip
    double_any_cards: bool = _rule(False, Rule(
        "Double after hitting",
        "Whether a hand of three or more cards may be doubled.",
        _YES_NO,
        words={"DAN": True},
        on_felt={True: "Double on any number of cards"},
        summary={True: "double any cards"},
    ))  # fmt: skip
    peek_under_ten: bool = _rule(True, Rule(
        "Peek under a ten",
        "A dealer who looks only under an ace may turn up a blackjack after you have played.",
        {True: "Yes", False: "Ace only"},
        on_felt={False: "No peek under a ten"},
        summary={False: "peeks under an ace only"},
        summarised_if=lambda rules: rules.dealer_peeks,
    ))  # fmt: skip
    blackjack_takes: BlackjackTakes = _rule(BlackjackTakes.ALL, Rule(
        "Late blackjack takes",
        "What you lose to a dealer blackjack that is found after you have doubled or split.",
        {
            BlackjackTakes.ALL: "Everything",
            BlackjackTakes.ORIGINAL: "First bet only",
            BlackjackTakes.BUSTED_PLUS_ONE: "Busts, and 1 bet",
            BlackjackTakes.ORIGINAL_AND_BUSTED: "Busts, 1 a hand",
        },
        words={
            word: {"dealer_peeks": False, "blackjack_takes": takes}
            for word, takes in (
                ("OBO", BlackjackTakes.ORIGINAL),
                ("BB+1", BlackjackTakes.BUSTED_PLUS_ONE),
                ("OBBO", BlackjackTakes.ORIGINAL_AND_BUSTED),
            )
        },
        summary={
            BlackjackTakes.ORIGINAL: "original bets only",
            BlackjackTakes.BUSTED_PLUS_ONE: "busted bets plus one",
            BlackjackTakes.ORIGINAL_AND_BUSTED: "original and busted bets",
        },
        on_felt={
            BlackjackTakes.ORIGINAL: "Original bets only",
            BlackjackTakes.BUSTED_PLUS_ONE: "Busted bets plus one",
            BlackjackTakes.ORIGINAL_AND_BUSTED: "Original and busted bets only",
        },
        summarised_if=lambda rules: not (rules.dealer_peeks and rules.peek_under_ten),
    ))  # fmt: skip
    surrender_vs_ace: bool = _rule(True, Rule(
        "Surrender v ace",
        "Whether a table that has surrender allows it against an ace too.",
        _YES_NO,
        words={"LS10": {"surrender": Surrender.LATE, "surrender_vs_ace": False}},
        summary={False: "no surrender v ace"},
        summarised_if=lambda rules: (
            rules.surrender in (Surrender.LATE, Surrender.EARLY) or rules.double_rescue
        ),
    ))  # fmt: skip
    double_rescue: bool = _rule(False, Rule(
        "Double rescue",
        "Having seen its card, you may give up a doubled hand and lose only your first bet.",
        _YES_NO,
        words={"DDR": True},
        on_felt={True: "Double-down rescue"},
        summary={True: "double rescue"},
    ))  # fmt: skip
    blackjack_wins_ties: bool = _rule(False, Rule(
        "Blackjack always wins",
        "Your blackjack is paid in full even when the dealer has one too.",
        _YES_NO,
        on_felt={True: "Player blackjack always wins"},
        summary={True: "blackjack wins ties"},
    ))  # fmt: skip
    free_bets: bool = _rule(False, Rule(
        "Free bets",
        "The house stakes your doubles on hard 9 to 11, and your splits of any pair but tens.",
        _YES_NO,
        on_felt={True: "Free doubles on 9 to 11, free splits except tens"},
        summary={True: "free bets"},
    ))  # fmt: skip
    spanish_deck: bool = _rule(False, Rule(
        "Spanish deck",
        "Each deck has 48 cards: the 10s are taken out, and jacks, queens and kings stay.",
        _YES_NO,
        on_felt={True: "No 10s in the deck"},
        summary={True: "Spanish deck"},
    ))  # fmt: skip
    spanish_bonuses: bool = _rule(False, Rule(
        "Bonus 21s",
        "A 21 of five or more cards, 6-7-8 and 7-7-7 pay from 3 to 2 up to 3 to 1, unless doubled.",
        _YES_NO,
        on_felt={True: "Bonus 21s pay up to 3 to 1"},
        summary={True: "bonus 21s"},
    ))  # fmt: skip

    def __post_init__(self) -> None:
        for key, rule in RULES.items():
            if rule.options:
                if (option := rule.option(value := getattr(self, key))) is None:
                    raise RulesError(f"{key} must be {rule.allowed}, not {quoted(value)}")
                object.__setattr__(self, key, option)
        object.__setattr__(self, "cut_card", self._checked_cut_card(self.cut_card))

    def _checked_cut_card(self, given: object) -> int:
        if given is None:
            return self.usual_cut_card
        cut = RULES["cut_card"].read(given)
        if (share := share_of(cut)) is not None:
            return nearest_card(share, self.shoe_size)
        if type(cut) is int and cut >= 0 and (self.infinite or cut <= self.shoe_size):
            return 0 if self.infinite else cut
        raise RulesError(
            f"cut_card must be 0 to {self.shoe_size}, not {quoted(given)}; "
            "or give the share that is dealt, as 75% or 0.75"
        )

    @property
    def infinite(self) -> bool:
        return self.decks == INFINITE

    @property
    def deck(self) -> tuple[Card, ...]:
        return SPANISH_DECK if self.spanish_deck else DECK

    @property
    def shoe_size(self) -> int:
        """Return the number of cards in a full shoe, or 0 for an infinite one."""
        return 0 if self.decks == INFINITE else self.decks * len(self.deck)

    @property
    def shoe_counts(self) -> tuple[int, ...]:
        """Return the cards of each value, ace to ten. One deck stands for an infinite shoe."""
        decks = 1 if self.decks == INFINITE else self.decks
        return tuple(decks * count for count in count_values(self.deck))

    @property
    def usual_cut_card(self) -> int:
        return {INFINITE: 0, 1: 26, 2: 78}.get(self.decks, self.shoe_size - 78)

    @property
    def share_dealt(self) -> str:
        """Return the penetration as a percentage that reads back as the same cut card."""
        return percent_text(self.cut_card, self.shoe_size) if self.cut_card else "0%"

    @property
    def depth_words(self) -> str:
        return f"{self.share_dealt} dealt" if self.cut_card else "no cut card"

    def changed(self, key: str, value: Value) -> "Rules":
        """Return these rules with one changed. A resized shoe is cut where casinos cut it."""
        changes: dict[str, Any] = {key: value}
        resized = key in ("decks", "spanish_deck") and value != getattr(self, key)
        if resized and (self.cut_card or self.infinite):
            decks = changes.get("decks", self.decks)
            changes["cut_card"] = DOUBLE_DECK_DEPTH if decks == 2 else None
        return replace(self, **changes)

    def as_dict(self) -> dict[str, Value]:
        """Return the rules by key, with plain strings, as files and scripts know them."""
        values = {key: getattr(self, key) for key in RULES}
        return {key: v.value if isinstance(v, Choice) else v for key, v in values.items()}

    def summary_parts(self, without: str = "") -> list[str]:
        """Return a phrase for each notable rule except the key `without`, the chief first."""
        rules = ((key, RULES[key]) for key in SPOKEN_ORDER if key != without)
        said = (r.summary.get(getattr(self, key)) for key, r in rules if r.summarised_if(self))
        depth = [] if self.infinite or without == "cut_card" else [self.depth_words]
        return [*(part for part in said if part), *depth]

    def felt_terms(self) -> list[str]:
        """Return what a casino prints on the felt beside the blackjack odds, the chief first."""
        rules = ((key, RULES[key]) for key in SPOKEN_ORDER)
        said = (r.on_felt.get(getattr(self, key)) for key, r in rules if r.summarised_if(self))
        return [term for term in said if term]

    def summary(self, without: str = "") -> str:
        """Return a line such as `6 decks · H17 · DAS · late surrender · 75% dealt`."""
        return SUMMARY_SEPARATOR.join(self.summary_parts(without))


RULES: dict[str, Rule] = {item.name: item.metadata["rule"] for item in fields(Rules)}
_SPOKEN_FIRST = (
    *("decks", "blackjack_pays", "hit_soft_17", "dealer_peeks"),
    *("double_on", "double_after_split", "surrender"),
)
# The order in which players list the rules.
SPOKEN_ORDER = (*_SPOKEN_FIRST, *(key for key in RULES if key not in _SPOKEN_FIRST))


def read_rules(typed: Mapping[str, object]) -> dict[str, Any]:
    """Convert keys and values, as people type them, to the form that `Rules` takes."""
    settings: dict[str, Any] = {}
    for name, value in typed.items():
        key = re.sub(r"[-\s]+", "_", name.strip().lower())
        if isinstance(value, dict) and key not in RULES:
            raise RulesError(f"a rules file is flat: remove the heading {quoted(name)}")
        if key not in RULES:
            (nearest,) = get_close_matches(key[:60], RULES, n=1, cutoff=0)
            raise RulesError(f"unknown rule {quoted(name)}; did you mean {nearest}?")
        if key in settings:
            raise RulesError(f"{key} is given twice")
        settings[key] = RULES[key].read(value)
    return settings
