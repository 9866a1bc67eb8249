"""Finds the hands that a lesson shows: one that a rule covers, one just outside it, and a round."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from random import Random

from ...engine.cards import ACE, UPCARDS
from ...engine.dealing.round import Round
from ...engine.dealing.shoe import Shoe
from ...engine.dealing.table import Table
from ...engine.hand import ONE_BET, Action, Question, Shape
from ...engine.settlement import DEALER_STANDS_ON
from ...strategy.rows import Cell
from ..course.syllabus import DRILL_BET, Syllabus
from ..grading.grades import Advice, advise
from ..grading.standards import PrintedChart

_DEALS_TRIED, _ROUNDS_TRIED = 5, 200
_HIGHEST_SMALL_CARD = 7
_MOST_CARDS, _SPARE_CARDS = 3, 24  # in a hand of a worked round; in the shoe that it is dealt from


def typical_hand(
    syllabus: Syllabus, cells: Iterable[Cell], play: Action, seed: int = 0
) -> Advice | None:
    """Return a hand that makes this play, from the cell where missing it costs most in an hour."""
    topics, chart, chance = syllabus.topics, syllabus.solved.chart, Random(seed)
    known = (cell for cell in cells if cell in topics)
    for cell in sorted(known, key=lambda cell: -topics[cell].frequency * topics[cell].gap):

        def suits(shape: Shape, legal: Collection[Action], up: int = cell.up) -> bool:
            return chart.play(shape, up, legal) is play

        if syllabus.has_hand(cell, suits):
            dealt = (syllabus.deal_where(cell, suits, chance) for _ in range(_DEALS_TRIED))
            for now in sorted(dealt, key=lambda now: len(now.cards)):
                advice = advise(PrintedChart(syllabus.solved), now)
                if next(iter(advice.values)) is play:  # so these very cards are no exception
                    return advice
    return None


def hand_outside(syllabus: Syllabus, inside: Advice, taught: Iterable[Cell]) -> Advice | None:
    """Return the same hand against the nearest upcard where it is played otherwise, if that has
    been taught."""
    now, standard = inside.situation, inside.standard
    rulebook = syllabus.solved.chart.rulebook
    others = (cell.up for cell in taught if cell.row == inside.cell.row and cell in syllabus.topics)
    for up in sorted(
        others, key=lambda up: (abs(UPCARDS.index(up) - UPCARDS.index(now.up.value)), -up)
    ):
        card = next(
            each for each in rulebook.rules.deck if each.value == up and each not in now.cards
        )
        advice = advise(standard, replace(now, up=card, legal=rulebook.choices(now.shape, up)))
        if advice.best is not inside.best:
            return advice
    return None


def winning_round(advice: Advice) -> Round | None:
    """Play the hand out as the chart does, with cards that make the play the last hard decision.
    Return None for a hand that cannot be dealt straight from a shoe."""
    now, rules, chance = advice.situation, advice.rules, Random(0)
    if len(now.cards) > 2 or now.shape.hands > 1 or now.stake != ONE_BET:
        return None
    if advice.best is Action.SPLIT and ACE < now.cards[0].value <= _HIGHEST_SMALL_CARD:
        return None  # its hands nearly always need more decisions
    deck = [card for card in rules.deck if card not in (*now.cards, now.up)]
    for _ in range(_ROUNDS_TRIED):
        shoe = Shoe([now.cards[0], now.up, now.cards[1], *chance.sample(deck, _SPARE_CARDS)])
        table, plays = Table(rules, shoe, 10 * DRILL_BET), list[Action]()
        table.deal(DRILL_BET)
        while (asked := table.situation) and len(plays) < _MOST_CARDS + 1:
            table.play(play := advise(advice.standard, asked).best)
            if asked.question is Question.PLAY or play is Action.SURRENDER:
                plays.append(play)
        if plays[:1] == [advice.best] and not table.in_round and _is_plain_win(table.round, plays):
            return table.round
    return None


def _is_plain_win(played: Round, plays: list[Action]) -> bool:
    if plays[0] is Action.SURRENDER:
        return True
    made = plays[0] is Action.STAND or all(
        Shape.of(card.value for card in hand.cards).total >= DEALER_STANDS_ON
        for hand in played.hands
    )
    short = len(played.dealer) in (2, _MOST_CARDS) and set(plays[1:]) <= {Action.STAND}
    return made and short and all(hand.net == hand.stake + hand.free for hand in played.hands)
