"""The day's plan for a course: which lessons and reviews to do, and how long they take."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.plurals import counted, listed
from ...play.statistics import Statistics
from ...trainer.course.today import (
    countdown_words,
    lessons_that_fit,
    lessons_today,
    minutes_for,
    plan_words,
)
from .course import Course, CourseStep, StepRole


class Today(NamedTuple):
    words: str
    note: str
    step: CourseStep  # what its one button starts
    label: str  # names that step: `Lesson 3`, `10 reviews`
    is_done: bool  # the step is then only a suggestion


def today_in(course: Course, statistics: Statistics) -> Today | None:
    """Return None while the course is being worked out."""
    if not (steps := course.steps):
        return None
    days, numbers = course.days_to_trip, {step.name: n for n, step in enumerate(steps, 1)}
    waiting = [step for step in steps if step.is_waiting]
    passed = sum(_is_lesson(step) and step.name in statistics.passed_today for step in steps)
    left = [step for step in waiting if _is_lesson(step)]
    kept = _most_valuable(left, lessons_that_fit(passed, days))
    lessons = [step for step in waiting if step.role is StepRole.INTRODUCTION]
    lessons += kept[: lessons_today(len(kept), passed, days)]
    tasks = [(f"Lesson {numbers[step.name]}", step) for step in lessons]
    parts = [_lessons_words([numbers[step.name] for step in lessons])] if lessons else []
    for step in _other_work(course, statistics, waiting, is_free_day=not (lessons or passed)):
        tasks.append((step.title, step))
        parts.append(f"{step.title[0].lower()}{step.title[1:]}")
    countdown = "" if days is None else f"{countdown_words(days)} "
    if not tasks:
        step = waiting[0] if waiting else _practice(course)
        label = f"Lesson {numbers[step.name]}" if _is_lesson(step) and waiting else step.title
        return Today(
            f"{countdown}You are done for today.",
            f"If you want more: {step.title}.",
            step,
            label,
            True,
        )
    label, step = tasks[0]
    note = (
        f"Up next: {step.title}. {step.note}{'.' * step.note[-1].isalpha()}"
        if lessons
        else f"{step.note}."
    )
    if lessons and len(kept) < len(left):
        note += (
            f" There is time for {len(kept)} of the {len(left)} lessons left, so you get those "
            "that matter most."
        )
    return Today(
        countdown + plan_words(parts, sum(each.minutes for _, each in tasks)),
        note,
        step,
        label,
        False,
    )


def _is_lesson(step: CourseStep) -> bool:
    return step.role in (StepRole.LESSON, StepRole.ESSENTIAL)


def _most_valuable(left: Sequence[CourseStep], room: int | None) -> list[CourseStep]:
    """A course is in order of value, so with too little room it is cut short at its end."""
    first = sorted(left, key=lambda step: step.role is not StepRole.ESSENTIAL)[:room]
    return [step for step in left if step in first]


def _lessons_words(numbers: Sequence[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"lessons {numbers[0]} to {numbers[-1]}"
    return f"lesson{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}"


def _other_work(
    course: Course, statistics: Statistics, waiting: Sequence[CourseStep], *, is_free_day: bool
) -> list[CourseStep]:
    """Return the reviews that are due and, on a day with no lesson, the exam or some practice."""
    work = []
    if due := len(course.due):
        note = "A review asks again what you have learnt, just before it fades"
        work.append(
            CourseStep(
                "review",
                counted(due, "review"),
                note,
                False,
                course.drill_due,
                minutes=minutes_for(due),
            )
        )
    if is_free_day:
        work += [step for step in waiting if step.role is StepRole.EXAM]
    if is_free_day and not work and statistics.today not in statistics.last_drilled:
        work.append(_practice(course))
    return work


def _practice(course: Course) -> CourseStep:
    tile, length = course.practice, course.settings.drill_length
    assert tile.start
    title, minutes = f"The drill “{tile.title}”", minutes_for(length)
    return CourseStep(
        tile.name, title, tile.about, False, tile.start, tile.why_not, minutes=minutes
    )
