"""Values by plain recursion over the engine's rules. It shares nothing with the solver."""

from collections import Counter
from functools import cache

from blackjack_gui.engine.hand import DRAWING_PLAYS, Action, Shape, legal_plays
from blackjack_gui.engine.rulebook import Rulebook
from blackjack_gui.engine.settlement import Outcome

_plays = cache(legal_plays)


@cache
def _pay(rules, hand, up):
    """By outcome, in bets: the mean over its suits."""
    book = Rulebook(rules)
    each = [[p * paid / 10 for paid in book.pay(h, up).alone] for p, h in book.by_suits(hand)]
    return [sum(column) for column in zip(*each, strict=True)]


class Recursion:
    """For one upcard. A finite shoe is slow, and right only unsplit and against 2 to 9.

    `choose(hand, legal)` narrows the plays; of what it leaves, the best is made.
    """

    def __init__(self, rules, up, choose=lambda hand, legal: legal):
        self.rules, self.rulebook, self.up, self.choose = rules, Rulebook(rules), up, choose
        for method in ("draws", "_ends", "dealer", "value", "played"):
            setattr(self, method, cache(getattr(self, method)))

    def out(self, *cards):
        return () if self.rules.infinite else tuple(sorted(cards))

    def draws(self, out):
        gone = self.out(*out, self.up)
        left = {v: n - gone.count(v) for v, n in enumerate(self.rules.shoe_counts, 1)}
        return {value: count / sum(left.values()) for value, count in left.items() if count}

    def blackjack(self):
        return self._ends(Shape.of([self.up]), ())[Outcome.BLACKJACK]

    def dealer(self, out):
        """Once any check has found no blackjack."""
        ends = Counter(self._ends(Shape.of([self.up]), out))
        if self.rulebook.checks_under(self.up):
            del ends[Outcome.BLACKJACK]
        return {outcome: chance / ends.total() for outcome, chance in ends.items()}

    def _ends(self, hand, out):
        if (outcome := self.rulebook.dealer.outcome(hand)) is not None:
            return Counter({outcome: 1})
        found = Counter()
        for value, chance in self.draws(out).items():
            after = hand.plus(value)
            plain = Shape(after.hard, after.ace, min(after.cards, 3))
            for outcome, share in self._ends(plain, self.out(*out, value)).items():
                found[outcome] += chance * share
        return found

    def value(self, hand, out, action):
        if action is Action.SPLIT:
            assert self.rules.max_hands == 2 and self.rules.infinite
            stakes = hand.stake, self.rulebook.new_hand_stake(hand.pair)
            return sum(self._drawn(Shape.of([hand.pair], 2, stake), out) for stake in stakes)
        hand = self.rulebook.after(hand, action)
        if action in DRAWING_PLAYS:
            return self._drawn(hand, out)
        dealer = self.dealer(() if hand.bust else out)
        paid = _pay(self.rules, hand, self.rulebook.canonical_upcard(self.up))
        return sum(chance * paid[outcome] for outcome, chance in dealer.items())

    def _drawn(self, hand, out):
        return sum(
            chance * self.played(self._plain(hand.plus(card)), self.out(*out, card))
            for card, chance in self.draws(out).items()
        )

    def _plain(self, hand):
        """Fewer states: nothing tells apart busts, nor hands of very many cards."""
        if hand.bust:
            return Shape(22, cards=3, stake=hand.stake)
        most = 7 if self.rules.charlie or self.rules.spanish_bonuses else 3
        history = {"split_from": 10} if hand.split_from > 1 else {}
        return hand._replace(cards=min(hand.cards, most), ace=hand.soft, **history)

    def played(self, hand, out):
        legal = _plays(self.rules, hand, self.rulebook.canonical_upcard(self.up))
        return max(self.value(hand, out, action) for action in self.choose(hand, legal))
