"""Parses the words of a chart as people write them: upcards, headings, row names and plays."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...engine.cards import ACE, TEN, UPCARDS
from ...engine.hand import Action
from ...strategy.own_chart import WrittenCell
from ...strategy.plays import Plays
from ...strategy.rows import Kind, Row

_VALUES = {Kind.HARD: range(2, 22), Kind.SOFT: range(12, 22), Kind.RESCUE: range(2, 22)}
_KINDS = {
    "hard": Kind.HARD,
    "soft": Kind.SOFT,
    **dict.fromkeys(["pair", "pairs", "split", "splits", "splitting"], Kind.PAIR),
    **dict.fromkeys(["rescue", "rescues", "doubled", "after"], Kind.RESCUE),
}
_INITIALS = {"h": "hard ", "s": "soft ", "p": "pair "}
_FILLER = re.compile(r"\b(totals?|hands?|of|your?|players?|late|early|when|to(?= [a-z]{4})|the)\b")
_DOUBLING = re.compile(r"\bdoubl(es?|ing)\b")
_LENGTH = re.compile(r"\(?(\d)(\+?)[ -]cards?\)?")
_OR_MORE = re.compile(r"\+|>=|≥|\b(?:or|and|&)? ?(?:more|up(?! to)|over|above|higher)$")
_OR_LESS = re.compile(r"-$|<=|≤|^up to|(?:or|and|&)? ?(?:less|under|below|lower|fewer)$")
_SPELT = {
    **{word: str(value) for value, word in enumerate(["two", "three", "four", "five", "six"], 2)},
    "seven": "7",
    "eight": "8",
    "nine": "9",
    "deuce": "2",
    "trey": "3",
    **dict.fromkeys(["ten", "jack", "queen", "king"], "10"),
}
_SPELT_CARD = re.compile(rf"\b({'|'.join(_SPELT)})(e?s)?\b")
_LONGEST_NAME = 80  # characters; anything longer is prose
_CARD = re.compile(r"(\D*?)(1010|\d\d?|[atjqk])")
_TEN = re.compile(r"10s?|[tjqkx]|faces?|(10|t)[-/, ]*(j[-/, ]*q[-/, ]*)?k|10/faces?")
_LETTERS = {"h": "hit", "s": "stand", "d": "double", "p": "split", "r": "surrender"}
_PLAY_WORDS = {
    **{word: Action(play) for letter, play in _LETTERS.items() for word in (letter, play)},
    **dict.fromkeys(["st", "stay", "stick"], Action.STAND),
    **dict.fromkeys(["dd", "db", "dbl"], Action.DOUBLE),
    **dict.fromkeys(["sp", "spl"], Action.SPLIT),
    **dict.fromkeys(["su", "sr", "sur", "surr", "u"], Action.SURRENDER),
}
_PLAY = re.compile("|".join(sorted(_PLAY_WORDS, key=len, reverse=True)))
_BETWEEN_PLAYS = re.compile(r"\b(or|else|otherwise|down|if allowed)\b|[-/,;(). ]")
_FINAL_PLAYS = (Action.HIT, Action.STAND)


class Section(NamedTuple):
    kind: Kind | None = None
    cards: int = 0
    or_more: bool = False
    free: bool = False
    surrender: bool = False


class YesOrNo(Enum):
    """These answers fill a table that asks only whether to split, or whether to surrender."""

    YES = "y", "yes"
    NO = "n", "no"
    WITH_DAS = "y/n", "y-n", "yn", "n/y", "yes/no", "das"


@lru_cache(maxsize=256)
def upcards(word: str) -> Sequence[int]:
    """Return the upcards that a column's heading stands for, or none if it is no such heading."""
    word = re.sub(r"^((vs?|dealer|up(card)?|d(?=[\dat]))[._ ]*)+|\.0+$", "", in_digits(word))
    if _TEN.fullmatch(word):
        return [TEN]
    if word in ("a", "ace", "aces", "1", "11", "1/11", "a/11", "a (11)"):
        return [ACE]
    if re.fullmatch("[2-9]", word):
        return [int(word)]
    ends = [upcards(end) for end in word.split("-")] if word.count("-") == 1 else []
    if ends and all(ends):
        return UPCARDS[UPCARDS.index(ends[0][0]) : UPCARDS.index(ends[1][0]) + 1]
    return []


