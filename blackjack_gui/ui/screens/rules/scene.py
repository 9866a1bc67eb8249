"""Lays out the rules and their edge, with tabs for the plots, the comparison and the side bets."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....engine.errors import InputError
from ....engine.notation.presets import Preset
from ....presenters.rules.editor import RulesPresenter, RulesTab
from ....presenters.rules.side_bets import SideBetsPresenter
from ....presenters.window import Screen
from ...dialogs.files import FilePicker
from ...dialogs.message import Answer, Message
from ...dialogs.prompt import Prompt
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CONFIRM, DANGER, PRIMARY, action, button, choices, dropdown, panel
from ...shell import Scene, Shell
from ...style import theme
from ...style.theme import CONTROL_HEIGHT, GAP, MARGIN, SMALL_CONTROL_HEIGHT, TIGHT
from .comparison import ComparisonPanel
from .differences import put_differences
from .edge_panels import EDGE_HEIGHT, put_edge, put_fresh_shoe, put_plots
from .preset_list import PresetList
from .rule_rows import LABEL_WIDTH, RuleRows
from .shorthand_row import ShorthandRow
from .side_bets import SideBetsPanel

_FILE_BUTTONS_WIDTH, _PLAY_WIDTH, _UNDO_WIDTH, _SCROLL_WIDTH = 160, 180, 130, 150
_HELP_HEIGHT, _DETAILS_HEIGHT, _OFFER_HEIGHT, _OFFER_WIDTH = 44, 120, 72, 132
_OFFER = "Set up your casino’s table in five easy questions."
_HELP = (
    "Under each option is what it adds to the house edge, so lower is better for you. "
    "Point at a rule’s name to see what it means."
)


class RulesScene(Scene):
    def __init__(
        self, shell: Shell, presenter: RulesPresenter, side_bets: SideBetsPresenter
    ) -> None:
        super().__init__(shell)
        self._presenter, self._shorthand = presenter, ShorthandRow(shell, presenter)
        self._rows, self._side_bets = RuleRows(shell, presenter), SideBetsPanel(shell, side_bets)
        self._comparison = ComparisonPanel(shell, presenter, self._read_file)

    def open_file(self, path: Path) -> None:
        self._read_file(self._presenter.take_preset, path)

    def copied(self) -> None:
        self._shorthand.copy()

    def pasted(self, text: str) -> None:
        self._shorthand.paste(text)

    def key(self, key: int) -> bool:
        comparing = self._presenter.tab is RulesTab.COMPARE
        return (self._comparison if comparing else self._rows).scroll.key(key)

    def lay_out(self, page: Page, box: Box) -> None:
        presenter, box = self._presenter, box.cut_top(GAP)[1]
        rules, figures = box.columns([1.5, 1], MARGIN)
        tabs, figures = figures.cut_top(SMALL_CONTROL_HEIGHT, GAP)
        title, whole = rules.cut_top(tabs.h)[0].inset(theme.PAD, 0), box.cut_top(tabs.h, GAP)[1]
        if presenter.tab is RulesTab.COMPARE:
            page.text(title, "Games side by side", theme.HEADING)
            self._comparison.lay_out(page, whole)
        elif presenter.tab is RulesTab.SIDE_BETS:
            page.text(title, "What side bets cost", theme.HEADING)
            self._side_bets.lay_out(page, whole)
        else:
            self._put_rules(page, panel(page, rules))
            edge, below = figures.cut_top(EDGE_HEIGHT, GAP)
            put_edge(page, panel(page, edge), self.shell, presenter)
            self._put_tab(page, below)
        choices(
            page, "tab", tabs, {tab: tab.value for tab in RulesTab}, presenter.tab, presenter.show
        )

    def _put_tab(self, page: Page, box: Box) -> None:
        match self._presenter.tab:
            case RulesTab.EDGE:
                if self._presenter.details_open:
                    details, box = box.cut_top(_DETAILS_HEIGHT, GAP)
                    line, figures = panel(page, details).cut_bottom(SMALL_CONTROL_HEIGHT, TIGHT)
                    put_fresh_shoe(page, figures, self._presenter)
                    self._shorthand.lay_out(page, line)
                else:
                    about, box = box.cut_bottom(_HELP_HEIGHT, GAP)
                    page.paragraph(about.inset(TIGHT, 0), _HELP, theme.SMALL)
                offer, box = box.cut_top(_OFFER_HEIGHT, GAP)
                self._put_sign_offer(page, panel(page, offer))
                put_differences(page, panel(page, box), self._presenter)
            case RulesTab.PLOTS:
                put_plots(page, box, self._presenter)

    def _put_sign_offer(self, page: Page, box: Box) -> None:
        start, words = box.cut_right(_OFFER_WIDTH, MARGIN)
        action(page, start, "Copy the sign", self.shell.copy_the_sign, PRIMARY)
        page.paragraph(
            words.centred(h=page.height(_OFFER, theme.BODY, words.w)), _OFFER, theme.BODY
        )

    def _put_rules(self, page: Page, box: Box) -> None:
        top, box = box.cut_top(SMALL_CONTROL_HEIGHT, GAP)
        buttons, box = box.cut_bottom(CONTROL_HEIGHT, GAP)
        self._put_preset_row(page, top)
        self._rows.lay_out(page, box)
        self._rows.scroll.put_buttons(page, buttons.cut_left(_SCROLL_WIDTH)[0])
        self._put_buttons(page, buttons)

    def _put_preset_row(self, page: Page, box: Box) -> None:
        label, box = box.cut_left(LABEL_WIDTH)
        page.text(label, "Preset", theme.QUIET)
        files, box = box.cut_right(_FILE_BUTTONS_WIDTH, TIGHT)
        preset = self._presenter.preset
        name = preset.dated_title if preset else "Your own rules"
        page.label(box, "Preset")
        dropdown(page, Control("preset", box, self._ask_preset), name)
        opening, saving = files.columns(2, TIGHT)
        action(page, opening, "Open…", self._ask_file)
        action(page, saving, "Save…", self._ask_name)

    def _put_buttons(self, page: Page, box: Box) -> None:
        presenter = self._presenter
        same = None if presenter.edited else "You are playing these rules"
        play, box = box.cut_right(_PLAY_WIDTH, GAP)
        undo = partial(presenter.take, presenter.at_table)
        action(page, box.cut_right(_UNDO_WIDTH)[0], "Undo changes", undo, why_not=same)
        control = Control("play", play, self._play, same, keys=CONFIRM, once=True)
        button(page, control, "Play these rules", PRIMARY)

    def _play(self) -> None:
        at_once = self._presenter.play()
        self.shell.go(Screen.TABLE)
        if not at_once:
            self.shell.say("The new rules start after this round, with a new shoe")

    def _read_file(self, take: Callable[[Preset], object], path: Path) -> None:
        try:
            take(game := self._presenter.read_file(path))
        except InputError as error:
            self.shell.open(
                Message(self.shell, "That is not a rules file that can be used", f"{error}.")
            )
        else:
            if game.remark:
                self.shell.say(game.remark)

    def _ask_file(self) -> None:
        self.shell.open(FilePicker(self.shell, self._presenter.saved_files, self.open_file))

    def _ask_preset(self) -> None:
        presenter = self._presenter
        self.shell.open(PresetList(self.shell, presenter, presenter.take_preset, presenter.preset))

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

        about = f"The pace and the table limits, {self._presenter.limits}, are saved with them."
        title, longest = "Save these rules as", self._presenter.longest_name
        self.shell.open(Prompt(self.shell, title, accept, longest=longest, help_line=about))

    def _save(self, name: str) -> None:
        self._presenter.save(name)
        self.shell.say(f"Saved {name.strip()} among your presets")
