import csv
import shutil
import tempfile
from pathlib import Path

import openpyxl
import pytest

from blackjack_gui.cli.running import run
from blackjack_gui.queries.stored_history import read_history
from blackjack_gui.storage.export import workbooks
from blackjack_gui.storage.export.decisions import Export
from blackjack_gui.storage.export.tables import ExportTable

RELEASED = Path(__file__).parents[2] / "fixtures" / "format-1"
NUMBERS = {"round", "bet", "correct", "cost", "hinted", "seconds"}
NUMBERS |= {"decks", "cut_card", "max_hands", "charlie"}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Where the file goes, and temporary ones too."""
    (tmp_path / "out").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "out"))
    return tmp_path / "out"


def test_the_workbook_holds_what_the_released_csv_does(home, folder):
    shutil.copytree(RELEASED, home)
    assert run(["export", str(folder / "d.XLSX")]) == 0
    headings, *rows = openpyxl.load_workbook(folder / "d.XLSX").active.values
    released = list(csv.DictReader((RELEASED / "export.csv").read_text().splitlines()))
    assert list(headings[: len(released[0])]) == list(released[0])
    for row, expected in zip(rows, released, strict=True):
        for value, (name, text) in zip(row, expected.items(), strict=False):
            if not text:
                assert value is None
            elif name in NUMBERS and text != "infinite":
                assert value == float(text)
            else:
                assert value == {"true": True, "false": False}.get(text, text)


def test_text_stays_text_and_further_sheets_take_what_one_cannot(folder, monkeypatch):
    monkeypatch.setattr(workbooks, "ROWS_A_SHEET", 2)
    rows = [("3:2", 1), ("9-11", 2.5), ("=1+1", 3), ("10", 4)]
    steps = workbooks.write_workbook(
        folder / "b.xlsx", [ExportTable("T", "ab", [rows[:3], rows[3:]])]
    )
    assert list(steps)[:2] == [3, 4]
    book = openpyxl.load_workbook(folder / "b.xlsx")
    assert {sheet.title: list(sheet.values) for sheet in book} == {
        "T": [("a", "b"), *rows[:2]],
        "T 2": [("a", "b"), *rows[2:]],
    }
    assert book["T 2"]["A2"].data_type == "s"


@pytest.mark.parametrize("name", ["d.csv", "d.xlsx"])
def test_an_export_that_is_stopped_leaves_the_old_file_and_no_other(home, folder, name):
    shutil.copytree(RELEASED, home)
    (folder / name).write_text("old")
    with read_history(home) as history:
        steps = Export(history, folder / name).write()
        assert next(steps) > 0
        steps.close()
    assert [(path.name, path.read_text()) for path in folder.iterdir()] == [(name, "old")]


def test_an_empty_history_gives_the_headings(folder):
    assert run(["export", str(folder / "d.xlsx")]) == 0
    (headings,) = openpyxl.load_workbook(folder / "d.xlsx").active.values
    assert headings[0] == "time"
