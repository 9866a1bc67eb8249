"""Counting at the table: what is shown of the count, the word on a bet, and being asked."""

from ...counting.typed_numbers import count_text, read_count, whole_number
from ...engine.cards import ACE
from ...engine.errors import InputError, quoted
from ...engine.plurals import counted
from ...play.table.view import TableView
from ...storage.settings.values import Mode
from ...trainer.counting.bet_grades import Stakes
from ...trainer.counting.count_grades import CountGrade
from ...trainer.counting.skills import CountingSkill
from ...trainer.record.shoe_review import ShoeReview
from ..base import Presenter

LOST = "?"


class TableCountPresenter(Presenter):
    @property
    def is_on(self) -> bool:
        return self.settings.counting

    @property
    def notice(self) -> str | None:
        """The note that a counter must read about this table before the first card, if any."""
        settings, rules = self.settings, self._application.sitting.rules
        if not (settings.counting or settings.show_count):
            return None
        if (told := self._application.play.checks.told) and not settings.show_count:
            aces = "" if told.aces is None else f", with {counted(told.aces, 'ace')} seen"
            running = count_text(told.running)
            return f"This shoe is under way. Go on from a running count of {running}{aces}."
        if not (reason := self._application.why_not_count):
            return settings.count_setup.count_at(rules).note
        return f"{reason}. Plays go by the chart, and bets are not graded." if self.is_on else None

    @property
    def grades(self) -> bool:
        return self.is_on and not self._application.why_not_count

    @property
    def waits_for_indices(self) -> bool:
        return self.grades and self._application.study is None

    def figures(self, view: TableView) -> list[str]:
        """Return the counts to show under the tray. A graded one is made whole, as it is used."""
        settings, seen = self.settings, sum(view.seen)
        shown = settings.show_count or self._application.play.checks.told
        if not shown or view.rules.infinite or (self.is_on and not self.grades):
            return []
        method = settings.count_setup.count_at(view.rules)
        running = method.running(view.seen, view.red_sevens)
        if self.is_on:
            true = count_text(method.of(running, seen))
        else:
            tenths = round(running / method.decks_left(seen), 1)
            true = count_text(tenths) + ".0" * tenths.is_integer()
        aces = [f"Aces {view.seen[ACE - 1]}"] * bool(
            self.is_on and method.conventions.ace_side_count
        )
        return [f"Running {count_text(running)}", *[f"True {true}"] * method.is_true, *aces]

    @property
    def has_bet_to_show(self) -> bool:
        return self._application.play.bet_advice is not None

    @property
    def stopped(self) -> CountGrade | None:
        """The grade of a bet that the trainer has stopped, until it is dealt to or mended."""
        play = self._application.play
        if not (play.coach.stopped_bets and (advice := play.bet_advice)):
            return None
        grade = advice.grade(self.stopped_bets)
        return None if grade.correct or play.mode is not Mode.STOP else grade

    @property
    def stopped_bets(self) -> Stakes:
        """What insisting would do: sit out, leave, or deal to the chips that are on the felt."""
        play = self._application.play
        tried, placed = play.coach.stopped_bets, play.sitting.bets.placed
        return placed if placed and not play.coach.is_leaving else tried

    @property
    def hint(self) -> CountGrade | None:
        play = self._application.play
        advice = play.bet_advice if play.coach.hinted else None
        return advice.hint(len(play.sitting.bets.placed)) if advice else None

    @property
    def remark(self) -> CountGrade | None:
        """The trainer's remark on the last bet if it was wrong, or on the count as just said."""
        speaks = self.settings.mode in (Mode.STOP, Mode.AFTER)
        return self._application.play.coach.count_remark if speaks else None

    @property
    def right_bets(self) -> Stakes:
        advice = self._application.play.bet_advice
        assert advice
        return advice.best(
            sum(map(bool, self.stopped_bets or self._application.sitting.bets.placed))
        )

    @property
    def due(self) -> CountingSkill | None:
        return self._application.play.checks.due

    @property
    def offers_review(self) -> bool:
        """True between a counted shoe's end and the next shoe's first round."""
        application = self._application
        shoe, last = application.play.last_shoe, application.statistics.last_round
        fresh = shoe is not None and shoe.last_round == last and not application.sitting.table.seen
        return fresh and self.grades and self.settings.mode is not Mode.EXAM

    def review(self) -> ShoeReview:
        return self._application.review_last_shoe()

    def make_right_bet(self) -> None:
        best, play = self.right_bets, self._application.play
        play.sitting.bets.set_all(best[0], len(best))
        play.coach.is_leaving = False

    def say_count(self, text: str) -> CountGrade | None:
        """Grade a typed running count. Return the grade, unless this is an exam."""
        given = None if text.strip() == LOST else read_count(text)
        return self._unless_in_exam(self._application.play.checks.say_count(given))

    def say_aces(self, text: str) -> CountGrade | None:
        given = whole_number(text)
        if text.strip() != LOST and (given is None or given < 0):
            raise InputError(f"{quoted(text)} is not a number of aces")
        return self._unless_in_exam(self._application.play.checks.say_aces(given))

    def _unless_in_exam(self, grade: CountGrade) -> CountGrade | None:
        return None if self.settings.mode is Mode.EXAM else grade
