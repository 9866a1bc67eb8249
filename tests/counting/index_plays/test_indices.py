import pytest

from blackjack_gui.counting.index_plays.indices import Index, Indices
from blackjack_gui.engine.hand import ANSWERS, Action, Question, Shape
from blackjack_gui.engine.rules import Rules
from blackjack_gui.strategy.rows import INSURANCE, Cell, Kind, Row
from tests.solved import solve


def index(text):
    kind, value, up, play, otherwise, at = text.split()
    cell = Cell(Row(Kind(kind), int(value)), int(up))
    return Index(cell, Action(play), Action(otherwise), int(at))


INDICES = Indices(
    (
        Index(INSURANCE, Action.INSURE, Action.DECLINE, 3),
        index("hard 16 10 stand hit 0"),
        index("hard 15 10 stand hit 4"),
        index("hard 15 10 surrender hit 0"),
        index("hard 16 1 surrender hit -4"),
        index("hard 10 10 double hit 4"),
        index("hard 12 3 stand hit 2"),
        index("pair 6 3 split hit -3"),
        index("pair 10 6 split stand 4"),
        index("soft 18 2 double stand 1"),
        index("soft 18 2 stand hit -9"),
        index("hard 17 1 stand surrender 2"),
    )
)


@pytest.mark.parametrize(
    ("cards", "up", "count", "action", "by"),
    [
        ((10, 6), 10, 5, "surrender", None),  # the index does not name surrender
        ((10, 4, 2), 10, 0, "stand", 0),
        ((10, 4, 2), 10, -1, "hit", 0),
        ((8, 8), 10, 5, "split", None),
        ((8, 8), 1, -9, "surrender", None),  # it would be split, so its total's index is not its
        ((10, 5), 10, 5, "surrender", 0),
        ((10, 5), 10, -1, "hit", 0),
        ((10, 3, 2), 10, 4, "stand", 4),
        ((5, 5), 10, 4, "double", 4),
        ((5, 3, 2), 10, 4, "hit", None),  # doubling is not legal
        ((6, 6), 3, 2, "split", -3),
        ((6, 6), 3, -4, "hit", -3),
        ((10, 10), 6, 4, "split", 4),
        ((1, 7), 2, 0, "stand", 1),
        ((1, 7), 2, -10, "hit", -9),
        ((10, 7), 1, 2, "stand", 2),
        ((10, 7), 1, 1, "surrender", 2),
    ],
)
def test_what_the_indices_say(cards, up, count, action, by):
    chart, hand = solve(Rules()).chart, Shape.of(cards)
    ruling = INDICES.decide(chart, hand, up, chart.rulebook.plays(hand, up), count)
    assert (ruling.action, ruling.by and ruling.by.index) == (action, by)


def test_a_pair_that_cannot_be_split_goes_by_its_total():
    chart, hand = solve(Rules()).chart, Shape.of((8, 8), hands=4)
    assert INDICES.decide(chart, hand, 10, chart.rulebook.plays(hand, 10), 0).action == "stand"


@pytest.mark.parametrize(
    ("question", "up", "count", "action"),
    [
        (Question.INSURANCE, 1, 3, "insure"),
        (Question.INSURANCE, 1, 2, "decline"),
        (Question.EARLY_SURRENDER, 10, 0, "surrender"),
        (Question.EARLY_SURRENDER, 10, -1, "decline"),
    ],
)
def test_offers_are_answered(question, up, count, action):
    chart = solve(Rules(surrender="early")).chart
    assert INDICES.decide(chart, Shape.of((10, 5)), up, ANSWERS[question], count).action == action
