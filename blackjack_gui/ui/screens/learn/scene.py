"""Shows the course menu, or whichever part of a run is open."""

import pygame

from ....presenters.learn.learn import LearnPresenter
from ....presenters.learn.running import EndView, PageView, QuestionView
from ...kit.box import Box
from ...kit.page import Page
from ...shell import Shell
from ...style import theme
from .ending import Ending
from .menu import CourseMenu
from .pages import put_page
from .question import QuestionScene


class LearnScene(QuestionScene):
    def __init__(self, shell: Shell, presenter: LearnPresenter) -> None:
        super().__init__(shell, presenter.running)
        self._learn, self._menu = presenter, CourseMenu(shell, presenter)
        self._ending: Ending | None = None

    def key(self, key: int) -> bool:
        if stopping := key == pygame.K_ESCAPE and self._learn.running.shown is not None:
            self._learn.running.stop()
        return stopping or super().key(key)

    def lay_out(self, page: Page, box: Box) -> None:
        match view := self._learn.running.shown:
            case QuestionView():
                super().lay_out(page, box)
            case PageView():
                put_page(page, box, view, self._learn)
            case EndView():
                if not self._ending or self._ending.view.summary is not view.summary:
                    self._ending = Ending(self._learn, view, self._menu.take)
                self._ending.lay_out(page, box)
            case None:
                self._menu.lay_out(page, box.cut_top(theme.GAP)[1])
