"""A counter's record in words, as the drills and Progress both give it."""

from ..trainer.count_drills.curriculum import Mastery
from ..trainer.exercises import Knack
from ..trainer.tallies import Answers


def record_words(mastery: Mastery) -> str:
    """`92% right · 1.4 s each`, or for a deck the best time."""
    right = f"{100 * mastery.right // mastery.answers}% right"
    if mastery.subject.knack is not Knack.COUNTDOWN:
        return f"{right} · {mastery.seconds:.1f} s each"
    return right if mastery.best_seconds is None else f"{right} · best {mastery.best_seconds:.1f} s"


def score_words(answers: Answers) -> str:
    """`7 of 9`. As in every score, answers given with help are left out."""
    if not answers.unhinted:
        return "No score"
    return f"{answers.unhinted_correct:,} of {answers.unhinted:,}"
