import json

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.presenters.window import Screen
from blackjack_gui.queries.stored_history import table_stats
from blackjack_gui.storage.history.stored_game import SavedGame
from blackjack_gui.storage.settings.values import Mode
from tests.player import Player
from tests.playing import change_settings, open_game
from tests.presenters.plan.test_plan import without_trips
from tests.ui.layout_faults import faults, faults_of_tour

WIN, LOSE, STIFF = "K 9 K 9", "K K 9 K", "K K 2 K"


def rehearsing(home, cash=100, rounds=3):
    """The practice bankroll has won one $5 bet, and the trip bets $20."""
    trip = {"trip_bankroll": cash, "trip_bet": 20, "trip_hours": rounds / 80}
    player = Player(home, (1024, 640), **trip)
    without_trips(player.game)
    player.deal(WIN, "s")
    player.press("ctrl+6")
    player.click("rehearse")
    return player


def tour(home):
    player = rehearsing(home, 10_000_000, 1_000_000)
    player.deal(STIFF, "s")
    yield "under way", player
    player.click("end rehearsal")
    yield "summary", player


def test_nothing_is_clipped_overlapping_faint_or_off_screen(home):
    assert not (found := faults_of_tour(tour, home)), found


def test_a_trip_is_played_to_its_last_round_and_split_by_cause(home):
    player = rehearsing(home)
    assert player.presenter.screen is Screen.TABLE and "Trip cash $100" in player.text
    for cards in (WIN, STIFF):
        player.deal(cards, "s")
    assert "2 of 3" in player.text
    player.deal(WIN, "s space space")
    assert "Your money lasted" in player.text and "leave with $120 after 3 of 3" in player.text
    ledger = player.presenter.rehearsal.result().ledger
    assert ledger.house == pytest.approx(-60 * player.presenter.table_edge)
    # Standing on 12 against a ten is worth −0.54 bets in the published tables, and hitting −0.38.
    assert ledger.mistakes == pytest.approx(-2000 * 0.16, abs=20)
    assert ledger.house + ledger.mistakes + ledger.luck == pytest.approx(2000, abs=1)
    player.click("Done")
    assert "Bankroll $1,005" in player.text and player.game.settings.mode is Mode.STOP
    assert player.sitting.bets.placed == (500,)
    results = player.presenter.progress.results
    assert (results.start, results.ledger.rounds, results.ledger.mistakes) == (100_000, 1, 0)
    assert (results.all_bankrolls.rounds, results.all_bankrolls.net) == (4, 2500)


def test_a_trip_ends_when_the_cash_is_gone_and_the_next_starts_clean(home):
    player = rehearsing(home, cash=20)
    player.deal(LOSE, "s")
    assert "Your money ran out" in player.text and len(player.app.dialogs) == 1
    player.press("escape")
    assert not player.app.dialogs and player.sitting.table.bankroll == 100_500
    player.press("ctrl+6")
    player.click("rehearse")
    assert not any(player.presenter.rehearsal.result().ledger)
    player.click("end rehearsal", "End the rehearsal")
    player.play.fresh_bankroll()
    assert not any(player.presenter.progress.results.ledger)


def test_a_rehearsal_survives_a_restart_in_mid_round_and_can_be_left_early(home):
    player = rehearsing(home)
    player.deal(LOSE, "s")
    player.deal(WIN)
    assert table_stats(player.game.store.history, home).bankroll == 100_500
    player.game.close()
    player = Player(home, (1024, 640))
    player.press("s")
    player.click("end rehearsal", "Play on")
    assert "2 of 3" in player.text and "Trip cash $100" in player.text
    player.click("end rehearsal", "End the rehearsal")
    assert player.game.settings.mode is Mode.STOP
    player.game.close()
    assert open_game(home).sitting.table.bankroll == 100_500


def test_what_would_spoil_a_rehearsal_waits_for_its_end(home):
    game = (player := rehearsing(home)).game
    before = game.settings
    for change in (
        player.app.copy_the_sign,
        lambda: change_settings(game, mode=Mode.EXAM),
        game.play.fresh_bankroll,
        game.erase_history,
        game.play_edited_rules,
        lambda: change_settings(game, min_bet=25),
    ):
        with pytest.raises(InputError, match="End the rehearsal"):
            change()
    assert game.settings == before and before.mode is Mode.STOP and not player.app.dialogs


def test_a_rehearsal_can_be_ended_while_nothing_is_saved(home):
    first = open_game(home)
    second = rehearsing(home)
    second.resize((1024, 640))
    assert "Not saving" in second.text and not list(faults(second.page))
    second.click("end rehearsal", "End the rehearsal")
    assert not second.presenter.rehearsal.progress and not first.play.bankroll.rehearsal


def test_no_rehearsal_begins_in_the_table_test(home):
    assert "table test" in Player(home, mode=Mode.EXAM).presenter.plan.why_not_rehearse()


def test_a_game_saved_before_there_were_rehearsals_opens(home):
    game = open_game(home)
    game.play.save()
    stored = json.loads(game.store.history.saved_text())
    del stored["rehearsal"]
    assert SavedGame.from_json(json.dumps(stored)) == game.store.history.game()


def test_an_unreadable_save_gives_back_the_practice_bankroll_and_not_the_trips_cash(home):
    player = rehearsing(home)
    player.deal(LOSE, "s")
    player.game.store.history.database.write([("UPDATE game SET state = 'torn'", [])])
    player.game.sit_down()
    assert player.sitting.table.bankroll == 100_500 and not player.presenter.rehearsal.progress


def test_the_result_beside_the_table_never_mixes_practice_with_the_trip(home):
    player = rehearsing(home)
    assert "$0.00 Result" in player.text
    player.deal(LOSE, "s")
    assert "−$20.00 Result" in player.text
    player.presenter.rehearsal.end()
    player.wait()
    assert "$0.00 Result" in player.text and "$1,005" in player.text
