"""A sitting at the table: bets, plays, the trainer's word, and saving each as it happens."""

from collections import deque
from copy import copy
from dataclasses import replace
from random import Random

from ..engine import events as ev
from ..engine.cards import count_values
from ..engine.errors import IllegalActionError
from ..engine.hand import Action
from ..engine.money import dollars
from ..engine.rules import Rules
from ..engine.shoe import Shoe
from ..engine.table import MAX_SPOTS, Table
from ..storage.records import Round, SavedGame
from ..storage.settings import Mode, Settings
from ..trainer.grading import Advice, Grade
from .betting import Bets
from .coach import RECENT, Coach
from .view import Step, TableView, steps_of

MILLION = dollars(1_000_000)


class Sitting:
    def __init__(self, coach: Coach, chance: Random | None = None) -> None:
        """Takes up the saved game, if there is one. `chance` fixes the shuffles to come."""
        self._coach, self._store, self._chance = coach, coach.store, chance
        self.feedback: Grade | None = None  # on the latest decision
        self.recent: deque[Grade] = deque(maxlen=RECENT)  # first answers, the latest first
        saved = self._store.history.game() or self._new_game()
        self.purse = saved.purse
        self.celebrated = saved.celebrated
        self.next_rules = saved.next_rules
        self.stopped, self.hinted = saved.stopped, saved.hinted
        self.bets = Bets(saved.bets)
        shoe = Shoe.for_rules(saved.rules, chance)
        shoe.order, shoe.dealt = list(saved.order), saved.dealt
        self.table = Table(saved.rules, shoe, saved.bankroll)
        shoe.start_round()
        self.table.shuffle_if_due()
        self.view = TableView(saved.rules, saved.bankroll, count_values(shoe.discards))
        if saved.actions is not None:
            self._show(self.table.deal(*saved.bets))
            for action in saved.actions:
                self._show(self.table.play(action))
        self._between_rounds()
        coach.expect(self.rules)

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def settings(self) -> Settings:
        return self._store.settings

    @property
    def broke(self) -> bool:
        return not self.table.in_round and self.table.bankroll < dollars(self.settings.min_bet)

    @property
    def advice(self) -> Advice | None:
        now = self.table.situation
        return self._coach.advice(self.rules, now) if now else None

    @property
    def round_id(self) -> int:
        """Of the round being played, or of the next."""
        return self._store.history.last_round_id() + 1

    def why_not_deal(self) -> str | None:
        return self.table.why_not_deal(self.bets.amounts) or self.bets.outside_limits(self.settings)

    def deal(self) -> list[Step]:
        if reason := self.why_not_deal():
            raise IllegalActionError(reason)
        self.bets.last, self.feedback = tuple(self.bets.amounts), None
        sweep = [Step(None, self.view.swept())] if self.view.on_table else []
        self.view = self.view.swept()
        return sweep + self._advance(self.table.deal(*self.bets.last))

    def choose(self, action: Action, *, helped: bool = False) -> list[Step]:
        """Nothing happens if the trainer stops the play; choosing it again then insists.

        `helped` is for a player who can see the values, which counts as a hint.
        """
        if reason := self.table.why_not(action):
            raise IllegalActionError(reason)
        now, advice, step = self.table.situation, self.advice, len(self.table.round.actions)
        assert now
        grade = advice.grade(action) if advice else None
        wrong = grade is not None and not grade.verdict.correct
        stop = wrong and self.settings.mode is Mode.STOP and action is not self.stopped
        with self._store.history.transaction():
            if not self.stopped and len(now.legal) > 1:
                decision = self._coach.decision(self.rules, now, action, self.hinted or helped)
                played = None if stop else action
                self._coach.record(
                    replace(decision, round_id=self.round_id, step=step, played=played), grade
                )
                self.note(grade)
            elif self.stopped and not stop:
                self._store.history.set_played(
                    self.round_id, step, action, grade.cost if grade else 0
                )
                self.feedback = advice.grade(action if wrong else self.stopped) if advice else None
            if stop:
                self.stopped = action
                self.save()
                return []
            self.stopped, self.hinted = None, False
            return self._advance(self.table.play(action))

    def note(self, grade: Grade | None) -> None:
        self.feedback = grade
        if grade:
            self.recent.appendleft(grade)

    def note_late(self, grade: Grade) -> None:
        """Several may come at once, and an error must not be hidden by a right play after it."""
        earlier = self.feedback
        self.note(grade)
        if earlier and not earlier.verdict.correct and grade.verdict.correct:
            self.feedback = earlier

    def hint(self) -> None:
        if self.advice and not self.stopped:
            self.hinted = True
            self.save()

    def change_rules(self, rules: Rules) -> list[Step]:
        """They take effect between rounds, with a new shoe."""
        self.next_rules = None if rules == self.rules else rules
        steps = self._between_rounds()
        self.save()
        return steps

    def fresh_bankroll(self) -> None:
        if self.table.in_round:
            raise IllegalActionError("Finish this round first")
        self.table.bankroll = dollars(self.settings.starting_bankroll)
        self.purse, self.celebrated = self.purse + 1, self.table.bankroll >= MILLION
        self.view = replace(self.view.swept(), bankroll=self.table.bankroll)
        self._between_rounds()
        self.save()

    def celebrate(self) -> bool:
        """True once for each bankroll, when it has reached a million."""
        if self.celebrated or self.table.in_round or self.table.bankroll < MILLION:
            return False
        self.celebrated = True
        self.save()
        return True

    def save(self) -> None:
        table, shoe = self.table, self.table.shoe
        game = SavedGame(
            self.rules, tuple(shoe.order), shoe.dealt, table.bankroll, self.bets.last,
            None, self.stopped, self.hinted, self.next_rules, self.purse, self.celebrated,
        )  # fmt: skip
        if table.in_round:
            game = replace(
                game,
                dealt=shoe.round_start,
                bankroll=table.opening_bankroll,
                actions=tuple(table.round.actions),
            )
        self._store.history.save_game(game)

    def _new_game(self) -> SavedGame:
        order = tuple(Shoe.for_rules(Rules(), copy(self._chance)).order)
        bankroll = dollars(self.settings.starting_bankroll)
        return SavedGame(
            Rules(), order, 0, bankroll, (0,) * MAX_SPOTS, celebrated=bankroll >= MILLION
        )

    def _advance(self, events: list[ev.Event]) -> list[Step]:
        steps, table = self._show(events), self.table
        with self._store.history.transaction():
            if not table.in_round:
                script = table.round.bets, tuple(table.round.drawn), tuple(table.round.actions)
                played = Round(
                    self.round_id, self._coach.clock(), self.rules, self.purse, *script, table.net
                )
                self._store.history.add_round(played)
                steps += self._between_rounds()
            self.save()
        return steps

    def _between_rounds(self) -> list[Step]:
        if self.table.in_round:
            return []
        self.bets.fit(self.table.bankroll, self.settings)
        if not (rules := self.next_rules):
            return []
        self.table = Table(rules, Shoe.for_rules(rules, self._chance), self.table.bankroll)
        self.view, self.next_rules = self.view.with_new_shoe(rules), None
        self._coach.expect(rules)
        return [Step(ev.Shuffled(), self.view)]

    def _show(self, events: list[ev.Event]) -> list[Step]:
        steps = steps_of(self.view, events)
        self.view = steps[-1].view
        return steps
