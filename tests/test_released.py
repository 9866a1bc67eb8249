"""What has been released, spelt out. Names may be added; none of these may go or change."""

import csv
import inspect
import json
import shutil
from pathlib import Path

import pytest

from blackjack_gui import api
from blackjack_gui.cli.running import run

DEFAULTS = {
    "decks": 6,
    "cut_card": 234,
    "hit_soft_17": True,
    "blackjack_pays": "3:2",
    "dealer_peeks": True,
    "surrender": "late",
    "double_on": "any",
    "double_after_split": True,
    "max_hands": 4,
    "resplit_aces": False,
    "hit_split_aces": False,
    "double_split_aces": False,
    "charlie": 0,
}
SWITCHES = [key for key, value in DEFAULTS.items() if isinstance(value, bool)]
VALUES = {
    "decks": [*range(1, 21), "infinite"],
    "cut_card": [0, 1, 75, 312],
    "blackjack_pays": ["2:1", "3:2", "7:5", "6:5", "1:1"],
    "surrender": ["none", "late", "early_vs_ten", "early"],
    "double_on": ["any", "9-11", "10-11"],
    "max_hands": range(1, 9),
    "charlie": [0, 5, 6, 7],
    **{key: [True, False] for key in SWITCHES},
}
PRESETS = {
    "us-six-deck": {},
    "s17-high-limit": {"hit_soft_17": False, "resplit_aces": True},
    "double-deck": {"decks": 2, "cut_card": 62, "surrender": "none"},
    "single-deck-6-5": {"decks": 1, "cut_card": 26, "blackjack_pays": "6:5", "surrender": "none"},
    "european": {
        "hit_soft_17": False,
        "dealer_peeks": False,
        "surrender": "none",
        "double_on": "9-11",
        "max_hands": 2,
    },
    "continuous-shuffler": {"cut_card": 0},
    "home-game": {
        "decks": 1,
        "cut_card": 26,
        "hit_soft_17": False,
        "surrender": "none",
        "double_after_split": False,
    },
}
RULE_OPTIONS = " ".join(
    ["--rules --preset", *(f"--{key}" for key in DEFAULTS), *(f"--no-{key}" for key in SWITCHES)]
).replace("_", "-")
OPTIONS = {
    "": "--seed --version",
    "edge": f"--strategy --never --exact --precision --rounds --seed --threads {RULE_OPTIONS}",
    "chart": f"--output {RULE_OPTIONS}",
    "hand": f"--up --shoe --strategy {RULE_OPTIONS}",
    "effects": RULE_OPTIONS,
    "cut-card": f"--precision --seed --threads {RULE_OPTIONS}",
    "replay": f"--cards --actions --bet {RULE_OPTIONS}",
    "stats": "",
    "export": "",
    "bench": "",
}
SIMULATED = {
    **dict.fromkeys(["edge_percent", "margin_percent", "seconds", "standard_deviation"], float),
    **dict.fromkeys(["plain_edge_percent", "plain_margin_percent"], float),
    **dict.fromkeys(["win_percent", "push_percent", "loss_percent"], float),
    **dict.fromkeys(["rounds", "signature"], int),
}
RULES = {key: type(value) for key, value in DEFAULTS.items()}
DEALER = dict.fromkeys(["17", "18", "19", "20", "21", "bust", "blackjack"], float)
JSON = {
    "edge --rounds 1000 --never split": {
        "rules": RULES,
        "strategy": str,
        "never": [str],
        "exact": {"edge_percent": float, "seconds": float},
        "simulated": SIMULATED,
    },
    "chart --charlie 5": {
        "rules": RULES,
        "hard": {str(total): [str] for total in range(5, 22)},
        "soft": {str(total): [str] for total in range(13, 22)},
        "pair": {card: [str] for card in [*map(str, range(2, 11)), "A"]},
        "charlie": {"4": {"hard": {"13": [str]}, "soft": {"21": [str]}}},
    },
    "hand 8,8 --up 10": {
        "rules": RULES,
        "cards": [str],
        "up": str,
        "strategy": str,
        "ev": dict.fromkeys(["stand", "hit", "double", "split", "surrender"], float),
        "best": str,
        "basic": str,
        "dealer": DEALER,
    },
    "effects --decks infinite --max-hands 1": {
        "rules": dict,
        "effects": [{"rule": str, "value": object, "change_percent": float}],
    },
    "cut-card --decks 1 --precision 1": {
        "rules": RULES,
        "positions": [{"cut_card": int, "edge_percent": float, "margin_percent": float}],
    },
    "replay --cards T,A,9,K --actions insure": {
        "net": float,
        "insurance": float,
        "cards_used": int,
        "hands": [{"cards": [str], "total": int, "bet": float, "result": str, "net": float}],
        "dealer": {"cards": [str], "total": int},
    },
    "stats": {"bankroll": float, "net": float, "rounds": int, "decisions": int, "correct": int},
    "export decisions.csv": {"file": str, "decisions": int},
}
COLUMNS = [
    *("time", "source", "round", "question", "cards", "up", "legal", "bet", "chosen", "played"),
    *("best", "verdict", "correct", "cost", "hinted", "seconds", "graded_on", *DEFAULTS),
]
FUNCTIONS = {
    "load_rules": ("path", ""),
    "edge": ("rules", "strategy never exact precision rounds seed threads"),
    "chart": ("rules", ""),
    "hand": ("rules cards up", "shoe strategy"),
    "effects": ("rules", ""),
    "cut_card": ("rules", "precision seed threads"),
}


