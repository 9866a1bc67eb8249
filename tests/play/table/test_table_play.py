from random import Random

import pytest

from blackjack_gui.engine.errors import IllegalActionError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.presenters.progress.review import Review
from blackjack_gui.storage.settings.values import Mode
from tests.figures import random_rules
from tests.playing import open_game, stack


def dealt(home, cards, **options):
    game = open_game(home, **options)
    stack(game, cards)
    game.play.deal()
    return game, game.play


def score(game):
    answers = game.statistics.table_answers
    return answers.unhinted, answers.unhinted_correct


def test_a_stopped_play_is_the_one_recorded_and_costs_only_if_insisted_on(home):
    game, play = dealt(home, "T 6 T T 9  T 6 T T 5")
    assert play.choose(Action.HIT).stopped
    play.choose(Action.STAND)
    (decision,) = game.store.history.decisions_of(1).values()
    assert (decision.chosen, decision.played, game.statistics.ledger.mistakes) == (
        "hit",
        "stand",
        0,
    )
    play.deal()
    assert play.choose(Action.HIT).stopped and not play.choose(Action.HIT).stopped
    assert score(game) == (2, 0)
    # Standing on 20 against a 6 is worth 0.677, and hitting −0.853.
    assert game.statistics.ledger.mistakes == pytest.approx(-500 * (0.677 + 0.853), abs=1)
    assert game.statistics.ledger.mistakes == pytest.approx(-play.coach.corrections[-1].cost)


@pytest.mark.parametrize("mode", [Mode.AFTER, Mode.EXAM, Mode.OFF])
def test_other_modes_let_the_play_through_and_still_record_it(home, mode):
    game, play = dealt(home, "T 6 T T 9", mode=mode)
    assert not play.choose(Action.HIT).stopped
    assert score(game) == (1, 0)


def test_insisting_costs_the_same_before_the_solver_is_ready_again(home):
    game, play = dealt(home, "T 6 T T 9")
    cost = play.choose(Action.HIT).advice.grade(Action.HIT).cost
    game.close()
    game = open_game(home, ready=False)
    game.play.choose(Action.HIT)
    assert game.statistics.ledger.mistakes == pytest.approx(-cost) and cost > 500


def test_a_hinted_decision_does_not_count_as_known(home):
    game, play = dealt(home, "T 6 T T 9")
    play.hint()
    play.choose(Action.STAND)
    assert game.store.history.decisions_of(1)[1].hinted
    assert (score(game), dict(game.recorder.tallies.recalls)) == ((0, 0), {})


def test_decisions_made_before_the_solver_is_ready_are_graded_when_it_is(home):
    game, play = dealt(home, "T 6 T T 9", ready=False)
    assert not play.choose(Action.HIT).stopped
    assert score(game) == (0, 0)
    game.analyst.link.paused = False
    game.update()
    assert (score(game), play.coach.corrections[-1].verdict) == ((1, 0), "blunder")
    assert game.statistics.ledger.house == pytest.approx(-500 * 0.0053, rel=0.01)


def test_they_are_graded_after_a_restart_under_other_rules_too(home):
    game, play = dealt(home, "T 6 T T 9", ready=False)
    play.choose(Action.HIT)
    game.play.change_rules(Rules(decks=2))
    game.close()
    assert score(open_game(home)) == (1, 0)


def test_new_rules_wait_for_the_end_of_the_round_and_bring_a_new_shoe(home):
    game, play = dealt(home, "T 6 T T 9")
    game.play.change_rules(Rules(decks=1))
    sitting = game.sitting
    assert sitting.rules.decks == 6
    play.choose(Action.STAND)
    assert (sitting.rules.decks, len(sitting.table.shoe.order), sitting.view.dealt) == (1, 52, 0)


