"""The walk through a first few hands, on the real felt with the words at the side."""

from functools import partial

import pygame

from ....presenters.learn.first_hand import FirstHandPresenter, Walkthrough
from ...felt.action_bar import put_actions, table_screen
from ...felt.cloth import felt_for, put_labels, put_shoe, put_table
from ...felt.flourish import put_glow, put_sparks
from ...felt.pieces import put_pieces
from ...felt.playback import Playback
from ...felt.spots import NextBets, put_spots
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PRIMARY, button, meter, panel
from ...shell import Scene, Shell
from ...spoken.rounds import KEY_NAMES, SPACE_GOES_ON, Narrator
from ...style import theme
from ...style.theme import GAP, MARGIN

_BUTTON_WIDTH = 260
_WORDS = theme.LEAD._replace(size=19)


class FirstHandScene(Scene):
    def __init__(self, shell: Shell, presenter: FirstHandPresenter) -> None:
        super().__init__(shell)
        self._presenter = presenter
        self._playback: Playback | None = None

    def advance(self, seconds: float) -> bool:
        if not (self._playback and (self._playback.step or self._playback.flourish)):
            return False
        self._playback.advance(seconds, self._presenter.settings.speed)
        return True

    def hurry(self) -> bool:
        if not (self._playback and self._playback.step):
            return False
        self._playback.finish()
        return True

    def lay_out(self, page: Page, box: Box) -> None:
        shown = self._presenter.shown
        assert shown
        if not self._playback or self._playback.last_view is not shown.view:
            self._playback = Playback(shown.view, self.shell.sound)
        area, bar, side = table_screen(box)
        self._put_felt(page, area, self._playback, shown)
        moving = self._playback.step is not None
        self._put_words(page, panel(page, side.cut_top(GAP)[1]), shown, moving=moving)
        if moving:
            put_actions(page, bar, None, lambda _: "The dealer is busy", lambda _: None)
        elif shown.beat.play:
            put_actions(
                page, bar, None, self._presenter.why_not, lambda _: self._go_on(), shown.beat.play
            )
        else:
            label = (
                "Deal"
                if shown.beat.deal
                else "Next"
                if shown.number < shown.beats
                else "To the course"
            )
            control = Control(
                "onward", bar.centred(w=_BUTTON_WIDTH), self._go_on, keys=CONFIRM, once=True
            )
            button(page, control, label, PRIMARY, theme.BUTTON, keycap=True)

    def _put_felt(self, page: Page, area: Box, playback: Playback, shown: Walkthrough) -> None:
        view, step = playback.view, playback.step
        felt, still = felt_for(area, view), self._presenter.settings.reduced_motion
        put_table(page, felt, playback.shown)
        page.describe(area, partial(Narrator().of_table, playback.last_view))
        if flourish := None if still else playback.flourish:
            put_glow(page, felt, playback.shown, flourish)
        put_shoe(page, felt, view, (), decks_left=False)
        put_spots(
            page, felt, view, NextBets(shown.bets, {spot: {} for spot in view.seating.own}, None)
        )
        put_pieces(
            page, felt, view, shown.bets, step, 1 if still or not step else playback.progress
        )
        if flourish:
            put_sparks(page, felt, playback.shown, flourish)
        if playback.shows_labels:
            put_labels(page, felt, playback.shown)

    def _put_words(self, page: Page, box: Box, shown: Walkthrough, *, moving: bool) -> None:
        """They wait for the cards to land, as they tell what the cards are."""
        skip, box = box.cut_bottom(theme.CONTROL_HEIGHT, GAP)
        control = Control(
            "skip", skip, self._presenter.skip, keys=(pygame.K_ESCAPE,), once=True, any_time=True
        )
        button(page, control, "Skip to the course", keycap=True)
        top, box = box.cut_top(theme.CAPTION_HEIGHT, theme.TIGHT)
        page.text(top, f"STEP {shown.number} OF {shown.beats}", theme.CAPTION)
        bar, box = box.cut_top(theme.METER_HEIGHT, 2 * MARGIN)
        meter(page, bar, shown.number / shown.beats)
        if not moving:
            play = shown.beat.play
            with page.announced(then=f"Press {KEY_NAMES[play]}." if play else SPACE_GOES_ON):
                box = page.paragraph(box, shown.beat.title, theme.TITLE.tinted(theme.GOLD))
                page.paragraph(box.cut_top(MARGIN)[1], shown.beat.words, _WORDS)

    def _go_on(self) -> None:
        assert self._playback
        self._playback.add(steps := self._presenter.go_on())
        if self.shell.is_heard:
            self.shell.tell(Narrator().of_steps(steps))
