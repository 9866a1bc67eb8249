"""The counting course and drills, the one in progress, and the player's record in them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ...analysis.jobs import Job
from ...counting.count import Resolution
from ...counting.indices import NO_INDICES, Indices
from ...engine.errors import InputError
from ...play.application import Application
from ...play.drills.count_drilling import CountRun
from ...trainer.counting.skills import CountingSkill
from ...trainer.course.syllabus import syllabus_of
from ...trainer.drills.counting_course import Mastery, Subjects, due_items, lesson_name, subjects_of
from ...trainer.drills.subjects import Item
from ...trainer.record.decisions import Source
from ...trainer.record.tallies import Answers
from ..base import Presenter

FULL_SHOE = CountingSkill.RUNNING_COUNT  # the course's last step, which is taken at the table
CHECKS_TO_PASS, _ROUNDS_A_CHECK = 5, 5
DUE_TITLE = "Due today"
_QUESTIONS_A_DECK = 10  # about as long as counting one down takes


class CourseStep(NamedTuple):
    """Of the course."""

    title: str
    about: str
    done: bool
    applies: bool  # to this count at this table
    why_not: str | None  # it may also be waiting for the worker


class _Record(NamedTuple):
    due: Sequence[Item]
    mastery: Mapping[CountingSkill, Mastery]
    at_table: Mapping[CountingSkill, Answers]


class CountDrillsPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.in_front = application.settings.counting  # and not basic strategy's, in Drills
        self._read: tuple[object, _Record] | None = None  # with what it was worked out from

    @property
    def run(self) -> CountRun | None:
        drill = self._application.drill
        return drill if isinstance(drill, CountRun) else None

    @property
    def subjects(self) -> Subjects:
        """Empty until the table's rules are solved."""
        application = self._application
        if not (solved := application.solved):
            return {}
        setup, study = application.settings.count_setup, application.study
        values = study.values if study else None
        return subjects_of(setup, syllabus_of(solved), self._indices, values)

    @property
    def show_totals(self) -> bool:
        return self.settings.show_totals

    @property
    def setup_words(self) -> str:
        setup, indices = self.settings.count_setup, self._indices
        parts = [setup.system.title]
        divided = setup.count_at(self._application.sitting.rules).is_true
        if divided and setup.resolution is not Resolution.EXACT:
            parts.append(f"{setup.resolution} decks")
        if indices is not None:
            parts.append(f"{len(indices) or 'no'} ind{'ex' if len(indices) == 1 else 'ices'}")
        least = min(bet for _, bet in setup.ramp.steps)
        flat = least == setup.ramp.top
        return " · ".join([*parts, "flat bets" if flat else f"bets {least:g}–{setup.ramp.top:g}"])

    @property
    def has_progress(self) -> bool:
        """Whether counting has a place in Progress."""
        return self.settings.counting or self._application.statistics.has_counted

    @property
    def due(self) -> Sequence[Item]:
        return self._record.due

    @property
    def mastery(self) -> Mapping[CountingSkill, Mastery]:
        return self._record.mastery

    @property
    def weakest(self) -> list[Item]:
        """What has lately been missed, the most often first."""
        weak = {item: share for each in self.mastery.values() for item, share in each.weak.items()}
        return sorted(weak, key=lambda item: -weak[item])

    @property
    def at_table(self) -> Mapping[CountingSkill, Answers]:
        """Of the counts, index plays and bets that the table has graded."""
        return self._record.at_table

    @property
    def course(self) -> dict[CountingSkill, CourseStep]:
        steps = {}
        for skill, each in self.mastery.items():
            subject, why_not = each.subject, self.why_not(skill)
            applies = not subject.why_not
            done = applies and lesson_name(subject) in self._application.statistics.milestones
            steps[skill] = CourseStep(subject.title, subject.about, done, applies, why_not)
        why_not = self._application.why_not_count
        done = not why_not and self.at_table[FULL_SHOE].unhinted_correct >= CHECKS_TO_PASS
        last = CourseStep("A full shoe", "All of it, at the table", done, not why_not, why_not)
        return steps | {FULL_SHOE: last}

    @property
    def steps_done(self) -> tuple[int, int]:
        """And how many there are that apply."""
        steps = self.course.values()
        return sum(step.done for step in steps), sum(step.applies for step in steps)

    def next_step(self, after: CountingSkill | None = None) -> CountingSkill | None:
        """The first that applies and is not done."""
        course = self.course
        skills = list(course)[list(course).index(after) + 1 if after else 0 :]
        return next((k for k in skills if course[k].applies and not course[k].done), None)

    def why_not(self, skill: CountingSkill) -> str | None:
        subject = self.subjects[skill]
        return subject.why_not or (None if subject.ready else "Working out your indices…")

    def wanted(self) -> Sequence[Job[Any]]:
        return () if self._indices == NO_INDICES else self._application.count_jobs

    def update(self) -> bool:
        if not (run := self.run):
            return False
        setup = self.settings.count_setup
        if not run.asks_bets:  # a starting ramp may arrive in the middle of it
            setup = replace(setup, ramp=run.subject.setup.ramp)
        if run.subject.setup != setup:  # its answers are wrong now
            self.stop()
            return True
        if self._indices is not None:
            run.subjects = self.subjects or run.subjects
        return False

    def bring_to_front(self) -> None:
        self.stop()
        self.in_front = True

    def drill(self, skill: CountingSkill) -> None:
        self._check(skill)
        subject = self.subjects[skill]
        self._start(subject.title, subject.items, self._length(subject.items))

    def drill_items(self, title: str, items: Sequence[Item]) -> None:
        """Each twice, unless that is longer than a drill."""
        self._start(title, items, min(self._length(items), 2 * len(items)))

    def drill_due(self) -> None:
        if not (due := self.due[: self.settings.drill_length]):
            raise InputError("Nothing is due today")
        self._start(DUE_TITLE, due, len(due))

    def take_lesson(self, skill: CountingSkill) -> None:
        """The last is taken at the table, with the count hidden and asked for."""
        self._check(skill)
        if skill is not FULL_SHOE:
            self._start(self.subjects[skill].title, self.subjects[skill].lesson_items, None)
            return
        every = self.settings.ask_count_every or _ROUNDS_A_CHECK
        self.save_settings(
            replace(
                self.settings,
                counting=True,
                grade_bets=True,
                show_count=False,
                ask_count_every=every,
            )
        )
        self._application.play.place_ramp_bet()

    def finish(self) -> None:
        """By way of the summary, if there is anything to sum up."""
        run = self.run
        if run and run.answered and (run.correction or not run.summary):
            run.go_on()
            run.finish()
        else:
            self.stop()

    def stop(self) -> None:
        self._application.drill = None

    @property
    def _indices(self) -> Indices | None:
        """None until they are worked out, which the player's own need not wait for."""
        choice = self.settings.count_setup.indices
        return choice if isinstance(choice, Indices) else self._application.chosen_indices

    def _check(self, skill: CountingSkill) -> None:
        if reason := self.course[skill].why_not:
            raise InputError(reason)

    def _length(self, items: Sequence[Item]) -> int:
        length = self.settings.drill_length
        decks = all(item.skill is CountingSkill.COUNTDOWN for item in items)
        return max(1, length // _QUESTIONS_A_DECK) if decks else length

    def _start(self, title: str, items: Sequence[Item], length: int | None) -> None:
        application, self.in_front = self._application, True
        behind = application.recorder, application.stopwatch, self.subjects
        application.drill = CountRun(*behind, title, items, length, application.drill_chance)

    @property
    def _record(self) -> _Record:
        statistics, subjects = self._application.statistics, self.subjects
        if not self._read or self._read[0] != (statistics, subjects):
            tallies = self._application.recorder.tallies
            due = due_items(subjects, dict(tallies.topic_recalls.items()), statistics.today)
            topics = dict(tallies.topics.items())
            mastery = {skill: Mastery.of(each, topics, due) for skill, each in subjects.items()}
            at_table = {
                skill: tallies.skills.get((skill, Source.TABLE), Answers())
                for skill in (FULL_SHOE, CountingSkill.INDICES, CountingSkill.BETS)
            }
            self._read = (statistics, subjects), _Record(due, mastery, at_table)
        return self._read[1]
