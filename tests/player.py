"""Drives the application without a window, as a player would."""

import pygame

from blackjack_gui.engine.hand import Action
from blackjack_gui.presenters.window import WindowPresenter
from blackjack_gui.storage.settings.values import Speed
from blackjack_gui.ui.app import App
from blackjack_gui.ui.kit.marks import Words
from blackjack_gui.ui.router import Router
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
        self.router = Router(self.app)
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
        self.router.handle(pygame.Event(kind, **fields))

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

    def pick(self, label):
        """Click the item of the open menu that has this label."""
        menu = self.app.dialogs[-1]
        while label not in self.text:
            self.click("Next")
        (words,) = (
            m for m in self.page.marks[self.page.layers[1] :] if getattr(m, "text", "") == label
        )
        self.click_at([side * self.page.scale for side in words.box.centre])
        self.wait(0.5)
        assert menu not in self.app.dialogs

    def open_drill(self, name):
        """Start a drill from the Learn screen, whether it is in view or under More."""
        if any(control.name == f"drill:{name}" for control in self.page.controls):
            self.click(f"drill:{name}")
            return
        self.click("More…")
        course = self.presenter.learn.course
        self.pick(next(t.title for t in (*course.tiles, course.length_tile) if t.name == name))

    def answer(self, *, right=True):
        run = self.game.drill
        run.turn(len((question := run.question).deck))
        self.wait()
        replies = reversed(question.advice.values) if question.advice else question.choices
        reply = question.answer if right else next(r for r in replies if r != question.answer)
        self.click(reply if isinstance(reply, Action) else f"answer:{question.choices[reply]}")

    def read_pages(self):
        while self.game.drill.page:
            self.press("space")

    def click_at(self, position, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def deal(self, cards, then=""):
        stack(self.game, cards)
        self.press(f"space {then}")

    @property
    def text(self):
        return " ".join(mark.text for mark in self.page.marks if isinstance(mark, Words))
