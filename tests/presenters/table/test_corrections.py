from blackjack_gui.engine.hand import Action
from blackjack_gui.storage.settings.values import Mode
from tests.playing import open_window, settle, stack


def three_spots(home):
    """12, 20 and 13 against a 9."""
    game, window = open_window(home, mode=Mode.AFTER)
    stack(game, "T T T 9  2 K 3 8  T 9 K 8")
    game.sitting.bets.amounts = [500, 500, 500]
    window.table.deal()
    return window.table


def total(table):
    return table.correction.advice.situation.shape.total


def test_a_correction_lasts_its_round_and_no_longer(home):
    table = three_spots(home)
    table.choose(Action.STAND)
    table.choose(Action.STAND)
    assert total(table) == 12
    table.choose(Action.STAND)
    assert total(table) == 13
    table.turn_correction()
    assert total(table) == 12
    table.deal()
    assert table.correction is None


def test_a_late_grade_is_not_put_beside_a_later_round(home):
    game, window = open_window(home, mode=Mode.AFTER, ready=False)
    stack(game, "T 9 2 8  T 9 K 8")
    window.table.deal()
    window.table.choose(Action.STAND)
    window.table.deal()
    game.analyst.link.paused = False
    settle(window)
    assert [grade.verdict.correct for grade in window.table.recent] == [False]
    assert window.table.correction is None
