import pygame
import pytest

from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.ui.desktop import clipboard, keyboard
from tests.player import Player


def place(letter):
    return getattr(pygame, f"KSCAN_{letter}")


@pytest.fixture
def player(home):
    return Player(home, mode=Mode.OFF)


@pytest.mark.parametrize(
    ("letter", "at", "played"),
    [
        ("\N{CYRILLIC SMALL LETTER ER}", "H", ["hit"]),
        ("ы", "S", ["stand"]),
        ("δ", "D", ["double"]),
        ("h", "J", ["hit"]),  # Dvorak
        ("d", "H", ["double"]),
        ("o", "S", []),
        ("'", "H", []),
        ("\N{LATIN SMALL LETTER DOTLESS I}", "R", []),  # Turkish F, which has its R elsewhere
    ],
)
def test_letters_play_on_any_layout(player, letter, at, played):
    player.deal("2 9 3 K 2 2")
    player.strike(ord(letter), scancode=place(at))
    assert player.sitting.table.round.actions == played


@pytest.mark.parametrize(
    ("letter", "at", "has_a_q", "quits"),
    [
        ("й", "Q", False, True),
        (";", "Q", False, True),  # Greek
        (";", "Q", True, False),  # Programmer Dvorak
        ("a", "Q", True, False),  # AZERTY
        ("q", "A", True, True),
    ],
)
def test_ctrl_q_quits_on_any_layout(player, monkeypatch, letter, at, has_a_q, quits):
    if not has_a_q:
        monkeypatch.setattr(keyboard, "_on_the_layout", lambda _: False)
    player.strike(ord(letter), ["ctrl"], scancode=place(at))
    assert player.app.running != quits


@pytest.mark.parametrize("held", ["alt", "cmd", "ctrl", "altgr", "cmd+alt", "ctrl+alt"])
def test_no_chord_deals_or_plays(player, held):
    player.press(f"{held}+return {held}+space {held}+5 ctrl+1")
    assert not player.sitting.table.round.drawn and not player.app.dialogs
    player.deal("8 9 8 K", " ".join(f"{held}+{key}" for key in "hsdpr"))
    assert player.sitting.table.in_round and not player.sitting.table.round.actions


def test_the_text_that_x11_sends_with_ctrl_1_opens_no_bet_box(player):
    player.send(pygame.KEYDOWN, key=pygame.K_1, mod=pygame.KMOD_LCTRL)
    player.type("1")
    assert not player.app.dialogs


@pytest.mark.parametrize(
    ("key", "at", "held"),
    [(pygame.K_2, "2", []), (ord("é"), "2", ["shift"]), (pygame.K_KP_2, "KP_2", [])],
)
def test_a_digit_opens_the_bet_box_and_is_typed_once(player, key, at, held):
    for _ in range(2):
        player.strike(key, held, "2", place(at))
        player.wait()
    assert player.app.field.text == "22"


def test_a_digit_opens_no_bet_box_during_a_round(player):
    player.deal("T 9 7 K", "5")
    assert not player.app.dialogs


def test_space_on_a_refused_bet_leaves_the_reason_showing(player):
    player.press("9 9 9 space")
    assert "maximum is $500" in player.text and player.app.field.text == "999"
    player.press("escape c space")
    assert player.sitting.why_not_deal() in player.text


def test_copy_and_paste_reach_a_screen_that_has_no_field(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.table, "pasted", heard.append)
    monkeypatch.setattr(player.app.table, "copied", lambda: heard.append("copied"))
    clipboard.copy("6D\nH17")
    player.press("ctrl+v shift+insert cmd+c")
    clipboard.copy(" \n")
    player.press("ctrl+v 5 ctrl+c")
    assert heard == ["6D\nH17", "6D\nH17", "copied"]


@pytest.mark.parametrize(("on_a_mac", "bet"), [(True, 400), (False, 600)])
def test_ctrl_click_is_a_right_click_on_a_mac(player, monkeypatch, on_a_mac, bet):
    monkeypatch.setattr(keyboard, "MAC", on_a_mac)
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LCTRL)
    player.click("chip:1")
    assert sum(player.sitting.bets.amounts) == bet


@pytest.mark.parametrize(
    ("on_a_mac", "listed", "absent"),
    [(True, ["Cmd+Q", "Cmd+F"], "Ctrl"), (False, ["Ctrl+Q", "F11"], "Cmd")],
)
def test_the_help_lists_this_system_s_keys(player, monkeypatch, on_a_mac, listed, absent):
    monkeypatch.setattr(keyboard, "MAC", on_a_mac)
    player.press("f1")
    player.click("help:Keys")
    assert all(key in player.text for key in listed) and absent not in player.text
