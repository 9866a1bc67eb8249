import json

import pytest

from blackjack_gui import api
from blackjack_gui.analysis.indices import CountValuesJob, IndicesJob
from blackjack_gui.cli.running import run
from blackjack_gui.counting.index_plays.decisions import decisions_under
from blackjack_gui.counting.systems import HI_LO, SYSTEMS
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.formats.reading.indices import read_indices
from blackjack_gui.strategy.rows import INSURANCE, Cell, Kind, Row
from tests.charts.games import GAMES
from tests.figures import figures
from tests.solved import solve

FIGURES = figures("indices")


def by_name(entries):
    return {(e["hand"], e["up"], e["play"], e["otherwise"]): e["index"] for e in entries}


@pytest.mark.parametrize("published", FIGURES["indices"][:2], ids=lambda each: each["name"])
def test_hi_lo_indices_are_within_one_of_the_published(published):
    found = api.indices(Rules(**published["rules"]))
    expected = by_name(published["entries"])
    chief = by_name(found[:30])
    assert {name: chief.get(name) for name in expected} == pytest.approx(expected, abs=1)
    assert found[0]["hand"] == "insurance"  # as every published ranking has it


@pytest.mark.parametrize(("number", "name"), [(0, "illustrious-18"), (1, "fab-4")])
def test_a_named_set_has_the_published_plays_and_no_others(number, name):
    published = FIGURES["indices"][number]
    rules = Rules(**published["rules"])
    found = api.indices(rules, indices=name.upper().replace("-", " "))
    assert by_name(found) == pytest.approx(by_name(published["entries"]), abs=1)
    (computed,) = IndicesJob(rules, HI_LO).run()
    assert computed.named[name].with_gains() == found


def test_the_illustrious_18_has_16_plays_for_one_who_never_splits_tens():
    found = api.indices(Rules(), indices="Illustrious-18-no-ten-splits")
    assert len(found) == 16 and "split" not in {index["play"] for index in found}


def test_a_named_set_leaves_out_the_plays_that_the_table_forbids():
    rules = Rules(**FIGURES["indices"][0]["rules"])
    assert rules.surrender == "none" and not api.indices(rules, indices="fab-4")
    assert len(api.indices(rules, indices="illustrious-18+fab-4")) == 18


def test_indices_follow_the_conventions():
    """Above 0 a truncated count is the floored one. Below, it is one more, but for whole counts."""
    floored, truncated = (by_name(api.indices(Rules(), rounding=r)) for r in ("floor", "truncate"))
    chief = [name for name in list(floored)[:60] if name in truncated]
    assert {truncated[name] - floored[name] for name in chief if floored[name] > 1} == {0}
    assert {truncated[name] - floored[name] for name in chief if floored[name] < -1} == {1}
    usual, from_0 = (by_name(api.indices(Rules(), "ko", indices=18, start=n)) for n in (-20, 0))
    assert from_0 == {name: index + 20 for name, index in usual.items()}


def test_effects_of_removal_and_correlations_are_as_published():
    (published,) = FIGURES["effects_of_removal"]
    report = api.systems(Rules(**published["rules"]))
    assert report.effects_of_removal == pytest.approx(published["percent"], abs=0.003)
    for ours, theirs in zip(report.systems, FIGURES["systems"], strict=True):
        assert (ours.name, list(ours.tags)) == (theirs["name"], theirs["tags"])
        assert ours.betting_correlation == pytest.approx(theirs["betting_correlation"], abs=0.035)
        assert ours.insurance_correlation == pytest.approx(
            theirs["insurance_correlation"], abs=0.006
        )


def test_a_count_of_tens_alone_insures_just_where_a_third_are_tens():
    """With one deck, this running count is 4 more than 2 × tens - others among the cards left."""
    found = api.indices(Rules(decks=1), [1, 1, 1, 1, 1, 1, 1, 1, 1, -2])
    # At 4 the bet is fair, so either side will do.
    assert by_name(found)["insurance", "A", "insure", "decline"] in (4, 5)


def test_values_by_count_cross_at_the_index():
    (values,) = CountValuesJob(Rules(), HI_LO).run()
    insure = [values.values_at(INSURANCE, c, [Action.INSURE])[Action.INSURE] for c in (2, 3)]
    assert insure[0] < 0 < insure[1]
    cell, legal = Cell(Row(Kind.HARD, 15), 10), (Action.STAND, Action.HIT, Action.SURRENDER)
    below, at = (values.values_at(cell, count, legal) for count in (-1, 0))
    assert at[Action.SURRENDER] == pytest.approx(-0.5)
    assert at[Action.HIT] < -0.5 < below[Action.HIT]
    slope = (values.advantage_at(4) - values.advantage_at(1)) / 3
    assert slope == pytest.approx(0.0055, abs=0.001)  # about half a point a count


def test_decisions_are_met_as_often_as_the_cards_say():
    met = decisions_under(solve(Rules()).chart)
    chances = dict(zip(met.kinds, met.chances, strict=True))
    eights = [p for (c, _), p in chances.items() if c == Cell(Row(Kind.PAIR, 8), 6)]
    assert eights == [pytest.approx(24 / 312 * 24 / 311 * 23 / 310)]
    long_14 = Cell(Row(Kind.HARD, 14), 10), (Action.STAND, Action.HIT)
    assert chances[long_14] > 0.005


@pytest.mark.parametrize("rules", GAMES)
def test_every_section_of_a_chart_is_met_and_so_can_have_indices(rules):
    chart = solve(rules).chart
    met = {chart.printed(kind.cell).row.section for kind in decisions_under(chart).kinds}
    assert met == set(chart.sections()) - {"Free hand: pairs"}  # only a resplit meets those


@pytest.mark.parametrize("rules", [["--decks", "infinite"], ["--cut-card", "0"]])
def test_a_table_that_cannot_be_counted_says_why(rules, capsys):
    assert run(["indices", *rules]) == 2
    assert "count" in capsys.readouterr().err
    assert not next(IndicesJob(Rules(cut_card=0), SYSTEMS["ko"]).run()).best


def test_no_card_matters_in_an_infinite_shoe(capsys):
    assert run(["systems", "--decks", "infinite", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["effects_of_removal"] == [0] * 10
    assert found["systems"][0]["betting_correlation"] is None
    assert "infinite" in found["note"]


def test_the_file_and_the_json_list_the_same(tmp_path, capsys):
    assert run(["indices", "--json", "--output", str(tmp_path / "i.csv")]) == 0
    listed = json.loads(capsys.readouterr().out)["indices"]
    gains = [entry.pop("gain_percent") for entry in listed]
    assert gains == sorted(gains, reverse=True)
    assert [index.as_dict() for index in read_indices(tmp_path / "i.csv", Rules(), HI_LO)] == listed
    (computed,) = IndicesJob(Rules(), HI_LO).run()
    assert read_indices(tmp_path / "i.csv", Rules(), HI_LO) == computed.best
