"""The course in card counting, its drills, and the player's record in them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ...analysis.jobs import Job
from ...counting.conventions import USUAL_CONVENTIONS
from ...counting.index_plays.indices import NO_INDICES, Indices
from ...counting.ramp_words import step_words
from ...engine.errors import InputError
from ...play.application import Application
from ...trainer.counting.skills import CountingSkill
from ...trainer.course.lessons import LESSON_PASS
from ...trainer.course.syllabus import syllabus_of
from ...trainer.course.today import minutes_for, review_until
from ...trainer.drills.count_subject import Item
from ...trainer.drills.counting_drills import (
    CountQuestions,
    Mastery,
    Subjects,
    due_items,
    lesson_name,
    subjects_of,
)
from ...trainer.drills.pages import LessonPage
from ...trainer.drills.questions import DrillPlan
from ...trainer.drills.speed_drills import pace_after
from ...trainer.record.decisions import Source
from ...trainer.record.memory import not_asked_on
from ...trainer.record.tallies import Answers
from .course import Course, CourseStep, DrillTile
from .run import RunPresenter

FULL_SHOE = CountingSkill.RUNNING_COUNT  # the course's last step, which is taken at the table
_CHECKS_TO_PASS, _ROUNDS_A_CHECK = 5, 5
_FULL_SHOE_MINUTES = 10
_DUE_TITLE, _NOTHING_DUE = "Due today", "Nothing is due today"
_FULL_SHOE = (
    "Now put it together at the table. The count is hidden, and you are asked for it now and "
    "then. Your plays are graded on your indices, and your bets on your ramp. This step is done "
    f"when you have given the count right {_CHECKS_TO_PASS} times. To play without counting again, "
    "switch it off under “How I count”."
)


class _Record(NamedTuple):
    due: Sequence[Item]
    mastery: Mapping[str, Mastery]
    at_table: Mapping[CountingSkill, Answers]


class CountingCourse(Course):
    title = "Card counting"

    def __init__(self, application: Application, running: RunPresenter) -> None:
        super().__init__(application, running)
        self._cached_record: tuple[object, _Record] | None = None  # with its inputs

    @property
    def subjects(self) -> Subjects:
        """The subjects by skill. There are none until the table's rules are solved."""
        application = self._application
        if not (solved := application.solved):
            return {}
        setup, study = application.settings.count_setup, application.study
        values = study.values if study else None
        return subjects_of(setup, syllabus_of(solved), self._indices, values)

    @property
    def about(self) -> str:
        setup, indices = self.settings.count_setup, self._indices
        parts = [setup.system.title]
        if setup.conventions != USUAL_CONVENTIONS:
            parts.append(setup.count_at(self._application.sitting.rules).in_brief)
        if indices is not None:
            parts.append(f"{len(indices) or 'no'} ind{'ex' if len(indices) == 1 else 'ices'}")
        bets = [step.bet.lower() for step in step_words(setup.ramp, setup.unit)]
        return " · ".join([*parts, f"{bets[0]} to {bets[-1]}" if bets[1:] else "flat bets"])

    @property
    def has_progress(self) -> bool:
        """True if counting has a place in Progress."""
        return self.settings.counting or self._application.statistics.has_counted

    @property
    def due(self) -> Sequence[Item]:
        return self._record.due

    @property
    def mastery(self) -> Mapping[str, Mastery]:
        return self._record.mastery

    @property
    def weakest(self) -> list[Item]:
        """The items that have lately been missed, the most often first."""
        weak = {item: share for each in self.mastery.values() for item, share in each.weak.items()}
        return sorted(weak, key=lambda item: -weak[item])

    @property
    def at_table(self) -> Mapping[CountingSkill, Answers]:
        """The record of the counts, index plays and bets that the table has graded."""
        return self._record.at_table

    @property
    def steps(self) -> list[CourseStep]:
        steps, milestones = [], self._application.statistics.milestones
        for skill, subject in self.subjects.items():
            if not subject.has_lesson:
                continue
            name, applies = lesson_name(subject), not subject.why_not
            note = subject.about if applies else "Not for this count and table"
            minutes = minutes_for(len(subject.lesson_items) * subject.effort, pages=2)
            done, take = applies and name in milestones, partial(self.take, skill)
            steps.append(
                CourseStep(
                    name,
                    subject.title,
                    note,
                    done,
                    take,
                    self.why_not(skill),
                    applies,
                    minutes=minutes,
                )
            )
        why_not = self._application.why_not_count
        done = not why_not and self.at_table[FULL_SHOE].unhinted_correct >= _CHECKS_TO_PASS
        last = CourseStep(
            FULL_SHOE, "A full shoe", "All of it, at the table", done, self._count_at_table
        )
        return steps and [
            *steps,
            last._replace(
                why_not=why_not,
                applies=not why_not,
                at_table=_FULL_SHOE,
                minutes=_FULL_SHOE_MINUTES,
            ),
        ]

    @property
    def tiles(self) -> list[DrillTile]:
        about = f"What is starting to fade: {len(self.due):,}"
        why_not = None if self.due else _NOTHING_DUE
        tiles = [DrillTile("DUE", _DUE_TITLE, about, self.drill_due, why_not)]
        for skill, each in self.mastery.items():
            about, start = each.record or each.subject.about, partial(self.drill, skill)
            tiles.append(DrillTile(skill, each.subject.title, about, start, self.why_not(skill)))
        return tiles

    @property
    def practice(self) -> DrillTile:
        return next(tile for tile in self.tiles if tile.name == CountingSkill.COUNTDOWN)

    def why_not(self, skill: str) -> str | None:
        subject = self.subjects[skill]
        return subject.why_not or (None if subject.ready else "Working out your indices…")

    def wanted(self) -> Sequence[Job[Any]]:
        return () if self._indices == NO_INDICES else self._application.count_jobs

    def drill(self, skill: str) -> None:
        if reason := self.why_not(skill):
            raise InputError(reason)
        source = self._questions(self.subjects[skill].items)
        self._start(
            DrillPlan(self.subjects[skill].title, source, source.length(self.settings.drill_length))
        )

    def drill_weakest(self) -> None:
        """Ask each item twice, unless that is longer than a drill."""
        source = self._questions(weakest := self.weakest)
        length = min(source.length(self.settings.drill_length), 2 * len(weakest))
        self._start(DrillPlan("Missed lately", source, length))

    def drill_due(self) -> None:
        if not (due := self.due[: self.settings.drill_length]):
            raise InputError(_NOTHING_DUE)
        self._start(DrillPlan(_DUE_TITLE, self._questions(due, once=True)))

    def take(self, skill: str) -> None:
        subject = self.subjects[skill]
        source = self._questions(subject.lesson_items, once=True)
        pages = [LessonPage(subject.title, subject.idea, examples=subject.examples)]
        self._start(DrillPlan(subject.title, source, 0, pages, lesson_name(subject), LESSON_PASS))

    def _count_at_table(self) -> None:
        """Hide the count, and have the table ask for it."""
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

    def _questions(self, items: Sequence[Item], *, once: bool = False) -> CountQuestions:
        application = self._application
        recalls = dict(application.recorder.tallies.topic_recalls.items())
        today = application.stopwatch.today
        paced = application.recorder.history.latest_exercises(CountingSkill.KEEPING_UP, 1)
        chance, pace = application.drill_chance, pace_after(next(iter(paced), None))
        return CountQuestions(self.subjects, items, recalls, today, chance, once=once, pace=pace)

    def _start(self, plan: DrillPlan) -> None:
        """Start a plan. A starting ramp that arrives meanwhile stops only a drill on bets."""
        asks_bets = any(self.subjects[item.skill].uses_ramp for item in plan.source.picker.items)
        ramp = self.settings.count_setup.ramp

        def setup() -> object:
            return (
                self.settings.count_setup
                if asks_bets
                else replace(self.settings.count_setup, ramp=ramp)
            )

        self._running.start(plan, setup)

    @property
    def _indices(self) -> Indices | None:
        return self._application.chosen_indices

    @property
    def _record(self) -> _Record:
        statistics, subjects = self._application.statistics, self.subjects
        until = review_until(statistics.today, self.days_to_trip)
        if not self._cached_record or self._cached_record[0] != (statistics, subjects, until):
            tallies = self._application.recorder.tallies
            due = due_items(subjects, not_asked_on(statistics.today, tallies.topic_recalls), until)
            topics = dict(tallies.topics.items())
            mastery = {skill: Mastery.of(each, topics, due) for skill, each in subjects.items()}
            at_table = {
                skill: tallies.skills.get((skill, Source.TABLE), Answers())
                for skill in (FULL_SHOE, CountingSkill.INDICES, CountingSkill.BETS)
            }
            self._cached_record = (statistics, subjects, until), _Record(due, mastery, at_table)
        return self._cached_record[1]
