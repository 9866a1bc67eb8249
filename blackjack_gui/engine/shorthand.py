"""The rules on one line, as players write them: `6D H17 DAS LS RSA 75%`.

The words come from the rules' own declarations. Any rule can also be given as `key=value`.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from .cut_card import nearest_card, share_of
from .errors import RulesError, quoted
from .rules import RULES, SPOKEN_ORDER, Rules, Value, read_rules
from .shorthand_advice import advice_on, slip_for

EXAMPLE = "6D H17 DAS LS RSA 75%"
LONGEST_LINE = 1_000
_MOST_WORDS_IN_A_PHRASE = 6
_MOST_DECKS = max(decks for decks in RULES["decks"].options if isinstance(decks, int))
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012–—−", "-"))
_ODDS = r"\d \s* (?:to|[-:/]) \s* \d (?![\w%]|\.\d)"  # however they are joined
_PERCENT = r"\d\d,\d \s* % | \d[\d.]* \s+ %"
# A comma is a decimal point only in a share or a pay, and where no other rule starts after it.
_DECIMAL_COMMA = r"""
    (?: 0,\d\d? | 1,[245] ) (?! [\w%:] | \.\d | [-/]\d\b(?!:) | [-\s]*(?:to|deck|hand|card) )
"""
_WORD = re.compile(
    rf"""
      [\w-]+ \s* = \s* (?: "[^"]*" | {_ODDS} | {_PERCENT} | {_DECIMAL_COMMA} | [^\s,/;|·•]* )
    | (?<![\w.]) (?: {_ODDS} | {_PERCENT} | {_DECIMAL_COMMA} )
    | [1-9]\.\d+ / \d (?! [\w%:.] | [-\s]*d(?:ecks?)?\b )          # decks dealt, of so many
    | (?: (?<!\w) - (?=\d) )? [^-\s,/;|·•()"“”]+
    """,
    re.VERBOSE | re.IGNORECASE,
)


class _Phrase(NamedTuple):
    typed: str
    settings: Mapping[str, Any]


def read_shorthand(line: str) -> dict[str, Any]:
    """The settings that the line names or implies, in the form that `Rules` takes."""
    if len(line) > LONGEST_LINE:
        raise RulesError(f"a line of rules has at most {LONGEST_LINE:,} characters")
    phrases = list(_phrases(_words(line)))
    named = {key: phrase for phrase in reversed(phrases) for key in phrase.settings}
    settings = {key: phrase.settings[key] for key, phrase in named.items()}
    for phrase in phrases:
        for key, value in phrase.settings.items():
            if _meaning(key, settings[key], settings) != _meaning(key, value, settings):
                raise RulesError(f"{quoted(phrase.typed)} contradicts {quoted(named[key].typed)}")
    if not named:
        raise RulesError(f"no rule is named: write a line such as {EXAMPLE}")
    unnamed = {k: rule.when_unnamed for k, rule in RULES.items() if rule.when_unnamed is not None}
    return unnamed | settings


def names_several_rules(line: str) -> bool:
    """`decks=2 H17` does, and `surrender = early vs ten` does not."""
    try:
        return len(list(islice(_phrases(_words(line[:LONGEST_LINE])), 2))) > 1
    except RulesError:
        return False


def shorthand(rules: Rules) -> str:
    """The line that reads back as these rules."""
    values, defaults = rules.as_dict(), Rules().as_dict()
    unsaid = [
        key
        for key in SPOKEN_ORDER
        if key != "cut_card" and (RULES[key].always_in_line or values[key] != defaults[key])
    ]
    true_words = {w: means for w, means in _declared().items() if means.items() <= values.items()}
    said = []
    while unsaid:
        key = unsaid[0]
        choices = [_Phrase(word, means) for word, means in true_words.items() if key in means]
        spelt_out = RULES[key].summary.get(values[key], f"{key}={str(values[key]).lower()}")
        choices.append(_Phrase(spelt_out, {key: values[key]}))
        best = max(choices, key=lambda choice: len(choice.settings.keys() & unsaid))
        said.append(best.typed)
        unsaid = [other for other in unsaid if other not in best.settings]
    if not rules.infinite:
        said.append(rules.share_dealt if rules.cut_card else "CSM")
    return (", " if any(" " in words for words in said) else " ").join(said)


def _words(line: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", line).translate(_DASHES)
    visible = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    words = (word.strip().rstrip(".") for word in _WORD.findall(visible))
    return [word for word in words if word]


def _phrases(words: list[str]) -> Iterator[_Phrase]:
    """At each place, the most words that mean something together: `no DAS` rather than `no`."""
    while words:
        for length in range(min(len(words), _MOST_WORDS_IN_A_PHRASE), 0, -1):
            typed = " ".join(words[:length])
            if settings := _vocabulary().get(_letters(typed)):
                break
        if not settings and (advice := advice_on(words[:_MOST_WORDS_IN_A_PHRASE])):
            raise RulesError(advice)
        yield _Phrase(typed, settings or _undeclared(typed))
        words = words[length:]


def _undeclared(word: str) -> dict[str, Any]:
    """`key=value`, or a cut card."""
    if "=" in word:
        key, _, value = word.partition("=")
        return read_rules({key: value.strip().strip("\"'")})
    cut = RULES["cut_card"].read(word)
    if isinstance(cut, int) and cut <= _MOST_DECKS:
        meant = f"{cut}D" if cut else "CSM"
        raise RulesError(f"{quoted(word)} alone is unclear: write {meant}, or cut_card={cut}")
    if isinstance(cut, int) or share_of(cut) is not None or word.endswith("%"):
        return {"cut_card": cut}
    slip = slip_for(word, _declared())
    advice = f"did you mean {slip}?" if slip else f"write a line such as {EXAMPLE}"
    raise RulesError(f"unknown word {quoted(word)}; {advice}")


def _meaning(key: str, value: object, settings: Mapping[str, Any]) -> object:
    """The same for `1.5` and `3:2`, for `0%` and `CSM`, and with six decks for `75%` and `234`."""
    if key != "cut_card" or (share := share_of(value)) is None:
        return RULES[key].option(value) or value
    if "decks" not in settings:
        return share
    return nearest_card(share, Rules(**{**settings, "cut_card": 0}).shoe_size)


@cache
def _declared() -> dict[str, Mapping[str, Value]]:
    return {
        word: means if isinstance(means, Mapping) else {key: means}
        for key, rule in RULES.items()
        for word, means in rule.words.items()
    }


@cache
def _vocabulary() -> dict[str, Mapping[str, Value]]:
    """The declared words, what a summary says, and `no resplit aces` or `blackjack pays 1.5`."""
    phrases: dict[str, Mapping[str, Value]] = {}
    for key, rule in RULES.items():
        if rule.is_switch:
            phrases |= {key: {key: True}, f"no {key}": {key: False}}
        else:
            phrases |= {f"{key} {value}": {key: value} for value in rule.options}
        for number, value in rule.numbers.items():
            leads = [w.removesuffix(str(value)) for w in rule.words if w.endswith(f" {value}")]
            alone = [""] * bool(number % 1)  # a whole number may be decks, or a cut card
            phrases |= {f"{lead} {number:g}": {key: value} for lead in (key, *leads, *alone)}
        phrases |= {said: {key: value} for value, said in rule.summary.items()}
    return {_letters(phrase): means for phrase, means in (phrases | _declared()).items()}


def _letters(phrase: str) -> str:
    """`6-deck` and `6 Deck` are one phrase, as are `3 to 2` and `3/2`, and `1,5` and `1.50`."""
    text = re.sub(
        r"\b(\d)\s*(?:to|[-:/])\s*(\d)\b", r"\1:\2", phrase.casefold().replace("bj", "blackjack")
    )
    text = re.sub(r"\b(\d)[.,](\d)0*\b", r"\1.\2", text).removesuffix(".0")
    apart = re.sub(r"(?<=\d)[-\s_,]+(?=\d)", "/", text)  # or `1 2D` would be twelve decks
    return re.sub(r"[-\s_,]", "", apart)
