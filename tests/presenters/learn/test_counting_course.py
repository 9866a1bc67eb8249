from random import Random

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.presenters.window import Screen
from blackjack_gui.trainer.counting.skills import CountingSkill
from blackjack_gui.trainer.reasons.explanations import explain
from tests.playing import answer, change_settings, open_window, settle

DAY = 86_400


def first_waiting(course):
    return next(step for step in course.steps if step.is_waiting)


def test_a_drill_has_a_length_brings_a_miss_back_and_counts_toward_the_goal(home):
    game, window = open_window(home, drill_length=10)
    drills = window.learn.counting
    assert not drills.has_progress
    drills.drill(CountingSkill.TAGS)
    run = game.drill
    missed = answer(run, right=False).item
    later = [answer(run).item for _ in range(9)]
    assert later.index(missed) == 4
    assert (run.summary.right, run.summary.answered, run.summary.due) == (9, 10, [missed.name])
    assert window.goal.done == 10 and drills.has_progress and drills.weakest == [missed]
    assert not game.recorder.tallies.cells and not game.statistics.days
    run.keep_going()
    assert run.remaining == 10


def test_what_was_missed_is_due_the_next_day_and_is_asked_first(home):
    now = [1.9e9]
    game, window = open_window(home, clock=lambda: now[0])
    missed = set()
    for skill in (CountingSkill.TAGS, CountingSkill.BETS):
        window.learn.counting.drill(skill)
        missed.add(answer(game.drill, right=False).item)
        answer(game.drill)
    with pytest.raises(InputError, match="Nothing is due"):
        window.learn.counting.drill_due()
    game.close()
    now[0] += DAY
    game, window = open_window(home, clock=lambda: now[0])
    drills = window.learn.counting
    drills.drill(CountingSkill.TAGS)
    assert game.drill.plan.source.picker.pick() in missed
    drills.drill_due()
    assert {answer(game.drill).item for _ in missed} == missed
    assert game.drill.summary and not drills.due


def test_a_hinted_answer_is_no_evidence(home):
    game, window = open_window(home)
    window.learn.counting.drill(CountingSkill.TAGS)
    game.drill.hint()
    answer(game.drill)
    assert window.learn.counting.mastery[CountingSkill.TAGS].answers == 0 and window.goal.done == 1


def test_the_course_skips_what_makes_no_sense_and_another_system_is_learnt_anew(home):
    game, window = open_window(home, count_system="ko", count_indices="none", ramp="-4=1,0=5")
    drills, taken = window.learn.counting, []
    while (step := first_waiting(drills)).name != CountingSkill.RUNNING_COUNT:
        taken.append(step.title)
        step.start()
        answer(game.drill, right=False)
        assert first_waiting(drills).name == step.name
        while not game.drill.summary:
            answer(game.drill)
        if not game.drill.passed:  # one miss is too many in a short lesson
            step.start()
            while not game.drill.summary:
                answer(game.drill)
        assert first_waiting(drills).name != step.name
    assert taken == ["Tags", "Two at a time", "Count down a deck", "Bet sizes"]
    with pytest.raises(InputError, match="unbalanced"):
        drills.drill(CountingSkill.TRAY)
    change_settings(game, count_system="hi-lo")
    window.go(Screen.LEARN)
    settle(window)
    assert game.drill is None and first_waiting(drills).title == "Tags"
    assert len(drills.mastery[CountingSkill.TAGS].learnt) == 9  # all but the 7
    game.erase_history()
    assert not drills.has_progress and not drills.mastery[CountingSkill.TAGS].answers


def test_an_index_play_is_graded_and_explained_as_the_table_would(home):
    _, window = open_window(home, count_indices="all", drill_length=100)
    drills = window.learn.counting
    assert "Working out" in drills.why_not(CountingSkill.INDICES)
    assert drills.progress == (0, 8)
    window.learn.show(drills)
    window.go(Screen.LEARN)
    settle(window)
    items, chance = drills.subjects[CountingSkill.INDICES].items, Random(1)
    assert len(items) > 100
    for problem in (item.deal(chance) for item in items):
        right = [play for play in problem.choices if problem.advice.grade(play).verdict.correct]
        worth = problem.advice.values
        assert problem.answer in right
        assert all(worth[play] >= worth[problem.answer] - 1e-9 for play in right)
        assert f"is {problem.exhibit.signs[0].figure}." in " ".join(explain(problem.advice, None))


def test_a_drill_does_not_tick_a_lesson_that_was_never_opened(home):
    game, window = open_window(home, drill_length=50)
    drills = window.learn.counting
    drills.drill(CountingSkill.TAGS)
    while not game.drill.summary:
        answer(game.drill)
    assert len(drills.mastery[CountingSkill.TAGS].learnt) >= 10 and not drills.steps[0].done
