from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import fsrs
import pytest

from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.strategy.departures import departures
from blackjack_gui.strategy.rows import INSURANCE, Cell, Kind, Row
from blackjack_gui.trainer.course.lessons import EXAM, lesson_cells
from blackjack_gui.trainer.course.other_game import OtherGame
from blackjack_gui.trainer.course.syllabus import syllabus_of
from blackjack_gui.trainer.drills.chart_drills import Drill, chart_cells
from blackjack_gui.trainer.drills.pickers import AdaptivePicker, Picker
from blackjack_gui.trainer.grading.grades import advise
from blackjack_gui.trainer.grading.standards import PrintedChart
from blackjack_gui.trainer.record.memory import forgotten, is_due, reviewed
from blackjack_gui.trainer.record.results import days_in_a_row
from blackjack_gui.trainer.record.tallies import Miss
from tests.charts.games import FREE_BET, SPANISH_21
from tests.figures import random_rules
from tests.solved import solve

DAY = 740_000


def hard(total, up):
    return Cell(Row(Kind.HARD, total), up)


@pytest.fixture
def syllabus():
    return syllabus_of(solve(Rules()))


@pytest.mark.parametrize("seed", range(10))
def test_every_cell_can_be_dealt_with_a_decision_to_make(seed):
    syllabus = syllabus_of(solve(random_rules(seed)))
    for cell in syllabus.topics:
        advice = advise(PrintedChart(syllabus.solved), syllabus.deal(cell, Random(seed)))
        assert advice.cell == cell
        assert len(advice.values) > 1


def one_of_each(rules):
    syllabus, chance = syllabus_of(solve(rules)), Random(1)
    hands = {cell: syllabus.deal(cell, chance) for cell in syllabus.topics}
    standard = PrintedChart(syllabus.solved)
    assert all(advise(standard, now).cell == cell for cell, now in hands.items())
    return syllabus, hands


def test_free_hands_are_dealt_and_weighed():
    syllabus, hands = one_of_each(FREE_BET)
    free = Cell(Row(Kind.HARD, 17, free=True), 10)
    assert (hands[free].stake, hands[free].hands) == ((0, 1), 2)
    assert all(now.cards[0].value != 10 for cell, now in hands.items() if cell.row.free)
    assert 0 < syllabus.topics[free].frequency < syllabus.topics[hard(17, 10)].frequency / 10


def test_spanish_hands_are_long_doubled_and_never_hold_a_ten_spot():
    syllabus, hands = one_of_each(SPANISH_21)
    rescue, long = Cell(Row(Kind.RESCUE, 16), 10), Cell(Row(Kind.HARD, 17, 6, True), 10)
    assert hands[rescue].legal == ("stand", "surrender") and hands[rescue].stake.doubled
    assert len(hands[long].cards) >= 6
    assert syllabus.topics[rescue].frequency > syllabus.topics[long].frequency > 0
    assert any("double" in now.legal for now in hands.values() if len(now.cards) > 2)
    assert "10" not in {card.rank for now in hands.values() for card in (*now.cards, now.up)}
    chance = Random(1)
    fourteens = [syllabus.deal(hard(14, 6), chance) for _ in range(80)]
    runs = [now.cards for now in fourteens if sorted(now.values) == [6, 8]]
    assert runs and all(one.suit != other.suit for one, other in runs)


def test_long_hands_teach_the_fallback(syllabus):
    chance, cell = Random(1), Cell(Row(Kind.SOFT, 18), 4)
    plays = Counter(
        advise(PrintedChart(syllabus.solved), syllabus.deal(cell, chance)).best for _ in range(100)
    )
    assert set(plays) == {"double", "stand"}
    assert plays["stand"] > 20


def test_a_retest_withholds_a_play_or_gives_up_but_never_asks_the_opposite(syllabus):
    standard, eights = PrintedChart(syllabus.solved), Cell(Row(Kind.PAIR, 8), 6)
    now = syllabus.retest(eights, Miss(Action.STAND, Action.HIT), standard, Random(1))
    assert now.values == (8, 8) and "split" not in now.legal
    counted = Miss(Action.INSURE, Action.DECLINE)
    assert syllabus.retest(INSURANCE, counted, standard, Random(1)) is None


def test_the_drills_hold_their_cells(syllabus):
    sizes = [
        len(chart_cells(d, syllabus)) for d in (Drill.HARD, Drill.SOFT, Drill.PAIRS, Drill.ALL)
    ]
    assert sizes == [160, 80, 100, 341]
    assert {hard(16, 10), hard(14, 10), hard(17, 1)} <= set(chart_cells(Drill.SURRENDER, syllabus))
    assert hard(12, 4) in chart_cells(Drill.CLOSE, syllabus)
    assert hard(11, 6) not in chart_cells(Drill.CLOSE, syllabus)
    assert not chart_cells(Drill.SURRENDER, syllabus_of(solve(Rules(surrender="none"))))


def test_the_cells_where_two_tables_differ():
    differing = solve(Rules()).chart.differences(solve(Rules(hit_soft_17=False)).chart)
    assert {cell.short for cell in differing} == {
        *("Hard 11 v A", "Hard 15 v A", "Hard 17 v A", "Soft 18 v 2", "Soft 19 v 6", "8,8 v A")
    }


