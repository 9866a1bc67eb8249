"""Rounds dealt by the engine, on the cards that a kernel drew."""

from itertools import product

from blackjack_gui.engine.cards import RANKS, Card
from blackjack_gui.engine.dealing.round import Round
from blackjack_gui.engine.dealing.shoe import Shoe
from blackjack_gui.engine.hand import Action, Question, first_plays, legal_plays
from blackjack_gui.strategy.strategies import Strategy

STRATEGIES = [
    *(Strategy.BASIC, Strategy.FIRST_TWO, Strategy.BASIC),
    *(Strategy.FIRST_TWO_AND_TOTAL, Strategy.HAND),
]
_CARDS = [Card(rank, "S") for rank in RANKS]


def shoe_of(cards):
    return Shoe(_CARDS[card] for card in cards)


def player_of(solver):
    """Where there is a chart or a table of values to go by, the plan is not asked."""

    def by_chart(cards, hand, up, legal):
        return solver.chart.play(hand, up, legal)

    def by_hand(cards, hand, up, legal):
        return next(a for a in table.values_of(cards, up, hand.stake).ranking if a in legal)

    strategy = solver.problem.strategy
    table = strategy is Strategy.HAND and solver.value_table()
    play = {Strategy.BASIC: by_chart, Strategy.HAND: by_hand}.get(strategy) or solver.plan().action

    def splitting_again(cards, hand, up, legal):
        again = hand.hands > 1 and Action.SPLIT in legal
        return Action.SPLIT if again else play(cards, hand, up, legal)

    return splitting_again


def played_round(rules, shoe, players):
    """On bets of ten cents, so that nets are in tenths of the bet."""
    table = Round(rules, shoe, [10] * len(players))
    table.start()
    while table.turn:
        (hand, question), up = table.turn, table.dealer[0].value
        shape, cards, play = table.shape(hand), [c.value for c in hand.cards], players[hand.spot]
        if question is Question.PLAY:
            table.play(play(cards, shape, up, legal_plays(rules, shape, up)))
        else:
            gives_up = question is Question.EARLY_SURRENDER and Action.SURRENDER is play(
                cards, shape, up, first_plays(rules, shape, up)
            )
            table.play(Action.SURRENDER if gives_up else Action.DECLINE)
    return table


def pays(finished, net, spots=1):
    """Whether the last spots won this. The cards here are all spades, and a kernel draws the suits
    of a bonus for itself: a 30 may have been a 20 or a 15."""
    first = len(finished.nets) - spots
    runs = sum(
        h.spot >= first and h.net == 30 and bool(finished.shape(h).run) for h in finished.hands
    )
    won = sum(finished.nets[first:])
    return net in {won - sum(less) for less in product((0, 10, 15), repeat=runs)}
