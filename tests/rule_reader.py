"""Reads a rule as a player would, from its words alone, and finds where a chart says otherwise."""

import re
from typing import NamedTuple

from blackjack_gui.engine.cards import UPCARDS
from blackjack_gui.engine.hand import Action
from blackjack_gui.strategy.rows import Cell, Kind

HIT_OR_STAND = (Action.HIT, Action.STAND)
_PLAY = "stand|hit|double|split|surrender|rescue"
_SENTENCE = re.compile(
    r"(?:by the chart, |(?:the chart says [a-z ]+, but )?with these exact cards, )?"
    r"(?P<doubled>after doubling(?P<with_free> with a free bet)?, )?"
    r"(?P<free>on a free hand,? )?(?:holding (?P<cards>\d)(?P<more> or more)? cards, )?"
    rf"(?:if you cannot (?P<closed>(?:{_PLAY}|, | or )+)|(?P<how>always |never )?(?P<play>{_PLAY}))"
    r"(?P<hands>.*?)(?P<only> only)?(?: against (?P<ups>.*?))?"
    r"(?:, and against (?P<spare>.*?) if you cannot (?P<first>[a-z ]+))?"
    rf"(?:, (?P<instead>{_PLAY}))?(?:, except for some (?P<excepted>[a-z ,]+))?"
)


class Rule(NamedTuple):
    play: Action
    never: bool
    only: bool
    kind: Kind
    values: set  # totals, or the values of a pair's cards
    ups: set
    after: dict  # for an upcard, the plays that come first if they are allowed
    free: bool
    cards: range
    excepted: str


def numbers(words):
    spans = re.findall(r"(\d+)(?: to (\d+))?", words.replace("ace", "11"))
    found = {n for low, high in spans for n in range(int(low), int(high or low) + 1)}
    if "or less" in words:
        return set(range(max(found) + 1))
    return set(range(min(found), 22)) if "or more" in words else found


def card_values(words):
    return {n % 11 or 1 for n in numbers(words)}


def read(text):
    sentences = text.lower().removesuffix(".").split(". ")
    note = sentences.pop() if "own rule" in sentences[-1] else ""
    return [_read_one(sentence, note) for sentence in sentences]


def _read_one(sentence, note):
    said = _SENTENCE.fullmatch(sentence)
    assert said, sentence
    hands, plays = said["hands"], lambda words: [Action(p) for p in re.findall(_PLAY, words)]
    kind = Kind("rescue" if said["doubled"] else re.search("hard|soft|$", hands)[0] or "pair")
    if kind is Kind.PAIR:
        values = set(UPCARDS) - card_values(hands) if "any" in hands else card_values(hands)
    else:
        values = numbers(hands) or set(range(22))
    ups = card_values(said["ups"] or "") or set(UPCARDS)
    after = dict.fromkeys(ups, plays(said["closed"])) if said["closed"] else {}
    if said["spare"]:
        after = dict.fromkeys(card_values(said["spare"]), plays(said["first"]))
    least = int(said["cards"] or 0)
    return Rule(
        Action((said["play"] or said["instead"]).replace("rescue", "surrender")),
        said["how"] == "never ",
        bool(said["only"]),
        kind,
        values,
        ups | set(after),
        after,
        bool(said["free"] or said["with_free"]),
        range(least, 22 if said["more"] or not least else least + 1),
        said["excepted"] or note,
    )


def names(rule, row):
    """A pair is a total too, and a rule is for free and longer hands unless it says otherwise."""
    if row.cards not in rule.cards or (rule.free and not row.free):
        return False
    if row.kind is Kind.PAIR and rule.kind is not Kind.PAIR:
        own = re.search("a pair of (\\w+)", rule.excepted)
        if "pairs" in rule.excepted or (own and row.value in card_values(own[1])):
            return False
        row = row.as_total
    if row.free and not rule.free and "free" in rule.excepted:
        return False
    if row.cards and "longer" in rule.excepted:
        return False
    return row.kind is rule.kind and row.value in rule.values


def is_true(rule, up, plays, *, pair=False):
    """Hold the rule to one hand's plays against an upcard, best first."""
    if rule.play not in plays or len(plays) == 1:
        return True
    if up not in rule.ups:
        return not (rule.only and plays[0] is rule.play)
    if rule.never and rule.play in HIT_OR_STAND and not pair:  # even where a double is not allowed
        return next(play for play in plays if play in HIT_OR_STAND) is not rule.play
    if rule.never:
        return plays[0] is not rule.play
    firsts = rule.after.get(up, ())
    if firsts and set(firsts) <= set(plays) and plays[0] not in firsts:
        return False
    return next(play for play in plays if play not in firsts) is rule.play


def contradictions(text, chart):
    """Return the cells that these words name, and that the chart plays otherwise."""
    return [
        str(Cell(row, up))
        for rule in read(text)
        for row in chart.rows
        if names(rule, row)
        for up in UPCARDS
        if not is_true(rule, up, chart.ranking(Cell(row, up)), pair=row.kind is Kind.PAIR)
    ]
