import json

import pytest

from blackjack_gui.analysis import questions
from blackjack_gui.cli.running import run
from blackjack_gui.engine.rules import Rules
from blackjack_gui.solver.solve import Problem
from blackjack_gui.strategy.strategies import Strategy


@pytest.fixture
def answer(capsys):
    def ask(line):
        assert run([*line.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


@pytest.mark.parametrize("players", [1, 3])
def test_plain_takes_only_the_ordinary_average(answer, players):
    found = answer(f"edge --plain --players {players} --rounds 200000 --seed 1")["simulated"]
    assert found["edge_percent"] == found["plain_edge_percent"]
    assert 0.45 < found["margin_percent"] < 0.55  # 1.96 × 115 / √200,000


def test_other_players_change_what_an_early_cut_card_does(answer):
    """Alone, five cards are sometimes one round and sometimes two; with company, always one."""
    alone, company = (
        answer(f"edge --decks 1 --cut-card 5 --players {n} --precision 0.02 --seed 1")
        for n in (1, 2)
    )
    exact = alone["exact"]["edge_percent"]
    assert alone["simulated"]["edge_percent"] > exact + 0.1
    assert company["simulated"]["edge_percent"] == pytest.approx(exact, abs=1e-6)
    curve = answer("cut-card --decks 1 --players 2 --precision 0.1 --seed 1")["positions"]
    assert curve[5]["edge_percent"] == pytest.approx(exact, abs=1e-6)


def test_the_hand_strategy_is_simulated(answer):
    found = answer("edge --decks 1 --cut-card 0 --strategy hand --precision 0.01 --seed 1")
    assert found["simulated"]["edge_percent"] == pytest.approx(
        found["exact"]["edge_percent"], abs=0.017
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("edge --players 8", "players must be 1 to 7"),
        ("cut-card --players 0", "players must be 1 to 7"),
        ("edge --device gpu", "use cpu or cuda"),
    ],
)
def test_bad_options_are_named(line, cause, capsys):
    assert run(line.split()) == 2
    assert cause in capsys.readouterr().err


def test_exact_says_how_to_get_the_spread(capsys):
    assert run(["edge", "--exact"]) == 0
    assert "standard deviation" in " ".join(capsys.readouterr().out.split())


def test_a_long_solve_is_announced():
    def wait(hands):
        return questions.long_wait(Problem(Rules(max_hands=hands), Strategy.HAND_AND_SPLIT_CARDS))

    assert wait(4) is None
    assert "With 8 hands" in wait(8)
