import csv
import json
import os
import re
import signal
import subprocess
import sys

import pygame
import pytest

from blackjack_gui import api
from blackjack_gui.cli.running import run
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import RULES, Rules
from tests.figures import figures
from tests.playing import open_game, stack


@pytest.fixture
def ask(capsys):
    def ask(line, *more):
        assert run([*line.split(), *map(str, more), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


def test_edge(ask):
    found = ask("edge --decks 8 --no-hit-soft-17 --seed 1 --precision 0.01")
    assert found["rules"] == Rules(decks=8, hit_soft_17=False).as_dict()
    assert found["exact"]["edge_percent"] == pytest.approx(0.357, abs=0.002)
    assert found["simulated"]["margin_percent"] <= 0.01
    assert found["simulated"].keys() >= {
        "edge_percent",
        "plain_edge_percent",
        "plain_margin_percent",
        "rounds",
        "seconds",
        "standard_deviation",
        "push_percent",
    }
    assert "simulated" not in ask("edge --exact") | ask("edge --strategy hand-and-splits")


def test_never_is_solved_and_simulated(ask):
    found = ask("edge --never surrender,double,split --seed 1 --precision 0.02")
    assert found["exact"]["edge_percent"] == pytest.approx(2.565, abs=0.002)
    assert found["simulated"]["plain_edge_percent"] == pytest.approx(
        2.59, abs=2 * found["simulated"]["plain_margin_percent"]
    )
    assert found["simulated"]["standard_deviation"] < 1


def test_options_override_the_file_which_overrides_the_preset(ask, tmp_path):
    (tmp_path / "r.toml").write_text('decks = 2\ndouble_on = "10-11"')
    rules = ask("chart --preset european --decks 1 --rules", tmp_path / "r.toml")["rules"]
    assert [rules[key] for key in ("decks", "cut_card", "double_on", "dealer_peeks")] == [
        1,
        26,
        "10-11",
        False,
    ]


def test_a_cut_card_in_a_file_is_checked_against_the_final_shoe(ask, tmp_path):
    (tmp_path / "r.toml").write_text("cut_card = 338")
    assert ask("chart --decks 8 --rules", tmp_path / "r.toml")["rules"]["cut_card"] == 338
    assert run(["chart", "--rules", str(tmp_path / "r.toml")]) == 2


def test_a_game_comes_between_the_file_and_the_options(ask, tmp_path):
    (tmp_path / "r.toml").write_text('decks = 4\nhit_soft_17 = true\ncut_card = "50%"\ncharlie = 7')
    line = "replay --cards A,9,K,7 --preset european --game 8D,S17,LS --decks 2 --rules"
    assert Rules(**ask(line, tmp_path / "r.toml")["rules"]) == Rules(
        decks=2,
        cut_card=52,
        hit_soft_17=False,
        surrender="late",
        double_after_split=False,
        charlie=7,
        dealer_peeks=False,
        double_on="9-11",
        max_hands=2,
    )


@pytest.mark.parametrize(
    "line",
    ["edge --exact", "chart", "hand 16 v T", "cut-card --precision 1", "replay --cards A9K7"],
)
def test_a_commands_json_is_a_rules_file(ask, tmp_path, line):
    printed = ask(line, "--game", "SD 6:5 S17 75%")
    (tmp_path / "out.json").write_text(json.dumps(printed), encoding="utf-16")  # as PowerShell does
    rules = ask("replay --cards A9K7 --rules", tmp_path / "out.json")["rules"]
    assert rules == printed["rules"]
    assert (rules["decks"], rules["cut_card"], rules["blackjack_pays"]) == (1, 39, "6:5")


def test_a_hand_given_as_a_total_says_which_cards_it_took(ask):
    found = ask("hand 16 vs T")
    assert (found["cards"], found["up"], found["taken_for"]) == (["10", "6"], "10", "hard 16")
    assert found["ev"] == ask("hand T,6 --up T")["ev"]
    report = api.hand(Rules(), "hard 16 v T")
    assert (report.cards, report.up, report.ev) == (["10", "6"], "10", found["ev"])


def test_chart(ask):
    chart = ask("chart")
    assert (chart["hard"]["11"][9], chart["soft"]["18"][0], chart["pair"]["8"][9]) == (
        "Dh",
        "Ds",
        "Rph",
    )


def test_chart_files_are_headed_by_their_rules(ask, tmp_path):
    for name in ("c.html", "c.csv", "c.PNG"):
        ask("chart --preset double-deck --output", tmp_path / name)
    for name in ("c.html", "c.csv"):
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert "Double deck" in text and "2 decks · H17 · DAS · no surrender" in text
    assert (tmp_path / "c.html").read_text(encoding="utf-8").count("<td") == 360
    assert pygame.image.load(tmp_path / "c.PNG").width == 1800


def test_hand(ask):
    row = next(row for row in figures("hands") if "shoe" in row)
    found = ask(
        "hand", ",".join(row["cards"]), "--up", row["up"], "--shoe", " ".join(map(str, row["shoe"]))
    )
    assert found["ev"] == pytest.approx({**row["ev"], "surrender": -0.5}, abs=1e-9)
    assert sum(found["dealer"].values()) == pytest.approx(1)
    found = ask("hand 4 5 7 --up k")
    assert (list(found["ev"]), found["best"], found["basic"]) == (["stand", "hit"], "stand", "hit")
    assert ask("hand a,q --up a")["ev"] == {"stand": pytest.approx(1.5)}
    assert ask("hand a,q --up a --no-dealer-peeks")["ev"]["stand"] == pytest.approx(1.5 * 214 / 309)
    assert ask("hand t,t --up t --shoe 0,0,0,0,0,0,0,0,0,20")["ev"]["split"] == pytest.approx(0)


@pytest.mark.parametrize(
    "strategy",
    ["basic", "first-two", "first-two-and-total", "hand-and-splits", "hand-and-split-cards"],
)
def test_no_strategy_on_paper_beats_playing_the_hand(ask, strategy):
    line = "hand 2,2 --up 4 --shoe 2,4,2,3,2,2,3,2,2,10 --strategy"
    gain = ask(line, strategy)["ev"]["split"] - ask(line, "hand")["ev"]["split"]
    assert 0 < gain < 0.1 if "split" in strategy else -0.1 < gain < 1e-3


def test_effects_are_each_solved(ask):
    found = {
        (e["rule"], e["value"]): e["change_percent"] for e in ask("effects --decks 8")["effects"]
    }
    assert len(found) == sum(len(rule.options) - 1 for rule in RULES.values() if rule.options)
    assert found["blackjack_pays", "6:5"] == pytest.approx(1.913 - 0.555, abs=0.002)
    assert found["decks", 1] == pytest.approx(0.013 - 0.555, abs=0.002)


def test_cut_card(ask):
    assert len(ask("cut-card --decks 1 --precision 0.2")["positions"]) == 53
    assert ask("cut-card --decks infinite")["positions"][0]["margin_percent"] == 0


def test_replay(ask):
    found = ask("replay --bet 7 --blackjack-pays 6/5 --cards a,9,k,7,2")
    assert (found["net"], found["cards_used"], found["dealer"]["total"]) == (8.4, 4, 16)
    assert found["hands"][0]["result"] == "blackjack"


def test_stats_and_export_beside_an_open_game_with_a_decision_not_yet_graded(ask, home, tmp_path):
    assert ask("stats") == {"bankroll": 1000, "net": 0, "rounds": 0, "decisions": 0, "correct": 0}
    assert not home.exists()
    game = open_game(home, ready=False)
    stack(game, "T 6 2 T 4 9")
    game.play.deal()
    game.play.choose(Action.HIT)
    game.play.choose(Action.STAND)
    assert ask("stats") == {"bankroll": 1005, "net": 5, "rounds": 1, "decisions": 2, "correct": 1}
    ask("export", tmp_path / "d.csv")
    rows = list(csv.DictReader((tmp_path / "d.csv").read_text().splitlines()))
    assert [(r["chosen"], r["best"], r["correct"], r["decks"]) for r in rows] == [
        ("hit", "stand", "0", "6"),
        ("stand", "stand", "1", "6"),
    ]


def test_bench(ask, monkeypatch):
    monkeypatch.setattr("blackjack_gui.queries.benchmark._TRIES", 1)
    found = ask("bench")
    assert found["signature"] == 7829977000
    assert (
        min(found["solve_seconds"], found["rounds_per_second"], found["seconds_to_precision"]) > 0
    )


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("edge --rounds 1000", "Cut card at 234 (75%)"),
        ("edge --exact --cut-card 75", "Cut card at 75 (24%)"),
        ("hand soft 18 --up 9", "Soft 18, taken as A,7, against 9"),
        ("chart", "Rp "),
        ("hand A,7 --up 9", "Best: hit"),
        ("replay --cards T,A,9,K --actions insure", "Insurance"),
        ("cut-card --decks 1 --precision 1", "50.0%"),
        ("stats", "$1,000"),
        ("--help", "cut-card"),
    ],
)
def test_tables_for_people(capsys, line, shown):
    assert run(line.split()) == 0
    assert shown in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("edge --decks 0", "decks must be"),
        ("edge --decks 1 --cut-card 53", "cut_card must be 0 to 52"),
        ("edge --dekcs 2", "--decks"),
        ("edge --strategy best", "not a strategy"),
        ("edge --never hit", "never takes"),
        ("edge --precision nan", "precision must"),
        ("edge --precision 1 --rounds 5", "not both"),
        ("edge --rounds 0", "rounds must"),
        ("edge --threads 0", "threads must"),
        ("edge --seed -1", "seed must"),
        ("edge --rules missing.toml", "missing.toml"),
        ("edge --rules .", "folder"),
        ("edge --preset vegas", "unknown preset"),
        ("chart --output chart.doc", ".pdf, .html, .png or .csv"),
        ("chart --output missing/chart.csv", "cannot write"),
        ("hand A,11 --up 5", "'11' is not a card"),
        ("hand A --up 5", "two cards"),
        ("hand T,T,5 --up 5", "bust"),
        ("hand 5,5,5,5 --up 5 --decks 1", "too many 5s"),
        ("hand A,2 --up 5 --shoe 0,4,4,4,4,4,4,4,4,16", "too many aces"),
        ("hand A,2 --up 5 --shoe 4,4", "ten counts"),
        ("hand A,2 --up 5 --shoe 1,1,0,0,1,0,0,0,0,1", "too few cards"),
        ("hand 9,9 --up A --shoe 1,0,0,0,0,0,0,0,2,16", "sure to have blackjack"),
        ("hand 9,9", "--up"),
        ("hand 99 v", "upcard is missing"),
        ("hand 99 v 5 --up 6", "given twice"),
        ("hand soft 11 --up 6", "12 to 21"),
        ("edge --game 6D,H17,S17", "'S17' contradicts 'H17'"),
        ("edge --game 6D,SURF", "'SURF'"),
        ("edge --cut-card 120%", "'120%'"),
        ("replay --cards T,6,6", "too few cards"),
        ("replay --cards T,6,6,T", "missing"),
        ("replay --cards T,6,6,T,9 --actions stand,hit", "left over"),
        ("replay --cards T,6,6,T --actions split", "equal value"),
        ("replay --cards T,6,6,T --actions fold", "not an action"),
        ("replay --cards T,6,6,T --bet 0", "bet must"),
        ("replay --cards T,6,6,T --bet 2.5", "--bet"),
        ("export history.sqlite3", ".csv"),
        ("deal", "deal"),
    ],
)
def test_bad_input_is_named_briefly(capsys, line, cause):
    assert run([*line.split(), "--json"]) == 2
    out, error = capsys.readouterr()
    assert not out and cause in error and error.count("\n") == 1


