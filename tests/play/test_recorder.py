from dataclasses import fields
from random import Random

import pytest

from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.play.recorder import count_record
from blackjack_gui.trainer.counting.skills import CountingSkill
from blackjack_gui.trainer.drills.chart_drills import Drill
from blackjack_gui.trainer.record.decisions import Source
from blackjack_gui.trainer.record.exercises import Exercise
from blackjack_gui.trainer.record.tallies import Tallies
from tests.playing import open_game, stack, start_drill
from tests.storage.stored_play import change

COUNTING = {"skills", "skill_days", "skill_costs", "topics", "topic_recalls"}
MAY_BE_EMPTY = {"side_bets", *COUNTING}


def assert_same(kept, rebuilt):
    for tally in fields(Tallies):
        ours, theirs = (dict(getattr(each, tally.name).items()) for each in (kept, rebuilt))
        assert (ours or tally.name in MAY_BE_EMPTY) and ours.keys() == theirs.keys(), tally.name
        # Only the mistakes are a sum of fractions, whose last digit depends on the order.
        assert ours == (pytest.approx(theirs) if tally.name == "mistakes" else theirs)


def live_a_little(home, seed):
    """Over days, with hints, stops, drills, fresh bankrolls, new rules and a slow solver."""
    chance, now = Random(seed), [1.9e9]
    game = open_game(home, seed=seed, clock=lambda: now[0])
    for move in range(400):
        now[0] += chance.choice([1, 2, 40, 9000])
        play, table = game.play, game.sitting.table
        if move % 80 == 79:
            game.analyst.link.paused = True
            play.change_rules(Rules(decks=chance.choice([1, 2]), cut_card=chance.randint(20, 22)))
        game.analyst.link.paused &= move % 80 < 30 or move % 80 == 79
        game.update()
        if table.in_round:
            if chance.random() < 0.2:
                play.hint()
            play.choose(chance.choice(table.legal_actions()))
        elif chance.random() < 0.05:
            play.fresh_bankroll()
        elif game.solved and chance.random() < 0.2:
            start_drill(game, Drill.ADAPTIVE)
            game.drill.answer(chance.choice(game.drill.question.advice.situation.legal))
        else:
            play.deal()
    return game


@pytest.mark.parametrize("seed", range(2))
def test_tallies_rebuilt_from_the_record_equal_those_kept(home, seed):
    game = live_a_little(home, seed)
    kept = count_record(game.store.history)
    assert_same(game.recorder.tallies, kept)
    game.close()
    change(home, "DELETE FROM tallies")
    assert_same(open_game(home, ready=False).recorder.tallies, kept)


def test_a_decision_marked_after_a_later_one_is_counted_in_that_order_again(home):
    game = open_game(home, mode="off")
    game.analyst.link.paused = True
    for rules, action in ((Rules(decks=2), Action.HIT), (Rules(), Action.STAND)):
        game.play.change_rules(rules)
        stack(game, "T 6 T T 9")
        game.play.deal()
        game.play.choose(action)
    game.analyst.link.paused = False
    game.update()
    game.update()
    assert game.statistics.streak == (0, 1)
    assert_same(game.recorder.tallies, count_record(game.store.history))


def test_a_counters_answers_are_kept_counted_again_and_erased(home):
    game = open_game(home)
    today = game.stopwatch.today
    tag = Exercise(
        1.0, today, Source.DRILL, CountingSkill.TAGS, "5=+1", "5s", "+1", "+1", True, millis=900
    )
    bet = Exercise(2.0, today, Source.TABLE, CountingSkill.BETS, "2=4", "+2", "4", "1", False)
    made = [tag, tag._replace(millis=700), bet._replace(bankroll_id=1, round_id=1, paid=30.0)]
    for exercise in made:
        game.recorder.add_exercise(exercise)
    game.close()
    change(home, "DELETE FROM tallies")
    game = open_game(home)
    tallies = game.recorder.tallies
    assert list(game.store.history.exercises()) == made
    assert tallies.topics[CountingSkill.TAGS, "5=+1"] == (2, 2, 0, 800, 700)
    assert tallies.skills[CountingSkill.BETS, Source.TABLE][:2] == (1, 0)
    assert dict(tallies.skill_costs.items()) == {(1, CountingSkill.BETS): 30}
    assert tallies.topic_recalls[CountingSkill.BETS, "2=4"].lapses == 1
    assert game.statistics.decisions_today == game.statistics.decisions_by_day[today] == 2
    game.erase_history()
    assert not list(game.store.history.exercises())
    assert not any(getattr(game.recorder.tallies, name) for name in COUNTING)


def test_the_database_holds_no_logic(home):
    read = open_game(home).store.history.database.read
    assert not read("SELECT name FROM sqlite_master WHERE type IN ('trigger', 'view')")
