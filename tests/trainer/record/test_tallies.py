"""The running totals, and what is read from them, against sums that can be done on paper."""

from random import Random
from types import SimpleNamespace

import pytest

from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.strategy.rows import Cell, Kind, Row
from blackjack_gui.trainer.course.chart_skill import ChartSkill
from blackjack_gui.trainer.course.syllabus import CellFacts
from blackjack_gui.trainer.drills.pickers import AdaptivePicker, Picker
from blackjack_gui.trainer.grading.grades import Verdict
from blackjack_gui.trainer.record.decisions import PlayedRound, StoredGrade
from blackjack_gui.trainer.record.memory import forgotten, is_due, reviewed
from blackjack_gui.trainer.record.results import bankroll_curve
from blackjack_gui.trainer.record.tallies import Answers, CellRecord, Miss, Results, Streak

DAY = 740_000
CELLS = [Cell(Row(Kind.HARD, total), 10) for total in range(9, 17)]
RIGHT = StoredGrade(CELLS[0], "H", Action.HIT, Verdict.RIGHT, 0)
WRONG = StoredGrade(CELLS[0], "H", Action.HIT, Verdict.BLUNDER, 0.4)


def syllabus(*frequencies):
    topics = {
        cell: CellFacts("H", often, 0.1) for cell, often in zip(CELLS, frequencies, strict=False)
    }
    return SimpleNamespace(topics=topics)


def test_time_away_counts_as_half_a_minute():
    assert Answers().after(SimpleNamespace(hinted=False, millis=3_600_000), True).millis == 30_000


def test_a_fresh_miss_weighs_a_quarter_however_long_the_record():
    record = CellRecord(seen=99, correct=99).after(WRONG, Action.STAND)
    assert (record.recent_misses, record.recent_loss) == pytest.approx((0.25, 0.1))


def test_the_last_miss_outlives_a_right_answer():
    record = CellRecord().after(WRONG, Action.STAND).after(RIGHT, Action.HIT)
    assert record.last_miss == Miss(Action.HIT, Action.STAND)


def test_the_best_streak_outlives_a_shorter_one():
    assert Streak(5, 5).after(False).after(True) == (1, 5)


def test_every_spot_s_bet_is_wagered():
    played = PlayedRound(1, 0, Rules(), 1, (500, 0, 700), (), (), 200)
    assert Results().after(played)[:3] == (1, 1200, 200)


def test_the_costliest_leak_comes_first():
    records = {(cell, "H"): CellRecord(1, 0, 1, 0.1) for cell in CELLS[:3]}
    leaks = ChartSkill.of(syllabus(0.02, 0.03, 0.01), records).leaks
    assert list(leaks) == [CELLS[1], CELLS[0], CELLS[2]]
    assert list(leaks.values()) == pytest.approx([0.3, 0.2, 0.1])


def test_each_run_of_rounds_is_charged_its_own_table_s_edge():
    edges = {Rules(): 0.5, Rules(blackjack_pays="6:5"): 2.0}
    curve = bankroll_curve([(rules, Results(10, 10_000, 0)) for rules in edges], edges)
    assert [point.expected for point in curve] == pytest.approx([0, -50, -250])


def test_a_clock_that_is_set_back_changes_no_memory():
    recall = reviewed(None, True, DAY)
    assert reviewed(recall, False, DAY - 1) == recall


def test_lapses_add_up_over_the_days():
    recall = None
    for day, right in enumerate([False, True, False, True], DAY):
        recall = reviewed(recall, right, day)
    assert recall.lapses == 2


def test_what_was_missed_today_may_be_gone_by_tomorrow():
    assert forgotten(reviewed(None, False, DAY), DAY) > 0.1


def test_a_new_pass_does_not_begin_with_the_cells_that_ended_the_last():
    picker, asked = Picker(CELLS, Random(1)), []
    for _ in range(200):
        asked.append(picker.pick())
        picker.record(asked[-1], True)
    assert all(len(set(asked[n : n + 4])) == 4 for n in range(197))


def test_a_miss_cancels_the_right_answers_before_it():
    picker = AdaptivePicker(syllabus(*[0.01] * 8), {}, DAY, Random(1))
    for right in (True, True, True, False, True, True):
        picker.record(CELLS[0], right)
    for cell in CELLS[1:] * 2:
        picker.record(cell, True)
    # Five cells may be picked, and each has had two right answers since any miss.
    assert 10 < [picker.pick() for _ in range(100)].count(CELLS[0]) < 30


def test_a_clock_that_was_a_year_ahead_does_not_freeze_the_review():
    today = 740_000
    ahead = reviewed(reviewed(None, True, today - 3), True, today + 365)
    assert is_due(ahead, today)
    again = reviewed(ahead, True, today)
    assert again.day == today and is_due(again, today + 7)
    assert reviewed(again, False, today - 1) == again  # a flight west is no new day
