"""The trainer's word on a counter's answer, and the grades for saying the count and the aces."""

from typing import NamedTuple

from ...counting.typed_numbers import count_text
from ...engine.plurals import counted
from .readings import Reading
from .skills import CountingSkill


class CountGrade(NamedTuple):
    skill: CountingSkill
    correct: bool
    brief: str  # for a list, where it must not give a hidden count away
    did: str  # empty in a hint
    title: str  # what is right
    rule: str
    cause: str
    cost: float = 0  # in cents, on average
    made: bool = False  # whether the bet was dealt to

    def __str__(self) -> str:
        return f"{self.did} {self.title} {self.rule} {self.cause}".strip()


def grade_running_count(reading: Reading, given: float | None) -> CountGrade:
    """Grade the count as said. `given` is None if the player has lost it."""
    right, running = given == reading.running, count_text(reading.running)
    did = "You lost the count" if given is None else f"You counted {count_text(given)}"
    off = "" if given is None else f"You were {abs(given - reading.running):g} out. "
    return CountGrade(
        CountingSkill.RUNNING_COUNT,
        right,
        did if right or given is None else f"{did}, not {running}",
        f"{did}.",
        f"The running count is {running}.",
        "Now make your bet." if right else f"{off}Go on from {running}.",
        f"That is after {reading.seen} cards since the shuffle.",
    )


def grade_aces(seen: int, given: float | None) -> CountGrade:
    right, aces = given == seen, counted(seen, "ace")
    did = "You lost the aces" if given is None else f"You counted {counted(int(given), 'ace')}"
    brief = did if right or given is None else f"{did}, not {seen}"
    rule = "Now make your bet." if right else f"Go on from {aces}."
    return CountGrade(
        CountingSkill.ACES, right, brief, f"{did}.", f"You have seen {aces}.", rule, ""
    )


def with_aces(running: CountGrade, aces: CountGrade) -> CountGrade:
    """Return one word on both answers, which speaks of the wrong ones if there are any."""
    told = [grade for grade in (running, aces) if not grade.correct] or [running, aces]
    did, title, rule = (
        " ".join(dict.fromkeys(each))
        for each in zip(*((g.did, g.title, g.rule) for g in told), strict=True)
    )
    return running._replace(
        correct=running.correct and aces.correct, did=did, title=title, rule=rule
    )
