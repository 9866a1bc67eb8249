"""Asks a drill's question aloud."""

from collections.abc import Callable

from ...engine.hand import PLAYS, Action
from ...play.table.view import TableView
from ...presenters.learn.run import QuestionView
from ...trainer.drills.exhibits import DealtHand
from ..style.words import capitalised
from .cards import Suits, card_names
from .pictures import picture_words, sign_words, tray_words
from .rounds import Narrator, question_words


def asked_words(view: QuestionView, is_allowed: Callable[[Action], bool]) -> str:
    question, exhibit = view.question, view.question.exhibit
    if isinstance(exhibit, DealtHand):
        now = exhibit.situation
        hand = Narrator(view.shows_totals).of_table(TableView.of(view.rules, now))
        tray = "" if exhibit.tray is None else tray_words(exhibit.tray)
        asked = question_words(view.rules, now, filter(is_allowed, PLAYS))
        return " ".join(filter(None, [sign_words(exhibit.signs), tray, hand, asked]))
    choices = "" if question.takes_numbers else _numbered(list(question.choices.values()))
    if question.deck and view.correction:
        return ""
    if not question.deck:
        return f"{picture_words(exhibit)} {question.prompt} {choices}".strip()
    if not view.last_turned:
        return "Keep the count, from 0. Space turns the cards."
    turned = capitalised(card_names(view.last_turned, Suits.COLOUR_OF_SEVENS))
    return f"{turned}. {question.prompt * (not view.to_turn)}".strip()


def _numbered(labels: list[str]) -> str:
    return " ".join(f"{number}: {label}." for number, label in enumerate(labels, 1))
