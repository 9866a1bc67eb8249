"""Read and write the rules on one line, as players do: `6D H17 DAS LS RSA 75%`.

The words come from the rules' own declarations. Any rule can also be given as `key=value`.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from ..cut_card import nearest_card, share_of
from ..errors import InputError, RulesError, quoted
from ..limits import Limits
from ..rules import RULES, SPOKEN_ORDER, Rules, Value, read_rules
from .shorthand_advice import advice_on, slip_for

EXAMPLE = "6D H17 DAS LS RSA 75%"
LONGEST_LINE = 1_000
# What surveys note about a table that changes nothing in its game, such as no mid-shoe entry.
SURVEY_CODES = ("nm", "nms", "nmse", "pv", "sc", "shoe", "pitch", "notch")
_MOST_WORDS_IN_A_PHRASE = 6
_LEAST_SHARE = Fraction(1, 20)  # less than this is more likely a listing's house edge
_MOST_DECKS = max(decks for decks in RULES["decks"].options if isinstance(decks, int))
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012–—−", "-"))
_ODDS = r"\d \s* (?:to|[-:/]) \s* \d (?![\w%]|\.\d)"  # however they are joined
_PERCENT = r"\d\d,\d \s* % | \d[\d.]* \s* %"
# A comma is a decimal point only where no other rule starts after it.
_DECIMAL_COMMA = r"""
    [0-2],\d\d? (?<! [12],\d\d ) (?! [\w%:] | \.\d | [-/]\d\b(?!:) | [-\s]*(?:to|deck|hand|card) )
"""
_DOLLARS = r"\d{1,3} (?:,\d{3})+ (?![\w%]|/\d{3}\b) (?:\.00)? | \d+ (?:\.\d+)? k?"
_LIMITS = rf"\$ \s* ({_DOLLARS}) \s* (?: (?:-|to) \s* \$? | / \s* \$ ) \s* ({_DOLLARS}) (?![\w%:])"
_DECKS = rf"\d,(?:25|75)(?![\w%/]) | {_DECIMAL_COMMA} | \d*\.\d+ | \d+"
_CUT_OFF = rf"""
      cut (?:[-\s]?off)? [\s=:]* ({_DECKS}) (?![\w%:]|\.\d|/\d\b(?!:))
      (?:\s*decks?\b)? (?:\s+off\b)?
    | ({_DECKS}) \s* decks? \s+ cut (?:[-\s]?off)? \b
      (?! (?:[-\s]?off)? [\s=:]* [\d.]+ (?![\w%:.]) )
"""
_FRACTION = rf"""
    (?: {_DECIMAL_COMMA} | \d,\d | \d*\.\d+ | \d+ ) \s*/\s* \d+
    (?: \s* cards\b | \s* decks? (?=\s+(?:dealt|pen))
      | (?! [\w%:] | \.\d | /\d\b(?!:) | [-\s]*decks?\b ) )
