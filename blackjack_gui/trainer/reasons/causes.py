"""What makes one play of a hand better than another, from its stakes, pay and chances.

A figure that could argue either way is given only beside the figure that it has to beat.
"""

from collections.abc import Callable

from ...engine.cards import ACE, VALUES, a_value, value_plural
from ...engine.hand import Action, Question, Shape
from ...engine.settlement import DEALER_STANDS_ON, TENTHS, Outcome, Result, payoffs
from ...strategy.clauses import DOING
from ..grading.grades import Advice
from ..grading.standards import StandardName

_SURRENDER_VALUE = -0.5
_ROUNDING = 1e-9
_MOST_PLACES = 3


def offer_name(advice: Advice) -> str:
    return "even money" if advice.is_even_money else "insurance"


def cause(advice: Advice, rival: Action) -> str:
    """Say why the advice beats this rival or, if it does not for these cards, by how much."""
    grade = advice.grade(rival)
    values, count = grade.advice.values, grade.advice.at_count
    if advice.situation.question is Question.INSURANCE and not count:
        return _for_insurance(advice, rival)
    if grade.verdict.correct:
        gain = 100 * (values[rival] - values[advice.best])
        amount = f"{gain:.2f}¢" if gain >= 0.005 else "under 0.01¢"
        verdict = f"better, by {amount} on the dollar" if gain > _ROUNDING else "just as good"
        where = f"at {count}" if count else "for these exact cards"
        return f"But {where} {DOING[rival]} is {verdict}."
    return _TwoPlays(advice, rival).cause()


def _for_insurance(advice: Advice, rival: Action) -> str:
    now = advice.situation
    if advice.standard.name is StandardName.SHOE:
        given = "with the cards left"
    else:
        alone = now.shoe.on_table == now.alone.on_table
        given = "from a full shoe" if alone else "with the cards on the table"
    chance = f"{given} the chance is {advice.dealer[Outcome.BLACKJACK]:.1%}"
    if advice.grade(rival).verdict.correct and rival is Action.INSURE:
        return f"But a dealer blackjack one time in three pays for it, and this once {chance}."
    bet = "Even money is insurance: a bet" if advice.is_even_money else "It is a bet"
    return f"{bet} on a dealer blackjack. That needs one chance in three, and {chance}."


