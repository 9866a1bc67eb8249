"""Compare a few games: their edges, and the rules and plays in which they differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ..engine.cards import UPCARDS, value_name
from ..engine.errors import InputError
from ..engine.hand import Action
from ..engine.rules import RULES, SPOKEN_ORDER, Rules
from .chart import Chart, rows_of_all
from .notation import hand_name
from .rows import Cell

FEWEST_GAMES, MOST_GAMES = 2, 4


class PlayDifference(NamedTuple):
    cell: Cell
    plays: tuple[Action | None, ...]  # for each game; None where it has no such hand
    fallback: bool  # the games agree on the play, and these are for when it is not allowed

    def words(self, game: int) -> str:
        play = self.plays[game]
        return "" if play is None else f"else {play}" if self.fallback else play.title()


@dataclass(frozen=True, eq=False)
class Comparison:
    rules: tuple[Rules, ...]
    edges: tuple[float, ...]  # the house's, in percent, from a fresh shoe
    charts: tuple[Chart, ...]

    @cached_property
    def cells(self) -> list[PlayDifference]:
        """Return the plays that differ, in the order of the printed charts."""
        found = []
        for row in rows_of_all(self.charts):
            having = [chart for chart in self.charts if chart.has(row)]
            for cell in (Cell(row, up) for up in UPCARDS):
                if len({chart.answer(cell) for chart in having}) > 1:
                    found.append(play_difference(self.charts, cell))
        return found

    def as_dict(self) -> dict[str, Any]:
        games = zip(self.rules, self.edges, strict=True)
        return {
            "games": [{"rules": rules.as_dict(), "edge_percent": edge} for rules, edge in games],
            "rules_that_differ": list(differing_rules(self.rules)),
            "cells": [_as_dict(each) for each in self.cells if not each.fallback],
            "fallbacks": [_as_dict(each) for each in self.cells if each.fallback],
        }


def check_count(games: int) -> None:
    if not FEWEST_GAMES <= games <= MOST_GAMES:
        raise InputError(f"give {FEWEST_GAMES} to {MOST_GAMES} games to compare, not {games}")


def differing_rules(games: Sequence[Rules]) -> dict[str, list[str]]:
    """Return each game's values in words, by key. Omit a cut card that only follows the decks."""
    usual_cuts = all(rules.cut_card == rules.usual_cut_card for rules in games)
    keys = (key for key in SPOKEN_ORDER if key != "cut_card" or not usual_cuts)
    worded = {key: [_value_words(rules, key) for rules in games] for key in keys}
    return {key: words for key, words in worded.items() if len(set(words)) > 1}


def play_difference(charts: Sequence[Chart], cell: Cell) -> PlayDifference:
    learnt = [chart.to_learn(cell) if chart.has(cell.row) else None for chart in charts]
    fallback = len({plays[0] for plays in learnt if plays}) == 1
    shown = tuple(plays[-1 if fallback else 0] if plays else None for plays in learnt)
    return PlayDifference(cell, shown, fallback)


def _value_words(rules: Rules, key: str) -> str:
    if key == "cut_card":
        return rules.depth_words if rules.cut_card else "None"
    return RULES[key].options[getattr(rules, key)]


def _as_dict(difference: PlayDifference) -> dict[str, Any]:
    row, up = difference.cell
    return {"hand": hand_name(row), "up": value_name(up), "plays": list(difference.plays)}