"""
_PEN = r"pen(?:etration)?\b"
_DEALT = rf"(?: {_PEN} [\s=:]* )? ( {_PERCENT} | {_FRACTION} ) (?: \s* (?: dealt\b | {_PEN} ) )?"
_FLAGS = re.VERBOSE | re.IGNORECASE
_WORD = re.compile(
    rf"""
      {_LIMITS}
    | (?<![\w.]) (?: {_CUT_OFF} | {_DEALT} )
    | [\w-]+ \s* = \s*
      (?: "[^"]*" | {_ODDS} | {_PERCENT} | {_DECIMAL_COMMA} | {_FRACTION} | [^\s,/;|·•]* )
    | (?<![\w.]) (?: \d(?:\.\d+)? / \d \s* decks?\b | {_ODDS} | {_DECIMAL_COMMA} )
    | (?: (?<!\w) - (?=\d) )? [^-\s,/;|·•()"“”]+
    """,
    _FLAGS,
)


class ShorthandLine(NamedTuple):
    settings: dict[str, Any]  # what it names or implies, in the form that `Rules` takes
    limits: Limits | None
    passed_over: tuple[str, ...]  # its survey codes, as they were typed


class _Phrase(NamedTuple):
    typed: str
    settings: Mapping[str, Any]


def read_listing(line: str) -> ShorthandLine:
    if len(line) > LONGEST_LINE:
        raise RulesError(f"a line of rules has at most {LONGEST_LINE:,} characters")
    phrases = list(_phrases(_words(line)))
    shoe = {k: v for p in phrases for k, v in p.settings.items() if k in ("decks", "spanish_deck")}
    phrases = [_Phrase(p.typed, _placed_in(shoe, p)) for p in phrases]
    named = {key: phrase for phrase in reversed(phrases) for key in phrase.settings}
    settings = {key: phrase.settings[key] for key, phrase in named.items()}
    for phrase in phrases:
        for key, value in phrase.settings.items():
            if _meaning(key, settings[key], settings) != _meaning(key, value, settings):
                raise RulesError(f"{quoted(phrase.typed)} contradicts {quoted(named[key].typed)}")
    limits = settings.pop("limits", None)
    if not settings:
        raise RulesError(f"no rule is named: write a line such as {EXAMPLE}")
    unnamed = {k: rule.when_unnamed for k, rule in RULES.items() if rule.when_unnamed is not None}
    passed_over = dict.fromkeys(phrase.typed for phrase in phrases if not phrase.settings)
    return ShorthandLine(unnamed | settings, limits, tuple(passed_over))


def names_several_rules(line: str) -> bool:
    """Return True for a line such as `decks=2 H17`, but not for `surrender = early vs ten`."""
    try:
        return len(list(islice(_phrases(_words(line[:LONGEST_LINE])), 2))) > 1
    except RulesError:
        return False


def shorthand(rules: Rules) -> str:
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
        few = rules.cut_card < (_LEAST_SHARE + _LEAST_SHARE / 10) * rules.shoe_size
        said.append((rules.depth_words if few else rules.share_dealt) if rules.cut_card else "CSM")
    return (", " if any(" " in words for words in said) else " ").join(said)


def _words(line: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", line).translate(_DASHES)
    visible = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    words = (word[0].strip().rstrip(".") for word in _WORD.finditer(visible))
    return [word for word in words if word]


def _phrases(words: list[str]) -> Iterator[_Phrase]:
    """Group the words into phrases by longest match: `no DAS` rather than `no`."""
    while words:
        for length in range(min(len(words), _MOST_WORDS_IN_A_PHRASE), 0, -1):
            typed = " ".join(words[:length])
            if settings := _vocabulary().get(_normalised(typed)):
                break
        settings = settings or _listed(typed)
        if settings is None and (advice := advice_on(words[:_MOST_WORDS_IN_A_PHRASE])):
            raise RulesError(advice)
        yield _Phrase(typed, _undeclared(typed) if settings is None else settings)
        words = words[length:]


def _listed(word: str) -> dict[str, Any] | None:
    """Read a survey code, the limits or the depth. Return None for any other word."""
    if word.lower() in SURVEY_CODES:
        return {}
    if found := re.fullmatch(_LIMITS, word, _FLAGS):
        return {"limits": _limits(word, *found.groups())}
    if found := re.fullmatch(_CUT_OFF, word, _FLAGS):
        return {"decks_cut_off": Fraction((found[1] or found[2]).replace(",", "."))}
    if found := re.fullmatch(_DEALT, word, _FLAGS):
        dealt, _, whole = found[1].replace(",", ".").partition("/")
        if not whole:
            if (share := share_of(found[1])) and share < _LEAST_SHARE and word == found[1]:
                raise RulesError(
                    f"{quoted(word)} is unclear: a house edge is no rule, and for so few cards"
                    f" dealt, write {word} dealt"
                )
            return {"cut_card": found[1]}
        return {"dealt_of": (Fraction(dealt.strip()), int(re.sub(r"\D", "", whole)))}
    return None


def _undeclared(word: str) -> dict[str, Any]:
    """Read `key=value`, or a cut card as a number of cards."""
    if "=" in word:
        key, _, value = word.partition("=")
        return read_rules({key: value.strip().strip("\"'")})
    cut = RULES["cut_card"].read(word)
    if isinstance(cut, int) and cut <= _MOST_DECKS:
        meant = f"{cut}D" if cut else "CSM"
        raise RulesError(f"{quoted(word)} alone is unclear: write {meant}, or cut_card={cut}")
    if isinstance(cut, int) or word.endswith("%"):
        return {"cut_card": cut}
    slip = slip_for(word, _declared())
    advice = f"did you mean {slip}?" if slip else f"write a line such as {EXAMPLE}"
    raise RulesError(f"unknown word {quoted(word)}; {advice}")


def _limits(typed: str, *amounts: str) -> Limits:
    exact = (Fraction(amount.lower().replace(",", "").replace("k", "e3")) for amount in amounts)
    least, most = exact
    if least % 1 or most % 1:
        raise RulesError(f"{quoted(typed)}: limits are whole dollars")
    try:
        return Limits(int(least), int(most))
    except InputError as error:
        raise RulesError(f"{quoted(typed)}: {error}") from None


def _placed_in(shoe: Mapping[str, Any], phrase: _Phrase) -> Mapping[str, Any]:
    """Turn `cut 1.5`, `5/6` and `62/104` into settings, which needs the rest of the line's shoe."""
    typed = quoted(phrase.typed)
    if (cut_off := phrase.settings.get("decks_cut_off")) is not None:
        rules = Rules(**shoe)
        left = rules.shoe_size - cut_off * len(rules.deck)
        if left < 1:
            raise RulesError(f"{typed} leaves no cards to deal: it gives the decks cut off")
        return {"cut_card": f"{nearest_card(left, 1)}/{rules.shoe_size}"}
    if "dealt_of" not in phrase.settings:
        return phrase.settings
    dealt, whole = phrase.settings["dealt_of"]
    decks = whole if whole <= _MOST_DECKS else Fraction(whole, len(Rules(**shoe).deck))
    if not 0 < dealt <= whole or decks % 1 or decks > _MOST_DECKS:
        raise RulesError(f"{typed} is not the decks or cards dealt of a shoe, as 5/6 or 62/104")
    if decks == whole and 3 * dealt <= whole:  # nobody deals so few, and some write the cut so
        raise RulesError(
            f"{typed} is unclear: write cut {float(dealt):g} for the decks cut off, "
            f"or {float(dealt / whole):.0%} for the share dealt"
        )
    if "decks" not in shoe and (dealt, whole) in ((1, 2), (2, 3), (3, 4)):
        raise RulesError(
            f"{typed} is unclear without the decks: name them, or write a share, as 75%"
        )
    return {"decks": int(decks), "cut_card": f"{float(dealt):f}/{whole}"}


def _meaning(key: str, value: object, settings: Mapping[str, Any]) -> object:
    """Normalise a value, so that `1.5` is `3:2`, `0%` is `CSM`, and `75%` of 6D is `234`."""
    if key not in RULES:
        return value
    if key != "cut_card" or (share := share_of(value)) is None:
        return RULES[key].option(value) or value
    if "decks" not in settings:
        return share
    shoe = Rules(decks=settings["decks"], spanish_deck=settings.get("spanish_deck", False))
    return nearest_card(share, shoe.shoe_size)


@cache
def _declared() -> dict[str, Mapping[str, Value]]:
    return {
        word: means if isinstance(means, Mapping) else {key: means}
        for key, rule in RULES.items()
        for word, means in rule.words.items()
    }


@cache
def _vocabulary() -> dict[str, Mapping[str, Value]]:
    """Return every phrase known: declared words, summaries, and the likes of `no resplit aces`."""
    phrases: dict[str, Mapping[str, Value]] = {}
    for key, rule in RULES.items():
        if rule.is_switch:
            phrases |= {key: {key: True}, f"no {key}": {key: False}}
            phrases |= {f"no {w}": {key: False} for w, means in rule.words.items() if means is True}
        else:
            phrases |= {f"{key} {value}": {key: value} for value in rule.options}
        for number, value in rule.numbers.items():
            leads = [w.removesuffix(str(value)) for w in rule.words if w.endswith(f" {value}")]
            phrases |= {f"{lead} {number:g}": {key: value} for lead in (key, *leads)}
        phrases |= {said: {key: value} for value, said in rule.summary.items()}
    return {_normalised(phrase): means for phrase, means in (phrases | _declared()).items()}


def _normalised(phrase: str) -> str:
    """Normalise a phrase, so that `6-deck` is `6 Deck`, `3 to 2` is `3/2`, and `1,5` is `1.50`."""
    text = re.sub(
        r"\b(\d)\s*(?:to|[-:/])\s*(\d)\b", r"\1:\2", phrase.casefold().replace("bj", "blackjack")
    )
    text = re.sub(r"\b(\d)[.,](\d)0*\b", r"\1.\2", text).removesuffix(".0")
    apart = re.sub(r"(?<=\d)[-\s_,]+(?=\d)", "/", text)  # or `1 2D` would be twelve decks
    return re.sub(r"[-\s_,]", "", apart)
