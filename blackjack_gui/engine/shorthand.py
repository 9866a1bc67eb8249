"""The rules on one line, as players write them: `6D H17 DAS LS RSA 75%`.

The words come from the rules' own declarations. Any rule can also be given as `key=value`.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from .cut_card import share_of
from .errors import RulesError, quoted
from .rules import RULES, SPOKEN_ORDER, Rules, Value, read_rules

EXAMPLE = "6D H17 DAS LS RSA 75%"
LONGEST_LINE = 1_000
_MOST_WORDS_IN_A_PHRASE = 6
_MOST_DECKS = max(decks for decks in RULES["decks"].options if isinstance(decks, int))
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012–—−", "-"))
_WORD = re.compile(
    r"""
      [\w-]+ \s* = \s* (?: "[^"]*" | \d/\d\b | [^\s,/;|·•]* )      # key=value
    | (?<![\w.]) \d \s* (?:to|[-:/]) \s* \d (?![\w%]|\.\d)         # odds, however they are joined
    | (?<![\w.]) (?: 0,\d\d\b(?!%) | \d\d,\d% )                    # a share with a decimal comma
    | \d[\d.]* \s+ %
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
    named: dict[str, _Phrase] = {}
    for phrase in _phrases(_words(line)):
        for key, value in phrase.settings.items():
            first = named.setdefault(key, phrase)
            if _meaning(key, first.settings[key]) != _meaning(key, value):
                raise RulesError(f"{quoted(phrase.typed)} contradicts {quoted(first.typed)}")
    if not named:
        raise RulesError(f"no rule is named: write a line such as {EXAMPLE}")
    unnamed = {k: rule.when_unnamed for k, rule in RULES.items() if rule.when_unnamed is not None}
    return unnamed | {key: phrase.settings[key] for key, phrase in named.items()}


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
        choices.append(_Phrase(f"{key}={str(values[key]).lower()}", {key: values[key]}))
        best = max(choices, key=lambda choice: len(choice.settings.keys() & unsaid))
        said.append(best.typed)
        unsaid = [other for other in unsaid if other not in best.settings]
    if not rules.infinite:
        said.append(rules.share_dealt if rules.cut_card else "CSM")
    return " ".join(said)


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
        yield _Phrase(typed, settings or _undeclared(typed))
        words = words[length:]


def _undeclared(word: str) -> dict[str, Any]:
    """`key=value`, or a cut card."""
    if "=" in word:
        key, _, value = word.partition("=")
        return read_rules({key: value.strip().strip("\"'")})
    cut = RULES["cut_card"].read(word)
    if isinstance(cut, int) and cut <= _MOST_DECKS:
        raise RulesError(f"{quoted(word)} alone is unclear: write {cut}D, or cut_card={cut}")
    if isinstance(cut, int) or share_of(cut) is not None or word.endswith("%"):
        return {"cut_card": cut}
    known = [known for known in _declared() if " " not in known]
    nearest = get_close_matches(word[:20].upper(), known, n=1, cutoff=0.65)
    advice = f"did you mean {nearest[0]}?" if nearest else f"write a line such as {EXAMPLE}"
    raise RulesError(f"unknown word {quoted(word)}; {advice}")


def _meaning(key: str, value: object) -> object:
    """The same for `1.5` and `3:2`, and for `0.75` and `75%`."""
    return RULES[key].option(value) or share_of(value) or value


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
            phrases |= {f"{key} {number:g}": {key: v} for number, v in rule.numbers.items()}
        phrases |= {said: {key: value} for value, said in rule.summary.items()}
    return {_letters(phrase): means for phrase, means in (phrases | _declared()).items()}


def _letters(phrase: str) -> str:
    """`6-deck` and `6 Deck` are one phrase, and so are `3 to 2`, `3/2` and `3:2`."""
    odds = re.sub(r"\b(\d)\s*(?:to|[-:/])\s*(\d)\b", r"\1:\2", phrase.casefold())
    return re.sub(r"[-\s_,]", "", odds)
