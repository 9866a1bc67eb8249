"""The real window, and the loop that sleeps when nothing moves."""

import gc
import locale
import os
import sys
import threading
import time
from contextlib import closing

import pygame

from .. import NAME
from ..analysis.analyst import Analyst
from ..analysis.link import Link
from ..engine.errors import InputError
from ..folders import data_folder
from ..play.game import Game
from ..storage.log import log_error
from ..storage.store import Store
from . import theme
from .app import App
from .art.icon import icon
from .dialogs.message import Message
from .kit.input import ARROWS
from .sound import Speaker

_FRAME, _IDLE_POLL = 1 / 60, 1 / 40
_LONGEST_STEP = 0.1  # motion resumes after a stall, and does not jump
_REPEATS = (*ARROWS, pygame.K_BACKSPACE, pygame.K_TAB)  # a held action key must not play twice
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.06
_ERRORS_IN_A_ROW = 3
_NO_DISPLAY = (
    "there is no display for the window. The commands need none: see blackjack-trainer --help"
)


def run_window(seed: int | None) -> None:
    window, woken = _open_window(), threading.Event()
    try:
        with closing(Game(Store(data_folder()), Analyst(lambda: Link(woken.set)), seed)) as game:
            game.update()
            game.store.start_backup()
            Loop(window, App(game, window.get_surface().size, Speaker().play), woken).run()
            window.hide()
    except Exception as error:
        if not (sys.stderr and sys.stderr.isatty()) and getattr(sys, "frozen", False):
            pygame.display.message_box(NAME, log_error(error), "error")
        raise
    finally:
        pygame.quit()


def _open_window() -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "BlackjackTrainer"  # as the desktop entry has it
    if sys.platform == "win32":  # the default driver waits eight seconds when there is no device
        os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error:
        raise InputError(_NO_DISPLAY) from None
    if (
        pygame.display.get_driver() in ("offscreen", "dummy")
        and "SDL_VIDEODRIVER" not in os.environ
    ):
        raise InputError(_NO_DISPLAY)
    desktop, (width, height) = pygame.display.get_desktop_sizes()[0], theme.DESIGN_SIZE
    zoom = max(theme.SMALLEST[0] / width, min(0.92 * desktop[0] / width, desktop[1] / 1080))
    window = pygame.Window(
        NAME,
        (round(width * zoom), round(height * zoom)),
        resizable=True,
        allow_high_dpi=True,
        hidden=True,
    )
    window.get_surface()  # while hidden, since SDL may make the window anew for it
    _name_for_old_tools(window)
    window.minimum_size = theme.SMALLEST
    window.set_icon(icon(128))
    window.show()
    pygame.key.start_text_input()
    return window


def _name_for_old_tools(window: pygame.Window) -> None:
    """In a UTF-8 locale SDL tags the X11 title with an encoding that many tools cannot read."""
    if pygame.display.get_driver() == "x11":
        usual = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, "C")
        window.title = NAME
        locale.setlocale(locale.LC_CTYPE, usual)


class Loop:
    def __init__(self, window: pygame.Window, app: App, woken: threading.Event) -> None:
        self._window, self._app, self._woken = window, app, woken
        self._full_screen = False
        self._held: tuple[pygame.Event, float] | None = None  # a key that repeats, and when next

    def run(self) -> None:
        gc.freeze()  # or each full collection walks all the imports, and drops a frame
        last, errors = time.monotonic(), 0
        while self._app.running:
            now = time.monotonic()
            try:
                drew, errors = self._frame(now, min(now - last, _LONGEST_STEP)), 0
            except Exception as error:
                if (errors := errors + 1) >= _ERRORS_IN_A_ROW:
                    raise
                drew = True
                self._recover(error)
            last = now
            if drew:
                time.sleep(max(0.001, now + _FRAME - time.monotonic()))
            else:
                self._woken.wait(_IDLE_POLL)
            self._woken.clear()

    def _frame(self, now: float, seconds: float) -> bool:
        app = self._app
        for event in pygame.event.get():
            self._handle(event, now)
        if self._held and now >= self._held[1]:
            self._held = self._held[0], now + _REPEAT_EVERY
            app.handle(self._held[0])
        app.advance(seconds)
        if not app.dirty:
            return False
        surface = self._window.get_surface()
        app.size = surface.size
        app.draw(surface)
        self._window.flip()
        return True

    def _handle(self, event: pygame.Event, now: float) -> None:
        window = self._window
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_F11:
                self._toggle_full_screen()
            # By its place on the keyboard, since some layouts have no unshifted digits.
            if event.mod & pygame.KMOD_CTRL and pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_5:
                event.key = pygame.K_1 + event.scancode - pygame.KSCAN_1
            self._held = (event, now + _REPEAT_AFTER) if event.key in _REPEATS else None
        elif event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._held = None
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            density = self._app.size[0] / window.size[0]
            event.pos = event.pos[0] * density, event.pos[1] * density
        elif event.type == pygame.WINDOWSIZECHANGED and not self._full_screen:
            # Not every window manager keeps to the minimum size.
            held = max(window.size[0], theme.SMALLEST[0]), max(window.size[1], theme.SMALLEST[1])
            if held != window.size:
                window.size = held
        self._app.handle(event)

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def _recover(self, error: Exception) -> None:
        """The game is saved at every step, so it is taken up again from there."""
        message, app = log_error(error), self._app
        app.game.sit_down()
        app.dialogs, app.screen = [], "Table"
        app.show_at_table([])
        app.open(
            Message(app, "Sorry, that should not have happened", f"Your game is safe. {message}")
        )
