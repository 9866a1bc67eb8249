"""A row for each rule in view, with what every option would do to the edge."""

from collections.abc import Callable
from functools import partial

from ....engine.limits import Limits
from ....engine.money import dollars, money
from ....engine.plurals import counted
from ....engine.rules import RULES, Value
from ....presenters.rules.editor import RulesPresenter
from ....presenters.rules.rule_groups import COMMON, LIMITS, RuleGroup, groups, options_of
from ...dialogs.menu import Menu, MenuItem
from ...dialogs.prompt import ask_dollars
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import PLAIN, Look, Note, button, choices, slider
from ...shell import Shell
from ...style import theme
from ...style.theme import GAP, TIGHT
from ...style.words import signed
from .scroll import Scroll

LABEL_WIDTH = 150
_LEAST_ROW, _MOST_ROW, _ROW_GAP = 37, 58, 3
_ROWS_TO_FIT = 12  # the common rules, the groups' buttons and one open group
_CUT_CARD_WORDS_WIDTH = 148
_MORE, _GROUPS = "more", "groups"
_LIMITS_HELP = "The least and the most on one spot. They are saved with a preset."
_OPEN = Look(theme.BLUE, theme.BLUE, theme.INK)


class RuleRows:
    def __init__(self, shell: Shell, presenter: RulesPresenter) -> None:
        self._shell, self._presenter, self.scroll = shell, presenter, Scroll()

    def lay_out(self, page: Page, box: Box) -> None:
        presenter = self._presenter
        presenter.pointed = None
        height = min(_MOST_ROW, max(_LEAST_ROW, (box.h + _ROW_GAP) / _ROWS_TO_FIT - _ROW_GAP))
        rows = box.rows(len(box.lines(height, _ROW_GAP)), _ROW_GAP)
        keys, effects = [*COMMON, _GROUPS, *presenter.further_keys], presenter.effects
        opened = groups()[presenter.open_group] if presenter.open_group else []
        for key, row in self.scroll.place(page, keys, rows):
            label, control = row.cut_left(LABEL_WIDTH - TIGHT, TIGHT)
            if key == _GROUPS:
                page.text(label, "More rules", theme.QUIET)
                page.label(control, "More rules")
                self._put_groups(page, control.inset(0, row.h / 8))
                continue
            name, about = _name_and_help(key)
            page.text(label, name, theme.BODY.tinted(theme.BLUE if key in opened else theme.TEXT))
            page.control(Control(f"about:{key}", label, tip=about, tab_stop=False))
            page.label(control, name)
            first = len(page.controls)
            if key == LIMITS:
                self._put_limits(page, control)
            elif RULES[key].options:
                self._put_options(page, control, key, effects)
            else:
                self._put_cut_card(page, control)
            for each in page.controls[first:]:  # the keyboard has no pointer to put on the name
                each.tip = about if each.name == page.focus else ""

    def _put_groups(self, page: Page, box: Box) -> None:
        grouped = groups()
        for (group, keys), each in zip(
            grouped.items(), box.columns(len(grouped), TIGHT), strict=True
        ):
            tip = ", ".join(_name_and_help(key)[0] for key in keys)
            control = Control(f"group:{group}", each, partial(self._toggle, group), tip=tip)
            control.chosen = group is self._presenter.open_group
            look = _OPEN if group is self._presenter.open_group else PLAIN
            button(page, control, group, look, theme.SMALL_STRONG)

    def _toggle(self, group: RuleGroup) -> None:
        self._presenter.toggle(group)
        if self._presenter.open_group:
            self.scroll.reveal(len(COMMON) + len(groups()[group]))

    def _put_options(
        self, page: Page, box: Box, key: str, effects: dict[tuple[str, Value], float]
    ) -> None:
        presenter, labels = self._presenter, RULES[key].options
        common, rare = options_of(key)
        now = getattr(presenter.rules, key)
        notes = {v: _effect(effects.get((key, v))) for v in common if v != now}
        options = {value: labels[value] for value in common}
        if rare:
            options[_MORE] = f"{labels[now]}…" if now in rare else "More…"

        def choose(value: Value) -> None:
            if value == _MORE:
                self._shell.open(_RareValues(self._shell, presenter, key))
            else:
                presenter.change(key, value)

        choices(page, key, box, options, _MORE if now in rare else now, choose, notes)
        for value, control in zip(options, page.controls[-len(options) :], strict=True):
            if value in notes and page.aims_at(control):
                presenter.pointed = presenter.rules.changed(key, value)

    def _put_cut_card(self, page: Page, box: Box) -> None:
        rules, change = self._presenter.rules, partial(self._presenter.change, "cut_card")
        words, box = box.cut_right(_CUT_CARD_WORDS_WIDTH, GAP)
        why_not = "An infinite shoe has no cut card" if rules.infinite else None
        dealt = f"{counted(rules.cut_card, 'card')} · {rules.share_dealt}"
        text, places = dealt if rules.cut_card else "No cut card", (rules.cut_card, rules.shoe_size)
        slider(page, "cut_card", box, *places, change, why_not=why_not, words=text)
        with page.untold():
            page.text(words, text, theme.QUIET, "right")

    def _put_limits(self, page: Page, box: Box) -> None:
        least, most = self._presenter.limits.min_bet, self._presenter.limits.max_bet
        left, right = box.columns(2, TIGHT)
        self._put_limit(page, left, "Minimum", least, lambda amount: Limits(amount, most))
        self._put_limit(page, right, "Maximum", most, lambda amount: Limits(least, amount))

    def _put_limit(
        self, page: Page, box: Box, name: str, amount: int, changed: Callable[[int], Limits]
    ) -> None:
        def ask() -> None:
            change = self._presenter.change_limits
            self._shell.open(ask_dollars(self._shell, f"{name} bet", lambda v: change(changed(v))))

        button(page, Control(f"{name} bet", box, ask), f"{name} {money(dollars(amount))}")


class _RareValues(Menu):
    """The options' effects on the edge keep filling in while this menu is open."""

    def __init__(self, shell: Shell, presenter: RulesPresenter, key: str) -> None:
        super().__init__(
            shell, RULES[key].label, [], columns=7 if len(RULES[key].options) > 8 else 4
        )
        self._presenter, self._key = presenter, key
        presenter.values_open = key

    def close(self) -> None:
        self._presenter.values_open = None
        super().close()

    def lay_out(self, page: Page) -> None:
        presenter, key = self._presenter, self._key
        effects, now = presenter.effects, getattr(presenter.rules, key)
        self.items = [
            MenuItem(
                label,
                partial(presenter.change, key, v),
                None if v == now else _effect(effects.get((key, v))),
                v == now,
            )
            for v, label in RULES[key].options.items()
        ]
        super().lay_out(page)


def _name_and_help(key: str) -> tuple[str, str]:
    return ("Table limits", _LIMITS_HELP) if key == LIMITS else (RULES[key].label, RULES[key].help)


def _effect(percent: float | None) -> Note:
    if not percent:
        return Note("…" if percent is None else "no effect")
    places = 2 if abs(percent) >= 0.005 else 3
    return Note(f"{signed(percent, places)}%", theme.gain_colour(-percent))
