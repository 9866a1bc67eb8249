"""The pages of a game that has more than the main chart, on the chart screen and in Progress."""

from blackjack_gui.presenters.window import Screen
from blackjack_gui.strategy.rows import Cell, Kind, Row
from blackjack_gui.trainer.drills.chart_drills import Drill
from tests.charts.games import FREE_BET, SPANISH_21
from tests.player import Player
from tests.playing import open_window, settle
from tests.ui.layout_faults import faults_of_tour
from tests.ui.screens.table.test_games import says


def test_the_chosen_cell_is_always_on_the_page_in_view(home):
    game, window = open_window(home, rules=SPANISH_21.as_dict())
    window.chart.show(Cell(Row(Kind.RESCUE, 16), 10))
    assert window.chart.cell.short == "Doubled 16 or less v 10"
    game.play.change_rules(FREE_BET)
    settle(window)
    assert window.chart.cell.short == "Hard 16 v 10"
    window.chart.turn_to("Free hand")
    assert window.chart.cell.short == "Free hard 16 v 10"
    assert list(window.chart.sections) == ["Free hand: hard totals", "Free hand: soft totals"]


def free_bet(home):
    player = Player(home, rules=FREE_BET.as_dict())
    player.app.go(Screen.CHART)
    player.wait()
    player.click("hard 10 0 6")
    says(player, "Splitting any pair but 10s is free.", "The double is free.")
    yield "what is free", player
    player.app.go(Screen.PROGRESS)
    player.wait()
    assert "Free hand: hard totals" not in player.text
    player.click("Free hand")
    says(player, "Free hand: hard totals")
    yield "skill on a free hand", player


def test_a_drill_names_its_bet_and_each_lesson_its_saving(home):
    player = Player(home, rules=FREE_BET.as_dict())
    player.app.go(Screen.LEARN)
    player.wait()
    assert player.text.count("Saves ") == 7
    player.app.practise(Drill.PICKED, [Cell(Row(Kind.HARD, 20), 6)])
    player.wait()
    player.press("h")
    says(player, "per $10 bet")
    player.press("escape")
    says(player, "WHAT YOU MISSED AT $10 A HAND")


def test_it_is_shown_and_fits(home):
    assert not (found := faults_of_tour(free_bet, home)), found
