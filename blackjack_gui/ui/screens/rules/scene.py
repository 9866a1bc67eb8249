"""The rules: a control for each, with what every option would do to the edge."""

from functools import partial
from math import ceil
from pathlib import Path

from ....engine.errors import InputError
from ....engine.rules import RULES, Value
from ....play.draft import options_of
from ....presenters.rules import RulesPresenter
from ....presenters.window import Screen
from ....storage import rules_files
from ... import theme
from ...dialogs.files import FilePicker
from ...dialogs.menu import Item, Menu
from ...dialogs.message import Answer, Message
from ...dialogs.prompt import Prompt
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import (
    CONFIRM,
    DANGER,
    PRIMARY,
    Note,
    action,
    button,
    choices,
    dropdown,
    panel,
    slider,
)
from ...shell import Scene, Shell
from ...theme import CONTROL_HEIGHT, GAP, MARGIN
from ...words import counted, signed
from .edge_panels import put_edge_panels
from .shorthand_row import ABOUT, ShorthandRow

_ORDER = (
    "decks",
    "blackjack_pays",
    "hit_soft_17",
    "dealer_peeks",
    "surrender",
    "double_on",
    "cut_card",
)
_KEYS = (*_ORDER, *(key for key in RULES if key not in _ORDER))
_LABEL_WIDTH, _LEAST_ROW, _MOST_ROW = 146, 44, 60
_FILE_BUTTONS_WIDTH, _SHORTHAND_HEIGHT = 176, 30
_MORE = "more"
_USUAL_HELP = (
    "Under each option is its exact effect on the house edge. Point at a rule to see what it means."
)


