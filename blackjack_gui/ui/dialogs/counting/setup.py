"""The dialog of counting settings: the system, the bet ramp, and what the table shows."""

from dataclasses import replace
from functools import partial

from ....counting.systems import SYSTEMS, System
from ....counting.typed_numbers import count_text
from ....engine.cards import VALUES, value_name
from ....engine.money import dollars
from ....presenters.dialogs.count_setup import CountSetupPresenter
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import PRIMARY, Note, button, dropdown
from ...shell import Dialog, Shell
from ...style import theme
from ..menu import Menu, MenuItem
from ..message import Answer, frame, put_answers
from ..prompt import Prompt
from ..settings import SHOWN, SettingRows
from .conventions import put_conventions_button
from .index_editor import put_indices_button

_OFF_OR_ON, _GRADED = {False: "Off", True: "On"}, {True: "Graded", False: "Free"}
_HOW_OFTEN = {0: "Never", 1: "1", 3: "3", 5: "5", 10: "10", 20: "20"}
_LONGEST_TAGS, _LONGEST_RAMP = 200, 2_000


class CountingDialog(Dialog):
    def __init__(self, shell: Shell, presenter: CountSetupPresenter) -> None:
        super().__init__(shell)
        self._presenter = presenter

    def lay_out(self, page: Page) -> None:
        whole = frame(page, "Counting", 920, 530)
        columns, notes = put_answers(page, self, whole, [Answer("Done", look=PRIMARY)]).cut_top(370)
        left, right = columns.columns(2, 2 * theme.PAD)
        save = self._presenter.save_settings
        self._put_count(page, SettingRows(page, left, "Your count", save))
        self._put_bets(page, SettingRows(page, right, "Your bets", save))
        self._put_notes(page, notes)

    def _put_notes(self, page: Page, box: Box) -> None:
        """The ramp is cut short only to leave room for the warnings."""
        notes, style = " ".join(self._presenter.notes), theme.NOTE
        if self._presenter.settings.grade_bets:
            ramp = self._presenter.ramp_in_words
            if sum(page.height(text, style, box.w) for text in (ramp, notes)) <= box.h:
                box = page.paragraph(box, ramp, style)
            else:
                line, box = box.cut_top(theme.LINE_HEIGHT)
                page.text(line, ramp, style, elide=True)
        page.paragraph(box, notes, style.tinted(theme.GOLD))

    def _put_count(self, page: Page, rows: SettingRows) -> None:
        presenter, now, setup = self._presenter, self._presenter.settings, self._presenter.setup
        rows.choice("Grade me on it", _OFF_OR_ON, now.counting, lambda v: replace(now, counting=v))
        dropdown(page, Control("System", rows.row("System"), self._pick_system), setup.system.title)
        _put_tags(page, rows.row("Tags"), setup.system)
        put_conventions_button(page, rows.row("Conventions"), self.shell, presenter.editor)
        put_indices_button(page, rows.row("Index plays"), self.shell, presenter.editor)
        rows.note("A hand that no index covers is graded as usual.")

    def _put_bets(self, page: Page, rows: SettingRows) -> None:
        now, setup = self._presenter.settings, self._presenter.setup
        rows.choice("Bets", _GRADED, now.grade_bets, lambda v: replace(now, grade_bets=v))
        control = Control("ramp", rows.row("Ramp"), self._ask_ramp)
        dropdown(page, control, str(setup.ramp).replace(",", ", "))
        rows.amount(
            self.shell,
            "One unit",
            setup.unit // dollars(1),
            lambda v: now.with_count_setup(replace(setup, unit=dollars(v))),
        )
        leaves = f"{count_text(setup.leaving.at)} or below" if setup.leaving else "Never"
        button(page, Control("leave at", rows.row("Leave at"), self._ask_leaving), leaves)
        rows.heading("At the table")
        left, every = now.show_decks_left, now.ask_count_every
        rows.choice("The count", SHOWN, now.show_count, lambda v: replace(now, show_count=v))
        rows.choice("Decks left", SHOWN, left, lambda v: replace(now, show_decks_left=v))
        rows.choice("Ask me every", _HOW_OFTEN, every, lambda v: replace(now, ask_count_every=v))
        line = rows.rest._replace(h=theme.CAPTION_HEIGHT)
        page.text(line, "rounds or so, for the running count", theme.SMALL, "right")

    def _pick_system(self) -> None:
        presenter, chosen = self._presenter, self._presenter.setup.system
        items = [
            MenuItem(
                each.title, partial(presenter.use_system, name), Note(_tags(each)), each == chosen
            )
            for name, each in SYSTEMS.items()
        ]
        own = chosen not in SYSTEMS.values()
        items.append(
            MenuItem("Your own tags…", self._ask_tags, Note(_tags(chosen)) if own else None, own)
        )
        self.shell.open(Menu(self.shell, "Your system", items, columns=2))

    def _ask_tags(self) -> None:
        tags = ", ".join(f"{tag:g}" for tag in self._presenter.setup.system.tags)
        use = self._presenter.use_system
        self.shell.open(
            Prompt(self.shell, "Ten tags, from ace to ten", use, tags, _LONGEST_TAGS, selected=True)
        )

    def _ask_leaving(self) -> None:
        leaving = self._presenter.setup.leaving
        about = "You leave for a fresh shoe at this count or below. Type nothing to stay."
        title, typed = "The count to leave at", str(leaving.at) if leaving else ""
        self.shell.open(
            Prompt(
                self.shell,
                title,
                self._presenter.leave_at,
                typed,
                8,
                selected=True,
                help_line=about,
                takes_spaces=False,
            )
        )

    def _ask_ramp(self) -> None:
        about = (
            "The bet in units from each count upwards. Lower counts take the first, 0 sits out, "
            "and 3=2x6 is two spots of 6 units. Plan finds the best ramp for your bankroll."
        )
        self.shell.open(
            Prompt(
                self.shell,
                "Your ramp",
                self._presenter.use_ramp,
                str(self._presenter.setup.ramp),
                _LONGEST_RAMP,
                selected=True,
                help_line=about,
                width=680,
            )
        )


def _tags(system: System) -> str:
    return "  ".join(system.tag_texts)


def _put_tags(page: Page, box: Box, system: System) -> None:
    for value, tag, each in zip(VALUES, system.tag_texts, box.columns(len(VALUES)), strict=True):
        card, below = each.rows(2)
        page.text(card, value_name(value), theme.CAPTION, "centre")
        page.text(below, tag, theme.SMALL_STRONG, "centre")
