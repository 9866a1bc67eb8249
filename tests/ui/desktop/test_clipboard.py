import pygame
import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.ui.desktop import clipboard


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


@pytest.mark.parametrize("text", ["", "10♠ 6♦", "decks = 2\nhit_soft_17 = false\n"])
def test_what_is_copied_is_pasted(text):
    clipboard.copy(text)
    assert clipboard.paste() == text


def test_a_huge_clipboard_is_refused():
    clipboard.copy("6D " * 1_000_000)
    with pytest.raises(InputError, match="over 100,000 characters"):
        clipboard.paste()
    clipboard.copy("")
