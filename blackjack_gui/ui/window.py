"""Opens the window and runs its event loop, which sleeps when nothing moves."""

import gc
import locale
import os
import signal
import sys
import threading
import time
from contextlib import closing
from itertools import zip_longest

import pygame

from .. import NAME
from ..disk.log import log_error
from ..engine.errors import InputError
from ..free_memory import release_free_memory
from ..presenters.window import Analyst, open_presenter
from .access.adapter import Adapter, adapter_for
from .app import App
from .art.icon import icon
from .desktop.alert import alert_on_failure
from .desktop.display import Display, find_display
from .desktop.keyboard import KeyPress
from .desktop.speaker import Speaker
from .dialogs.message import Message
from .kit.input import ARROWS
from .kit.page import Page
from .router import Router

_FRAME, _IDLE_POLL = 1 / 60, 1 / 40
# After so long with nothing to draw, no timer is running. Input and the worker are still heard at
# once, but the game is otherwise looked at only so often.
_DOZE_AFTER, _DOZE_STEP = 5.0, 0.5
_TIDY_AFTER = 1.0
_LONGEST_STEP = 0.1  # motion resumes after a stall, and does not jump
# A held action key must not play twice.
_REPEATING_KEYS = (*ARROWS, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_TAB)
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.06
_ERRORS_IN_A_ROW = 3
_NO_DISPLAY = (
    "there is no display for the window. The commands need none: see blackjack-trainer --help"
)


def run_window(seed: int | None, analyst: Analyst, woken: threading.Event) -> None:
    """Another thread sets `woken` when the analyst has news."""
    try:
        with alert_on_failure():
            _play(*_open_window(), seed, analyst, woken)
    finally:
        pygame.quit()


def _play(
    window: pygame.Window,
    display: Display,
    adapter: Adapter | None,
    seed: int | None,
    analyst: Analyst,
    woken: threading.Event,
) -> None:
    for name in "SIGHUP", "SIGTERM":  # a closed terminal, or a system that is shutting down
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _ask_to_quit)
    with open_presenter(seed, analyst) as presenter, closing(Speaker()) as speaker:
        app = App(presenter, window.get_surface().size, speaker.play)
        Loop(window, display, app, speaker, woken, adapter).run()
        window.hide()


def _ask_to_quit(*_: object) -> None:
    if pygame.display.get_init():
        pygame.event.post(pygame.Event(pygame.QUIT))


def _open_window() -> tuple[pygame.Window, Display, Adapter | None]:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # in points, by each monitor's own scale
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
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
    window = pygame.Window(NAME, resizable=True, allow_high_dpi=True, hidden=True)
    window.get_surface()  # while hidden, since SDL may make the window anew for it
    _set_x11_title(window)
    display = find_display(_density(window))
    window.minimum_size, window.size = display.least_size, display.first_size
    window.position = pygame.WINDOWPOS_CENTERED
    window.set_icon(icon(128))
    adapter = adapter_for(window)
    window.show()
    return window, display, adapter


def _density(window: pygame.Window) -> float:
    return window.get_surface().width / window.size[0]


def _set_x11_title(window: pygame.Window) -> None:
    """In a UTF-8 locale SDL tags the X11 title with an encoding that many tools cannot read."""
    if pygame.display.get_driver() == "x11":
        usual = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, "C")
        window.title = NAME
        locale.setlocale(locale.LC_CTYPE, usual)


def _merge_mouse_moves(events: list[pygame.Event]) -> list[pygame.Event]:
    """A mouse may report many times in a frame, and each step of a drag lays out the page."""
    return [
        event
        for event, after in zip_longest(events, events[1:])
        if not (after and event.type == after.type == pygame.MOUSEMOTION)
    ]


