"""Learn: today's plan and the course, or whichever part of a lesson or a drill is open."""

import pygame

from ....presenters.learn.learn import LearnPresenter
from ....presenters.learn.run import EndView, PageView, QuestionView
from ...kit.box import Box
from ...kit.page import Page
from ...shell import Scene, Shell
from ...spoken.rounds import SPACE_GOES_ON
from ...style import theme
from .ending import Ending
from .first_hand import FirstHandScene
from .menu import CourseMenu
from .pages import LARGEST, put_page
from .question import QuestionScene
from .today import TODAY_HEIGHT, put_today


class LearnScene(Scene):
    def __init__(self, shell: Shell, presenter: LearnPresenter) -> None:
        super().__init__(shell)
        self._presenter, self._menu = presenter, CourseMenu(shell, presenter)
        self._question = QuestionScene(shell, presenter.running)
        self._first_hand = FirstHandScene(shell, presenter.first_hand)
        self._ending: Ending | None = None

    @property
    def _moving_part(self) -> Scene:
        walking = self._presenter.first_hand.shown and not self._presenter.running.shown
        return self._first_hand if walking else self._question

    def enter(self) -> None:
        self._question.enter()

    def hurry(self) -> bool:
        return self._moving_part.hurry()

    def drawn(self) -> None:
        self._question.drawn()

    def advance(self, seconds: float) -> bool:
        return self._moving_part.advance(seconds)

    def key(self, key: int) -> bool:
        if stopping := key == pygame.K_ESCAPE and self._presenter.running.shown is not None:
            self._presenter.running.stop()
        return stopping or self._question.key(key)

    def lay_out(self, page: Page, box: Box) -> None:
        match view := self._presenter.running.shown:
            case QuestionView():
                self._question.lay_out(page, box)
            case PageView():
                with page.announced(then=f"Space: {view.onward}."):
                    put_page(page, box, view, self._presenter)
            case EndView():
                if not self._ending or self._ending.view.summary is not view.summary:
                    self._ending = Ending(self.shell, self._presenter, view)
                with page.announced(then=SPACE_GOES_ON):
                    self._ending.lay_out(page, box)
            case None if self._presenter.first_hand.shown:
                self._first_hand.lay_out(page, box)
            case None:
                today, rest = (
                    box.cut_top(theme.GAP)[1].centred(*LARGEST).cut_top(TODAY_HEIGHT, theme.MARGIN)
                )
                with page.announced(
                    ready=self._presenter.today() is not None, then="Space starts."
                ):
                    put_today(page, today, self.shell, self._presenter)
                self._menu.lay_out(page, rest)
