"""The dialog in which a counter ticks their index plays, and sees what each one adds."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from pathlib import Path

import pygame

from ....counting.defaults import USUAL_INDEX_COUNT
from ....counting.index_plays.computed_indices import IndexChoice
from ....counting.index_plays.index_sets import IndexSet
from ....counting.index_plays.indices import NO_INDICES, Indices
from ....counting.typed_numbers import count_text
from ....engine.errors import InputError
from ....engine.money import money
from ....engine.plurals import counted
from ....presenters.count_editor import CountEditor, IndexRow
from ....presenters.files import INDEX_FILES
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import (
    CHOSEN,
    DANGER,
    PLAIN,
    PRIMARY,
    Note,
    action,
    button,
    dropdown,
    empty_state,
    tick_box,
)
from ...shell import Dialog, Shell
from ...style import theme
from ...style.theme import GAP, HAIR, TIGHT
from ..files import FilePicker
from ..menu import Menu, MenuItem
from ..message import Answer, Message, frame, put_answers
from ..prompt import Prompt

_WIDTH, _HEIGHT, _ROWS = 940, 530, 11
_SET_WIDTH, _TENS_WIDTH, _TURN_WIDTH = 300, 170, 208
_HAND_WIDTH, _NUMBER_WIDTH, _WORTH_WIDTH = 176, 48, 62
_ABOUT_SETS = {
    IndexSet.ILLUSTRIOUS_18: "Don Schlesinger’s list of the plays that matter most",
    IndexSet.FAB_4: "His four surrenders",
    IndexSet.BOTH: "Both lists",
}


def put_indices_button(page: Page, box: Box, shell: Shell, editor: CountEditor) -> None:
    tip = "Plays that depart from the chart at certain counts, and what each one adds"
    control = Control("indices", box, lambda: shell.open(IndexEditor(shell, editor)), tip=tip)
    dropdown(page, control, _setup_words(editor, brief=box.w < _SET_WIDTH * 0.7))


def _setup_words(editor: CountEditor, *, brief: bool = False) -> str:
    setup = editor.setup
    if (own := setup.chosen_among(None)) is not None:
        return _choice_words(own)
    words = (
        "I18 + Fab 4" if brief and setup.indices is IndexSet.BOTH else _choice_words(setup.indices)
    )
    return words + ", less 10,10" * (not (setup.splits_tens or brief))


def _choice_words(choice: IndexChoice) -> str:
    match choice:
        case Indices():
            return f"Your own {len(choice):,}" if choice else "None"
        case IndexSet():
            return choice.label
    return "All" if choice is None else f"The best {choice}"


class IndexEditor(Dialog):
    def __init__(self, shell: Shell, editor: CountEditor) -> None:
        super().__init__(shell)
        self._editor, self._page = editor, 0
        editor.open_list()

    def close(self) -> None:
        self._editor.close_list()
        super().close()

    def key(self, key: int) -> bool:
        if turning := key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn(1 if key == pygame.K_PAGEDOWN else -1)
        return turning

    def lay_out(self, page: Page) -> None:
        editor, whole = self._editor, frame(page, "Your index plays", _WIDTH, _HEIGHT)
        box = put_answers(page, self, whole, [Answer("Done", look=PRIMARY)])
        top, box = box.cut_top(theme.SMALL_CONTROL_HEIGHT, GAP)
        sets, top = top.cut_left(_SET_WIDTH, theme.PAD)
        dropdown(page, Control("set", sets, self._ask_set), _setup_words(editor))
        tens, top = top.cut_left(_TENS_WIDTH, GAP)
        never = not editor.setup.splits_tens
        tip = "Splitting tens pays at a high count, but it draws the casino’s eye"
        control = Control("never split tens", tens, partial(editor.split_tens, ever=never), tip=tip)
        tick_box(page, control, "Never split tens", ticked=never)
        if not (rows := editor.rows):
            waiting = "Working out the indices for your table"
            empty_state(page, box, f"{editor.why_no_indices or waiting}.")
            return
        ticked = counted(sum(row.is_ticked for row in rows), "play")
        page.text(top, f"{ticked} ticked, by the {editor.count.name}", theme.NOTE, "right")
        self._put_rows(page, box, rows)
        self._put_foot(page, whole.cut_bottom(theme.ANSWER_HEIGHT)[0], rows)

    def _put_rows(self, page: Page, box: Box, rows: Sequence[IndexRow]) -> None:
        self._page = min(self._page, _pages(rows) - 1)
        first, best, cells = 2 * _ROWS * self._page, _next_to_learn(rows), []
        for column in box.columns(2, 2 * theme.PAD):
            heads, column = column.cut_top(theme.CAPTION_HEIGHT, HAIR)
            page.text(heads, "HAND", theme.CAPTION)
            page.text(heads.cut_left(_HAND_WIDTH)[1], "AT OR ABOVE", theme.CAPTION)
            page.text(heads, "ADDS AN HOUR", theme.CAPTION, "right")
            cells += column.rows(_ROWS, TIGHT)
        for place, (row, cell) in enumerate(zip(rows[first:], cells, strict=False), first):
            self._put_row(page, cell, place, row, is_next=row is best)

    def _put_row(self, page: Page, box: Box, place: int, row: IndexRow, *, is_next: bool) -> None:
        index, (hand, box) = row.index, box.cut_left(_HAND_WIDTH)
        tick = Control(f"tick:{place}", hand.cut_right(TIGHT)[1], partial(self._editor.tick, row))
        tick_box(page, tick, index.cell.short, ticked=row.is_ticked)
        number, box = box.cut_left(_NUMBER_WIDTH, GAP)
        is_own = row.computed not in (None, index.index)
        tip = f"For this table it is {count_text(row.computed or 0)}" if is_own else "Type your own"
        control = Control(f"number:{place}", number, partial(self._ask_number, row), tip=tip)
        button(page, control, count_text(index.index), CHOSEN if is_own else PLAIN)
        worth, plays = box.cut_right(_WORTH_WIDTH, TIGHT)
        page.text(plays, f"{index.play.title()}, else {index.otherwise}", theme.SMALL)
        colour = theme.GOLD if is_next else theme.TEXT if row.is_ticked else theme.MUTED
        colour = theme.BAD if round(row.hourly or 0) < 0 else colour
        page.text(worth, _worth_words(row.hourly), theme.STRONG.tinted(colour), "right")

    def _put_foot(self, page: Page, box: Box, rows: Sequence[IndexRow]) -> None:
        if (pages := _pages(rows)) > 1:
            turn, box = box.cut_left(_TURN_WIDTH, theme.MARGIN)
            back, on = turn.columns(2, GAP)
            first = None if self._page else "This is the first page"
            last = None if self._page < pages - 1 else "This is the last page"
            action(page, back, "Previous", partial(self._turn, -1), why_not=first)
            action(page, on, "Next", partial(self._turn, 1), why_not=last)
        if best := _next_to_learn(rows):
            words = f"Learn next: {best.index.cell.short}, which adds {_worth_words(best.hourly)}"
            style = theme.STRONG.tinted(theme.GOLD)
            page.text(box.cut_right(_TENS_WIDTH)[1], f"{words} an hour with your ramp.", style)

    def _turn(self, pages: int) -> None:
        self._page = max(0, self._page + pages)

    def _ask_set(self) -> None:
        editor, now = self._editor, self._editor.setup.indices

        def item(choice: IndexChoice, about: str) -> MenuItem:
            choose = partial(editor.choose, choice)
            return MenuItem(_choice_words(choice), choose, Note(about), choice == now)

        best = Note("So many of the most valuable for your table")
        items = [
            *(item(name, about) for name, about in _ABOUT_SETS.items()),
            MenuItem("The best…", self._ask_how_many, best, isinstance(now, int)),
            item(None, "Every one that is worth anything"),
            item(NO_INDICES, "Play every hand by the chart"),
            MenuItem("From a file…", self._ask_file, Note("A list or a table of your own")),
        ]
        menu = Menu(self.shell, "Start from", items)
        if not (isinstance(now, Indices) and now):
            self.shell.open(menu)
            return
        text = "Another list takes the place of your own ticks, and of the numbers that you typed."
        replace = Answer("Choose another", partial(self.shell.open, menu), DANGER)
        self.shell.open(
            Message(
                self.shell, "Replace your own list?", text, replace, Answer("Keep it", look=PRIMARY)
            )
        )

    def _ask_how_many(self) -> None:
        now, title = self._editor.setup.indices, "How many of the most valuable indices?"
        number = str(now if isinstance(now, int) else USUAL_INDEX_COUNT)
        self.shell.open(
            Prompt(
                self.shell,
                title,
                self._editor.choose_best,
                number,
                4,
                selected=True,
                takes_spaces=False,
            )
        )

    def _ask_number(self, row: IndexRow) -> None:
        index, renumber = row.index, partial(self._editor.renumber, row)
        about = f"{index.play.title()} at this count or above, and otherwise {index.otherwise}."
        if row.computed is not None:
            about += f" For this table it is {count_text(row.computed)}."
        self.shell.open(
            Prompt(
                self.shell,
                index.cell.short,
                renumber,
                str(index.index),
                6,
                selected=True,
                help_line=about,
                takes_spaces=False,
            )
        )

    def _ask_file(self) -> None:
        self.shell.open(FilePicker(self.shell, {}, self._read_file, INDEX_FILES))

    def _read_file(self, path: Path) -> None:
        try:
            self._editor.read_file(path)
        except InputError as error:
            self.shell.open(Message(self.shell, "Those indices cannot be used", f"{error}."))


def _pages(rows: Sequence[IndexRow]) -> int:
    return ceil(len(rows) / (2 * _ROWS))


def _next_to_learn(rows: Sequence[IndexRow]) -> IndexRow | None:
    spare = (row for row in rows if not row.is_ticked and round(row.hourly or 0) > 0)
    return max(spare, key=lambda row: row.hourly or 0, default=None)


def _worth_words(cents: float | None) -> str:
    if cents is None:
        return "…"
    return money(cents, cents=True) if abs(cents) < 10_000 else money(round(cents, -2))
