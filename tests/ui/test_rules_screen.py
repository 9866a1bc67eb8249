import openpyxl
import pytest

from blackjack_gui.engine.rules import Rules
from blackjack_gui.ui import clipboard
from blackjack_gui.ui.dialogs import files
from tests.player import Player


@pytest.fixture
def player(home, tmp_path, monkeypatch):
    (tmp_path / "exports").mkdir()
    monkeypatch.setattr(files, "export_folder", lambda: tmp_path / "exports")
    player = Player(home, (1024, 640), ready=False)
    player.press("ctrl+4")
    return player


def test_the_line_follows_the_controls_and_is_copied(player):
    assert "6D H17 DAS LS 75%" in player.text
    player.click("decks:2", "shorthand:copy")
    assert clipboard.paste() == "2D H17 DAS LS 75%"
    player.click("surrender:none")
    player.press("ctrl+c")
    assert clipboard.paste() == "2D H17 DAS NS 75%"


def test_a_typed_line_sets_the_rules_once_its_fault_is_mended(player):
    player.click("shorthand")
    player.type("8d s17 das ls 50% rsaa")
    player.press("return")
    assert "Unknown word 'rsaa'" in player.text and player.game.draft.rules == Rules()
    player.press("backspace return")
    meant = Rules(decks=8, hit_soft_17=False, resplit_aces=True, cut_card=208)
    assert player.game.draft.rules == meant


def test_a_pasted_line_sets_the_rules_or_names_its_fault(player):
    clipboard.copy("DD H17 DAS\nLS\n")
    player.press("ctrl+v")
    assert player.game.draft.rules == Rules(decks=2)
    clipboard.copy("H17 S17")
    player.press("ctrl+v")
    assert "'S17' contradicts 'H17'" in player.text and player.game.draft.rules == Rules(decks=2)


def test_open_shows_what_save_wrote_and_files_of_each_kind(player, tmp_path):
    for name in ("a.json", "b.txt", "c.toml", "d.png"):
        (tmp_path / "exports" / name).touch()
    player.click("decks:2", "Save…")
    player.type("Reno 6:5 / 50%")
    player.press("return")
    player.click("decks:8", "Open…")
    assert all(name in player.text for name in ("Reno 6:5 / 50%", "a.json", "b.txt", "c.toml"))
    assert "d.png" not in player.text
    player.click("item:0")
    assert player.game.draft.rules == Rules(decks=2)


def test_decisions_are_exported_in_the_format_chosen(player, tmp_path):
    player.press("ctrl+5")
    player.click("Export decisions", "item:0")
    while "Exporting" in player.text:
        player.wait()
    (path,) = (tmp_path / "exports").iterdir()
    assert openpyxl.load_workbook(path).active["A1"].value == "time"
