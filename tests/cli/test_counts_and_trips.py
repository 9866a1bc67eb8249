import json
import shlex
from math import exp, log

import pytest

from blackjack_gui import api
from blackjack_gui.cli.running import run

TRIP = "trip --bankroll 300 --bet 15"


def asked(line, capsys):
    assert run([*shlex.split(line), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_figures_of_a_count_follow_from_its_rows(capsys, tmp_path):
    (tmp_path / "i.csv").write_text("hand,up,play,otherwise,index\ninsurance,A,insure,decline,3\n")
    own = shlex.quote(str(tmp_path / "i.csv"))
    found = asked(f"count --decks 2 --indices {own} --spread 6 --rounds 200000 --seed 1", capsys)
    rows = found["by_count"]
    assert len(found["indices"]) == 1 and 200_000 <= found["rounds"] < 230_000
    assert (rows[0]["bet"], rows[-1]["bet"]) == (1, 6)
    assert sum(row["frequency_percent"] for row in rows) == pytest.approx(100)
    won = sum(row["frequency_percent"] * row["advantage_percent"] * row["bet"] for row in rows)
    assert found["win_per_100"] == pytest.approx(won / 100)
    n0 = (100 * found["standard_deviation"] / found["win_per_100"]) ** 2
    assert (found["n0"], found["score"]) == pytest.approx((n0, 1e6 / n0))


def test_a_counter_is_told_the_lifetime_risk_and_a_flat_bettor_is_not(capsys):
    line = "trip --bankroll 4000 --bet 10 --hours 2 --players 2 --precision 2 --seed 1"
    assert "lifetime_ruin_percent" not in asked(f"{line} --cut-card 0", capsys)
    found = asked(f"{line} --indices none --ramp 0=0,2=1 --risk 2", capsys)
    rate = 2 * found["count"]["win_per_100"] / 100 / found["count"]["standard_deviation"] ** 2
    assert found["rounds"] == 2 * 139
    assert found["lifetime_ruin_percent"] == pytest.approx(100 * exp(-400 * rate))
    assert found["bankroll_for_risk"] == pytest.approx(10 * log(50) / rate)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        (f"{TRIP} --rounds 1000001", "1,000,000 rounds"),
        (f"{TRIP} --hours 15000", "12,500 hours"),
        (f"{TRIP} --hours inf", "1,000,000 rounds"),
        (f"{TRIP} --hours nan", "hours"),
        (f"{TRIP} --hours 1 --rounds 9", "not both"),
        (TRIP, "rounds or its hours"),
        (f"{TRIP} --hours 1 --players 8", "players"),
        (f"{TRIP} --hours 1 --risk 100", "risk"),
        (f"{TRIP} --hours 1 --system ko --cut-card 0", "shuffles before every round"),
        ("trip --bankroll 10 --bet 15 --hours 1", "less than one $15 bet"),
        ("trip --bankroll nan --bet 15 --hours 1", "bankroll"),
        ("trip --bankroll 300 --bet 0 --hours 1", "bet"),
        ("count --decks 2 --cut-card 4", "every round"),
        ("count --decks 1 --cut-card 16 --players 7", "every round"),
        ("count --decks infinite", "infinite shoe"),
        ("count --ramp 0=1,2=x", "2=x"),
        ("count --ramp 0=1 --spread 4", "not both"),
        ("count --spread 0", "spread"),
        ("count --system 1,2,3", "ten tags"),
        ("count --resolution eighth", "eighth"),
        ("count --rounding up", "floor, truncate or round"),
        ("count --start 4", "unbalanced"),
        ("count --ace-side-count 0.3", "ace side count"),
        ("count --ramp 0=1,2=8x1", "1 to 7 spots"),
        ("count --ramp 0=1,2=4x1 --players 5", "at most 3, not 4"),
        (f"{TRIP} --hours 1 --ramp 0=4x1 --players 5", "at most 3, not 4"),
        ("count --leave-at best", "only bets"),
        ("count --leave-at 1.5", "whole count"),
        ("count --leave-costs 3", "needs leave-at"),
        ("count --leave-at -2 --leave-costs -1", "0 to 1,000 rounds"),
        ("count --indices fab-5", "illustrious-18+fab-4"),
        ("count --indices missing.csv", "missing.csv"),
        ("count --rounds 9 --precision 1", "not both"),
    ],
)
def test_bad_input_is_refused_by_name(line, named, capsys):
    assert run(line.split()) == 2
    assert named in capsys.readouterr().err


@pytest.mark.parametrize(
    "wrong",
    [
        *({"rounds": 10.5}, {"ramp": {0: 1}}, {"system": 5}, {"seed": 1.5}, {"players": 1.5}),
        *({"spread": 2.5}, {"bankroll": "300"}, {"resolution": 2}, {"precision": "1"}),
    ],
    ids=str,
)
def test_a_script_that_passes_the_wrong_type_is_told_which(wrong):
    with pytest.raises(api.InputError, match=next(iter(wrong))):
        api.trip(api.Rules(), **{"bankroll": 300, "bet": 15, "rounds": 10} | wrong)