def test_the_last_bet_or_else_the_minimum_is_down(home):
    game = open_game(home, starting_bankroll=30)
    play, sitting = game.play, game.sitting
    assert sitting.bets.amounts == [0, 500, 0]
    assert sitting.bets.put(3100, 3000, game.settings) == "You have only $30"
    assert "maximum is $500" in sitting.bets.put(50100, 10**6, game.settings)
    sitting.bets.put(300, 3000, game.settings)
    with pytest.raises(IllegalActionError, match="minimum is \\$5"):
        play.deal()
    for bet, left in ((1000, 1000), (1200, 500), (500, 0)):
        sitting.bets.amounts[1] = bet
        stack(game, "T A 9 K")
        play.deal()
        play.choose(Action.DECLINE)
        assert sitting.bets.amounts[1] == left
    assert sitting.broke
    play.fresh_bankroll()
    assert (sitting.table.bankroll, game.statistics.ledger.rounds) == (3000, 3)


def test_the_count_and_the_shoe_values_cannot_tell_one_hole_card_from_another(tmp_path):
    games = [dealt(tmp_path / hole, f"T 9 6 {hole}", show_shoe_values=True)[0] for hole in "5K"]
    assert games[0].sitting.view == games[1].sitting.view
    jobs = [g.play.coach.wanted(g.sitting.rules, g.sitting.table.situation) for g in games]
    assert jobs[0] == jobs[1]
    assert sum(jobs[0][-1].shoe) == 312


@pytest.mark.parametrize("seed", range(8))
def test_the_game_comes_back_the_same_at_every_step_and_the_view_keeps_up(home, seed):
    game, chance = open_game(home, random_rules(seed).as_dict(), seed), Random(seed)
    game.sitting.bets.amounts = [500, 700, 900]

    def state(sitting):
        table = sitting.table
        playing = table.in_round and (
            sitting.view,
            table.situation,
            game.play.coach.stop,
            game.play.coach.hinted,
        )
        to_come = table.shoe.order[table.shoe.dealt :]
        return table.bankroll, to_come, sitting.view.seen, sitting.bets.last, playing

    for _ in range(60):
        play, sitting = game.play, game.sitting
        if sitting.table.in_round:
            play.choose(chance.choice(sitting.table.legal_actions()))
        else:
            play.deal()
        assert sitting.view.bankroll == sitting.table.bankroll
        assert [c for _, c in sitting.view.dealer if c] == sitting.table.round.dealer
        if now := sitting.table.situation:
            assert sitting.rules.infinite or sitting.view.seen == now.shoe.seen
        before = state(sitting)
        game.sit_down()
        assert state(game.sitting) == before
    ledger = game.statistics.ledger
    assert ledger.net == game.sitting.table.opening_bankroll - 100_000
    assert game.statistics.bankroll_curve[-1][:2] == (ledger.rounds, ledger.net)


def test_a_result_is_put_down_to_the_house_to_mistakes_and_to_luck(home):
    game = open_game(home, mode=Mode.AFTER)
    game.sitting.bets.amounts[1] = 10_000
    stack(game, "A 9 7 8")
    game.play.deal()
    game.play.choose(Action.STAND)
    # Standing on soft 18 against a 9 is worth −0.183, hitting −0.098; the edge is 0.53%.
    assert game.statistics.ledger == pytest.approx((1, 10_000, -53, -842, 0, 0, 0, 0), abs=1)
    assert game.statistics.ledger.luck == pytest.approx(10_000 + 53 + 842, abs=1)


def test_a_mistake_is_retried_with_its_answer_hidden(home):
    game, play = dealt(home, "T 6 2 T 4 9  T 6 T T 9", mode=Mode.EXAM)
    for action in (Action.HIT, Action.STAND):
        play.choose(action)
    play.deal()
    play.choose(Action.STAND)
    review = Review(game.store.history, game.adviser, 2)
    assert review.has_error(-1) and not review.has_error(1)
    review.go_to_error(-1)
    assert (review.round.id, review.hidden, len(review.moment.view.hands[0].cards)) == (1, True, 2)
    review.answer(Action.STAND)
    assert review.grade.verdict == "right"
    review.step(1)
    review.step(1)
    assert (review.moment.view.net, score(game)) == (500, (3, 2))
