import re
import time
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from pypdf import PdfReader

from blackjack_gui.presenters.window import Screen
from tests.charts.games import GAMES
from tests.player import Player
from tests.ui.layout_faults import DESKS, faults

CARD = Path(__file__).parents[3] / "charts" / "gift-shop.txt"


def on_the_chart(home, **options):
    player = Player(home, (1024, 640), **options)
    player.press("ctrl+3")
    return player


def drop(player, path):
    player.send(pygame.DROPFILE, file=str(path))
    player.wait(0.5)
    player.wait()


def check_layout(player):
    store, player.app.input.pointer = player.game.store, None
    usual = store.settings
    for size, text_size in (DESKS[0], DESKS[2], DESKS[4]):
        player.app.size, store.settings = size, replace(usual, text_size=text_size)
        assert not list(faults(player.app.lay_out()))
    store.settings = usual
    player.resize((1024, 640))


def test_a_dropped_chart_is_priced_and_drilled(home):
    player = on_the_chart(home)
    assert "Rp" in player.text.split() and not {"Ph", "Ps", "Rph"} & set(player.text.split())
    player.click("pair 8 0 1")
    assert "Surrender, or else split, or else hit." in player.text
    drop(player, CARD)
    assert "Hard 17 v A" in player.text and "Surrender, not stand" in player.text
    check_layout(player)
    cells = player.presenter.chart.departures_to_drill
    player.click("Drill these")
    assert len(cells) == 6 and player.game.drill.question.advice.cell in cells


def test_a_long_list_of_departures_opens_on_the_dearest(home, tmp_path):
    player = on_the_chart(home)
    (tmp_path / "timid.txt").write_text(re.sub(r"13-16.*", "13-16" + " S" * 10, CARD.read_text()))
    player.click("soft 18 0 2")
    drop(player, tmp_path / "timid.txt")
    found = player.presenter.chart.own_report.cells
    assert found[0].cell.short in player.text and "Soft 18 v 2" not in player.text
    player.click("soft 18 0 2")
    assert "Soft 18 v 2" in player.text


def test_a_bad_chart_is_refused_and_a_rules_file_goes_to_the_rules(home, tmp_path):
    player = on_the_chart(home)
    (tmp_path / "bad.txt").write_text(CARD.read_text().replace("Ds", "Q", 1))
    drop(player, tmp_path / "bad.txt")
    assert "row soft 18 (A,7), column 3 is 'Q'" in player.text
    player.click("OK")
    (tmp_path / "rules.txt").write_text("2D S17 DAS")
    player.game.analyst.link.paused = True
    drop(player, tmp_path / "rules.txt")
    assert player.presenter.screen is Screen.RULES and player.game.draft.rules.decks == 2


def test_the_ladder_shows_each_rung(home):
    player = on_the_chart(home)
    player.click("More…", "item:0")
    player.wait()
    chart = player.presenter.chart
    assert chart.ladder.summary() in player.text
    for known, rung in enumerate(chart.ladder.rungs):
        chart.know(known)
        player.wait()
        assert f"{rung.edge_percent:.3f}%" in player.text and rung.words in player.text
        assert known or not {"Dh", "Ds", "Rh"} & set(player.text.split())
    check_layout(player)


@pytest.mark.parametrize("rules", GAMES)
def test_every_row_is_on_a_page_that_fits(home, rules):
    player = on_the_chart(home, rules=rules.as_dict())
    chart, seen = player.presenter.chart, set()
    for page in chart.pages:
        chart.turn_to(page)
        check_layout(player)
        seen |= {control.name for control in player.page.controls}
    left_out = {cell.row.title for cell in chart.chart.cells if cell.key not in seen}
    assert left_out <= {"Free pair of 7s"}  # it would look just like the main chart's row
    player.click("tool:calculator")
    assert not list(faults(player.page))


def test_an_export_can_be_opened_and_so_can_its_folder(home, opened):
    player = on_the_chart(home)
    player.click("Print or export", "item:0")
    while "Exported" not in player.text:
        assert "Exporting" in player.text
        time.sleep(0.05)
        player.wait()
    player.click("Open it", "Print or export", "item:3", "Open its folder")
    assert opened[0].read_bytes().startswith(b"%PDF") and opened[1] == home / "exports"


def test_the_paper_is_chosen_with_the_export_and_remembered(home):
    player = Player(home, (1024, 640))
    player.press("ctrl+3")
    for paper, points in (("letter", 612), ("a4", 595)):
        player.click("Print or export", f"paper:{paper}")
        assert not list(faults(player.page))
        player.click("item:0")
        while "Exported" not in player.text:
            player.wait()
        player.click("OK")
        (path,) = (home / "exports").iterdir()
        assert round(PdfReader(path).pages[0].mediabox.width) == points
        assert f'paper = "{paper}"' in (home / "settings.toml").read_text(encoding="utf-8")
        path.unlink()
