"""One sentence on why a play is right, from the hand's own numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..engine.cards import ACE, VALUES
from ..engine.hand import Action, Question, Shape, is_charlie
from ..engine.settlement import Outcome, payoffs
from .grading import Advice
from .standards import StandardName

_FAR_FROM_SURRENDER = -0.45
DOING = {
    Action.STAND: "standing",
    Action.HIT: "hitting",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "playing on",
}


def headline(advice: Advice) -> str:
    """`Hit soft 18 against a 9`."""
    now = advice.situation
    if now.question is Question.INSURANCE:
        return f"{'Take' if advice.best is Action.INSURE else 'Decline'} {offer_name(advice)}"
    verbs = {Action.STAND: "Stand on", Action.DECLINE: "Play on with"}
    return f"{verbs.get(advice.best, advice.best.title())} {advice.cell}"


def offer_name(advice: Advice) -> str:
    return "even money" if advice.is_even_money else "insurance"


@lru_cache(maxsize=4)
def reason(advice: Advice, chosen: Action | None = None) -> str:
    """Why the advice beats what was chosen or, for a hint or a right play, the next best."""
    others = [action for action in advice.values if action is not advice.best]
    if not others:
        return "It is the only play that your bankroll allows."
    # Surrender is often second on paper where no player would think of it.
    if others[0] is Action.SURRENDER and advice.values[advice.best] > _FAR_FROM_SURRENDER:
        others.append(others.pop(0))
    rival = chosen if chosen and chosen in others else others[0]
    return _Facts(advice, rival).sentence()


@dataclass
class _Facts:
    advice: Advice
    rival: Action

    def sentence(self) -> str:
        best, rival = self.advice.best, self.rival
        if self.advice.situation.question is Question.INSURANCE:
            return self._for_insurance()
        if best is not self.advice.by_chart and rival is self.advice.by_chart:
            return self._off_the_chart(rival, best)
        if self.advice.values[rival] >= self.advice.values[best]:
            return self._off_the_chart(best, rival)
        if {Action.SURRENDER, Action.SPLIT} & {best, rival}:
            return f"{self._dealer_busts}, and {self._both_values()}."
        if best is Action.DOUBLE:
            return f"{self._dealer_busts}, and {self._one_card}: worth a second bet."
        if best is Action.STAND:
            return self._for_standing()
        return self._for_hitting()

    def _for_insurance(self) -> str:
        chance, offer = self.advice.dealer[Outcome.BLACKJACK], offer_name(self.advice).capitalize()
        shoe = "with the cards left" if self._counting else "from a full shoe"
        return f"{offer} needs a blackjack one time in three; {shoe} the chance is {chance:.1%}."

    def _off_the_chart(self, printed: Action, better: Action) -> str:
        gain = self.advice.values[better] - self.advice.values[printed]
        cards = "the cards left in this shoe" if self._counting else "these exact cards"
        return (
            f"The chart says {printed}, but for {cards} {DOING[better]} is better, "
            f"by {100 * gain:.2f}¢ on the dollar."
        )

    @property
    def _counting(self) -> bool:
        return self.advice.standard.name is StandardName.SHOE

    def _for_standing(self) -> str:
        hand = self._hand
        if hand.total < 17 and not hand.soft:
            return f"{self._dealer_busts}, and {self._you_bust}."
        worse = self._next_card(lambda after: after.total < hand.total)
        risk = f"one more card lowers it {_often(worse)}" if hand.soft else self._you_bust
        return f"Standing on {hand.total} wins or ties {_often(1 - self._beaten)}, and {risk}."

    def _for_hitting(self) -> str:
        hand, rules = self._hand, self.advice.rules
        if self.rival is Action.DOUBLE:
            return f"{self._dealer_busts}, and {self._one_card}: too little for a second bet."
        if hand.cards + 1 == rules.charlie:
            chance = self._next_card(lambda after: is_charlie(rules, after))
            return f"One more card makes a winning Charlie {_often(chance)}."
        then = "one more card cannot bust you" if hand.hard <= 11 else self._one_card
        return f"{self._dealer} beats this hand {_often(self._beaten)}, and {then}."

    def _both_values(self) -> str:
        first, second = (self._worth(action) for action in (self.advice.best, self.rival))
        return f"{first} on the dollar where {second}"

    def _worth(self, action: Action) -> str:
        value = self.advice.values[action]
        return f"{DOING[action]} {'loses' if value < 0 else 'makes'} {100 * abs(value):.1f}¢"

    @cached_property
    def _hand(self) -> Shape:
        return self.advice.situation.shape

    @property
    def _dealer(self) -> str:
        up = self.advice.situation.up.value
        return f"A dealer {'ace' if up == ACE else up}"

    @property
    def _dealer_busts(self) -> str:
        return f"{self._dealer} busts {_often(self.advice.dealer[Outcome.BUST])}"

    @property
    def _beaten(self) -> float:
        paid = payoffs(self.advice.rules, self._hand)
        return sum(chance for outcome, chance in self.advice.dealer.items() if paid[outcome] < 0)

    @property
    def _you_bust(self) -> str:
        return f"one more card busts you {_often(self._next_card(lambda after: after.bust))}"

    @property
    def _one_card(self) -> str:
        least = max(17, self._hand.total + 1)
        chance = self._next_card(lambda after: least <= after.total <= 21)
        return f"one card gives you {least} or better {_often(chance)}"

    def _next_card(self, counts: Callable[[Shape], bool]) -> float:
        """The chance that the hand after one more card is of this kind."""
        left = self.advice.standard.unseen(self.advice.situation)
        fitting = (
            n for value, n in zip(VALUES, left, strict=True) if counts(self._hand.plus(value))
        )
        return sum(fitting) / sum(left)


def _often(chance: float) -> str:
    return f"{chance:.0%} of the time"
