"""Counting at the table: what is shown of the count, the word on a bet, and being asked."""

import re

from ...counting.typed_numbers import count_text, plain
from ...engine.errors import InputError, quoted
from ...engine.money import Cents
from ...play.table.view import TableView
from ...storage.settings.values import Mode
from ...trainer.counting.bet_grades import SITTING_OUT, CountGrade
from ..base import Presenter

LOST = "?"
_COUNT = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)")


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
        """Return the counts to show under the tray. A graded one is floored, as it is used."""
        settings, seen = self.settings, sum(view.seen)
        if not settings.show_count or view.rules.infinite or (self.is_on and not self.grades):
            return []
        method = settings.count_setup.count_at(view.rules)
        running = method.running(view.seen, view.red_sevens)
        if self.is_on:
            true = count_text(method.of(running, seen))
        else:
            tenths = round(running / method.decks_left(seen), 1)
            true = count_text(tenths) + ".0" * tenths.is_integer()
        return [f"Running {count_text(running)}", *[f"True {true}"] * method.is_true]

    @property
    def has_bet_to_show(self) -> bool:
        return self._application.play.bet_advice is not None

    @property
    def stopped(self) -> CountGrade | None:
        """The grade of a bet that the trainer has stopped, until it is dealt to or mended."""
        play = self._application.play
        if not (play.coach.stopped_bets and (advice := play.bet_advice)):
            return None
        grade = advice.grade(play.sitting.bets.placed or play.coach.stopped_bets)
        return None if grade.correct or play.mode is not Mode.STOP else grade

    @property
    def stopped_sitting_out(self) -> bool:
        """True if insisting on the stopped bet would sit the round out."""
        play = self._application.play
        return play.coach.stopped_bets == SITTING_OUT and not play.sitting.bets.placed

    @property
    def hint(self) -> CountGrade | None:
        play = self._application.play
        return advice.hint if play.coach.hinted and (advice := play.bet_advice) else None

    @property
    def remark(self) -> CountGrade | None:
        """The trainer's remark on the last bet if it was wrong, or on the count as just said."""
        speaks = self.settings.mode in (Mode.STOP, Mode.AFTER)
        return self._application.play.coach.count_remark if speaks else None

    @property
    def right_bet(self) -> Cents:
        """The bet that the ramp calls for, where 0 means sitting out."""
        advice = self._application.play.bet_advice
        assert advice
        return advice.best

    @property
    def count_is_due(self) -> bool:
        return self._application.play.count_is_due

    def make_right_bet(self) -> None:
        self._application.sitting.bets.set_all(self.right_bet)

    def say_count(self, text: str) -> CountGrade | None:
        """Grade a typed running count. Return the grade, unless this is an exam."""
        typed = plain(text).replace(",", ".").replace(" ", "")
        if typed != LOST and not _COUNT.fullmatch(typed):
            raise InputError(f"{quoted(text)} is not a count. Type a number, as 4 or -2")
        grade = self._application.play.say_count(None if typed == LOST else float(typed))
        return None if self.settings.mode is Mode.EXAM else grade
