"""Explain the players' abbreviations, in the words of the rules' own declarations."""

import re
from collections.abc import Mapping
from functools import cache

from ..rules import RULES, SUMMARY_SEPARATOR, Value

_WORD = re.compile(r"\w+(?:[-+:]\d+)?")


def spelt_out(text: str) -> str:
    """Return a gloss such as `DAS = double after split` for each abbreviation in the text."""
    found = [word for word in dict.fromkeys(_WORD.findall(text)) if word in _meanings()]
    if not any(word.isupper() for word in found):  # odds alone may be those of any bet
        return ""
    return SUMMARY_SEPARATOR.join(f"{word} = {_meanings()[word]}" for word in found)


@cache
def _meanings() -> dict[str, str]:
    meanings = {}
    for key, rule in RULES.items():
        for word, means in rule.words.items():
            if word == word.upper():
                settings = means if isinstance(means, Mapping) else {key: means}
                meanings[word] = ", ".join(_in_full(*each) for each in settings.items())
    return meanings


def _in_full(key: str, value: Value) -> str:
    rule = RULES[key]
    said, name = rule.summary.get(value, ""), rule.label.lower()
    if said and said == said.lower() and " " in said:
        return said
    if not rule.options or {*rule.options.values()} == {"Yes", "No"}:
        return name if value else f"no {name}"
    option = rule.options[value].lower()
    return f"{name}: {option}" if rule.is_switch else f"{name} {option}"
