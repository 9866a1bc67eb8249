"""Works out what a key press means, on any layout and any system."""

import sys
from typing import NamedTuple

import pygame

MAC = sys.platform == "darwin"

_LETTERS = {pygame.KSCAN_A + n: pygame.K_a + n for n in range(26)}  # by place, as on a US keyboard
_DIGITS = {
    first + n: ord(digit)
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for n, digit in enumerate("1234567890")
}
_OTHER_SCRIPTS = range(0x370, sys.maxunicode + 1)  # Greek and all that follows it
_SCANCODES = 512
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE


class KeyPress(NamedTuple):
    key: int
    modifiers: int = 0

    @classmethod
    def of(cls, event: pygame.Event) -> "KeyPress":
        return cls(_key(event.key, getattr(event, "scancode", 0)), event.mod)

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & pygame.KMOD_SHIFT)

    @property
    def plain(self) -> bool:
        """True if no modifier but Shift is held. Only such a key may press a button."""
        return not self.modifiers & (_COMMAND | _ALT)

    @property
    def command(self) -> bool:
        """True if Ctrl or Cmd is held without Alt: Windows reports AltGr as Ctrl and Alt."""
        return bool(self.modifiers & _COMMAND) and not self.modifiers & _ALT

    @property
    def character(self) -> str:
        return chr(self.key) if pygame.K_SPACE <= self.key < pygame.K_DELETE else ""

    @property
    def copies(self) -> bool:
        return self.command and self.key in (pygame.K_c, pygame.K_INSERT)

    @property
    def pastes(self) -> bool:
        if self.key == pygame.K_INSERT:
            return self.plain and self.shift
        return self.command and self.key == pygame.K_v

    @property
    def toggles_full_screen(self) -> bool:
        """A Mac keeps F11 for the desktop, and its Window menu has Ctrl+Cmd+F."""
        cmd_alone = self.command and not self.modifiers & pygame.KMOD_CTRL
        return self.key == pygame.K_F11 or (MAC and cmd_alone and self.key == pygame.K_f)


def command_name() -> str:
    return "Cmd" if MAC else "Ctrl"


def full_screen_name() -> str:
    return "Cmd+F" if MAC else "F11"


def effective_button(button: int) -> int:
    """On a Mac, a click with Ctrl held is a right click."""
    return pygame.BUTTON_RIGHT if MAC and pygame.key.get_mods() & pygame.KMOD_CTRL else button


def _key(key: int, scancode: int) -> int:
    """Map digits by their place, since some layouts need Shift for them. Do the same for the
    letters of a layout that has no Latin ones; Dvorak and AZERTY keep their own."""
    letter = _LETTERS.get(scancode)
    if letter and not pygame.K_a <= key <= pygame.K_z:
        return letter if key in _OTHER_SCRIPTS or not _on_the_layout(letter) else key
    return _DIGITS.get(scancode, key)


def _on_the_layout(key: int) -> bool:
    """Greek has ";" where Q would be, as one kind of Dvorak does, so the key alone cannot tell."""
    places = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    return bool(places[key])
