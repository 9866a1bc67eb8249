"""Leads through the questions, one to a page, and then saves the table."""

from functools import partial

import pygame

from ....engine.notation.sign import USUAL_GAMES, SignLine, sign_words
from ....engine.rules import Value
from ....presenters.dialogs.sign import SignPresenter
from ...kit.box import Box
from ...kit.marks import Control, Handler
from ...kit.page import Page
from ...kit.widgets import (
    CONFIRM,
    DANGER,
    PLAIN,
    PRIMARY,
    Look,
    action,
    button,
    button_face,
    choices,
    dropdown,
)
from ...shell import Dialog, Shell
from ...style import theme
from ...style.theme import GAP, MARGIN, PAD, TIGHT
from ..menu import Menu, MenuItem
from ..message import Answer, Message, frame
from ..prompt import Prompt, ask_dollars
from .pictures import put_felt, put_placard
from .questions import MINIMUM, QUESTIONS, SMALL_PRINT, SMALL_PRINT_LINES, SignQuestion
from .verdict import PLACARD_WIDTH, put_verdict

_WIDTH, _HEIGHT = 920, 456
_GAME_WIDTH, _LEAST_BUTTON, _LABEL_HEIGHT, _STEP = 250, 100, 54, (26, 6)
_DONT_KNOW = "Don’t know"
_GAME_TIP = "Whatever you are not asked, or do not know, is taken from this game"