def test_a_difference_is_drilled_only_with_hands_that_show_it(syllabus):
    other, chance = OtherGame("", solve(SPANISH_21).chart), Random(1)
    cells, standard = syllabus.differences(other), PrintedChart(syllabus.solved)
    assert hard(12, 4) in cells
    for now in (syllabus.deal(cell, chance, other) for cell in cells):
        assert other.play(now) is not advise(standard, now).best


def test_a_hand_that_the_other_game_lacks_is_no_difference():
    ours, other = syllabus_of(solve(FREE_BET)), OtherGame("", solve(Rules()).chart)
    cells, chance = ours.differences(other), Random(1)
    assert Cell(Row(Kind.PAIR, 2), 8) in cells
    assert not any(ours.deal(cell, chance, other).stake.house for cell in cells * 4)
    with pytest.raises(KeyError, match="free hard 16"):
        other.chart.ranking(Cell(Row(Kind.HARD, 16, free=True), 10))


@pytest.mark.parametrize("changes", [{"max_hands": 2}, {"resplit_aces": False}])
def test_a_pair_that_cannot_be_split_again_is_dealt_for_the_cell_it_is_graded_by(changes):
    syllabus, chance = (
        syllabus_of(solve(replace(FREE_BET, decks="infinite", cut_card=0, **changes))),
        Random(1),
    )
    for cell in [cell for cell in syllabus.topics if cell.row.kind is Kind.PAIR] * 5:
        assert advise(PrintedChart(syllabus.solved), syllabus.deal(cell, chance)).cell == cell


def test_where_exact_cards_change_the_play():
    found = departures(solve(Rules(hit_soft_17=False)))
    assert ((10, 2), "hit") in [each[:2] for each in found[hard(12, 4)]]
    assert ((7, 5, 4), "stand") in [each[:2] for each in found[hard(16, 10)]]
    assert not departures(solve(Rules(decks="infinite")))


def asked(picker, count, wrong=()):
    cells = []
    while len(cells) < count and (cell := picker.pick()):
        picker.record(cell, len(cells) not in wrong)
        cells.append(cell)
    return cells


def test_a_miss_returns_twice_within_the_sitting(syllabus):
    cells = asked(Picker(syllabus.topics, Random(1)), 60, wrong={0})
    assert [n for n, cell in enumerate(cells) if cell == cells[0]] == [0, 5, 21]


def test_the_exam_adds_only_the_common_exceptions_of_extra_rows(syllabus):
    spanish, free = (
        {cell.short for cell in lesson_cells(EXAM, syllabus_of(solve(rules)), Random(1))}
        for rules in (SPANISH_21, FREE_BET)
    )
    assert max(len(spanish), len(free)) <= len(syllabus.topics) + 50
    assert {"Hard 16 v 10", "4-card hard 14 v 4", "Doubled 16 or less v 10"} <= spanish
    assert "Free hard 17 v 9" in free and "Free hard 20 v 6" not in free


def test_the_exam_asks_every_cell_once(syllabus):
    picker = Picker(lesson_cells(EXAM, syllabus, Random(1)), Random(1), once=True, retries=False)
    assert sorted(asked(picker, 999, wrong={3, 4})) == sorted(syllabus.topics)


def test_the_default_drill_goes_by_chance_cost_and_forgetting(syllabus):
    topics, weak = syllabus.topics, Cell(Row(Kind.SOFT, 18), 9)
    first = asked(AdaptivePicker(syllabus, {}, DAY, Random(1)), 30)
    assert sum(topics[c].frequency for c in first) / 30 > 2 * sum(
        t.frequency for t in topics.values()
    ) / len(topics)
    known = {(cell, topic.answer): reviewed(None, True, DAY - 1) for cell, topic in topics.items()}
    missed = {**known, (weak, "H"): reviewed(None, False, DAY - 9)}
    assert weak not in asked(AdaptivePicker(syllabus, known, DAY, Random(1)), 15)
    assert weak in asked(AdaptivePicker(syllabus, missed, DAY, Random(1)), 15)
    # Learnt under other rules, with another answer: it starts again.
    stale = {
        (cell, "?" if cell == hard(11, 1) else answer): r for (cell, answer), r in known.items()
    }
    assert hard(11, 1) in asked(AdaptivePicker(syllabus, stale, DAY, Random(1)), 40)


def test_memory_moves_once_a_day_and_fades():
    first = reviewed(None, True, DAY)
    assert reviewed(first, False, DAY) == first
    second = reviewed(first, True, DAY + 3)
    assert second.stability > first.stability
    assert forgotten(second, DAY + 4) < forgotten(second, DAY + 40) < forgotten(first, DAY + 40)


@pytest.mark.parametrize("right", [True, False])
def test_a_cell_falls_due_on_the_day_that_fsrs_gives(right):
    scheduler = fsrs.Scheduler(learning_steps=(), enable_fuzzing=False)
    rating = fsrs.Rating.Good if right else fsrs.Rating.Again
    card, _ = scheduler.review_card(
        fsrs.Card(1), rating, datetime.fromordinal(DAY).replace(tzinfo=UTC)
    )
    recall, day = reviewed(None, right, DAY), card.due.toordinal()
    assert is_due(recall, day) and not is_due(recall, day - 1)


def test_days_in_a_row():
    assert [days_in_a_row({1, 3, 4}, today) for today in (4, 5, 6)] == [2, 2, 0]