class RulesScene(Scene):
    def __init__(self, shell: Shell, presenter: RulesPresenter) -> None:
        super().__init__(shell)
        self._presenter, self._line = presenter, ShorthandRow(shell, presenter)
        self._page_number = 0

    def open_file(self, path: Path) -> None:
        try:
            self._presenter.open_file(path)
        except InputError as error:
            self.shell.open(
                Message(self.shell, "That is not a rules file that can be used", f"{error}.")
            )

    def copied(self) -> None:
        self._line.copy()

    def pasted(self, text: str) -> None:
        self._line.paste(text)

    def lay_out(self, page: Page, box: Box) -> None:
        controls, figures = box.cut_top(GAP)[1].columns([1.3, 1], MARGIN)
        top, box = panel(page, controls).cut_top(CONTROL_HEIGHT - 2, GAP + 2)
        self._preset_row(page, top)
        buttons, box = box.cut_bottom(CONTROL_HEIGHT + 2, theme.TIGHT)
        help_line, box = box.cut_bottom(theme.LINE_HEIGHT, theme.TIGHT)
        line, box = box.cut_bottom(_SHORTHAND_HEIGHT, theme.TIGHT)
        pages = ceil(len(_KEYS) / int((box.h + theme.TIGHT) // (_LEAST_ROW + theme.TIGHT)))
        each = ceil(len(_KEYS) / pages)
        first = self._page_number % pages * each
        about, effects = _USUAL_HELP, self._presenter.effects
        rows = box.cut_top(min(box.h, each * (_MOST_ROW + theme.TIGHT)))[0].rows(
            each, theme.TIGHT + 1
        )
        for key, row in zip(_KEYS[first:], rows, strict=False):
            label, control = row.cut_left(_LABEL_WIDTH)
            page.text(label, RULES[key].label, theme.BODY)
            if RULES[key].options:
                self._options(page, control, key, effects)
            else:
                self._cut_card(page, control)
            if _pointed_at(page, row):
                about = RULES[key].help
        self._shorthand_row(page, line)
        if _pointed_at(page, line):
            about = ABOUT
        page.text(help_line, about, theme.NOTE)
        self._buttons(page, buttons, pages)
        put_edge_panels(page, figures, self.shell, self._presenter)

    def _preset_row(self, page: Page, box: Box) -> None:
        label, box = box.cut_left(_LABEL_WIDTH)
        page.text(label, "Preset", theme.QUIET)
        files, box = box.cut_right(_FILE_BUTTONS_WIDTH, theme.TIGHT)
        name = self._presenter.title or "Your own rules"
        dropdown(page, Control("preset", box, self._ask_preset), name)
        opening, saving = files.columns(2, theme.TIGHT)
        action(page, opening, "Open…", self._ask_file)
        action(page, saving, "Save…", self._ask_name)

    def _shorthand_row(self, page: Page, box: Box) -> None:
        label, box = box.cut_left(_LABEL_WIDTH)
        page.text(label, "Shorthand", theme.QUIET)
        copy, field = box.cut_right((_FILE_BUTTONS_WIDTH - theme.TIGHT) / 2, theme.TIGHT)
        self._line.lay_out(page, field, copy)

    def _options(
        self, page: Page, box: Box, key: str, effects: dict[tuple[str, Value], float]
    ) -> None:
        presenter, labels = self._presenter, RULES[key].options
        common, rare = options_of(key)
        now = getattr(presenter.rules, key)
        notes = {
            v: _effect(effects[key, v]) if (key, v) in effects else Note("…")
            for v in labels
            if v != now
        }
        options = {value: labels[value] for value in common}
        if rare:
            options[_MORE] = f"{labels[now]}…" if now in rare else "More…"

        def choose(value: Value) -> None:
            if value != _MORE:
                presenter.change(key, value)
                return
            self.shell.open(_RareValues(self.shell, presenter, key))

        choices(page, key, box, options, _MORE if now in rare else now, choose, notes)

    def _cut_card(self, page: Page, box: Box) -> None:
        presenter = self._presenter
        rules = presenter.rules
        words, box = box.cut_right(148, GAP)
        why_not = "An infinite shoe has no cut card" if rules.infinite else None
        slider(
            page,
            "cut_card",
            box,
            rules.cut_card,
            rules.shoe_size,
            partial(presenter.change, "cut_card"),
            why_not=why_not,
        )
        text = (
            f"{counted(rules.cut_card, 'card')} · {rules.share_dealt}"
            if rules.cut_card
            else "No cut card"
        )
        page.text(words, text, theme.QUIET, "right")

    def _buttons(self, page: Page, box: Box, pages: int) -> None:
        presenter, at_table = self._presenter, self._presenter.at_table
        same = "You are playing these rules" if presenter.rules == at_table else None
        if pages > 1:
            last = self._page_number % pages == pages - 1
            turn = partial(setattr, self, "_page_number", self._page_number + 1)
            button(
                page,
                Control("page", box.cut_left(150)[0], turn),
                "← Main rules" if last else "More rules →",
            )
        play, box = box.cut_right(180, GAP)
        action(
            page,
            box.cut_right(130)[0],
            "Undo changes",
            partial(self._presenter.take, at_table),
            why_not=same,
        )
        button(
            page,
            Control("play", play, self._play, same, keys=CONFIRM, once=True),
            "Play these rules",
            PRIMARY,
        )

    def _play(self) -> None:
        at_once = self._presenter.play()
        self.shell.go(Screen.TABLE)
        if not at_once:
            self.shell.say("The new rules start after this round, with a new shoe")

    def _ask_file(self) -> None:
        self.shell.open(FilePicker(self.shell, self._presenter.saved_files, self.open_file))

    def _ask_preset(self) -> None:
        now = self._presenter.rules
        items = [
            Item(
                p.title,
                partial(self._presenter.take, p.rules),
                Note(p.rules.summary()),
                p.rules == now,
            )
            for p in self._presenter.presets
        ]
        self.shell.open(Menu(self.shell, "Presets", items))

    def _ask_name(self) -> None:
        def accept(name: str) -> None:
            if not self._presenter.is_saved(name):
                self._save(name)
                return
            answers = Answer("Replace it", partial(self._save, name), DANGER), Answer("Cancel")
            self.shell.open(
                Message(
                    self.shell, "Replace the preset?", f"You have a preset named {name}.", *answers
                )
            )

        self.shell.open(
            Prompt(self.shell, "Save these rules as", accept, longest=rules_files.MOST_NAME)
        )

    def _save(self, name: str) -> None:
        self._presenter.save(name)
        self.shell.say(f"Saved {name.strip()} among your presets")


class _RareValues(Menu):
    """Its effects keep filling in while it is open."""

    def __init__(self, shell: Shell, presenter: RulesPresenter, key: str) -> None:
        super().__init__(
            shell, RULES[key].label, [], columns=7 if len(RULES[key].options) > 8 else 4
        )
        self._presenter, self._key = presenter, key

    def lay_out(self, page: Page) -> None:
        presenter, key = self._presenter, self._key
        effects, now = presenter.effects, getattr(presenter.rules, key)
        self.items = [
            Item(
                label,
                partial(presenter.change, key, v),
                _effect(effects[key, v]) if (key, v) in effects else None,
                v == now,
            )
            for v, label in RULES[key].options.items()
        ]
        super().lay_out(page)


def _pointed_at(page: Page, row: Box) -> bool:
    if page.focus:
        return any(c.name == page.focus and row.holds(c.box.centre) for c in page.controls)
    return bool(page.pointer and row.holds(page.pointer))


def _effect(percent: float) -> Note:
    if not percent:
        return Note("no effect")
    places = 2 if abs(percent) >= 0.005 else 3
    return Note(f"{signed(percent, places)}%", theme.gain_colour(-percent))