def heading(text: str, *, wordy: bool = False) -> Section | None:
    """Parse a heading, or return None for a title or a key. A `wordy` one may have more words."""
    if len(text) > 3 * _LONGEST_NAME:
        return None
    section, rest = _section_in(text.partition("(")[0] if not _LENGTH.search(text) else text)
    words = re.findall(r"[a-z]+", _FILLER.sub("", text))
    leads = words and (words[0] in _KINDS or words[0] in ("surrender", "free"))
    explains = re.search(r"[\d=]|\b(if|hit|stand|bet|chart|strategy)\b", rest)
    if not wordy and re.search("[a-z]", _FILLER.sub("", _DOUBLING.sub("", rest))):
        return None
    return section if leads and not explains and len(rest.split()) < 4 else None


@lru_cache(maxsize=1024)
def rows_named(name: str, within: Section) -> tuple[list[Row], Section] | None:
    """Return the rows that a name means, and the next row's section, which it may begin."""
    if len(name) > _LONGEST_NAME:
        return None
    if (twice := re.fullmatch(r"(.+?) ?\((.+)\)", name)) and not _LENGTH.search(name):
        readings = [rows_named(part, within) for part in twice.groups()]  # as in `A,7 (18)`
        if found_twice := [each for each in readings if each]:
            either = min(found_twice, key=lambda each: each[0][0].kind is Kind.HARD)
            return either if all(readings) else rows_named(" ".join(twice.groups()), within)
    name = re.sub(r"(?<=[\datjqk]) ?[+:] ?(?=\d|[atjqk]\b)", ",", in_digits(name))
    name = re.sub(r"^([hsp]) ?(?=\d|[at]{1,2}(?![a-z]))", lambda found: _INITIALS[found[1]], name)
    said, rest = _section_in(name)
    section = said if said != Section() else within
    rest = _FILLER.sub("", rest).strip(" ,:|.")
    rest = re.sub(r"^(under|below|less than)|^(over|above|more than)", _as_sign, rest)
    more, less = _OR_MORE.search(rest) or ">" in rest, _OR_LESS.search(rest) or "<" in rest
    strictly = bool(re.match(r"[<>](?!=)", rest))
    found = _hands(_OR_LESS.sub("", _OR_MORE.sub("", rest)).strip(" <>"), section.kind)
    if not found:
        return None
    kind, values = found
    possible: Sequence[int] = _VALUES.get(kind, UPCARDS)
    if not set(values) <= set(possible):
        return None
    if more or less:
        at = possible.index(values[0])
        values = list(possible[at + strictly :] if more else possible[: at + 1 - strictly])
    rows = [Row(kind, value, section.cards, section.or_more, section.free) for value in values]
    return (rows, section) if rows else None


def yes_or_no(word: str) -> YesOrNo | None:
    return next((each for each in YesOrNo if word in each.value), None)


@lru_cache(maxsize=256)
def entry(word: str, *, ours: bool = False) -> WrittenCell | None:
    """Parse a cell. `Ph` means split only with DAS, but in `ours` each letter is a fallback."""
    if said := yes_or_no(word):
        return WrittenCell(
            Plays([] if said is YesOrNo.NO else [Action.SPLIT]), said is YesOrNo.WITH_DAS
        )
    parts = [part for part in _BETWEEN_PLAYS.sub(" ", word).split() if len(word) < 40]
    words = [each for part in parts for each in _PLAY.findall(part)]
    if not words or "".join(words) != "".join(parts):
        return None
    plays = [_PLAY_WORDS[each] for each in words]
    if len(parts) == 2 == len(plays) and plays[0] in _FINAL_PLAYS:
        plays.reverse()  # `H/P` and `S/D` are printed both ways round
    if len(set(plays)) < len(plays) or set(plays[:-1]) & set(_FINAL_PLAYS):
        return None
    only_with_das = not ours and len(plays) == 2 and plays[0] is Action.SPLIT
    falls_back = plays[-1] in (Action.DOUBLE, Action.SURRENDER)
    return WrittenCell(Plays(plays + [Action.HIT] * falls_back), only_with_das)


