from blackjack_gui.engine.hand import Action
from tests.playing import open_window, stack


def test_results_cover_one_bankroll_and_give_all_of_them_apart(home):
    game, window = open_window(home, mode="after")
    for cards, action in (("T 6 T T 9", Action.HIT), ("T 6 T T 9", Action.STAND)):
        window.settings.take_fresh_bankroll()
        stack(game, cards)
        window.table.deal()
        window.table.choose(action)
    start, curve, ledger, every = window.progress.results
    assert (start, curve[-1][:2], ledger[:2], ledger.mistakes) == (100_000, (1, 500), (1, 500), 0)
    assert every[:2] == (2, 0) and every.mistakes < -500
