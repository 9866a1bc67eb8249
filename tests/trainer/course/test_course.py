from random import Random

import pytest

from blackjack_gui.engine.rules import Rules
from blackjack_gui.strategy.rows import Kind, Row
from blackjack_gui.trainer.course.lessons import EXAM, course_of, is_done, lesson_cells
from blackjack_gui.trainer.course.syllabus import syllabus_of
from tests.analysis.test_ladder import ODD, SIMPLE
from tests.ladders import ladder_of
from tests.solved import solve

RELEASED = "ends stiffs worst doubles low-soft high-soft plain-pairs other-pairs"


def course(rules):
    return course_of(ladder_of(rules))


@pytest.mark.parametrize("rules", [Rules(), ODD], ids=["default", "odd"])
def test_lessons_follow_the_ladder_and_cover_the_chart(rules):
    *lessons, exam = course(rules)
    rungs = ladder_of(rules).rungs
    assert exam is EXAM and len({each.name for each in lessons}) == len(lessons) <= 8
    assert len({each.title for each in lessons}) == len(lessons)
    assert [rule for each in lessons for rule in each.rules] == [rung.words for rung in rungs]
    assert {cell for each in lessons for cell in each.cells} == set(solve(rules).chart.cells)


def test_no_default_lesson_is_named_as_more_of_another():
    titles = [each.title.lower().removeprefix("more ") for each in course(Rules())]
    assert len(set(titles)) == len(titles)


def test_no_lesson_asks_what_has_not_been_taught():
    asked = {cell.short for lesson in course(Rules())[:2] for cell in lesson.cells}
    assert {"Hard 16 v 6", "Hard 16 v 7", "Hard 12 v 3"} <= asked
    assert not {"Hard 16 v 10", "Hard 11 v 6", "8,8 v 6"} & asked


def test_a_lesson_keeps_its_stored_name_and_counts_at_another_table():
    name = "stand hard 0 12 4,5,6;stand hard 0 13,14,15,16 2,3,4,5,6"
    assert [each.name for each in course(Rules())[:2]] == ["like-the-dealer", name]
    assert is_done(course(SIMPLE)[1], [f"{name};another"])
    assert not is_done(course(Rules())[2], [name])


def test_the_lessons_of_the_release_count_for_their_rows():
    *lessons, exam = course(Rules())
    assert all(is_done(lesson, RELEASED.split()) for lesson in lessons)
    assert is_done(exam, ["exam"]) and not is_done(exam, RELEASED.split())
    standing = lessons[1]
    assert is_done(standing, ["stiffs", "worst"]) and not is_done(standing, ["stiffs"])
    left = lesson_cells(standing, syllabus_of(solve(Rules())), Random(1), ["stiffs"])
    assert {cell.row for cell in left} == {Row(Kind.HARD, 15), Row(Kind.HARD, 16)}