def in_digits(text: str) -> str:
    """Write `eight` as `8`, and `eights` as `8s`."""
    return _SPELT_CARD.sub(lambda found: _SPELT[found[1]] + "s" * bool(found[2]), text)


def _as_sign(found: re.Match[str]) -> str:
    return "<" if found[1] else ">"


def _section_in(text: str) -> tuple[Section, str]:
    """Return the section that the text names, and the words that are left."""
    length = _LENGTH.search(text)
    parts = re.split(r"([a-z]+)", _LENGTH.sub("", text).replace("_", " "))
    kinds = {_KINDS[part] for part in parts if part in _KINDS}
    section = Section(
        kinds.pop() if len(kinds) == 1 else None,
        int(length[1]) if length else 0,
        bool(length and length[2]),
        "free" in parts,
        "surrender" in parts,
    )
    return section, "".join(p for p in parts if p not in (*_KINDS, "free", "surrender"))


def _hands(text: str, kind: Kind | None) -> tuple[Kind, list[int]] | None:
    """Parse hands such as `16`, `13-16`, `A7`, `A,2-A,5`, `A,8-10`, `8-8`, `8s` or `2,2/3,3`."""
    text = re.sub(r"^11[-,/ ]?11$", "aa", text)
    text = re.sub(r"aces?", lambda found: "aa" if found[0] == "aces" else "a", text)
    text = re.sub(r"\b(\d+|t)'?s\b", r"\1,\1", text)
    text = re.sub(r"\.0+$", "", re.sub(r" ?(to|through|thru|\.\.) ?", "-", text))
    text = re.sub(r"and|or", ",", text)
    if not re.fullmatch(r"[\datjqk][-\datjqk,./& ]{0,40}", text) or re.search(r"\d{5}", text):
        return None
    cards: list[tuple[bool, int]] = []  # whether a dash leads to it, and its value
    for before, card in _CARD.findall(text):
        twice = card == "1010" or (len(card) == 2 and card[0] == card[1] != "1")
        card = card[: len(card) // 2] if twice else card
        value = int(card) if card.isdigit() else ACE if card == "a" else TEN
        cards += [("-" in before, value), *[(False, value)] * twice]
    values = [value for _, value in cards]
    twos = list(zip(values[::2], values[1::2], strict=False)) if len(values) % 2 == 0 else []
    if twos and all(first == second for first, second in twos):
        return Kind.PAIR, _expand_ranges(cards[::2])
    if twos and all(ACE in two for two in twos):
        totals = [(cards[2 * n][0], sum(two) + 10) for n, two in enumerate(twos)]
        return Kind.SOFT, _expand_ranges(totals)
    if values[0] == ACE and len(values) > 1:
        return Kind.SOFT, _expand_ranges([(dash, value + 11) for dash, value in cards[1:]])
    if values == [ACE] or (kind is Kind.PAIR and values == [11]):
        return Kind.PAIR, [ACE]
    values = _expand_ranges(cards)
    if kind is not Kind.PAIR and any(abs(a - b) != 1 for a, b in pairwise(values)):
        return None  # `10,6` is two cards, and no list of totals
    fits = kind and set(values) <= set(_VALUES.get(kind, UPCARDS))
    return kind if kind and fits else Kind.HARD, values


def _expand_ranges(ends: Sequence[tuple[bool, int]]) -> list[int]:
    """List the values, filling in the range wherever a dash leads to one."""
    values = [ends[0][1]]
    for (_, last), (dash, value) in pairwise(ends):
        step = 1 if value > last else -1
        values += range(last + step, value + step, step) if dash else [value]
    return values
