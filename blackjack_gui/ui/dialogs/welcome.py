"""The dialog of the first start: where the player will play, and whether to take the course."""

from dataclasses import replace
from functools import partial

import pygame

from ...presenters.dialogs.settings import SettingsPresenter
from ...presenters.dialogs.welcome import WelcomePresenter
from ...presenters.window import Screen
from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import CHOSEN, PLAIN, PRIMARY, button
from ..shell import Dialog, Shell
from ..style import theme
from .how_to_play import HowToPlay
from .message import Answer, frame, put_answers

_ABOUT = (
    "Every blackjack hand has one best play, and knowing them all is called basic strategy. "
    "The course teaches it in a few short lessons. At the table you simply play, and the trainer "
    "stops you before a mistake."
)
_NOT_SURE = "You get the usual six-deck game. You can change it at any time, under Rules."
_WIDTH, _HEIGHT, _PLACES_ACROSS, _GAMES_ACROSS = 820, 376, 4, 4


class Welcome(Dialog):
    def __init__(
        self, shell: Shell, presenter: WelcomePresenter, settings: SettingsPresenter
    ) -> None:
        super().__init__(shell)
        self._presenter, self._settings = presenter, settings

    def lay_out(self, page: Page) -> None:
        box = frame(page, "Welcome to Blackjack Trainer", _WIDTH, _HEIGHT)
        corner = box.cut_bottom(theme.ANSWER_HEIGHT)[0].cut_left(230)[0]
        teach = partial(self.shell.open, HowToPlay(self.shell))
        control = Control("how to play", corner, teach, keys=(pygame.K_F1,), once=True)
        button(page, control, "How is blackjack played?")
        answers = (
            Answer("Go to the table (Space)", look=PRIMARY),
            Answer("Start the course", self.shell.take_course),
        )
        box = page.paragraph(put_answers(page, self, box, answers), _ABOUT, theme.LEAD)
        question, box = box.cut_top(theme.PAD)[1].cut_top(theme.LINE_HEIGHT, theme.TIGHT)
        page.text(question, "Where will you play?", theme.HEADING)
        why, box = box.cut_top(theme.CAPTION_HEIGHT, theme.GAP)
        page.text(why, "The rules differ from place to place, and so do a few plays.", theme.NOTE)
        self._put_games(page, self._put_places(page, box))

    def close(self) -> None:
        super().close()
        self._settings.save_settings(replace(self._settings.settings, introduced=True))
        self.shell.go(Screen.TABLE)  # which finishes a new game's shuffle, so that Space deals

    def _put_places(self, page: Page, box: Box) -> Box:
        presenter, places = self._presenter, [None, *self._presenter.places]
        cells, box = _cells(box, len(places), _PLACES_ACROSS, theme.CONTROL_HEIGHT)
        for place, cell in zip(places, cells, strict=True):
            chosen, label = place is presenter.place, place or "Not sure"
            choose = partial(presenter.choose_place, place)
            control = Control(f"place:{label}", cell, choose, tab_stop=chosen)
            button(page, control, label, CHOSEN if chosen else PLAIN)
        return box

    def _put_games(self, page: Page, box: Box) -> None:
        presenter, games = self._presenter, self._presenter.games
        if len(games) > 1:
            across = max(_GAMES_ACROSS, len(games))
            cells, box = _cells(box, len(games), across, theme.SMALL_CONTROL_HEIGHT)
            for game, cell in zip(games, cells, strict=True):
                chosen = game.rules == presenter.rules
                choose = partial(presenter.choose_rules, game.rules)
                control = Control(f"game:{game.name}", cell, choose, tab_stop=chosen)
                button(page, control, game.title, CHOSEN if chosen else PLAIN, theme.SMALL_STRONG)
        page.paragraph(box, presenter.rules.summary() if games else _NOT_SURE, theme.NOTE)


def _cells(box: Box, count: int, across: int, height: float) -> tuple[list[Box], Box]:
    rows = -(-count // across)
    grid, rest = box.cut_top(rows * (height + theme.TIGHT) - theme.TIGHT, theme.MARGIN)
    return grid.grid(count, across, theme.TIGHT), rest
