"""Takes each thing that the user does at the table through its stages, in one transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from ...engine.errors import IllegalActionError
from ...engine.hand import Action
from ...engine.money import Cents, dollars
from ...engine.rules import Rules
from ...engine.situation import Situation
from ...storage.settings.values import Mode
from ...storage.store import Store
from ...trainer.counting.bet_grades import LEAVING, SITTING_OUT, BetAdvice, Stakes
from ...trainer.grading.grades import Advice
from ...trainer.grading.index_plays import CountCall
from ...trainer.record.decisions import PlayedRound, Source
from ..adviser import Adviser
from ..count_edges import CountEdges
from ..recorder import Recorder
from ..stopwatch import Stopwatch
from .bankroll import Bankroll
from .bets import Bets
from .coach import Coach, Judgement
from .count_checks import CountChecks
from .counter import bet_advice, bet_reading, counts_at, pending_call, spreads_a_bet
from .exam import exam_to_count_in
from .finished_shoe import FinishedShoe
from .other_players import with_their_bets
from .saving import resume, saved_game
from .side_offers import SideOffers

IN_REHEARSAL = "End the rehearsal of your trip first"
_WAITS_FOR_SPOTS = "In a moment: the trainer is working out the risk of several spots"


class TablePlay:
    def __init__(
        self,
        store: Store,
        adviser: Adviser,
        edges: CountEdges,
        recorder: Recorder,
        stopwatch: Stopwatch,
        chance: Random | None,
    ) -> None:
        self._store, self._recorder, self._stopwatch = store, recorder, stopwatch
        self._adviser, self._edges = adviser, edges
        self.coach = Coach(adviser, lambda: store.settings, lambda: self.mode)
        self.sitting, self.bankroll = resume(store, self.coach, chance)
        self.sitting.solved = adviser.solved
        self.checks = CountChecks(
            self.sitting,
            self.coach,
            recorder,
            stopwatch,
            lambda: store.settings,
            lambda: self.bankroll.id,
        )
        self.last_shoe: FinishedShoe | None = None  # that was counted
        recorder.await_solve(self.sitting.rules)
        self.checks.take_up_shoe()

    @property
    def advice(self) -> Advice | None:
        now = self.sitting.table.situation
        return self.coach.advice(self.sitting.rules, now, self._call) if now else None

    @property
    def bet_advice(self) -> BetAdvice | None:
        """The advice for the coming round's bet, if bets are held to a ramp."""
        if self.sitting.table.in_round:
            return None
        return bet_advice(self.sitting, self._store.settings, self._adviser, self._edges)

    def why_not_deal(self) -> str | None:
        """A bet that is spread over spots waits until it can be graded."""
        spreads = spreads_a_bet(self.sitting, self._store.settings)
        waits = spreads and self._adviser.wanted_for_spots(self.sitting.rules)
        return self.sitting.why_not_deal() or (_WAITS_FOR_SPOTS if waits else None)

    def deal(self) -> None:
        """The trainer may stop a bet that is off the ramp, and then nothing is dealt."""
        if reason := self.why_not_deal():
            raise IllegalActionError(reason)
        self._begin_round(self.sitting.bets.placed)

    def why_not_sit_out(self) -> str | None:
        """The chart must be ready, so that the round ends at once and is never stored half done."""
        if not counts_at(self.sitting.rules, self._store.settings):
            return "Only a counter sits a round out"
        if self.sitting.table.in_round:
            return "Finish this round first"
        return None if self.sitting.solved(self.sitting.rules) else "The trainer is getting ready"

    def sit_out(self) -> None:
        """Take the chips off, and watch a round. It is a bet of 0, and may be stopped as one."""
        if reason := self.why_not_sit_out():
            raise IllegalActionError(reason)
        self.sitting.take_chips_off()
        self._begin_round(SITTING_OUT)

    def why_not_leave(self) -> str | None:
        if not counts_at(self.sitting.rules, self._store.settings):
            return "Only a counter leaves a shoe"
        if self.sitting.table.in_round:
            return "Finish this round first"
        return None if self.sitting.table.seen else "This shoe is fresh"

    def leave(self) -> None:
        """Go to a fresh shoe. That is graded as a bet is, and may be stopped as one."""
        if reason := self.why_not_leave():
            raise IllegalActionError(reason)
        self._begin_round(LEAVING)

    def choose(self, action: Action) -> Judgement:
        """Grade, record and make a play. The steps to show then wait in the sitting."""
        table = self.sitting.table
        if reason := self.sitting.why_not(action):
            raise IllegalActionError(reason)
        now = table.situation
        assert now
        judgement = self.coach.judge(table.rules, now, action, self._call)
        with self._saving():
            self._record_answer(now, action, judgement)
            if not judgement.stopped:
                self.sitting.play(action)
                self._record_round_if_over()
        return judgement

    def let_others_play(self) -> bool:
        """Let the others play if the chart that they waited for has come. Return True if so."""
        table = self.sitting.table
        if due := table.in_round and not table.situation and bool(self.sitting.solved(table.rules)):
            with self._saving():
                self.sitting.let_others_play()
                self._record_round_if_over()
        return due

    def hint(self) -> None:
        if (self.advice and not self.coach.stop) or (
            self.bet_advice and not self.coach.stopped_bets
        ):
            self.coach.hinted = True
            self.save()

    def start_counting(self) -> None:
        """Bring a fresh shoe as soon as the round allows, and put down the ramp's first bet."""
        if self.sitting.table.in_round or self.sitting.table.seen:
            with self._saving():
                self.sitting.next_rules = self.sitting.next_rules or self.sitting.rules
                self.coach.corrections.clear()
        self.place_ramp_bet()

    def place_ramp_bet(self) -> None:
        """Put down the ramp's bet, so that one left from before is not held against the user."""
        if advice := self.bet_advice:
            self.coach.forget_bets()
            best = advice.best()
            stakes = best if any(best) else (advice.least,)
            self.sitting.bets.set_all(stakes[0], len(stakes))
            if best == SITTING_OUT:
                self.sitting.take_chips_off()
            self.save()

    def change_rules(self, rules: Rules) -> None:
        """Change the rules once the round is over, with a new shoe."""
        with self._saving():
            self.sitting.next_rules = None if rules == self.sitting.rules else rules
            if self.sitting.next_rules and not self.sitting.table.in_round:
                self.coach.corrections.clear()  # they are of the old game

    def offer_side_bets(self, offers: SideOffers) -> None:
        """A round in play keeps the odds that it was dealt with."""
        self.sitting.side_offers = offers
        self.sitting.bets.limit_side_bets(self.sitting.side_bets)
        self.save()

    def fresh_bankroll(self) -> None:
        self.refuse_in_rehearsal()
        cents = dollars(self._store.settings.starting_bankroll)
        with self._saving():
            self.sitting.refill(cents)
            self.bankroll = Bankroll.fresh(self.bankroll.id + 1, cents)

    def change_bankroll(self, bankroll: Bankroll, cents: Cents, bet: Cents) -> None:
        """Sit down at a fresh shoe with other money, and with this bet on one spot."""
        with self._saving():
            self.sitting.refill(cents)
            self.bankroll, seating = bankroll, self.sitting.bets.seating
            last = [bet * (spot == seating.middle) for spot in range(seating.spots)]
            self.sitting.bets, self.sitting.next_rules = Bets(seating, last), self.sitting.rules
            self.coach.forget_bets()
            self.coach.corrections.clear()

    @property
    def mode(self) -> Mode:
        """The trainer's mode. In a rehearsal, as in a casino, no mistake is stopped."""
        chosen = self._store.settings.mode
        return Mode.AFTER if chosen is Mode.STOP and self.bankroll.rehearsal else chosen

    @property
    def rehearsal_is_over(self) -> bool:
        trip = self.bankroll.rehearsal
        return trip is not None and (trip.played >= trip.rounds or self.sitting.broke)

    def refuse_in_rehearsal(self) -> None:
        if self.bankroll.rehearsal:
            raise IllegalActionError(IN_REHEARSAL)

    def celebrate(self) -> bool:
        table = self.sitting.table
        if due := not table.in_round and self.bankroll.celebrate(table.bankroll):
            self.save()
        return due

    def save(self) -> None:
        self._recorder.history.save_game(saved_game(self.sitting, self.coach, self.bankroll))

    def _begin_round(self, placed: Stakes) -> None:
        if self.rehearsal_is_over:
            raise IllegalActionError("The rehearsal is over")
        advice = self.bet_advice
        if advice and self.coach.stops_bets(advice, placed):
            self.save()
            return
        with self._saving():
            grade = advice.grade(placed, dealt=True) if advice else None
            missed = sum(left.paid for left in self._recorder.coming_bets(self.bankroll.id))
            if advice and grade:
                self.checks.record_bets(advice, self.coach.stopped_bets or placed, grade.cost)
                missed += grade.cost
            self.coach.begin_round(grade, self._count_gain(placed) + missed)
            if placed == LEAVING:
                self._finish_shoe(self._round_id - 1, self.sitting.table.shoe.dealt)
                self.sitting.next_rules = self.sitting.rules
                leaving = self._store.settings.count_setup.leaving
                self.bankroll.count_rounds(leaving.costs if leaving else 0)
                return
            own = self.sitting.bets
            bets = with_their_bets(own.amounts, own.seating, self._store.settings)
            if placed == SITTING_OUT:
                self.sitting.sit_out(bets)
            else:
                self.sitting.deal(bets, self.sitting.side_wagers)
            self._record_round_if_over()

    @contextmanager
    def _saving(self) -> Iterator[None]:
        rules = self.sitting.rules
        with self._recorder.history.transaction():
            yield
            self.sitting.prepare_next_round()
            if self.sitting.rules != rules:
                self.coach.forget_bets()
            self.save()
        if self.sitting.rules != rules:
            self._recorder.await_solve(self.sitting.rules)

    @property
    def _round_id(self) -> int:
        return self._recorder.history.last_round_id() + 1

    @property
    def _call(self) -> CountCall | None:
        return pending_call(self.sitting, self._store.settings)

    def _finish_shoe(self, last_round: int, cards: int) -> None:
        rules, settings = self.sitting.rules, self._store.settings
        if counts_at(rules, settings):
            self.last_shoe = FinishedShoe(settings.count_setup.count_at(rules), last_round, cards)

    def _count_gain(self, bets: Sequence[Cents]) -> float:
        reading = bet_reading(self.sitting, self._store.settings)
        return sum(bets) * self._edges.gain(reading) if reading else 0

    def _record_answer(self, now: Situation, action: Action, judgement: Judgement) -> None:
        table, advice = self.sitting.table, judgement.advice
        step = len(table.round.actions)
        if judgement.first:
            decision = replace(
                self._stopwatch.decision(
                    table.rules, now, action, judgement.standard, hinted=judgement.hinted
                ),
                source=Source.TABLE,
                bankroll_id=self.bankroll.id,
                round_id=self._round_id,
                step=step,
                played=None if judgement.stopped else action,
                count=judgement.call,
            )
            if self._store.settings.mode is Mode.EXAM and not judgement.hinted:
                exam_id = exam_to_count_in(self._recorder.history, table.rules, decision.at)
                decision = replace(decision, exam_id=exam_id)
            self._recorder.add_decision(decision, advice)
        elif not judgement.stopped:
            self._recorder.add_play(self._round_id, step, action, advice)

    def _record_round_if_over(self) -> None:
        table = self.sitting.table
        if not table.in_round:
            played = PlayedRound(
                self._round_id,
                self._stopwatch.now(),
                table.rules,
                self.bankroll.id,
                table.round.bets,
                tuple(table.round.drawn),
                tuple(table.round.actions),
                table.net,
                tuple(table.round.side_wagers),
                self.sitting.bets.seating,
                self.coach.count_gain,
            )
            self._recorder.add_round(played)
            self.bankroll.count_rounds(1)
            if not table.shoe.dealt:
                self._finish_shoe(played.id, table.round.cards_before + len(played.cards))
