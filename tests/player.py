"""Drives the application without a window, as a player would."""

import pygame

from blackjack_gui.presenters.window import WindowPresenter
from blackjack_gui.storage.settings.values import Speed
from blackjack_gui.ui.app import App
from blackjack_gui.ui.kit.marks import Words
from tests.playing import open_game, stack

HELD = {
    "ctrl": pygame.KMOD_LCTRL,
    "shift": pygame.KMOD_LSHIFT,
    "alt": pygame.KMOD_LALT,
    "cmd": pygame.KMOD_LGUI,
    "altgr": pygame.KMOD_MODE,
}


class Player:
    def __init__(
        self, home, size=(1440, 900), rules=None, seed=1, clock=None, ready=True, **settings
    ):
        pygame.display.init()
        settings = {"introduced": True, "speed": Speed.INSTANT, **settings}
        self.game, self.sounds = open_game(home, rules, seed, clock, ready, **settings), []
        self.presenter, self._link = WindowPresenter(self.game), self.game.analyst.link
        self.app = App(self.presenter, size, lambda effect, volume: self.sounds.append(effect))
        self.resize(size)

    @property
    def sitting(self):
        return self.game.sitting

    @property
    def play(self):
        return self.game.play

    def resize(self, size):
        self.app.size, self.surface = size, pygame.Surface(size)
        self.wait()

    def wait(self, seconds=0.02, paint=False, *, more_to_come=False):
        """One frame asks the worker, and the next hears its answer. Slow jobs are not answered
        for a state that the player only passes through."""
        self._advance(seconds, hurried=True)
        self._advance(0.001, hurried=more_to_come)
        self.page = self.app.draw(self.surface) if paint else self.app.look()

    def _advance(self, seconds, hurried):
        self._link.hurried = hurried
        self.app.advance(seconds)
        self._link.hurried = False

    def settle(self):
        while self.app.table.playback.step:
            self.wait(0.1)

    def send(self, kind, **fields):
        self.app.handle(pygame.Event(kind, **fields))

    def press(self, keys, seconds=0.02):
        names = keys.split()
        for number, name in enumerate(names, 1):
            *held, name = name.split("+")
            text = " " if name == "space" else name if len(name) == 1 and not held else ""
            self.strike(pygame.key.key_code(name), held, text)
            self.wait(seconds, more_to_come=number < len(names))

    def strike(self, key, held=(), text="", scancode=0):
        """One key, down and up, with the text that the system makes of it."""
        fields = {"key": key, "scancode": scancode, "mod": sum(HELD[name] for name in held)}
        typing = self.app.field
        self.send(pygame.KEYDOWN, **fields)
        if text and typing:
            self.send(pygame.TEXTINPUT, text=text)
        self.send(pygame.KEYUP, **fields)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.wait()

    def point_at(self, name):
        found = [control for control in self.page.controls if control.name == name]
        assert len(found) == 1, f"{name} among {[control.name for control in self.page.controls]}"
        (control,) = found
        return tuple(side * self.page.scale for side in control.box.centre)

    def click(self, *names, button=pygame.BUTTON_LEFT):
        for number, name in enumerate(names, 1):
            self.click_at(self.point_at(name), button)
            self.wait(0.5, more_to_come=number < len(names))

    def click_at(self, position, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def deal(self, cards, then=""):
        stack(self.game, cards)
        self.press(f"space {then}")

    @property
    def text(self):
        return " ".join(mark.text for mark in self.page.marks if isinstance(mark, Words))