class Loop:
    def __init__(
        self,
        window: pygame.Window,
        display: Display,
        app: App,
        speaker: Speaker,
        woken: threading.Event,
        adapter: Adapter | None = None,
    ) -> None:
        self._window, self._display, self._app = window, display, app
        self._router = Router(app)
        self._speaker, self._woken, self._adapter = speaker, woken, adapter
        self._full_screen = False
        self._caret: pygame.Rect | None = None  # text input is on only while there is one
        pygame.key.stop_text_input()  # SDL starts with it on, and an input method then takes keys
        self._held: tuple[pygame.Event, float] | None = None  # a key that repeats, and when next
        self._drawn_at = self._advanced_at = self._tidied_at = time.perf_counter()

    def run(self) -> None:
        gc.freeze()  # or each full collection walks all the imports, and drops a frame
        last, errors = time.perf_counter(), 0  # on Windows, `monotonic` ticks only every 16 ms
        while self._app.running:
            now = time.perf_counter()
            try:
                drew, errors = self._frame(now, min(now - last, _LONGEST_STEP)), 0
            except Exception as error:
                if (errors := errors + 1) >= _ERRORS_IN_A_ROW:
                    raise
                drew = True
                self._recover(error)
            last = now
            if drew:
                time.sleep(max(0.001, now + _FRAME - time.perf_counter()))
            else:
                self._woken.wait(_IDLE_POLL)

    def _frame(self, now: float, seconds: float) -> bool:
        app = self._app
        for event in _merge_mouse_moves(pygame.event.get()):
            self._handle(event, now)
        if self._held and now >= self._held[1]:
            self._held = self._held[0], now + _REPEAT_EVERY
            self._router.handle(self._held[0])
        dozing = now > self._drawn_at + _DOZE_AFTER and now < self._advanced_at + _DOZE_STEP
        if app.dirty or self._woken.is_set() or not dozing:
            self._woken.clear()
            self._advanced_at = now
            app.advance(seconds)
        if not app.dirty:
            if self._tidied_at < self._drawn_at < now - _TIDY_AFTER:
                self._tidied_at = now
                release_free_memory()
            return False
        self._drawn_at = now
        surface = self._window.get_surface()
        self._follow_density()
        app.size, app.display_scale = surface.size, self._display.scale
        self._follow_caret(app.draw(surface))
        self._window.flip()
        if self._adapter and app.reader.is_on:
            self._adapter.publish(app.reader, app.field)
            app.dirty |= self._adapter.describer.is_waiting
        self._speaker.switch(on=not app.settings.muted and app.settings.volume > 0)
        return True

    def _follow_density(self) -> None:
        """The pixel density changes when the window moves to another monitor."""
        if (density := _density(self._window)) != self._display.density:
            self._display = self._display._replace(density=density)
            self._window.minimum_size = self._display.least_size

    def _follow_caret(self, page: Page) -> None:
        """An input method puts its window beside the caret."""
        zoom = page.scale / self._display.density
        caret = pygame.Rect([round(side * zoom) for side in page.caret]) if page.caret else None
        if caret and not self._caret:
            pygame.key.start_text_input()
        elif self._caret and not caret:
            pygame.key.stop_text_input()
        if caret and caret != self._caret:
            pygame.key.set_text_input_rect(caret)
        self._caret = caret

    def _handle(self, event: pygame.Event, now: float) -> None:
        window, early_text = self._window, ""
        if event.type == pygame.KEYDOWN:
            stroke = KeyPress.of(event)
            if stroke.toggles_full_screen:
                self._toggle_full_screen()
            if self._app.field and not self._caret and stroke.plain:
                # Typed in the frame that opened the field, before text input was on.
                early_text = stroke.character.upper() if stroke.shift else stroke.character
            self._held = (event, now + _REPEAT_AFTER) if event.key in _REPEATING_KEYS else None
        elif event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._held = None
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            density = self._display.density
            event.pos = event.pos[0] * density, event.pos[1] * density
        elif event.type == pygame.WINDOWSIZECHANGED and not self._full_screen:
            # Not every window manager keeps to the minimum size.
            least = self._display.least_size
            held = max(window.size[0], least[0]), max(window.size[1], least[1])
            if held != window.size:
                window.size = held
        if self._adapter:
            self._adapter.hear(event, window)
        self._router.handle(event)
        if early_text:
            self._router.handle(pygame.Event(pygame.TEXTINPUT, text=early_text))

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def _recover(self, error: Exception) -> None:
        """The game is saved at every step, so it is taken up again from there."""
        message, app = log_error(error), self._app
        app.start_again()
        app.open(
            Message(app, "Sorry, that should not have happened", f"Your game is safe. {message}")
        )
