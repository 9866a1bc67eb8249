"""The dialog of counting settings: the system, the indices and the bet ramp."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from ...counting.conventions import Resolution
from ...counting.index_plays.indices import NO_INDICES
from ...counting.systems import SYSTEMS, System
from ...counting.typed_numbers import count_text
from ...engine.cards import VALUES, value_name
from ...engine.errors import InputError
from ...engine.money import dollars
from ...presenters.dialogs.count_setup import CountSetupPresenter, IndexKind
from ...presenters.files import INDEX_FILES
from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import PRIMARY, Note, action, choices, dropdown
from ..shell import Dialog, Shell
from ..style import theme
from .files import FilePicker
from .index_list import IndexList
from .menu import Menu, MenuItem
from .message import Answer, Message, frame, put_answers
from .prompt import Prompt
from .settings import SHOWN, SettingRows

_OFF_OR_ON, _GRADED = {False: "Off", True: "On"}, {True: "Graded", False: "Free"}
_RESOLUTIONS = {
    Resolution.EXACT: "Exactly",
    Resolution.HALF: "To a half",
    Resolution.WHOLE: "Whole",
}
_HOW_OFTEN = {0: "Never", 1: "1", 3: "3", 5: "5", 10: "10", 20: "20"}
_LONGEST_TAGS, _LONGEST_RAMP = 200, 2_000


class CountingDialog(Dialog):
    def __init__(self, shell: Shell, presenter: CountSetupPresenter) -> None:
        super().__init__(shell)
        self._presenter = presenter

    def lay_out(self, page: Page) -> None:
        whole = frame(page, "Counting", 920, 520)
        columns, notes = put_answers(page, self, whole, [Answer("Done", look=PRIMARY)]).cut_top(328)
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
        if presenter.judges_decks:
            rows.choice(
                "I judge decks",
                _RESOLUTIONS,
                setup.resolution,
                lambda v: now.with_count_setup(setup.with_resolution(v)),
            )
        kinds = {
            IndexKind.NONE: "None",
            IndexKind.BEST: f"Top {presenter.number}…",
            IndexKind.ALL: "All",
            IndexKind.OWN: "A file…",
        }
        choices(
            page, "indices", rows.row("Indices"), kinds, presenter.index_kind, self._choose_indices
        )
        why_not = presenter.why_no_list()
        action(page, rows.row(""), "See your indices", self._list_indices, why_not=why_not)
        rows.note("A hand that none of them covers is graded as usual.")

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

    def _choose_indices(self, kind: IndexKind) -> None:
        presenter = self._presenter
        if kind is IndexKind.BEST:
            title, number = "How many of the most valuable indices?", str(presenter.number)
            self.shell.open(
                Prompt(
                    self.shell,
                    title,
                    presenter.use_best,
                    number,
                    4,
                    selected=True,
                    takes_spaces=False,
                )
            )
        elif kind is IndexKind.OWN:
            self.shell.open(FilePicker(self.shell, {}, self._read_indices, INDEX_FILES))
        else:
            presenter.use(
                replace(presenter.setup, indices=None if kind is IndexKind.ALL else NO_INDICES)
            )

    def _read_indices(self, path: Path) -> None:
        try:
            self._presenter.use_index_file(path)
        except InputError as error:
            self.shell.open(Message(self.shell, "Those indices cannot be used", f"{error}."))
        else:
            self._list_indices()  # so that the user can see how they were read

    def _list_indices(self) -> None:
        self.shell.open(IndexList(self.shell, self._presenter.chosen_indices))

    def _ask_ramp(self) -> None:
        about = "The bet in units from each count upwards. Lower counts take the first."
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


def _tag_texts(system: System) -> list[str]:
    return [
        "red" if system.red_sevens and not float(tag).is_integer() else count_text(tag)
        for tag in system.tags
    ]


def _tags(system: System) -> str:
    return "  ".join(_tag_texts(system))


def _put_tags(page: Page, box: Box, system: System) -> None:
    for value, tag, each in zip(VALUES, _tag_texts(system), box.columns(len(VALUES)), strict=True):
        card, below = each.rows(2)
        page.text(card, value_name(value), theme.CAPTION, "centre")
        page.text(below, tag, theme.SMALL_STRONG, "centre")
