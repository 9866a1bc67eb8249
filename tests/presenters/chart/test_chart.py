import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.presenters.chart.chart import OtherRules, Tool
from blackjack_gui.presenters.window import Screen
from blackjack_gui.strategy.rows import Cell, Kind, Row
from tests.playing import open_window, settle, stack


def test_the_chart_says_when_it_is_not_for_the_rules_that_were_edited(home):
    game, window = open_window(home)
    stack(game, "T 6 T T 9")
    window.table.deal()
    assert window.chart.other_rules is None
    window.rules.change("hit_soft_17", False)
    assert window.chart.other_rules is OtherRules.EDITED
    window.chart.play_edited_rules()
    assert window.chart.other_rules is OtherRules.WAITING and window.chart.chart.rules.hit_soft_17
    window.table.choose(Action.STAND)
    settle(window)
    assert window.chart.other_rules is None and not window.chart.chart.rules.hit_soft_17


def test_the_chart_opens_on_the_hand_in_play_and_calculates_any_other(home):
    game, window = open_window(home)
    stack(game, "A 9 7 K")
    window.table.deal()
    window.go(Screen.CHART)
    chart = window.chart
    assert (chart.cell.short, next(iter(chart.cell_values))) == ("Soft 18 v 9", "hit")
    assert (next(iter(chart.calculate().values)), chart.calculate().by_chart) == ("stand", "hit")
    chart.cards.append(10)
    with pytest.raises(InputError, match="bust"):
        chart.calculate()
    chart.tool = Tool.PICK
    for total in (12, 13, 12, 21):
        chart.press(Cell(Row(Kind.HARD, total), 2))
    assert chart.cells_to_drill == [Cell(Row(Kind.HARD, 13), 2)]
