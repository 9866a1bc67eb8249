"""The table rules. Each is declared once; files, options and the rules screen come from here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from typing import Any, Literal, TypeAlias

from .cards import DECK, count_values
from .errors import RulesError, quoted

Value: TypeAlias = int | str | bool
INFINITE: Literal["infinite"] = "infinite"
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_YES_NO: dict[Value, str] = {True: "Yes", False: "No"}


@dataclass(frozen=True)
class Rule:
    """What people are told about one rule, and the values that it can take with their labels."""

    label: str
    help: str
    options: Mapping[Value, str]
    wording: str = ""  # for when a list of the options would be too long

    @property
    def is_switch(self) -> bool:
        return all(isinstance(option, bool) for option in self.options) and bool(self.options)

    @property
    def allowed(self) -> str:
        if self.wording:
            return self.wording
        if self.is_switch:
            return "true or false"
        *most, last = (f'"{v}"' if isinstance(v, str) else str(v) for v in self.options)
        return f"{', '.join(most)} or {last}"

    def offers(self, value: object) -> bool:
        """Python holds that True == 1, so the types are compared too."""
        return any(type(value) is type(option) and value == option for option in self.options)


def _rule(default: Value | None, rule: Rule) -> Any:
    return field(default=default, metadata={"rule": rule})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A validated, hashable set of table rules. A `cut_card` left out suits the shoe."""

    decks: int | Literal["infinite"] = _rule(6, Rule(
        "Decks",
        "Fewer decks favour the player, because each card that is dealt changes the odds more.",
        {**{n: str(n) for n in range(1, 21)}, INFINITE: "Infinite"},
        '1 to 20 or "infinite"',
    ))  # fmt: skip
    cut_card: int = _rule(None, Rule(
        "Cut card",
        "The shoe is shuffled once this many cards are out; 0 shuffles before every round.",
        {},
        "0 to the size of the shoe",
    ))  # fmt: skip
    hit_soft_17: bool = _rule(True, Rule(
        "Dealer on soft 17",
        "A dealer who hits a 17 that counts an ace as 11 improves more often than busts.",
        {False: "Stands", True: "Hits"},
    ))  # fmt: skip
    blackjack_pays: str = _rule("3:2", Rule(
        "Blackjack pays",
        "What an ace and a ten-value card win as your first two cards.",
        {odds: odds for odds in ("2:1", "3:2", "7:5", "6:5", "1:1")},
    ))  # fmt: skip
    dealer_peeks: bool = _rule(True, Rule(
        "Dealer peeks",
        "With no hole card to check, a dealer blackjack takes your doubles and splits too.",
        {True: "Yes", False: "No hole card"},
    ))  # fmt: skip
    surrender: str = _rule("late", Rule(
        "Surrender",
        "Give up half the bet; late surrender fails against a blackjack, early does not.",
        {"none": "None", "late": "Late", "early_vs_ten": "Early, not v ace", "early": "Early"},
    ))  # fmt: skip
    double_on: str = _rule("any", Rule(
        "Double on",
        "The two-card hands that may double the bet for one last card; ranges are hard totals.",
        {"any": "Any two cards", "9-11": "9 to 11", "10-11": "10 or 11"},
    ))  # fmt: skip
    double_after_split: bool = _rule(True, Rule(
        "Double after split", "Whether a hand made by a split may be doubled.", _YES_NO
    ))  # fmt: skip
    max_hands: int = _rule(4, Rule(
        "Split up to",
        "How many hands one spot can be split into.",
        {1: "No split", **{n: f"{n} hands" for n in range(2, 9)}},
        "1 to 8",
    ))  # fmt: skip
    resplit_aces: bool = _rule(False, Rule(
        "Resplit aces", "Whether a split ace that draws another ace may split again.", _YES_NO
    ))  # fmt: skip
    hit_split_aces: bool = _rule(False, Rule(
        "Hit split aces", "Whether a split ace may take more than one card.", _YES_NO
    ))  # fmt: skip
    double_split_aces: bool = _rule(False, Rule(
        "Double split aces",
        "Whether a split ace may be doubled, at a table that allows doubling after a split.",
        _YES_NO,
    ))  # fmt: skip
    charlie: int = _rule(0, Rule(
        "Charlie",
        "A hand of this many cards that has not bust wins, unless the dealer has blackjack.",
        {0: "None", **{n: f"{n} cards" for n in (5, 6, 7)}},
    ))  # fmt: skip

    def __post_init__(self) -> None:
        for key, rule in RULES.items():
            if rule.options and not rule.offers(value := getattr(self, key)):
                raise RulesError(f"{key} must be {rule.allowed}, not {quoted(value)}")
        object.__setattr__(self, "cut_card", self._checked_cut_card(self.cut_card))

    def _checked_cut_card(self, cut: object) -> int:
        if cut is None:
            return self.usual_cut_card
        if type(cut) is int and cut >= 0 and (self.infinite or cut <= self.shoe_size):
            return 0 if self.infinite else cut
        raise RulesError(f"cut_card must be 0 to {self.shoe_size}, not {quoted(cut)}")

    @property
    def infinite(self) -> bool:
        return self.decks == INFINITE

    @property
    def shoe_size(self) -> int:
        """Cards in a full shoe; 0 for an infinite one, which has no positions."""
        return 0 if self.decks == INFINITE else self.decks * len(DECK)

    @property
    def shoe_counts(self) -> tuple[int, ...]:
        """Cards of each value, ace to ten. One deck gives an infinite shoe's proportions."""
        decks = 1 if self.decks == INFINITE else self.decks
        return tuple(decks * count for count in count_values(DECK))

    @property
    def usual_cut_card(self) -> int:
        return {INFINITE: 0, 1: 26, 2: 78}.get(self.decks, self.shoe_size - 78)

    def changed(self, key: str, value: Value) -> "Rules":
        """These rules with one changed. Another number of decks brings its usual cut card."""
        changes: dict[str, Any] = {key: value}
        if key == "decks" and value != self.decks and (self.cut_card or self.infinite):
            changes["cut_card"] = None
        return replace(self, **changes)

    def as_dict(self) -> dict[str, Value]:
        return {key: getattr(self, key) for key in RULES}

    def summary(self) -> str:
        """The rules in players' shorthand: `6 decks · H17 · DAS · late surrender`."""
        decks = "1 deck" if self.decks == 1 else f"{self.decks} decks"
        surrender = f"{self.surrender} surrender".replace("none", "no")
        parts = {
            decks: True,
            self.blackjack_pays: self.blackjack_pays != "3:2",
            "H17" if self.hit_soft_17 else "S17": True,
            "no hole card": not self.dealer_peeks,
            f"double {self.double_on}": self.double_on != "any",
            "DAS" if self.double_after_split else "no DAS": self.max_hands > 1,
            "no split" if self.max_hands == 1 else f"{self.max_hands} hands": self.max_hands != 4,
            "RSA": self.resplit_aces,
            "HSA": self.hit_split_aces,
            "DSA": self.double_split_aces,
            surrender.replace("early_vs_ten surrender", "early surrender, not v ace"): True,
            f"{self.charlie}-card Charlie": self.charlie > 0,
        }
        return " · ".join(part for part, shown in parts.items() if shown)


RULES: dict[str, Rule] = {item.name: item.metadata["rule"] for item in fields(Rules)}


def read_rules(typed: Mapping[str, object]) -> dict[str, Any]:
    """Keys and values as people type them, in the form that `Rules` takes."""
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
        settings[key] = _read_value(RULES[key], value)
    return settings


def _read_value(rule: Rule, value: object) -> object:
    """The value that was meant; one that cannot be read comes back for `Rules` to refuse."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str) or len(value) > 40:
        return value
    text = value.strip().lower()
    if rule.is_switch:
        return _BOOLEANS.get(text, value)
    if re.fullmatch(r"[0-9]+", text):
        return int(text)
    spelt = (option for option in rule.options if _bare(str(option)) == _bare(text))
    return next(spelt, value)


def _bare(text: str) -> list[str]:
    """`6 to 5`, `6/5` and `6:5` are the same words."""
    return re.split(r"(?:to|[-–:/_\s])+", text)