class CopyTheSign(Dialog):
    def __init__(self, shell: Shell, presenter: SignPresenter, saved: Handler) -> None:
        super().__init__(shell)
        self._presenter, self._saved, self._step = presenter, saved, 0
        presenter.begin()

    def close(self) -> None:
        self._presenter.end()
        super().close()

    def lay_out(self, page: Page) -> None:
        question = QUESTIONS[self._step] if self._step < len(QUESTIONS) else None
        box = frame(page, question.title if question else "The verdict", _WIDTH, _HEIGHT)
        self._put_steps(page, box._replace(y=box.y - GAP - theme.ROW_HEIGHT, h=theme.ROW_HEIGHT))
        foot, box = box.cut_bottom(theme.ANSWER_HEIGHT, PAD)
        if not question:
            put_verdict(page, box, self._presenter)
            foot = _put_button(page, foot, "Save and use this table", self._save, PRIMARY)
            self._put_foot(page, _put_button(page, foot, "Rename…", self._ask_name))
            return
        where, box = box.cut_top(theme.LINE_HEIGHT, MARGIN)
        page.text(where, question.where, theme.LEAD.tinted(theme.MUTED))
        if question is SMALL_PRINT:
            self._put_small_print(page, box)
            foot = _put_button(page, foot, "Next", partial(self._turn, 1), PRIMARY)
        else:
            self._put_answers(page, box, question)
        self._put_foot(page, foot)

    def _put_steps(self, page: Page, box: Box) -> None:
        for number in reversed(range(len(QUESTIONS))):
            step, box = box.cut_right(_STEP[0], TIGHT)
            colour = theme.GOLD if number <= self._step else theme.HOVER
            page.plate(step.centred(h=_STEP[1]), colour, _STEP[1])
        count = f" · {self._step + 1} of {len(QUESTIONS)}" * (self._step < len(QUESTIONS))
        page.text(box.cut_right(GAP)[1], f"Copy the sign{count}", theme.SMALL, "right")

    def _put_answers(self, page: Page, box: Box, question: SignQuestion) -> None:
        presenter, (row, box) = self._presenter, box.cut_bottom(theme.ANSWER_HEIGHT, GAP)
        given = presenter.answers.get(question.line) if question.line else presenter.minimum
        tiles = box.columns(len(question.answers), GAP)
        for number, (answer, tile) in enumerate(zip(question.answers, tiles, strict=True)):
            give, key = partial(self._give, question, answer.value), pygame.K_1 + number
            button_face(page, Control(f"sign:{answer.label}", tile, give, keys=(key,), once=True))
            words, picture = tile.inset(theme.SNUG).cut_bottom(_LABEL_HEIGHT, TIGHT)
            put_felt(page, picture)
            answer.put_picture(page, picture)
            label, note = words.rows([3, 2]) if answer.note else (words, words)
            page.text(label, answer.label, theme.BUTTON, "centre")
            page.text(note, answer.note, theme.SMALL, "centre")
            if answer.value == given:
                page.ring(tile, theme.GOLD, theme.RADIUS)
        if question is MINIMUM:
            other, row = row.columns(2, GAP)
            button(page, Control("sign:other", other, self._ask_minimum), "Another amount…")
        unknown = partial(self._give, question, None)
        button(page, Control("sign:unknown", row, unknown, once=True), _DONT_KNOW)

    def _put_small_print(self, page: Page, box: Box) -> None:
        presenter, (sign, box) = self._presenter, box.cut_left(PLACARD_WIDTH, PAD + GAP)
        rules, answered = presenter.table.rules, presenter.answers
        blanks = {line: f"{asked.topic}: ?" for line, asked in SMALL_PRINT_LINES.items()}
        said = (sign_words(rules, e) if e in answered else blanks.get(e) for e in SignLine)
        put_placard(page, sign, "TABLE RULES", tuple(filter(None, said)))
        rows = box.rows(len(SMALL_PRINT_LINES), MARGIN)
        for (line, asked), row in zip(SMALL_PRINT_LINES.items(), rows, strict=True):
            buttons, label = row.cut_bottom(theme.CONTROL_HEIGHT, TIGHT)
            page.text(label, asked.question, theme.BODY)
            options: dict[Value | None, str] = {**dict(asked.options.items()), None: _DONT_KNOW}
            answer = partial(presenter.answer, line)
            page.label(buttons, asked.question)
            choices(page, f"sign:{line}", buttons, options, presenter.answers.get(line), answer)

    def _put_foot(self, page: Page, box: Box) -> None:
        """These keep their places from page to page."""
        buttons, box = box.cut_left(2 * _LEAST_BUTTON + GAP, PAD)
        cancel, back = buttons.columns(2, GAP)
        first = None if self._step else "This is the first question"
        action(page, cancel, "Cancel", self.close)
        action(page, back, "Back", partial(self._turn, -1), why_not=first)
        label = page.text(box, "The game", theme.QUIET)
        game = box.cut_left(label.w, GAP)[1].cut_left(_GAME_WIDTH)[0]
        control = Control("sign:game", game, self._ask_game, tip=_GAME_TIP)
        page.label(game, "The game")
        dropdown(page, control, self._presenter.game.title)

    def _give(self, question: SignQuestion, value: Value | None) -> None:
        if question.line:
            self._presenter.answer(question.line, value)
        else:
            self._presenter.answer_minimum(None if value is None else int(value))
        self._turn(1)

    def _turn(self, pages: int) -> None:
        self._step += pages
        self._presenter.rules_complete = self._step > QUESTIONS.index(SMALL_PRINT)

    def _ask_minimum(self) -> None:
        give = partial(self._give, MINIMUM)
        self.shell.open(ask_dollars(self.shell, "The minimum bet, in dollars", give))

    def _ask_game(self) -> None:
        presenter = self._presenter
        items = [
            MenuItem(game.title, partial(presenter.choose_game, game), None, game is presenter.game)
            for game in USUAL_GAMES
        ]
        self.shell.open(Menu(self.shell, "Which game is it, and where?", items, columns=2))

    def _ask_name(self) -> None:
        presenter, title = self._presenter, "Save this table as"
        name, longest = presenter.name, presenter.longest_name
        self.shell.open(Prompt(self.shell, title, presenter.rename, name, longest, selected=True))

    def _save(self) -> None:
        if not self._presenter.replaces_another:
            self._finish()
            return
        answers = Answer("Replace it", self._finish, DANGER), Answer("Cancel")
        text = f"You have a table named {self._presenter.name}."
        self.shell.open(Message(self.shell, "Replace the table?", text, *answers))

    def _finish(self) -> None:
        said = self._presenter.save_and_play()
        self.close()
        self._saved()
        self.shell.say(said)


def _put_button(page: Page, row: Box, label: str, press: Handler, look: Look = PLAIN) -> Box:
    """Add a button at the right of the row, and return the rest."""
    box, row = row.cut_right(max(_LEAST_BUTTON, page.width(label, theme.STRONG) + 2 * PAD), GAP)
    keys = CONFIRM if look is PRIMARY else ()
    button(page, Control(label, box, press, keys=keys, once=True), label, look)
    return row
