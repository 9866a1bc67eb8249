import pygame
import pytest

from blackjack_gui.ui.desktop import clipboard, keyboard
from blackjack_gui.ui.dialogs.prompt import Prompt
from blackjack_gui.ui.kit.marks import Words
from blackjack_gui.ui.style import theme
from tests.player import Player


@pytest.fixture
def player(home):
    return Player(home, ready=False)


def ask(player, text="", **options):
    given = []
    player.app.open(Prompt(player.app, "Which?", given.append, text, **options))
    player.wait()
    return player.app.field, given


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("left left x", "one txwo"),
        ("home delete right backspace end x", "e twox"),
        ("home left backspace end right delete", "one two"),
        ("ctrl+a x", "x"),
        ("shift+left shift+left backspace", "one t"),
        ("shift+home left x", "xone two"),
        ("ctrl+left x ctrl+left ctrl+left ctrl+right x", "onex xtwo"),
        ("ctrl+backspace", "one "),
        ("ctrl+shift+left ctrl+x home ctrl+v space", "two one "),
        ("cmd+a cmd+c right shift+insert", "one twoone two"),
        ("tab x backspace shift+tab y", "one twoy"),
    ],
)
def test_editing(player, keys, expected):
    field, _ = ask(player, "one two")
    player.press(keys)
    assert field.text == expected


def test_on_a_mac_cmd_goes_to_an_end_and_option_by_words(player, monkeypatch):
    monkeypatch.setattr(keyboard, "MAC", True)
    field, _ = ask(player, "one two")
    player.press("cmd+left x alt+right y")
    assert field.text == "xoney two"


@pytest.mark.parametrize("held", [["altgr"], ["ctrl", "alt"]])
def test_altgr_types(player, held):
    field, _ = ask(player)
    player.strike(pygame.K_q, held, "@")
    assert field.text == "@" and player.app.running


def test_a_command_types_nothing(player):
    field, _ = ask(player)
    clipboard.copy("6D")
    player.strike(pygame.K_9, ["ctrl"], "9")
    player.strike(ord("м"), ["ctrl"], "м", pygame.KSCAN_V)  # as X11 has it in Russian
    assert field.text == "6D"


def test_pasted_lines_become_one(player):
    _, given = ask(player)
    clipboard.copy("\ufeff6D\tH17 \r\n\r\n  DAS\u00a0LS\n")
    player.press("ctrl+v return")
    assert given == ["6D H17 DAS LS"]


@pytest.mark.parametrize(("size", "reason"), [(41, "at most 40"), (3_000_000, "too much to paste")])
def test_a_paste_that_does_not_fit_is_refused_whole(player, size, reason):
    field, _ = ask(player, "mine", selected=True)
    clipboard.copy("9" * size)
    player.press("ctrl+v")
    assert field.text == "mine" and reason in player.text


def test_a_prompt_opens_with_its_text_selected_and_a_line_of_help(player):
    field, _ = ask(player, "6D H17", selected=True, help_line="Such as 2D S17")
    assert "Such as 2D S17" in player.text
    player.press("8")
    assert field.text == "8"


def test_an_input_method_shows_its_composition_and_keeps_its_keys(player):
    field, given = ask(player, "ab")
    player.press("left")
    player.send(pygame.TEXTEDITING, text="ni", start=2, length=0)
    player.press("backspace return escape")
    assert "anib" in player.text and field.text == "ab" and not given
    player.type("你")
    player.press("return")
    assert given == ["a你b"]


def test_a_click_places_the_cursor_and_a_drag_selects(player):
    field, _ = ask(player, "one two")
    (words,) = (m for m in player.page.marks if isinstance(m, Words) and m.text == "one two")
    x, y = words.box.x, words.box.centre[1]
    player.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
    player.send(pygame.MOUSEMOTION, pos=(x + player.page.width("one", theme.BUTTON), y))
    player.press("x")
    assert field.text == "x two"


def test_long_text_scrolls_to_keep_the_cursor_in_sight(player):
    ask(player, f"first {'and ' * 50}last", longest=250)
    (box,) = (control.box for control in player.page.controls if control.name == "field")
    assert "last" in player.text and "first" not in player.text
    assert box.holds(player.page.caret.centre)
    player.press("home")
    assert "first" in player.text and "last" not in player.text
    assert box.holds(player.page.caret.centre)
