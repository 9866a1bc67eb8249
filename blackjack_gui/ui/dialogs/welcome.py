"""The dialog of the first start: where the player will play, and how to begin."""

from dataclasses import replace
from functools import partial

import pygame

from ...engine.cards import parse_cards
from ...presenters.dialogs.welcome import WelcomePresenter
from ...presenters.window import Screen
from ..kit.box import Box
from ..kit.marks import Control, Handler
from ..kit.page import Page
from ..kit.widgets import CHOSEN, PLAIN, PRIMARY, Note, button
from ..shell import Dialog, Shell
from ..sprites import card_row
from ..style import theme
from .how_to_play import HowToPlay
from .message import frame
from .sign.questions import SIGN_OFFER, SIGN_TIP

_ABOUT = (
    "Over time a casino keeps a small share of every bet, called the house edge. Each blackjack "
    "hand has one best play, and making it keeps that share small. This program teaches you "
    "those plays."
)
_WHY_ASK = "A few plays differ from place to place. You can change this later."
_WIDTH, _HEIGHT, _PLACES_ACROSS = 820, 372, 4
_CARDS_SIZE, _WAY_HEIGHT = (130, 108), 64
_SIGN_WIDTH = (_WIDTH + theme.TIGHT) / _PLACES_ACROSS - theme.TIGHT
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Welcome(Dialog):
    def __init__(self, shell: Shell, presenter: WelcomePresenter) -> None:
        super().__init__(shell)
        self._presenter = presenter

    def lay_out(self, page: Page) -> None:
        box = frame(page, "Welcome to Blackjack Trainer", _WIDTH, _HEIGHT)
        ways, box = box.cut_bottom(_WAY_HEIGHT, theme.PAD)
        top, box = box.cut_top(_CARDS_SIZE[1], theme.PAD)
        cards, about = top.cut_right(_CARDS_SIZE[0], 2 * theme.PAD)
        card_row(page, cards, parse_cards("AS KH"))
        page.paragraph(about.cut_top(theme.GAP)[1], _ABOUT, theme.LEAD)
        asking, box = box.cut_top(theme.LINE_HEIGHT + theme.TIGHT + theme.CAPTION_HEIGHT, theme.GAP)
        sign, asking = asking.cut_right(_SIGN_WIDTH, theme.GAP)
        question, why = asking.cut_top(theme.LINE_HEIGHT, theme.TIGHT)
        page.text(question, "Where will you play?", theme.HEADING)
        if pays := self._presenter.short_pay:
            warning = (
                f"Many tables there pay only {pays} for a blackjack, which costs you far more."
            )
            page.text(why, warning, theme.NOTE.tinted(theme.GOLD))
        else:
            page.text(why, _WHY_ASK, theme.NOTE)
        self._put_places(page, box.cut_top(2 * theme.CONTROL_HEIGHT + theme.TIGHT)[0])
        self._put_sign(page, sign.cut_bottom(theme.CONTROL_HEIGHT)[0].moved(0, theme.TIGHT))
        self._put_ways(page, ways)

    def key(self, key: int) -> bool:
        if helping := key == pygame.K_F1:
            self.shell.open(HowToPlay(self.shell))
        return helping

    def close(self) -> None:
        super().close()
        self._presenter.save_settings(replace(self._presenter.settings, introduced=True))
        self.shell.go(Screen.TABLE)  # which finishes a new game's shuffle, so that Space deals

    def _put_places(self, page: Page, box: Box) -> None:
        presenter, places = self._presenter, [None, *self._presenter.places]
        for place, cell in zip(
            places, box.grid(len(places), _PLACES_ACROSS, theme.TIGHT), strict=True
        ):
            last, label = place is presenter.place, place or "Not sure"
            control = Control(
                f"place:{label}", cell, partial(presenter.choose_place, place), tab_stop=last
            )
            button(page, control, label, CHOSEN if last and not presenter.sign_copied else PLAIN)

    def _put_sign(self, page: Page, box: Box) -> None:
        """The sign's questions open over this dialog, so that the ways to begin are still here."""
        copied = self._presenter.sign_copied
        copy = partial(self.shell.copy_the_sign, self._presenter.choose_sign)
        control = Control("copy the sign", box, copy, tip=SIGN_TIP, once=True)
        button(page, control, "Sign copied" if copied else SIGN_OFFER, CHOSEN if copied else PLAIN)

    def _put_ways(self, page: Page, box: Box) -> None:
        first_hand = partial(self.shell.take_course, from_first_hand=True)
        ways: list[tuple[str, str, Handler, tuple[int, ...]]] = [
            ("Play your first hand", "New to the game: 3 minutes", first_hand, _ENTER),
            ("Start the course", "I know how to play", self.shell.take_course, ()),
            ("Go to the table", "I just want to play", lambda: None, (pygame.K_SPACE,)),
        ]
        for (label, note, then, keys), each in zip(
            ways, box.columns([1.15, 0.9, 1], theme.GAP), strict=True
        ):
            control = Control(label, each, partial(self._leave, then), keys=keys, once=True)
            button(
                page,
                control,
                label,
                PRIMARY if keys == _ENTER else PLAIN,
                theme.BUTTON,
                Note(note),
                keycap=bool(keys),
            )

    def _leave(self, then: Handler) -> None:
        self.close()
        then()
