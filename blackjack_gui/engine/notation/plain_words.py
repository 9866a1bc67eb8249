"""Says a table's rules as its sign would, with no abbreviation."""

from ..plurals import counted
from ..rules import RULES, SPOKEN_ORDER, BlackjackPays, DoubleOn, Rules, Surrender, Value


def odds_words(pays: BlackjackPays) -> str:
    return pays.replace(":", " to ")


# A rule that is not here is said as the felt says it, or else as its summary does.
_WORDS: dict[str, dict[Value, str]] = {
    "blackjack_pays": {pays: f"Blackjack pays {odds_words(pays)}" for pays in BlackjackPays},
    "dealer_peeks": {
        True: "Dealer checks for blackjack",
        False: "Dealer’s second card comes last",
    },
    "double_on": {
        on: f"Double on {RULES['double_on'].options[on].lower().removesuffix(' only')}"
        + " only" * (on is not DoubleOn.ANY)
        for on in DoubleOn
    },
    "double_after_split": {True: "Double after split", False: "No double after split"},
    "surrender": {
        Surrender.NONE: "No surrender",
        Surrender.LATE: "Surrender allowed",
        Surrender.EARLY_VS_TEN: "Early surrender, not against an ace",
        Surrender.EARLY: "Early surrender",
    },
    "max_hands": {1: "No splitting", **{n: f"Split up to {n} hands" for n in range(2, 9)}},
    "resplit_aces": {True: "Aces may be split again"},
    "hit_split_aces": {True: "Split aces may be hit"},
    "double_split_aces": {True: "Split aces may be doubled"},
    "charlie": {n: f"{n} cards without busting win" for n in (5, 6, 7)},
    "peek_under_ten": {False: "Dealer checks under an ace only"},
    "surrender_vs_ace": {False: "No surrender against an ace"},
    "double_rescue": {True: "A doubled hand may be surrendered"},
}


def rule_in_words(rules: Rules, key: str) -> str:
    """Return the rule as a phrase, or nothing if it goes without saying."""
    rule, value = RULES[key], getattr(rules, key)
    if key == "decks":
        return "An endless shoe" if rules.infinite else counted(value, "deck")
    if key == "cut_card":
        dealt = f"{rules.share_dealt} dealt before a shuffle"
        return "" if rules.infinite else dealt if value else "Shuffled after every round"
    if key == "double_on" and value is DoubleOn.ANY and rules.double_any_cards:
        return "Double on any total"
    if not rule.summarised_if(rules):
        return ""
    said = _WORDS.get(key, {}).get(value) or rule.on_felt.get(value) or rule.summary.get(value, "")
    return said[:1].upper() + said[1:]


def rules_in_words(rules: Rules) -> dict[str, str]:
    """Return a phrase for each rule worth saying, by its key and with the chief first."""
    return {key: said for key in SPOKEN_ORDER if (said := rule_in_words(rules, key))}