@pytest.mark.parametrize(
    "command",
    ["", "edge", "chart", "hand", "effects", "cut-card", "replay", "stats", "export", "bench"],
)
def test_help_is_whole_and_shows_no_python(capsys, command):
    assert run([*command.split(), "--help"]) == 0
    assert not re.search(r"[<{…]|None", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("line", "unbuffered"),
    [
        ("--help", ""),
        ("--version", "1"),
        ("replay --cards A9K7", ""),
        ("replay --cards A9K7 --json", ""),
    ],
)
def test_a_closed_pipe_ends_quietly(line, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run(
            [sys.executable, "-m", "blackjack_gui", *line.split()],
            stdout=pipe,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            check=False,
        )
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_unexpected_error_goes_to_the_log(capsys, home, monkeypatch):
    monkeypatch.setattr("blackjack_gui.engine.dealing.replay.replay", lambda *_: 1 / 0)
    assert run(["replay", "--cards", "A"]) == 1
    (log,) = home.glob("*.log")
    assert "Traceback" in log.read_text()
    error = capsys.readouterr().err
    assert str(log) in error and "Traceback" not in error


@pytest.mark.parametrize("command", ["edge", "cut-card"])
def test_ctrl_c_gives_the_estimate_so_far(command):
    # The real signal, sent from inside at a known moment: after the third report of progress.
    script = f"""
import contextlib, signal, sys
from blackjack_gui.cli import edges, main
calls = []
def show(share):
    calls.append(share)
    if len(calls) == 3:
        signal.raise_signal(signal.SIGINT)
edges.progress_bar = lambda doing: contextlib.nullcontext(show)
signal.signal({signal.SIGINT.value}, signal.default_int_handler)
sys.argv[1:] = [{command!r}, "--precision", "0.00001", "--json"]
main()"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stderr) == (130, "Stopped early: this is the estimate so far.\n")
    assert json.loads(done.stdout).keys() & {"simulated", "positions"}


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [("cli.commands", "numba numpy pygame"), ("ui.window", "numba"), ("api", "pygame")],
)
def test_each_entrance_loads_only_what_it_needs(module, unwanted):
    script = f"import sys, blackjack_gui.{module}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert not set(loaded.stdout.split()) & set(unwanted.split())


def test_a_chart_is_written_as_csv_without_the_windows_library(tmp_path):
    code = "import sys; from blackjack_gui.cli.running import run; run(sys.argv[1:])"
    code += "; assert 'pygame' not in sys.modules"
    line = [sys.executable, "-c", code, "chart", "--output", tmp_path / "chart.csv"]
    subprocess.run(line, check=True, capture_output=True)
    assert "hard,16," in (tmp_path / "chart.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "ending", "sign"),
    [
        ("chart --paper letter", "pdf", b"/MediaBox [ 0 0 612 792 ]"),
        ("chart --paper A4", "pdf", b"/MediaBox [ 0 0 595.2"),
        ("indices --paper letter", "html", b"size: letter"),
    ],
)
def test_the_commands_that_print_take_a_size_of_paper(ask, tmp_path, line, ending, sign):
    ask(line, "--output", path := tmp_path / f"card.{ending}")
    assert sign in path.read_bytes()
