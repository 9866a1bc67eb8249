import json

import pytest

from blackjack_gui.cli.running import run


@pytest.fixture
def compare(capsys):
    def ask(*arguments):
        assert run(["compare", *map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


def test_a_preset_a_file_and_shorthand_side_by_side(compare, tmp_path):
    (tmp_path / "high.toml").write_text("decks = 8\nmin_bet = 100\nmax_bet = 5000")
    found = compare("atlantic-city", tmp_path / "high.toml", "8D S17 DAS LS 6:5")
    first, second, third = found["games"]
    assert first["edge_percent"] == pytest.approx(0.36, abs=0.005)  # as published
    assert (second["rules"]["decks"], third["rules"]["blackjack_pays"]) == (8, "6:5")
    assert 0.01 < first["table_edge_percent"] - first["edge_percent"] < 0.03
    assert first["cost_an_hour"] == pytest.approx(first["table_edge_percent"] * 20, abs=0.005)
    assert [game["bet"] for game in found["games"]] == [25, 100, 25]
    assert found["rules_that_differ"] == ["blackjack_pays", "hit_soft_17"]
    # The six changes that published charts make for a dealer who hits soft 17.
    assert [(cell["hand"], cell["up"], *cell["plays"]) for cell in found["cells"]] == [
        ("hard 11", "A", "hit", "double", "hit"),
        ("hard 15", "A", "hit", "surrender", "hit"),
        ("hard 17", "A", "stand", "surrender", "stand"),
        ("soft 18", "2", "stand", "double", "stand"),
        ("soft 19", "6", "stand", "double", "stand"),
        ("pair 8", "A", "split", "surrender", "split"),
    ]


def test_games_with_other_rows_differ_in_every_cell_listed(compare):
    found = compare("free-bet", "spanish-21", "us-six-deck")
    cells = {(cell["hand"], cell["up"]): cell["plays"] for cell in found["cells"]}
    assert cells["hard 12", "5"] == ["stand", "hit", "stand"]
    assert len(cells) == len(found["cells"])
    assert all(len({*plays} - {None}) > 1 for plays in cells.values())


def test_the_home_game_costs_with_its_cut_card_and_a_machine_is_dearer_by_the_hour(compare):
    home, shoe, machine = compare("home-game", "us-six-deck", "continuous-shuffler")["games"]
    assert home["edge_percent"] < 0 < home["table_edge_percent"] and home["cost_an_hour"] > 0
    assert (shoe["rounds_per_hour"], machine["rounds_per_hour"]) == (80, 96)
    assert machine["table_edge_percent"] < shoe["table_edge_percent"]
    assert machine["cost_an_hour"] > shoe["cost_an_hour"]


def test_the_table_gives_the_depth_and_the_pace(capsys):
    line = "compare 6D,H17,DAS,LS,nm continuous-shuffler --bet 10 --players 4"
    assert run(line.split()) == 0
    printed = capsys.readouterr()
    # 0.530% of $10, for a fifth more than 84 rounds.
    assert all(words in printed.out for words in ("75% dealt", "100.8", "$5.34", "No plays differ"))
    assert "Passed over" in printed.err and ": nm" in printed.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["uk"], "2 to 4 games"),
        (["uk"] * 5, "2 to 4 games"),
        (["uk", "europan"], "did you mean european?"),
        (["uk", "6D HH17"], "did you mean H17?"),
        (["uk", "missing.toml"], "cannot read missing.toml"),
        (["uk", "1D 400"], "cut_card must be"),
        (["uk", ""], "no rule is named"),
        (["uk", "x" * 5000], "at most 1,000 characters"),
        (["uk", "uk", "--bet", "0"], "--bet"),
    ],
)
def test_bad_input_is_named(capsys, arguments, cause):
    assert run(["compare", *arguments]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err and len(printed.err) < 250 and not printed.out
