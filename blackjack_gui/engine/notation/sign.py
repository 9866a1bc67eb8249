"""What a beginner can read off a table's sign and felt, and the rules that it amounts to."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from ..limits import HIGHEST_LIMIT, Limits
from ..rules import DOUBLE_DECK_DEPTH, BlackjackPays, DoubleOn, Rules, Surrender, Value
from .plain_words import rule_in_words
from .presets import PRESETS, Preset

MACHINE = "machine"  # an answer about the decks
LIKELIEST_MINIMUM = 15
_LEAST_MAXIMUM, _MINIMUMS_IN_A_MAXIMUM = 500, 40
_MACHINE_DECKS = 6


class SignLine(StrEnum):
    """Each is a thing that is asked. Its value is the key of the rule that it settles."""

    PAYS = "blackjack_pays"
    SOFT_17 = "hit_soft_17"
    DECKS = "decks"
    DOUBLE = "double_on"
    DOUBLE_AFTER_SPLIT = "double_after_split"
    SURRENDER = "surrender"
    HOLE_CARD = "dealer_peeks"


class UsualGame(NamedTuple):
    """A usual game supplies each rule that is not asked, or that the user does not know."""

    title: str
    preset: Preset

    @property
    def rules(self) -> Rules:
        """Most tables in the US do not offer surrender, though the default preset does."""
        rules = self.preset.rules
        return replace(rules, surrender=Surrender.NONE) if rules == Rules() else rules


_BY_NAME = {preset.name: preset for preset in PRESETS}
USUAL_GAMES = tuple(
    UsualGame(title, _BY_NAME[name])
    for name, title in {
        "us-six-deck": "Blackjack in the US",
        "strip-6-5": "Blackjack in Las Vegas",
        "atlantic-city": "Blackjack in Atlantic City",
        "uk": "Blackjack in the UK",
        "european": "Blackjack in Europe",
        "macau": "Blackjack in Macau",
        "sydney": "Blackjack in Australia",
        "spanish-21": "Spanish 21",
        "free-bet": "Free Bet Blackjack",
    }.items()
)
_KIND = "spanish_deck", "free_bets", "dealer_peeks"  # these most change the chart
_VARY_BY_TABLE = {"decks", "cut_card", "blackjack_pays", "hit_soft_17"}


def usual_game_like(rules: Rules) -> UsualGame:
    """Return the usual game that is of the same kind as these rules, and nearest to them."""
    ours, place = rules.as_dict(), next((p.place for p in PRESETS if p.rules == rules), None)

    def distance(game: UsualGame) -> tuple[list[bool], bool, int]:
        differing = {key for key, v in game.preset.rules.as_dict().items() if v != ours[key]}
        elsewhere = game.preset.place is not place
        return [key in differing for key in _KIND], elsewhere, len(differing - _VARY_BY_TABLE)

    return min(USUAL_GAMES, key=distance)


def rules_of_sign(usual: Rules, answers: Mapping[SignLine, Value]) -> Rules:
    rules = usual
    for line, answer in answers.items():
        rules = _answered(rules, line, answer)
    return rules


def limits_of_sign(minimum: int) -> Limits:
    """The maximum is not asked, since a beginner never nears it."""
    most = max(_LEAST_MAXIMUM, minimum * _MINIMUMS_IN_A_MAXIMUM)
    return Limits(minimum, min(HIGHEST_LIMIT, most))


def sign_words(rules: Rules, line: SignLine) -> str:
    if line is SignLine.DECKS and not rules.cut_card:
        return "Continuous shuffling machine"
    return rule_in_words(rules, line)


def tables_to_look_for(rules: Rules) -> dict[SignLine, Rules]:
    """Return, for each line that could be better, the table with the best that casinos commonly
    offer there. One deck is never advised, since such a table nearly always pays 6 to 5."""
    plain = rules.dealer_peeks and not (rules.spanish_deck or rules.free_bets)
    fewest = 2 if plain and rules.cut_card else _MACHINE_DECKS
    best: dict[SignLine, Value] = {
        SignLine.PAYS: BlackjackPays.THREE_TO_TWO,
        SignLine.SOFT_17: False,
        SignLine.DECKS: min(fewest, int(rules.decks)),
        SignLine.DOUBLE: DoubleOn.ANY,
        SignLine.DOUBLE_AFTER_SPLIT: True,
        SignLine.SURRENDER: True,
        SignLine.HOLE_CARD: True,
    }
    tables = {line: _answered(rules, line, answer) for line, answer in best.items()}
    return {line: table for line, table in tables.items() if table != rules}


def _answered(rules: Rules, line: SignLine, answer: Value) -> Rules:
    """Surrender is answered yes or no, and a yes keeps the kind that the game already has."""
    changes: dict[str, Any] = {line.value: answer}
    if answer == MACHINE:
        changes = {"cut_card": 0}
    elif line is SignLine.DECKS:
        changes["cut_card"] = DOUBLE_DECK_DEPTH if answer == 2 else None
    elif line is SignLine.SURRENDER:
        offered = Surrender.LATE if rules.surrender is Surrender.NONE else rules.surrender
        changes = {"surrender": offered if answer else Surrender.NONE}
    return replace(rules, **changes)
