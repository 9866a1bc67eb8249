"""The lesson on a real table: pages of pictures, questions, and how they went."""

from functools import partial

import pygame

from ....play.drills.table_lesson import TableLesson
from ....presenters.drills.menu import DrillsPresenter
from ....trainer.course.real_table import REAL_TABLE, LessonPage, Quiz
from ...art.signals import illustration_picture
from ...desktop.sound import SoundEffect
from ...kit.box import Box
from ...kit.marks import Control, Picture
from ...kit.page import Page
from ...kit.widgets import CONFIRM, DANGER, PLAIN, PRIMARY, action, button, captioned, panel
from ...shell import Shell
from ...style import theme
from ...style.theme import ANSWER_HEIGHT, GAP, LINE_HEIGHT, MARGIN, PAD, TIGHT
from .ending import put_end_panel, put_onward

_LARGEST = 1280, 660
_TITLE_HEIGHT, _LEAD_HEIGHT, _CAPTION_HEIGHT, _BUTTON_WIDTH = 34, 50, 96, 190
_QUESTION_HEIGHT, _OPTION_HEIGHT = 64, 52
_TALLEST = 1.1  # a picture's height to its width


class RealTableScreen:
    def __init__(self, shell: Shell, presenter: DrillsPresenter) -> None:
        self._shell, self._presenter = shell, presenter

    def lay_out(self, page: Page, box: Box, lesson: TableLesson) -> None:
        leaf, quiz = lesson.leaf, lesson.quiz
        if not (leaf or quiz):
            self._ending(page, box, lesson)
            return
        top, box = panel(page, box.cut_top(GAP)[1].centred(*_LARGEST)).cut_top(_TITLE_HEIGHT, GAP)
        buttons, box = box.cut_bottom(ANSWER_HEIGHT, MARGIN)
        place = f"Page {lesson.place + 1} of {len(lesson.leaves)}"
        page.text(top, place if leaf else f"{lesson.remaining} to go", theme.QUIET, "right")
        page.text(top, leaf.title if leaf else "What would you do?", theme.TITLE)
        self._buttons(page, buttons, lesson)
        if leaf:
            _put_leaf(page, box, leaf)
        elif quiz:
            self._quiz(page, box, lesson, quiz)

    def _buttons(self, page: Page, box: Box, lesson: TableLesson) -> None:
        onward, box = box.cut_right(_BUTTON_WIDTH, GAP)
        back, box = box.cut_right(_BUTTON_WIDTH * 0.6)
        why_not = None if lesson.leaf or lesson.chosen else "Choose an answer first"
        label = "Questions" if lesson.place == len(lesson.leaves) - 1 else "Next"
        control = Control("onward", onward, lesson.go_on, why_not, keys=CONFIRM, once=True)
        button(page, control, label, PRIMARY, keycap=True)
        why_not = None if lesson.place else "This is the first page"
        control = Control("back", back, lesson.go_back, why_not, keys=(pygame.K_BACKSPACE,))
        button(page, control, "Back")
        stop = box.cut_left(_BUTTON_WIDTH * 0.7)[0]
        control = Control("stop", stop, self._presenter.stop, keys=(pygame.K_ESCAPE,))
        button(page, control, "Stop", keycap=True)

    def _quiz(self, page: Page, box: Box, lesson: TableLesson, quiz: Quiz) -> None:
        picture, box = box.cut_left(min(box.h, box.w * 0.42), 2 * PAD)
        picture = picture.centred(h=picture.w)
        page.add(Picture(picture, partial(illustration_picture, quiz.illustration)))
        question, box = box.centred(h=picture.h).cut_top(_QUESTION_HEIGHT, GAP)
        page.paragraph(question, quiz.words, theme.HEADING)
        for number, option in enumerate(lesson.options):
            line, box = box.cut_top(_OPTION_HEIGHT, GAP)
            right = option == quiz.right
            look = (
                PRIMARY if right and lesson.chosen else DANGER if option == lesson.chosen else PLAIN
            )
            answer = partial(self._answer, lesson, option)
            control = Control(
                f"option:{number}", line, answer, keys=(pygame.K_1 + number,), once=True
            )
            button(page, control, option, look, theme.BUTTON, keycap=True)
        if lesson.chosen:
            right = lesson.chosen == quiz.right
            verdict, box = box.cut_top(GAP)[1].cut_top(LINE_HEIGHT, TIGHT)
            words = "✓ Right" if right else "× Not so. This one will come back."
            page.text(verdict, words, theme.BUTTON.tinted(theme.GOOD if right else theme.BAD))
            page.paragraph(box, quiz.because, theme.LEAD)

    def _answer(self, lesson: TableLesson, option: str) -> None:
        if not lesson.chosen:
            self._shell.sound(SoundEffect.RIGHT if lesson.answer(option) else SoundEffect.WRONG)

    def _ending(self, page: Page, box: Box, lesson: TableLesson) -> None:
        asked, missed = len(lesson.quizzes), lesson.missed
        height = LINE_HEIGHT * (len(missed) + 2 + bool(missed)) + GAP
        box = put_end_panel(page, box, height, REAL_TABLE.title, "✓ Lesson done", theme.GOOD)
        buttons, box = box.cut_bottom(ANSWER_HEIGHT, MARGIN)
        score, box = box.cut_top(2 * LINE_HEIGHT, GAP)
        page.text(score, f"{asked - len(missed)} of {asked} right the first time", theme.BUTTON)
        if missed:
            lines = captioned(page, box, "What you missed").lines(LINE_HEIGHT)
            for quiz, line in zip(missed, lines, strict=False):
                page.text(line, quiz.because, theme.BODY.tinted(theme.GOLD))
        onward, again, back = buttons.columns(3, GAP)
        put_onward(page, onward, self._shell, self._presenter, REAL_TABLE)
        action(page, again, "Read it again", partial(self._shell.practise, REAL_TABLE))
        action(page, back, "All drills", self._presenter.stop)


def _put_leaf(page: Page, box: Box, leaf: LessonPage) -> None:
    lead, box = box.cut_top(_LEAD_HEIGHT, GAP)
    page.paragraph(lead, leaf.lead, theme.LEAD)
    footnote, box = box.cut_bottom(LINE_HEIGHT)
    page.text(footnote, leaf.footnote, theme.BODY.tinted(theme.GOLD))
    for figure, column in zip(leaf.figures, box.columns(len(leaf.figures), PAD), strict=True):
        picture, words = column.cut_top(min(column.h - _CAPTION_HEIGHT, column.w * _TALLEST), GAP)
        page.add(Picture(picture, partial(illustration_picture, figure.illustration)))
        title, words = words.cut_top(LINE_HEIGHT, TIGHT)
        page.text(title, figure.title, theme.HEADING)
        page.paragraph(words, figure.words, theme.QUIET)
