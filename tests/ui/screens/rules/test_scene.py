import re
from dataclasses import replace

import openpyxl
import pygame
import pytest

from blackjack_gui.analysis.jobs import EffectsJob
from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.rules import RULES, Rules
from blackjack_gui.presenters import files
from blackjack_gui.presenters.rules.rule_groups import groups
from blackjack_gui.ui.desktop import clipboard
from blackjack_gui.ui.kit.marks import Words
from blackjack_gui.ui.panels.abbreviations import explain_abbreviations
from tests.player import Player
from tests.solved import InstantLink
from tests.ui.layout_faults import DESKS, faults


@pytest.fixture
def player(home, tmp_path, monkeypatch):
    (tmp_path / "exports").mkdir()
    monkeypatch.setattr(files, "export_folder", lambda: tmp_path / "exports")
    player = Player(home, (1024, 640), ready=False)
    player.press("ctrl+4")
    return player


def test_the_line_follows_the_controls_and_is_copied(player):
    assert "H17" not in player.text
    player.click("details")
    assert "6D H17 DAS LS 75%" in player.text
    player.click("decks:2", "shorthand:copy")
    assert clipboard.paste() == "2D H17 DAS LS 60%"
    player.click("surrender:none")
    player.press("ctrl+c")
    assert clipboard.paste() == "2D H17 DAS NS 60%"


def test_a_typed_line_sets_the_rules_once_its_fault_is_mended(player):
    player.click("details", "shorthand")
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
    assert player.game.draft.rules == Rules(decks=2, cut_card=62)


def test_decisions_are_exported_in_the_format_chosen(player, tmp_path):
    player.click("Settings", "Your data…", "Export decisions", "item:0")
    while "Exporting" in player.text:
        player.wait()
    (path,) = (tmp_path / "exports").iterdir()
    assert openpyxl.load_workbook(path).active["A1"].value == "time"


@pytest.fixture
def priced(home, monkeypatch):
    """With every option given one wide price, since real ones take seconds for each table."""
    run = InstantLink.run

    def quickly(link, job):
        return dict.fromkeys(job.changes, -0.004) if isinstance(job, EffectsJob) else run(link, job)

    monkeypatch.setattr(InstantLink, "run", quickly)
    player = Player(home, (1024, 640))
    player.press("ctrl+4")
    return player


def test_presets_are_listed_by_place_with_their_years_and_edges(priced):
    priced.click("preset")
    listed = re.search(r"Australia Sydney \(2008\).*? (0\.6\d\d%)", priced.text)[1]
    priced.click("preset:sydney")
    assert "Fresh shoe" not in priced.text
    priced.click("details")
    assert "Fresh shoe, exact" in priced.text and "0.590%" in priced.text and listed in priced.text
    assert "Late blackjack takes" in priced.text and "Charlie" not in priced.text


def test_the_option_or_preset_under_the_pointer_is_known_before_the_click(priced):
    priced.send(pygame.MOUSEMOTION, pos=priced.point_at("decks:2"))
    priced.wait()
    assert priced.presenter.rules.pointed == Rules(decks=2, cut_card=62)
    priced.click("preset")
    priced.send(pygame.MOUSEMOTION, pos=priced.point_at("preset:spanish-21"))
    priced.wait()
    assert priced.presenter.rules.pointed.spanish_deck


def test_games_are_compared_from_a_preset_shorthand_and_a_file(priced, home):
    priced.presenter.rules.change_limits(Limits(50, 500))
    priced.presenter.rules.save("High")
    priced.wait()
    priced.click("Undo changes", "tab:Compare", "game:1", "Type shorthand…")
    priced.type("6D S17 DAS LS")
    priced.press("return")
    priced.wait()
    assert "1 RULE DIFFERS" in priced.text and "Hard 11 v A Double Hit" in priced.text
    priced.click("Add a game", "Open a file…", "item:0")
    # 0.555% of 80 rounds, at the usual $15 and at the other table's minimum.
    assert re.search(r"\$6\.6\d at \$15 a round.*\$22\.\d\d at \$50 a round", priced.text)
    priced.click("remove:1")
    assert "NO PLAYS DIFFER" in priced.text and "$50 to $500" in priced.text


def test_an_abbreviation_that_is_pointed_at_is_explained(player):
    player.click("details")
    page = player.page
    page.pointer = next(
        m for m in page.marks if isinstance(m, Words) and "H17" in m.text
    ).box.centre
    explain_abbreviations(page)
    assert "DAS = double after split" in player.text


def test_every_rule_can_be_reached_unclipped_even_when_all_differ(priced):
    found, seen, usual = [], set(), priced.game.settings

    def look(*clicks):
        priced.click(*clicks)
        seen.update(control.name for control in priced.page.controls)
        for size, text_size in (*DESKS[:2], DESKS[-2]):
            priced.app.size, priced.game.store.settings = size, replace(usual, text_size=text_size)
            found.extend(f"{clicks} at {size}: {fault}" for fault in faults(priced.app.lay_out()))
        priced.game.store.settings = usual
        priced.resize((1024, 640))

    for group in groups():
        look(f"group:{group}")
        assert all(
            f"about:{key}" in {c.name for c in priced.page.controls} for key in groups()[group]
        )
    look(f"group:{group}", "tab:Plots")
    look("preset")
    look("preset:spanish-21", "tab:Edge")
    look("details")
    look("differences", "Add a game", "preset:macau", "Add a game")
    look("preset:home-game")
    look("scroll:down")
    priced.click("tab:Edge")
    default = Rules().as_dict()
    others = {
        k: [v for v in r.options if v != default[k]][-1] for k, r in RULES.items() if r.options
    }
    priced.game.analyst.link.paused = True
    priced.presenter.rules.take(Rules(**others | {"decks": 20}, cut_card=900), Limits(10**6, 10**7))
    seen.clear()
    priced.wait()
    look()
    while "more" in priced.text.partition("↓")[2][:9]:
        look("scroll:down")
    assert not found, "\n".join(found)
    assert {f"about:{key}" for key in RULES} <= seen
