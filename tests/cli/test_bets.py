import shlex
from math import exp

import pytest

from blackjack_gui import api
from blackjack_gui.analysis import bets
from blackjack_gui.cli.running import run
from blackjack_gui.simulator.counts import LAP_ROUNDS
from tests.cli.test_counts_and_trips import asked

BETS = "bets --bankroll 9000 --indices none"


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(bets, "_ROUNDS", LAP_ROUNDS // 2)


def printed(line, capsys):
    assert run(shlex.split(line)) == 0
    return " ".join(capsys.readouterr().out.split())


def test_the_figures_are_in_dollars_and_the_text_and_the_card_have_the_same(capsys, tmp_path):
    line = f"{BETS} --decks 2 --sit-out --leave-at -3 --chip 10 --max-bet 200 --players 3"
    found = asked(line, capsys)
    mean, deviation = found["win_per_100"] / 100, found["standard_deviation"]
    assert (found["min_bet"], found["max_bet"], found["leave_at"]) == (5, 200, -3)
    assert found["win_per_hour"] == pytest.approx(105 * mean)
    assert found["lifetime_ruin_percent"] == pytest.approx(100 * exp(-18_000 * mean / deviation**2))
    assert (found["n0"], found["score"] * found["n0"]) == pytest.approx(
        ((deviation / mean) ** 2, 1e6)
    )
    assert found["ramp"][0]["bet"] == 0 and found["played_percent"] < 40
    text = printed(f"{line} --output {shlex.quote(str(tmp_path / 'card.html'))}", capsys)
    assert f"+${found['win_per_hour']:.2f}" in text and "fresh shoe at −3 or below" in text
    for step in found["ramp"][1:]:
        assert f" ${step['bet']} " in text
        assert f"<td>${step['bet']}</td>" in (tmp_path / "card.html").read_text(encoding="utf-8")


def test_a_risk_that_cannot_be_met_is_said_with_a_bankroll_that_meets_it(capsys):
    found = asked(f"{BETS} --min-bet 25", capsys)
    assert not found["risk_met"] and found["lifetime_ruin_percent"] > 5
    assert f"${found['bankroll_needed']:,} would do" in printed(f"{BETS} --min-bet 25", capsys)
    assert api.bets(api.Rules(), bankroll=found["bankroll_needed"], indices=0, min_bet=25)[
        "risk_met"
    ]


def test_compare_ranks_games_for_a_counter_and_not_by_the_house_edge(capsys):
    """The first game has the lower edge, but only half of it is dealt."""
    line = 'compare "6D S17 DAS LS 50%" "6D H17 DAS LS 88%" "6D CSM" --bankroll 9000 --indices 0'
    shallow, deep, machine = asked(line, capsys)["games"]
    assert shallow["table_edge_percent"] < deep["table_edge_percent"]
    assert (shallow["rank"], deep["rank"], machine["bets"]) == (2, 1, None)
    assert deep["bets"] == asked(f'{BETS} --game "6D H17 DAS LS 88%"', capsys)
    text = printed(line, capsys).partition("best game first")[2]
    assert text.index("88%") < text.index("50%") and "CSM: This table shuffles" in text


def test_indices_are_listed_by_what_they_add_in_an_hour(capsys):
    line = "indices --indices fab-4 --ramp 0=1,2=8 --bet 25 --rounds-per-hour 200"
    found = asked(line, capsys)["indices"]
    for index in found:
        assert index["adds_per_hour"] == pytest.approx(index["adds_per_100"] * 25 * 2)
    text = printed(line, capsys)
    hourly = sorted((index["adds_per_hour"] for index in found), reverse=True)
    places = [text.index(f"${each:.2f}") for each in hourly]
    assert len(places) == 4 and places == sorted(places)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        (f"{BETS} --spots 8", "spots must be 1 to 7"),
        (f"{BETS} --spots 5 --players 4", "at most 4, not 5"),
        (f"{BETS} --chip 600", "chip of $600 is over the table maximum of $500"),
        (f"{BETS} --chip 0", "chip"),
        (f"{BETS} --chip 30 --min-bet 35 --max-bet 50", "no bet in $30 chips"),
        (f"{BETS} --risk 0", "risk"),
        (f"{BETS} --risk nan", "risk"),
        (f"{BETS} --spread 0", "spread"),
        (f"{BETS} --leave-at soon", "leave-at"),
        (f"{BETS} --cut-card 0", "every round"),
        (f"{BETS} --output card.csv", ".pdf or .html"),
        ("bets --bankroll 4", "the least bet, $5"),
        ("bets --bankroll nan", "bankroll"),
        ("compare european double-deck --spots 2", "give the bankroll"),
        ("indices --bet 5", "give a ramp"),
    ],
)
def test_an_impossible_request_is_refused_by_name(line, named, capsys):
    assert run(line.split()) == 2
    assert named in capsys.readouterr().err


@pytest.mark.parametrize(
    "wrong", [{"bankroll": None}, {"spots": 1.5}, {"chip": "5"}, {"start": "0"}], ids=str
)
def test_a_script_that_passes_the_wrong_type_is_told_which(wrong):
    with pytest.raises(api.InputError, match=next(iter(wrong))):
        api.bets(api.Rules(), **{"bankroll": 9000} | wrong)