@pytest.fixture
def printed(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def printed(line):
        assert run(line.split()) == 0
        return capsys.readouterr().out

    return printed


def assert_holds(found, form):
    if isinstance(form, dict):
        for key, inner in form.items():
            assert_holds(found[key], inner)
    elif isinstance(form, list):
        assert found
        for each in found:
            assert_holds(each, form[0])
    else:
        assert isinstance(found, int | float if form is float else form)  # JSON has only numbers


@pytest.mark.parametrize("command", OPTIONS)
def test_commands_and_their_options(printed, command, monkeypatch):
    monkeypatch.setattr("typer.rich_utils.MAX_WIDTH", 300)
    listed = printed(f"{command} --help").split()
    assert {*OPTIONS[command].split(), "--help", "-h", *["--json"] * bool(command)} <= set(listed)


@pytest.mark.parametrize("line", JSON)
def test_json_keys_and_their_types(printed, line):
    assert_holds(json.loads(printed(f"{line} --json")), JSON[line])


def test_rule_keys_their_defaults_and_their_values():
    assert api.Rules().as_dict().items() >= DEFAULTS.items()
    for key, values in VALUES.items():
        assert [getattr(api.Rules(**{key: value}), key) for value in values] == list(values)


@pytest.mark.parametrize("name", PRESETS)
def test_presets(printed, name):
    rules = json.loads(printed(f"hand T,T,A --up 5 --preset {name} --json"))["rules"]
    assert rules == api.Rules().as_dict() | PRESETS[name]


def test_export_columns_keep_their_places_and_their_spelling(printed, home):
    fixture = Path(__file__).parent / "fixtures" / "format-1"
    shutil.copytree(fixture, home)
    printed("export decisions.csv")
    ours, released = (
        list(csv.reader(path.read_text(encoding="utf-8").splitlines()))
        for path in (Path("decisions.csv"), fixture / "export.csv")
    )
    assert released[0] == COLUMNS
    assert [row[: len(COLUMNS)] for row in ours] == released


@pytest.mark.parametrize("name", FUNCTIONS)
def test_api_functions_and_their_parameters(name):
    positional, named = (names.split() for names in FUNCTIONS[name])
    parameters = inspect.signature(getattr(api, name)).parameters
    assert name in api.__all__
    assert list(parameters)[: len(positional)] == positional
    assert set(named) <= set(parameters)
    later = list(parameters.values())[len(positional) :]
    assert all(each.default is not each.empty for each in later)


def test_api_results():
    assert {"Rules", "InputError"} <= set(api.__all__) and issubclass(api.InputError, ValueError)
    rules = api.Rules(decks=1, max_hands=1)
    edge = api.edge(rules, rounds=1000)
    assert edge.rules == rules and edge.exact.seconds > 0 < edge.exact.edge_percent
    assert_holds({key: getattr(edge.simulated, key) for key in SIMULATED}, SIMULATED)
    hand = api.hand(rules, "T,9", "6")
    assert (hand.best, hand.basic, next(iter(hand.ev))) == ("stand", "stand", "stand")
    assert_holds(hand.dealer, DEALER)
    assert api.chart(rules)["hard"]["20"] == ["S"] * 10
    assert api.cut_card(rules, precision=1)[0]._fields == (
        "cut_card",
        "edge_percent",
        "margin_percent",
    )
    effect = api.effects(api.Rules(decks="infinite", max_hands=1))[0]
    assert effect._fields == ("rule", "value", "change_percent")
