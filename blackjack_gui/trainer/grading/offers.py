"""The dealer's questions, in the words used at a table."""

from collections.abc import Mapping
from typing import NamedTuple

from ...engine.hand import Action, Question
from ...engine.insurance import is_even_money
from ...engine.rules import Rules
from ...engine.situation import Situation


class Offer(NamedTuple):
    words: str
    answers: Mapping[Action, str]


_EVEN_MONEY = Offer("Even money?", {Action.INSURE: "Take it", Action.DECLINE: "Decline"})
_RESCUE = Offer("Rescue the double?", {Action.STAND: "Stand", Action.SURRENDER: "Rescue"})
_OFFERS = {
    Question.INSURANCE: Offer("Insurance?", {Action.INSURE: "Insure", Action.DECLINE: "Decline"}),
    Question.EARLY_SURRENDER: Offer(
        "Surrender before the check?", {Action.SURRENDER: "Surrender", Action.DECLINE: "Decline"}
    ),
}


def offer_of(rules: Rules, now: Situation) -> Offer | None:
    """Return the dealer's question, or None if the hand is simply to be played."""
    if now.question is Question.INSURANCE and is_even_money(rules, now.shape):
        return _EVEN_MONEY
    return _RESCUE if now.stake.doubled else _OFFERS.get(now.question)


def label_of(action: Action, offer: Offer | None) -> str:
    return offer.answers[action] if offer else action.title()
