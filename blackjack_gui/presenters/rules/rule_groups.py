"""Which rules are always in view, and the groups that hold the others."""

from enum import StrEnum

from ...engine.rules import RULES, Rules, Value

LIMITS = "limits"  # no rule of the game, but set beside them
COMMON = (
    *("decks", "blackjack_pays", "hit_soft_17", "dealer_peeks"),
    *("surrender", "double_on", "double_after_split"),
)
_DEFAULT = Rules()
_COMMON_VALUES: dict[str, tuple[Value, ...]] = {"decks": (1, 2, 4, 6, 8), "max_hands": (1, 2, 3, 4)}


class RuleGroup(StrEnum):
    SPLITS = "Splits"
    DOUBLES = "Doubles"
    DEALER = "Dealer"
    BONUSES = "Bonuses"
    TABLE = "Table"
    OTHER = "Other"  # any rule that is not named here


_MEMBERS = {
    RuleGroup.SPLITS: ("max_hands", "resplit_aces", "hit_split_aces", "double_split_aces"),
    RuleGroup.DOUBLES: ("double_any_cards", "double_rescue", "free_bets"),
    RuleGroup.DEALER: ("peek_under_ten", "blackjack_takes", "surrender_vs_ace", "dealer_22_pushes"),
    RuleGroup.BONUSES: ("charlie", "twenty_one_wins", "blackjack_wins_ties", "spanish_bonuses"),
    RuleGroup.TABLE: ("cut_card", "spanish_deck", LIMITS),
}


def groups() -> dict[RuleGroup, list[str]]:
    """Return the rule keys by group, without the empty groups."""
    left = dict.fromkeys(key for key in (*RULES, LIMITS) if key not in COMMON)
    found = {group: [key for key in keys if key in left] for group, keys in _MEMBERS.items()}
    named = {key for keys in found.values() for key in keys}
    found[RuleGroup.OTHER] = [key for key in left if key not in named]
    return {group: keys for group, keys in found.items() if keys}


def unusual_keys(rules: Rules) -> set[str]:
    """Return the keys that differ from the default, which for the cut card depends on the shoe."""
    usual = _DEFAULT.as_dict() | {"cut_card": rules.usual_cut_card}
    return {key for key, value in rules.as_dict().items() if value != usual[key]}


def options_of(key: str) -> tuple[list[Value], list[Value]]:
    """Return the values to show side by side, and the rarer ones to keep in a list."""
    every = list(RULES[key].options)
    common = list(_COMMON_VALUES.get(key, every))
    return common, [value for value in every if value not in common]
