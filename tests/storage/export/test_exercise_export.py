import csv
import json

import openpyxl
import pytest

from blackjack_gui.cli.running import run
from blackjack_gui.trainer.counting.skills import CountingSkill
from blackjack_gui.trainer.record.decisions import Source
from blackjack_gui.trainer.record.exercises import Exercise
from tests.player import Player
from tests.playing import open_game
from tests.storage.stored_play import change

DAY_TWO = 86_400 + 61.7, 719_164
BET = "3=8", "a true count of +3", "$40", "$0"
ANSWERS = [
    Exercise(*DAY_TWO, Source.TABLE, CountingSkill.BETS, *BET, False, False, 1500, 1, 7, 58.5),
    Exercise(
        *DAY_TWO, Source.DRILL, CountingSkill.TRUE_COUNT, "", "+9 ÷ 4", "+2", "−2", False, True, 20
    ),
]
HEADINGS = "time,source,round,skill,asked,given,answer,correct,cost,hinted,seconds"
WHEN = "1970-01-02T00:01:01Z"


def answer(game):
    for each in ANSWERS:
        game.recorder.add_exercise(each)


@pytest.fixture
def out(home, tmp_path):
    answer(game := open_game(home, ready=False))
    game.close()
    return tmp_path


def test_the_option_writes_them_as_csv_and_the_decisions_stay_as_they_were(out, capsys):
    assert run(["export", str(out / "c.csv"), "--counting", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["counting_answers"] == 2
    assert (out / "c.csv").read_text(encoding="utf-8").splitlines() == [
        HEADINGS,
        f"{WHEN},table,7,bets,a true count of +3,$0,$40,0,0.585,0,1.5",
        f"{WHEN},drill,,true_count,running +9 ÷ 4,-2,+2,0,0.0,1,0.02",
    ]
    assert run(["export", str(out / "d.csv")]) == 0
    assert "--counting" in capsys.readouterr().out
    assert len((out / "d.csv").read_text().splitlines()) == 1


def test_a_workbook_has_them_on_a_second_sheet_with_text_as_text(home, out):
    change(home, "UPDATE exercises SET given = '=1+1' WHERE id = 1")
    assert run(["export", str(out / "d.xlsx")]) == 0
    book = openpyxl.load_workbook(out / "d.xlsx")
    assert book.sheetnames == ["Decisions", "Counting"]
    assert list(book["Counting"].values)[1:] == [
        (WHEN, "table", 7, "bets", "a true count of +3", "=1+1", "$40", 0, 0.585, 0, 1.5),
        (WHEN, "drill", None, "true_count", "running +9 ÷ 4", "-2", "+2", 0, 0, 1, 0.02),
    ]
    assert book["Counting"]["F2"].data_type == "s"


@pytest.mark.parametrize("garbled", ["at = 1e300", "given = x'ff'", "round_id = 'x'", "paid = 'x'"])
def test_a_garbled_answer_is_left_out(home, out, garbled):
    change(home, f"UPDATE exercises SET {garbled} WHERE id = 1")
    assert run(["export", str(out / "c.csv"), "--counting"]) == 0
    rows = csv.DictReader((out / "c.csv").read_text(encoding="utf-8").splitlines())
    assert [row["source"] for row in rows] == ["drill"]


def test_the_window_offers_them_once_there_are_any(home):
    player = Player(home, ready=False)
    player.click("Settings", "Your data…", "Export decisions")
    assert "ounting" not in player.text
    answer(player.game)
    player.press("escape")
    player.click("Export decisions", "item:2")
    (path,) = (home / "exports").glob("blackjack-counting-*.csv")
    assert path.read_text(encoding="utf-8").startswith(f"{HEADINGS}\n{WHEN},table")
