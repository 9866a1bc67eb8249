"""A counter's record in words, as the drills and Progress both give it."""

from ...trainer.counting.skills import CountingSkill
from ...trainer.drills.counting_course import Mastery
from ...trainer.record.tallies import Answers


def record_words(mastery: Mastery) -> str:
    """`92% right · 1.4 s each`, or for a deck the best time."""
    right = f"{100 * mastery.right // mastery.answers}% right"
    if mastery.subject.skill is not CountingSkill.COUNTDOWN:
        return f"{right} · {mastery.seconds:.1f} s each"
    return right if mastery.best_seconds is None else f"{right} · best {mastery.best_seconds:.1f} s"


def score_words(answers: Answers) -> str:
    """`7 of 9`. As in every score, answers given with help are left out."""
    if not answers.unhinted:
        return "No score"
    return f"{answers.unhinted_correct:,} of {answers.unhinted:,}"
