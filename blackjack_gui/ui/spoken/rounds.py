"""Tells a round in a player's words. It reads only what the felt shows, and so keeps secrets."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...engine.cards import Card
from ...engine.dealing import events as ev
from ...engine.hand import Action, Shape
from ...engine.money import Cents, money
from ...engine.plurals import listed
from ...engine.rules import Rules
from ...engine.settlement import Result
from ...engine.situation import Situation
from ...play.table.view import HandView, Step, TableView
from ...strategy.plays import LETTERS
from ...trainer.grading.offers import offer_of
from ..style.words import capitalised
from .cards import Suits, a_card, hand_words, total_words

KEY_NAMES = {**LETTERS, Action.INSURE: "I", Action.DECLINE: "N"}
SPACE_GOES_ON = "Space goes on."
_RESULTS = {
    Result.BLACKJACK: "Blackjack. ",
    Result.CHARLIE: "A Charlie. ",
    Result.SURRENDER: "Surrendered. ",
}


@dataclass(frozen=True)
class Narrator:
    totals: bool = True  # without them the player adds up each hand, as on the felt
    suits: Suits = Suits.NONE

    def of_steps(self, steps: Iterable[Step]) -> str:
        return " ".join(filter(None, (self._of_step(*step) for step in steps)))

    def of_table(self, view: TableView) -> str:
        """Return all that lies on the felt."""
        if not view.on_table:
            return "There are no cards on the table."
        hands = [self._holding(view, hand) for hand in view.hands if hand.cards]
        results = [self._result(view, hand) for hand in view.hands if hand.result]
        turn = view.hands[view.turn[0]] if view.turn and len(_own(view)) > 1 else None
        playing = [f"You are playing {_name(view, turn).lower()}."] if turn else []
        return " ".join(filter(None, [*hands, self._dealer(view), *results, *playing]))

    def _of_step(self, event: ev.Event | None, view: TableView) -> str:
        match event:
            case ev.Shuffled(mid_round) if view.rules.cut_card:
                return f"The dealer shuffles{' the discards' * mid_round}."
            case ev.CutCardOut():
                return "The cut card is out, so this is the shoe’s last round."
            case ev.CardDealt(hand_id, card):
                return self._dealt(view, view.hands[view.place(hand_id)], card)
            case ev.DealerDrew(card) if card and len(view.dealer) > 1:
                return f"The dealer draws {self._adding(card, view.dealer_shape)}."
            case ev.HoleRevealed(card):
                return f"The dealer turns over {self._adding(card, view.dealer_shape)}."
            case ev.Peeked():
                return "The dealer checks for blackjack."
            case ev.Asked(hand_id) if len(_own(view)) > 1 and view.user_plays(hand_id.spot):
                hand, up = view.hands[view.place(hand_id)], _face_up(view.dealer)[0]
                return f"{_name(view, hand)}: {self._cards(view, hand)}, against {a_card(up)}."
            case ev.Doubled(hand_id, _, free):
                hand = view.hands[view.place(hand_id)]
                return f"{_does(view, hand, 'double')}{' for free' * bool(free)}."
            case ev.HandSplit(hand_id):
                return "You split." if view.user_plays(hand_id.spot) else ""
            case ev.HandSettled(hand_id):
                return self._result(view, view.hands[view.place(hand_id)])
        return _of_money(event, view)

    def _dealt(self, view: TableView, hand: HandView, card: Card) -> str:
        """The first two cards of every hand are told together, once the last of them is dealt."""
        shape = view.shape(hand)
        if shape.cards > 2 or shape.split_from:
            return f"{_does(view, hand, 'draw')} {self._adding(card, shape)}."
        return self.of_table(view) if all(len(each.cards) == 2 for each in view.hands) else ""

    def _adding(self, card: Card, hand: Shape) -> str:
        total = f", {total_words(hand)}" if self.totals else ", bust" * hand.bust
        return a_card(card, self.suits) + total

    def _cards(self, view: TableView, hand: HandView) -> str:
        shape = view.shape(hand) if self.totals or hand.result else None
        return hand_words(_face_up(hand.cards), shape, self.suits)

    def _holding(self, view: TableView, hand: HandView) -> str:
        name = _name(view, hand)
        riding = ", doubled" if hand.doubled_on else ", as a free hand" * bool(hand.free)
        return f"{name} {'have' if name == 'You' else 'has'} {self._cards(view, hand)}{riding}."

    def _dealer(self, view: TableView) -> str:
        if not (cards := _face_up(view.dealer)):
            return ""
        total = view.dealer_shape if self.totals or view.net is not None else None
        verb = "has" if len(cards) > 1 else "shows"
        return f"The dealer {verb} {hand_words(cards, total, self.suits)}."

    def _result(self, view: TableView, hand: HandView) -> str:
        if not (hand.result and view.user_plays(hand.spot)):
            return ""
        why = "Even money. " if hand.even_money else _RESULTS.get(hand.result, "")
        why = f"{hand.remark.label}. " if hand.remark else why
        if hand.net:
            did = _does(view, hand, "win" if hand.net > 0 else "lose")
            return f"{why}{did} {money(abs(hand.net))}."
        nothing = "push" if hand.result is Result.PUSH else "lose"
        return f"{why}{_does(view, hand, nothing)}{' nothing' * (nothing == 'lose')}."


def question_words(rules: Rules, now: Situation, legal: Iterable[Action]) -> str:
    """Return the dealer's question: `Hit, stand or double?`"""
    if offer := offer_of(rules, now):
        keys = (f"{KEY_NAMES[answer]}: {words.lower()}." for answer, words in offer.answers.items())
        return " ".join([offer.words, *keys])
    return f"{capitalised(listed(sorted(legal, key=lambda play: play is not Action.HIT), 'or'))}?"


def _of_money(event: ev.Event | None, view: TableView) -> str:
    match event:
        case ev.Insured(spot, stake) if view.user_plays(spot):
            return f"You insure for {money(stake)}."
        case ev.InsuranceSettled(spot, _, net) if view.user_plays(spot):
            return f"Your insurance {_gains(net)}."
        case ev.SideBetSettled(wager):
            return f"{wager.bet.title} {_gains(wager.net or 0)}."
        case ev.RoundEnded():
            several = len(_own(view)) + len(view.insurance) + len(view.side_bets) > 1
            in_all = f"In all, the round {_gains(view.net or 0)}. " * several
            return f"{in_all}You have {money(view.bankroll)}."
    return ""


def _gains(net: Cents) -> str:
    return f"{'wins' if net > 0 else 'loses'} {money(abs(net))}" if net else "comes out even"


def _face_up(cards: Iterable[tuple[int, Card | None]]) -> list[Card]:
    return [card for _, card in cards if card]


def _own(view: TableView) -> list[HandView]:
    return [hand for hand in view.hands if view.user_plays(hand.spot)]


def _name(view: TableView, hand: HandView) -> str:
    if not view.user_plays(hand.spot):
        return "Your empty spot" if hand.spot == view.sat_out else f"Seat {hand.spot + 1}"
    own = _own(view)
    number = next(place for place, each in enumerate(own, 1) if each is hand)
    return "You" if len(own) == 1 else f"Hand {number}"


def _does(view: TableView, hand: HandView, verb: str) -> str:
    name = _name(view, hand)
    return f"{name} {verb}" + ("" if name == "You" else "es" if verb.endswith("sh") else "s")
