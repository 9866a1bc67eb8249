from random import Random

import pytest

from blackjack_gui.engine.errors import IllegalActionError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.play.review import Review
from blackjack_gui.storage.settings import Mode
from tests.figures import random_rules
from tests.player import open_game, stack


def dealt(home, cards, **options):
    game = open_game(home, **options)
    stack(game, cards)
    game.sitting.deal()
    return game, game.sitting


def test_a_stopped_play_is_the_one_recorded_and_costs_only_if_insisted_on(home):
    game, sitting = dealt(home, "T 6 T T 9  T 6 T T 5")
    assert sitting.choose(Action.HIT) == []
    sitting.choose(Action.STAND)
    (decision,) = game.store.history.decisions_of(1)
    assert (decision.chosen, decision.played, game.statistics.ledger.mistakes) == (
        "hit",
        "stand",
        0,
    )
    sitting.deal()
    assert not sitting.choose(Action.HIT) and sitting.choose(Action.HIT)
    assert game.statistics.table_score == (2, 0)
    assert game.statistics.ledger.mistakes == pytest.approx(-sitting.feedback.cost)


@pytest.mark.parametrize("mode", [Mode.AFTER, Mode.EXAM, Mode.OFF])
def test_other_modes_let_the_play_through_and_still_record_it(home, mode):
    game, sitting = dealt(home, "T 6 T T 9", mode=mode)
    assert sitting.choose(Action.HIT)
    assert game.statistics.table_score == (1, 0)


def test_a_hinted_decision_does_not_count_as_known(home):
    game, sitting = dealt(home, "T 6 T T 9")
    sitting.hint()
    sitting.choose(Action.STAND)
    assert game.store.history.decisions_of(1)[0].hinted
    assert (game.statistics.table_score, game.store.history.recalls()) == ((0, 0), {})


def test_decisions_made_before_the_solver_is_ready_are_graded_when_it_is(home):
    game, sitting = dealt(home, "T 6 T T 9", ready=False)
    assert sitting.choose(Action.HIT)
    assert game.statistics.table_score == (0, 0)
    game.analyst.link.paused = False
    game.update()
    assert (game.statistics.table_score, sitting.feedback.verdict) == ((1, 0), "blunder")
    assert game.statistics.ledger.house == pytest.approx(-500 * 0.0053, rel=0.01)


def test_they_are_graded_after_a_restart_under_other_rules_too(home):
    game, sitting = dealt(home, "T 6 T T 9", ready=False)
    sitting.choose(Action.HIT)
    game.change_rules(Rules(decks=2))
    game.close()
    assert open_game(home).statistics.table_score == (1, 0)


def test_new_rules_wait_for_the_end_of_the_round_and_bring_a_new_shoe(home):
    game, sitting = dealt(home, "T 6 T T 9")
    game.change_rules(Rules(decks=1))
    assert sitting.rules.decks == 6
    sitting.choose(Action.STAND)
    assert (sitting.rules.decks, len(sitting.table.shoe.order), sitting.view.dealt) == (1, 52, 0)


def test_the_last_bet_or_else_the_minimum_is_down(home):
    game = open_game(home, starting_bankroll=30)
    sitting = game.sitting
    assert sitting.bets.amounts == [0, 500, 0]
    assert sitting.bets.put(3100, 3000, game.settings) == "You have only $30"
    assert "maximum is $500" in sitting.bets.put(50100, 10**6, game.settings)
    sitting.bets.put(300, 3000, game.settings)
    with pytest.raises(IllegalActionError, match="minimum is \\$5"):
        sitting.deal()
    for bet, left in ((1000, 1000), (1200, 500), (500, 0)):
        sitting.bets.amounts[1] = bet
        stack(game, "T A 9 K")
        sitting.deal()
        sitting.choose(Action.DECLINE)
        assert sitting.bets.amounts[1] == left
    assert sitting.broke
    sitting.fresh_bankroll()
    assert (sitting.table.bankroll, game.statistics.ledger.rounds) == (3000, 3)


def test_the_count_and_the_shoe_values_cannot_tell_one_hole_card_from_another(tmp_path):
    games = [dealt(tmp_path / hole, f"T 9 6 {hole}", show_shoe_values=True)[0] for hole in "5K"]
    assert games[0].sitting.view == games[1].sitting.view
    assert games[0].shoe_job == games[1].shoe_job
    assert sum(games[0].shoe_job.shoe) == 312


@pytest.mark.parametrize("seed", range(8))
def test_the_game_comes_back_the_same_at_every_step_and_the_view_keeps_up(home, seed):
    game, chance = open_game(home, random_rules(seed).as_dict(), seed), Random(seed)
    game.sitting.bets.amounts = [500, 700, 900]

    def state(sitting):
        table = sitting.table
        playing = table.in_round and (
            sitting.view,
            table.situation,
            sitting.stopped,
            sitting.hinted,
        )
        to_come = table.shoe.order[table.shoe.dealt :]
        return table.bankroll, to_come, sitting.view.seen, sitting.bets.last, playing

    for _ in range(60):
        sitting = game.sitting
        if sitting.table.in_round:
            sitting.choose(chance.choice(sitting.table.legal_actions()))
        else:
            sitting.deal()
        assert sitting.view.bankroll == sitting.table.bankroll
        assert [c for _, c in sitting.view.dealer if c] == sitting.table.round.dealer
        before = state(sitting)
        game.sit_down()
        assert state(game.sitting) == before
    ledger = game.statistics.ledger
    assert ledger.net == ledger.luck + round(ledger.house) + round(ledger.mistakes)
    assert game.statistics.bankroll_curve[-1][:2] == (ledger.rounds, ledger.net)


def test_a_mistake_is_retried_with_its_answer_hidden(home):
    game, sitting = dealt(home, "T 6 2 T 4 9  T 6 T T 9", mode=Mode.EXAM)
    for action in (Action.HIT, Action.STAND):
        sitting.choose(action)
    sitting.deal()
    sitting.choose(Action.STAND)
    review = Review(game.coach, 2)
    assert review.has_error(-1) and not review.has_error(1)
    review.go_to_error(-1)
    assert (review.round.id, review.hidden, len(review.moment.view.hands[0].cards)) == (1, True, 2)
    review.answer(Action.STAND)
    assert review.grade.verdict == "right"
    review.step(1)
    review.step(1)
    assert (review.moment.view.net, game.statistics.table_score) == (500, (3, 2))
