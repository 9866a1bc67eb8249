"""The strip of chart under a verdict, which shows the hand's play against each upcard."""

from typing import NamedTuple

from ...engine.hand import Action
from ...strategy.plays import LETTERS
from .grades import Advice
from .standards import CountIndices, StandardName


class Strip(NamedTuple):
    title: str  # empty where it is just the row of the printed chart
    plays: dict[int, Action]  # by upcard
    letters: dict[int, str]

    @staticmethod
    def meaning(letters: str) -> str:
        """Return words such as `Double, else hit` for `Dh`."""
        plays = {letter: play for play, letter in LETTERS.items()}
        return ", else ".join(plays[letter] for letter in letters.upper()).capitalize()


def strip_of(advice: Advice) -> Strip | None:
    if not (plays := advice.strip):
        return None
    letters = {up: LETTERS[play] for up, play in plays.items()}
    if isinstance(advice.standard, CountIndices):
        return Strip(f"At {advice.standard.reading}", plays, letters)
    if advice.standard.name is not StandardName.CHART:
        return Strip("For these exact cards", plays, letters)
    chart = advice.standard.solved.chart
    cells = {up: advice.cell._replace(up=up) for up in plays}
    printed = {up: chart.answer(c) for up, c in cells.items() if chart.ranking(c)[0] is plays[up]}
    title = "" if len(printed) == len(plays) else "With the plays open to you"
    return Strip(title, plays, letters | printed)