class _TwoPlays:
    """Words the reason that the advised play of a hand is worth more than a rival play."""

    def __init__(self, advice: Advice, rival: Action) -> None:
        self._advice, self._best, self._rival = advice, advice.best, rival
        self._values, self._rulebook = advice.values, advice.standard.solved.chart.rulebook
        self._hand, self._up = advice.situation.shape, advice.situation.up.value
        self._paid = payoffs(advice.rules, self._hand)
        self._against = f"against {a_value(self._up)}"
        self._name = f"{'soft ' * self._hand.soft}{self._hand.total}"

    def cause(self) -> str:
        if Action.SURRENDER in (self._best, self._rival):
            return self._surrender()
        if self._best is Action.SPLIT:
            return self._for_splitting()
        if self._rival is Action.SPLIT:
            return self._against_splitting()
        if self._best is Action.DOUBLE:
            return self._for_doubling()
        if self._rival is Action.DOUBLE:
            return self._against_doubling()
        return self._for_standing() if self._best is Action.STAND else self._for_hitting()

    def _surrender(self) -> str:
        right = self._best is Action.SURRENDER
        other, price = self._rival if right else self._best, self._values[Action.SURRENDER]
        if self._hand.stake.doubled and not self._hand.stake.own:
            return "Both bets are the house’s, so a rescue saves you nothing. Standing may win."
        if self._hand.stake.doubled:
            costs, that = "A rescue always costs one of your two bets.", "that"
            if not self._hand.stake.own > 1:
                costs = "A rescue always costs a whole bet."
        elif price < _SURRENDER_VALUE - _ROUNDING:
            costs, that = "Surrender costs half your bet, or all of it to a blackjack.", "that"
        elif self._advice.dealer[Outcome.BLACKJACK] > _ROUNDING:
            costs, that = "Surrender costs half your bet, even against a blackjack.", "half"
        else:
            costs, that = "Surrender always costs half your bet.", "half"
        if self._values[other] > 0:
            return f"{costs} This hand makes money on average."
        result = f"loses {'more' if right else 'less'} than {that}"
        return f"{costs} {DOING[other].capitalize()} {result} on average."

    def _for_splitting(self) -> str:
        pair, total = self._hand.pair, self._hand.total
        if not self._rulebook.new_hand_stake(pair).own:
            return "The house pays for the split, so you get a second hand at no more risk."
        if pair == ACE:
            return f"Together, aces make {total}. Apart, each starts at 11, and any ten makes 21."
        starts = f"two hands that start from {pair}"
        if self._values[Action.SPLIT] <= 0:
            return f"{self._losing_pair()} Splitting escapes it: {starts} lose less."
        if max(v for play, v in self._values.items() if play is not Action.SPLIT) < 0:
            return f"{self._losing_pair()} Splitting escapes it: {starts} make money."
        return f"One {total} makes money {self._against}, but {starts} make more."

    def _losing_pair(self) -> str:
        pair = value_plural(self._hand.pair)
        return f"Together, {pair} make {self._hand.total}, a loser {self._against}."

    def _against_splitting(self) -> str:
        pair, total = self._hand.pair, self._hand.total
        starts = f"two hands that start from {'an ace' if pair == ACE else pair}"
        if not self._rulebook.new_hand_stake(pair).own:
            return f"The split is free, but {starts} do worse {self._against} than one {total}."
        if self._blackjack_takes_more():
            return "Splitting puts out a second bet, and a dealer blackjack would take both."
        if self._values[self._best] <= 0:
            return (
                f"Splitting turns one losing hand into two, with a bet on each. "
                f"{self._against.capitalize()} that loses more than keeping the {total}."
            )
        kept = f"{_a_total(total)}, a winner {self._against}"
        fate = "lose money" if self._values[Action.SPLIT] < 0 else "make less between them"
        return f"Splitting breaks up {kept}. {starts.capitalize()} {fate}."

    def _for_doubling(self) -> str:
        if self._double_is_free():
            return "The house puts up the second bet, so a win pays more at no more risk."
        if not self._hand.stake.own:
            return f"One card is good enough {self._against} to add a bet of your own."
        if self._values[Action.DOUBLE] <= 0:
            rescued = Action.SURRENDER in self._rulebook.plays(self._doubled_stiff(), self._up)
            way = "A rescue limits what a bad card costs" if rescued else "It buys one more card"
            return f"{way}, so even with a second bet doubling loses least here."
        ahead = f"With just one more card this hand makes money {self._against}"
        if self._rival is Action.HIT:
            return f"{ahead}. A second bet is worth more than the right to hit again."
        if self._values[Action.STAND] <= 0:
            return f"{ahead}, so bet more. Standing on {self._name} loses."
        return f"{ahead}, and two bets on that earn more than one on {self._name}."

    def _against_doubling(self) -> str:
        if (busts := self._draw_chance(lambda after: after.bust)) > 0:
            return f"One card busts you {_often(busts)}, and doubling raises what a bust costs."
        if self._hand.stake.own and not self._double_is_free() and self._blackjack_takes_more():
            return "Doubling puts out a second bet, and a dealer blackjack would take both."
        if self._values[Action.DOUBLE] < 0 and self._hand.stake.own:
            if self._values[self._best] > 0:
                how = "as it is" if self._best is Action.STAND else "if you may hit it again"
                return (
                    f"{self._name.capitalize()} makes money {self._against} {how}. "
                    "Doubling gives it exactly one card, and then it loses."
                )
            return (
                f"Doubling buys just one card, and on that this hand is a loser {self._against}. "
                "Bet more only when you are ahead."
            )
        if self._best is Action.STAND:
            return (
                f"Doubling forces a card on {self._name}, which is good as it is. "
                "That costs more than the second bet earns."
            )
        if self._hand.cards in self._rulebook.long_hands.cards and self._long_hands_pay():
            lost = "stops you at one card, and gives up what a long hand can earn"
        else:
            lost = "stops you at one card, even a poor one"
        if not self._hand.stake.own and not self._double_is_free():
            return f"Doubling risks your own money on a free hand, and {lost}."
        return f"Doubling {lost}. That costs more than the second bet earns."

    def _for_standing(self) -> str:
        busts = self._draw_chance(lambda after: after.bust)
        if self._wins_only_by_a_bust() and self._hand.total < DEALER_STANDS_ON and busts:
            standing, hitting = self._win_rates()
            return (
                f"A card busts you {_often(busts)}, so hitting is like winning {hitting} of hands. "
                f"Waiting for the dealer to bust wins {standing}."
            )
        if busts:
            return (
                f"A card busts you {_often(busts)}, "
                f"and too few cards help to be worth risking {_a_total(self._hand.total)}."
            )
        if not self._hand.soft:  # in a shoe that has run out of high cards
            return f"No card left can bust {self._name}, but drawing does more harm than good."
        return (
            f"A card cannot bust {self._name}, but it can lower it, "
            f"and {self._against} that does more harm than good."
        )

    def _for_hitting(self) -> str:
        busts = self._draw_chance(lambda after: after.bust)
        if self._draw_chance(self._is_charlie):
            card = "Any card that does not bust you" if busts else "Any card"
            return f"{card} makes a winning Charlie, and that beats standing on {self._name}."
        if not self._wins_only_by_a_bust():
            safe = f"A card {'may' if busts else 'cannot'} bust {self._name}"
            aim = "the chance of a bonus" if self._draw_chance(self._earns_bonus) else None
            aim = aim or "trying for a better hand"
            return f"{safe}, {'but' if busts else 'and'} {self._against} {aim} beats keeping it."
        if not busts:
            waiting = f"standing on {self._name} wins only if the dealer busts"
            return f"A card cannot bust you, and {waiting}."
        standing, hitting = self._win_rates()
        bonus = " for a bonus" if self._draw_chance(self._earns_bonus) else ""
        return (
            f"Standing wins only if the dealer busts{self._past_pushes()}: {standing} of hands. "
            f"Hitting{bonus}, busts and all, is like winning {hitting}."
        )

    def _wins_only_by_a_bust(self) -> bool:
        return self._paid[Outcome.ON_17] <= 0

    def _past_pushes(self) -> str:
        """Return words such as " past 22" if some dealer busts only push."""
        pushes = [o for o in self._advice.dealer if o > Outcome.BLACKJACK and self._paid[o] <= 0]
        return f" past {pushes[-1].label}" if pushes else ""

    def _win_rates(self) -> tuple[str, str]:
        """Return how often standing wins, and how often it would have to, to match hitting."""
        wins = sum(p for outcome, p in self._advice.dealer.items() if self._paid[outcome] > 0)
        swing = (self._paid[Outcome.BUST] - self._paid[Outcome.ON_21]) / TENTHS
        needed = wins + (self._values[Action.HIT] - self._values[Action.STAND]) / swing
        for places in range(_MOST_PLACES + 1):
            shown = f"{wins:.{places}%}", f"{max(0, needed):.{places}%}"
            if shown[0] != shown[1]:
                break
        return shown

    def _double_is_free(self) -> bool:
        return self._rulebook.after(self._hand, Action.DOUBLE).stake.own == self._hand.stake.own

    def _doubled_stiff(self) -> Shape:
        return Shape(DEALER_STANDS_ON - 1, cards=3).with_past(
            self._rulebook.after(self._hand, Action.DOUBLE)
        )

    def _blackjack_takes_more(self) -> bool:
        """True if the extra bet is a mistake only because a blackjack may yet take it."""
        doubled = self._doubled_stiff()._replace(stake=self._hand.stake._replace(own=2))
        taken = -self._rulebook.pay(doubled, self._up).alone[Outcome.BLACKJACK] / TENTHS - 1
        loss = self._values[self._best] - self._values[self._rival]
        return taken * self._advice.dealer[Outcome.BLACKJACK] > loss

    def _long_hands_pay(self) -> bool:
        long = Shape(21, cards=self._rulebook.long_hands.cards[-1], stake=self._hand.stake)
        return self._is_charlie(long) or self._earns_bonus(long)

    def _is_charlie(self, hand: Shape) -> bool:
        return self._rulebook.result(hand, self._up, Outcome.ON_21) is Result.CHARLIE

    def _earns_bonus(self, hand: Shape) -> bool:
        paid = (payoffs(self._advice.rules, each) for _, each in self._rulebook.by_suits(hand))
        return any(max(each) > TENTHS * sum(hand.stake) for each in paid)

    def _draw_chance(self, test: Callable[[Shape], bool]) -> float:
        """Return the chance that the hand passes this test after one more card."""
        left = self._advice.standard.unseen(self._advice.situation)
        fitting = (n for v, n in zip(VALUES, left, strict=True) if test(self._hand.plus(v)))
        return sum(fitting) / sum(left)


def _a_total(total: int) -> str:
    return f"an {total}" if total in (8, 11, 18) else f"a {total}"


def _often(chance: float) -> str:
    return f"{chance:.0%} of the time"
