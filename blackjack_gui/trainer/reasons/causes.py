"""What makes one play of a hand better than another, from its stakes, pay and chances.

Each cause names what is at stake, gives one percentage at most, and speaks of this hand alone, so
that it cannot be taken for a general rule.
"""

from collections.abc import Callable

from ...engine.cards import ACE, VALUES, a_value
from ...engine.hand import Action, Question, Shape
from ...engine.settlement import DEALER_STANDS_ON, TENTHS, Outcome, Result, payoffs
from ...strategy.clauses import DOING
from ..grading.grades import Advice
from ..grading.standards import StandardName
from .verdicts import doing

_SURRENDER_VALUE = -0.5
_ROUNDING = 1e-9
_WEAK_UPCARDS = range(2, 7)
_LOWEST_STIFF = 12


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
        where = f"At {count}" if count else "For these exact cards"
        return f"{where}, though, {doing(advice, rival)} is {verdict}."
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
        return f"Insurance needs a dealer blackjack one time in three. This once, {chance}."
    bet = "Even money is insurance: a bet" if advice.is_even_money else "Insurance is a bet"
    return f"{bet} on a dealer blackjack. To break even it needs one chance in three; {chance}."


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
        right, stake = self._best is Action.SURRENDER, self._hand.stake
        other, price = self._rival if right else self._best, self._values[Action.SURRENDER]
        if stake.doubled and not stake.own:
            return "Both bets are the house’s, so a rescue saves you nothing. Standing may win."
        if stake.doubled:
            lost = f"A rescue gives up {'one of your two bets' if stake.own > 1 else 'your bet'}."
        elif price < _SURRENDER_VALUE - _ROUNDING:
            lost = "Surrender gives up at least half your bet."
        elif right and self._advice.dealer[Outcome.BLACKJACK] > _ROUNDING:
            lost = "Surrender loses only half your bet, even to a blackjack."
        else:
            lost = f"Surrender {'loses only' if right else 'gives up'} half your bet."
        on = {Action.HIT: "", Action.STAND: " on"}
        playing = DOING[other].capitalize() + (f"{on[other]} {self._name}" if other in on else "")
        if self._values[other] > 0:
            return f"{lost} {playing} makes money, on average."
        return f"{lost} {playing} loses {'more' if right else 'less'}, on average."

    def _for_splitting(self) -> str:
        pair, total = self._hand.pair, self._hand.total
        if not self._rulebook.new_hand_stake(pair).own:
            return "The house pays for the split, so you get a second hand at no more risk."
        if pair == ACE:
            return f"Together, aces make {total}. Apart, each starts at 11, and any ten makes 21."
        if max(v for play, v in self._values.items() if play is not Action.SPLIT) >= 0:
            return f"As one hand, {total} makes money. {self._two_hands.capitalize()} make more."
        fate = "make money" if self._values[Action.SPLIT] > 0 else "lose less"
        kept = f"As one hand, {total} loses money"
        if total >= _LOWEST_STIFF:
            kept = f"Splitting escapes {total}, a loser {self._against}"
        return f"{kept}. {self._two_hands.capitalize()} {fate}."

    def _against_splitting(self) -> str:
        total = self._hand.total
        if not self._rulebook.new_hand_stake(self._hand.pair).own:
            return f"The split is free, but {self._two_hands} do worse than one {total}."
        if self._blackjack_takes_more():
            return "Splitting puts out a second bet, and a dealer blackjack would take both."
        if self._values[self._best] <= 0:
            against = self._against.capitalize()
            return f"{against}, splitting turns one losing hand into two, with a bet on each."
        fate = "lose money" if self._values[Action.SPLIT] < 0 else "make less"
        kept = "a winning hand" if self._best is Action.STAND else "a good start here"
        return f"Splitting breaks up {total}, {kept}. {self._two_hands.capitalize()} {fate}."

    @property
    def _two_hands(self) -> str:
        return f"two hands starting from {'an ace' if self._hand.pair == ACE else self._hand.pair}"

    def _for_doubling(self) -> str:
        if self._double_is_free():
            return "The house puts up the second bet, so a win pays more at no more risk."
        if not self._hand.stake.own:
            return f"One card on {self._name} is good enough {self._against} to add your own bet."
        if self._values[Action.DOUBLE] <= 0:
            rescued = Action.SURRENDER in self._rulebook.plays(self._doubled_stiff(), self._up)
            way = "A rescue limits what a bad card costs" if rescued else "It buys one more card"
            return f"{way}, so doubling loses least here."
        if self._rival is Action.HIT:
            ahead = f"With one more card, {self._name} is the favourite {self._against}"
            return f"{ahead}. Doubling makes each win pay twice."
        if self._values[Action.STAND] <= 0:
            return f"Standing on {self._name} loses money. One card, at twice the bet, makes money."
        return f"Standing on {self._name} makes money, but one card at twice the bet makes more."

    def _against_doubling(self) -> str:
        if (busts := bust_chance(self._advice)) > 0:
            return f"One card busts you {_often(busts)}, and doubling puts another bet at risk."
        if self._hand.stake.own and not self._double_is_free() and self._blackjack_takes_more():
            return "Doubling puts out a second bet, and a dealer blackjack would take both."
        if self._best is Action.STAND:
            return f"Doubling forces a card on {self._name}, which is better left as it is."
        if self._values[Action.DOUBLE] < 0 and self._hand.stake.own:
            if self._values[self._best] > 0:
                fate = f"{self._name} makes money here only if it can hit again"
                return f"Doubling allows only one card, and {fate}."
            return f"Doubling puts a second bet on a losing {self._name}, and allows only one card."
        if not self._hand.stake.own and not self._double_is_free():
            return "Doubling risks your own money on a free hand, and allows only one card."
        if self._hand.cards in self._rulebook.long_hands.cards and self._long_hands_pay():
            return "Doubling allows only one card, and gives up what a long hand can earn."
        return f"After a poor card, {self._name} needs another, and doubling allows only one."

    def _for_standing(self) -> str:
        if not (busts := bust_chance(self._advice)):
            harm = f"{self._against} it does more harm than good"
            return f"A hit cannot bust {self._name}, but {harm}."
        risk = f"A hit busts you {_often(busts)}."
        if self._hand.total >= DEALER_STANDS_ON or not self._wins_only_by_a_bust():
            return f"{risk} Too few cards improve your {self._hand.total}."
        if self._up in _WEAK_UPCARDS:
            return f"{risk} Let the dealer’s weak {self._up} take the risk."
        return f"{risk} Waiting for the dealer to bust loses less."

    def _for_hitting(self) -> str:
        busts, name = bust_chance(self._advice), self._name
        if _draw_chance(self._advice, self._is_charlie):
            card = "Any card that does not bust you" if busts else "Any card"
            return f"{card} makes a Charlie: {self._hand.cards + 1} cards, which win."
        if not busts and self._wins_only_by_a_bust():
            return f"No card can bust you, and standing on {name} wins only if the dealer busts."
        is_close = self._up in _WEAK_UPCARDS or self._hand.total >= DEALER_STANDS_ON
        if is_close and _draw_chance(self._advice, self._earns_bonus):
            safe = f"A hit may bust {name}, but" if busts else "No card can bust you, and"
            return f"{safe} one card could make a bonus 21."
        if not self._wins_only_by_a_bust():
            safe = "A hit may bust you, but" if busts else "No card can bust you, and"
            return f"{safe} {self._against} you do better trying to improve {name}."
        waiting = f"Standing on {name} wins only if the dealer busts{self._past_pushes()}"
        if self._up in _WEAK_UPCARDS:
            return f"{waiting}, which a dealer’s {self._up} does too seldom."
        wins = sum(p for outcome, p in self._advice.dealer.items() if self._paid[outcome] > 0)
        return f"{waiting}: just {_often(wins)} here."

    def _wins_only_by_a_bust(self) -> bool:
        return self._paid[Outcome.ON_17] <= 0

    def _past_pushes(self) -> str:
        """Return words such as " past 22" if some dealer busts only push."""
        pushes = [o for o in self._advice.dealer if o > Outcome.BLACKJACK and self._paid[o] <= 0]
        return f" past {pushes[-1].label}" if pushes else ""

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


def bust_chance(advice: Advice) -> float:
    return _draw_chance(advice, lambda after: after.bust)


def _draw_chance(advice: Advice, test: Callable[[Shape], bool]) -> float:
    """Return the chance that the hand passes this test after one more card."""
    hand, left = advice.situation.shape, advice.standard.unseen(advice.situation)
    return sum(n for v, n in zip(VALUES, left, strict=True) if test(hand.plus(v))) / sum(left)


def _often(chance: float) -> str:
    return f"{chance:.0%} of the time"
