"""Sends each event of the mouse, the keyboard or a screen reader to the part that it is for."""

from dataclasses import replace
from pathlib import Path

import pygame

from ..engine.errors import InputError
from ..presenters.window import Screen
from .access import adapter
from .access.requests import carry_out, move_to
from .app import App
from .desktop import clipboard
from .desktop.keyboard import KeyPress, effective_button
from .kit.input import ARROWS

_ANY_TIME_KEYS = (pygame.K_F1, pygame.K_F2, pygame.K_m, pygame.K_TAB)  # these never touch a hand
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


class Router:
    def __init__(self, app: App) -> None:
        self._app = app
        self._key_spent = False  # the key that is down has done something else, so it types nothing

    def handle(self, event: pygame.Event) -> None:
        """Route an event, whose position must be in the surface's pixels."""
        app = self._app
        try:
            self._route(event)
        except InputError as error:
            app.say(str(error))
        app.dirty = True

    def _route(self, event: pygame.Event) -> None:
        app = self._app
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            app.input.pointer = event.pos[0] / app.scale, event.pos[1] / app.scale
            app.pointer_moved = app.time
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.KEYDOWN:
                app.pointer_moved = float("inf")  # no tip for a pointer that was left lying
                self._key(KeyPress.of(event))
            case pygame.KEYUP:
                self._key_spent = False
            case pygame.TEXTINPUT if app.field and not self._key_spent:
                app.field.insert(event.text)
            case pygame.TEXTEDITING if app.field:
                app.field.composition = event.text
            case pygame.WINDOWFOCUSLOST if app.field:
                app.field.composition = ""
            case pygame.MOUSEMOTION if app.input.dragging:
                app.input.drag(app.controls)
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                self._click(effective_button(event.button))
            case pygame.MOUSEBUTTONUP:
                app.input.dragging = None
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED | pygame.WINDOWRESTORED:
                app.painter.forget()
            case pygame.MOUSEWHEEL if event.y:
                app.top_layer.key(pygame.K_PAGEUP if event.y > 0 else pygame.K_PAGEDOWN)
            case pygame.WINDOWLEAVE:
                app.input.pointer = None
            case pygame.DROPFILE if not app.scene.dropped(Path(event.file)):
                app.go(Screen.RULES)
                app.rules.open_file(Path(event.file))
            case adapter.READER_SWITCHED:
                app.reader.is_on = event.on
            case adapter.READER_ASKED:
                self._catch_up_with_speech()
                carry_out(event.key, event.action, event.given, app.reader, app.input, app.field)

    def _catch_up_with_speech(self) -> None:
        """A round is told at once, so its listener need not wait for the cards to land."""
        app = self._app
        if app.reader.is_on and ((not app.dialogs and app.scene.hurry()) or app.dirty):
            app.look()

    def _click(self, button: int) -> None:
        app = self._app
        if app.input.is_second_click(app.time):
            return
        app.remark = ""
        controls = app.controls
        aimed_at = app.input.pointed_at(controls)
        any_time = aimed_at is not None and aimed_at.any_time
        if not app.dialogs and app.scene.hurry() and not any_time:
            app.input.guard(app.time)
        else:
            app.input.click(controls, button, app.time)

    def _key(self, stroke: KeyPress) -> None:
        app = self._app
        app.remark = ""
        if app.field and app.field.key(stroke):
            self._key_spent = stroke.command
            return
        self._key_spent = stroke.command or bool(stroke.character)
        if stroke.pastes:
            if (text := clipboard.paste()).strip():
                app.top_layer.pasted(text)
        elif stroke.copies:
            app.top_layer.copied()
        elif stroke.command:
            self._command(stroke.key)
        elif stroke.plain:
            self._plain_key(stroke.key, stroke.shift)

    def _plain_key(self, key: int, shift: bool) -> None:
        app = self._app
        self._catch_up_with_speech()
        if app.reader.is_on and key == pygame.K_a:
            app.reader.say_again()
        elif app.reader.is_on and key == pygame.K_F6:
            move_to(app.reader.read_on(-1 if shift else 1), app.reader, app.input)
        elif key == pygame.K_ESCAPE and app.dialogs:
            app.dialogs[-1].close()
        elif key == pygame.K_ESCAPE and app.input.focus:
            app.input.focus = None
        elif key == pygame.K_m and not app.dialogs:
            app.presenter.settings.save_settings(
                replace(app.settings, muted=not app.settings.muted)
            )
            app.say("Sound off" if app.settings.muted else "Sound on")
        elif app.dialogs or not app.scene.hurry() or key in _ANY_TIME_KEYS:
            self._offer_key(key, shift)

    def _offer_key(self, key: int, shift: bool) -> None:
        app = self._app
        controls = app.controls
        if app.input.key(controls, key, shift) or app.top_layer.key(key):
            return
        if key in ARROWS:
            app.input.key(controls, pygame.K_TAB, False)
        elif key == pygame.K_ESCAPE:
            app.go(Screen.TABLE)

    def _command(self, key: int) -> None:
        app = self._app
        if key == pygame.K_q:
            app.quit()
        elif pygame.K_1 <= key < pygame.K_1 + len(app.scenes):
            app.close_all()
            app.go(list(app.scenes)[key - pygame.K_1])
