"""A finished shoe, round by round: the count, the bets, and where the count was lost."""

from collections.abc import Sequence
from typing import NamedTuple

from ...counting.count import Count
from ...counting.typed_numbers import count_text
from ...engine.cards import Card
from ...engine.money import Cents, money
from ...engine.plurals import counted
from ..counting.readings import Reading
from ..counting.skills import CountingSkill
from .decisions import PlayedRound
from .exercises import Exercise
from .table_answers import LEFT, Check, bet_verdict, check_in, total_in


class ShoeRound(NamedTuple):
    reading: Reading  # before the deal
    staked: Cents
    net: Cents
    bet: Exercise | None  # if it was graded

    @property
    def missed(self) -> Cents | None:
        """The total that the ramp called for, if the first try was wrong."""
        return total_in(self.bet.answer) if self.bet and not self.bet.correct else None


class ShoeCheck(NamedTuple):
    since: int  # how many of the shoe's rounds had been played at the check before
    played: int  # and at this one
    check: Check

    @property
    def words(self) -> str:
        first, (_, running, given, _) = self.since + 1, self.check
        rounds = f"rounds {first} to {self.played}" if first < self.played else f"round {first}"
        start = f"the check after round {self.since}" if self.since else "the shuffle"
        said = "you could not give it" if given is None else f"you said {count_text(given)}"
        return (
            f"You lost the count in {rounds}, between {start} and the next check:"
            f" {said}, and it was {count_text(running)}."
        )


class ShoeReview(NamedTuple):
    rounds: Sequence[ShoeRound]
    checks: Sequence[ShoeCheck]
    aces: Sequence[bool]  # whether each answer about them was right
    left: Exercise | None  # the choice to leave, if that ended the shoe

    @classmethod
    def of(
        cls, count: Count, played: Sequence[PlayedRound], answers: Sequence[Exercise]
    ) -> "ShoeReview":
        """The answers are those given before these rounds, and before the one after."""
        bets = {made.round_id: made for made in answers if made.skill == CountingSkill.BETS}
        seen: list[Card] = []
        rounds, checks = [], list[ShoeCheck]()
        for each in played:
            rounds.append(
                ShoeRound(Reading.for_bet(count, seen), each.wagered, each.net, bets.get(each.id))
            )
            seen += each.cards
        for made in answers:
            check = check_in(made) if made.skill == CountingSkill.RUNNING_COUNT else None
            if check and check.round_id > played[0].id:  # the first round's is of the shoe before
                since = checks[-1].played if checks else 0
                checks.append(ShoeCheck(since, check.round_id - played[0].id, check))
        later = [made for made in answers if (made.round_id or 0) > played[0].id]
        aces = [made.correct for made in later if made.skill == CountingSkill.ACES]
        ending = (made for made in later if made.round_id == played[-1].id + 1)
        return cls(rounds, checks, aces, next((m for m in ending if m.given == LEFT), None))

    @property
    def lost(self) -> list[ShoeCheck]:
        return [each for each in self.checks if not each.check.is_right]

    @property
    def summary(self) -> str:
        graded = [each.bet.correct for each in self.rounds if each.bet]
        net = money(sum(each.net for each in self.rounds), signed=True)
        words = f"{counted(len(self.rounds), 'round')}, with a result of {net}."
        if graded:
            words += f" {sum(graded)} of {counted(len(graded), 'bet')} kept to your ramp."
        if self.checks:
            right = len(self.checks) - len(self.lost)
            words += f" Your count was right at {right} of {counted(len(self.checks), 'check')}."
        if self.aces:
            words += f" Your aces were right at {sum(self.aces)} of {len(self.aces)}."
        return f"{words} {bet_verdict(self.left)}" if self.left else words
