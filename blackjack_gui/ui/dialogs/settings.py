"""The Settings dialog, and the labelled rows that it shares with the counting dialog."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ...engine.dealing.seating import TABLE_SPOTS
from ...engine.limits import Limits
from ...engine.money import dollars, money
from ...presenters.dialogs.settings import SettingsPresenter
from ...presenters.dialogs.stored_data import StoredDataPresenter
from ...presenters.table.exam import ExamPresenter
from ...storage.settings.values import TEXT_SIZES, Mode, Settings, Speed
from ...trainer.grading.standards import StandardName
from ..desktop.sound import SoundEffect
from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import PRIMARY, action, button, captioned, choices, slider
from ..shell import Dialog, Shell
from ..style import theme
from .message import Answer, Message, frame, put_answers
from .prompt import ask_dollars
from .your_data import YourData

MODES = {Mode.STOP: "Stop me", Mode.AFTER: "Tell after", Mode.EXAM: "Test", Mode.OFF: "Off"}
SHOWN = {True: "Shown", False: "Hidden"}
_STANDARDS = {StandardName.CHART: "The chart", StandardName.EXACT: "Exact cards"}
_SHOE_VALUES = {False: "Off", True: "On, as a hint"}
_GOALS = {goal: str(goal or "Off") for goal in (0, 25, 50, 100, 200)}
_SPEEDS = {speed: speed.title() for speed in Speed}
_MOTION, _SOUND = {False: "Full", True: "Reduced"}, {False: "On", True: "Muted"}
_TEXT_SIZES = dict(zip(TEXT_SIZES, ("Normal", "Large", "Largest"), strict=True))
_OTHERS = {number: str(number or "None") for number in range(TABLE_SPOTS)}
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_LABEL_WIDTH = 124


_Value = TypeVar("_Value")


class SettingRows:
    """Lays out labelled controls down a column. Each saves the settings that its choice makes."""

    def __init__(
        self, page: Page, box: Box, caption: str, save: Callable[[Settings], None]
    ) -> None:
        self._page, self._save, self.rest = page, save, captioned(page, box, caption)

    def row(self, label: str) -> Box:
        line, self.rest = self.rest.cut_top(theme.SMALL_CONTROL_HEIGHT, theme.SNUG)
        name, row = line.cut_left(_LABEL_WIDTH)
        self._page.text(name, label, theme.BODY)
        self._page.label(row, label)
        return row

    def choice(
        self,
        label: str,
        options: Mapping[_Value, str],
        chosen: _Value,
        changed: Callable[[_Value], Settings],
    ) -> None:
        choices(
            self._page, label, self.row(label), options, chosen, lambda v: self._save(changed(v))
        )

    def amount(
        self, shell: Shell, label: str, amount: int, changed: Callable[[int], Settings]
    ) -> None:
        def ask() -> None:
            shell.open(ask_dollars(shell, f"{label}, in dollars", lambda v: self._save(changed(v))))

        button(self._page, Control(label, self.row(label), ask), money(dollars(amount)))

    def heading(self, caption: str) -> None:
        self.rest = captioned(self._page, self.rest.cut_top(theme.TIGHT)[1], caption)

    def note(self, text: str) -> None:
        self._page.paragraph(self.rest.cut_top(theme.TIGHT)[1], text, theme.SMALL)


class SettingsDialog(Dialog):
    def __init__(
        self,
        shell: Shell,
        presenter: SettingsPresenter,
        data: StoredDataPresenter,
        exam: ExamPresenter,
    ) -> None:
        super().__init__(shell)
        self._presenter, self._data, self._exam = presenter, data, exam

    def lay_out(self, page: Page) -> None:
        settings, whole = self._presenter.settings, frame(page, "Settings", 920, 510)
        left, right = whole.cut_bottom(60)[1].columns(2, 2 * theme.PAD)
        save = self._presenter.save_settings
        _put_trainer(SettingRows(page, left, "Trainer", save), settings)
        rows = SettingRows(page, right, "Display and sound", save)
        _put_display(rows, settings)
        row = rows.row(f"Volume {settings.volume}")
        slider(page, "volume", row, settings.volume, 100, self._set_volume, step=5, words="")
        rows.heading("Money")
        _put_money(rows, self.shell, settings)
        fresh, more = whole.cut_bottom(theme.ANSWER_HEIGHT)[0].cut_left(220, theme.GAP)
        offer = partial(offer_bankroll, self.shell, self._presenter)
        busy = self._presenter.why_no_fresh_bankroll()
        action(page, fresh, "Take a fresh bankroll", offer, why_not=busy)
        place, more = more.cut_left(160, theme.GAP)
        counting = Control("counting", place, self.shell.set_up_counting)
        button(page, counting, "Counting is on…" if settings.counting else "Counting…")
        action(page, more.cut_left(160)[0], "Your data…", self._open_your_data)
        put_answers(page, self, whole, [Answer("Done", look=PRIMARY)])

    def _open_your_data(self) -> None:
        self.shell.open(YourData(self.shell, self._data, in_exam=bool(self._exam.answered)))

    def _set_volume(self, volume: int) -> None:
        settings = self._presenter.settings
        if (volume := 5 * round(volume / 5)) != settings.volume:
            self._presenter.save_settings(replace(settings, volume=volume))
            self.shell.sound(SoundEffect.CHIP)


def _put_trainer(rows: SettingRows, now: Settings) -> None:
    rows.choice("Mistakes", MODES, now.mode, lambda v: replace(now, mode=v))
    rows.choice("Grade me on", _STANDARDS, now.standard, lambda v: replace(now, standard=v))
    rows.choice("Hand totals", SHOWN, now.show_totals, lambda v: replace(now, show_totals=v))
    shown = now.show_shoe_values
    rows.choice("Shoe values", _SHOE_VALUES, shown, lambda v: replace(now, show_shoe_values=v))
    rows.choice("Daily goal", _GOALS, now.daily_goal, lambda v: replace(now, daily_goal=v))
    rows.choice("The count", SHOWN, now.show_count, lambda v: replace(now, show_count=v))
    others = now.other_players
    rows.choice("Other players", _OTHERS, others, lambda v: replace(now, other_players=v))
    if others:
        places = {**dict(enumerate(_PLACES[:others], start=1)), TABLE_SPOTS: "Last"}
        seat = now.seat if now.seat in places else TABLE_SPOTS
        rows.choice("You are dealt", places, seat, lambda v: replace(now, seat=v))
    rows.note(
        "The goal counts decisions, at the table and in drills. Shoe values are the exact "
        "values for the cards not yet seen. They show on the buttons and you are graded by "
        "them, so those plays are left out of your accuracy."
    )


def _put_display(rows: SettingRows, now: Settings) -> None:
    rows.choice("Speed", _SPEEDS, now.speed, lambda v: replace(now, speed=v))
    rows.choice("Motion", _MOTION, now.reduced_motion, lambda v: replace(now, reduced_motion=v))
    rows.choice("Text size", _TEXT_SIZES, now.text_size, lambda v: replace(now, text_size=v))
    rows.choice("Sound", _SOUND, now.muted, lambda v: replace(now, muted=v))


def _put_money(rows: SettingRows, shell: Shell, now: Settings) -> None:
    start, least, most = now.starting_bankroll, now.limits.min_bet, now.limits.max_bet
    rows.amount(shell, "Starting bankroll", start, lambda v: replace(now, starting_bankroll=v))
    rows.amount(shell, "Minimum bet", least, lambda v: replace(now, limits=Limits(v, most)))
    rows.amount(shell, "Maximum bet", most, lambda v: replace(now, limits=Limits(least, v)))


def offer_bankroll(shell: Shell, presenter: SettingsPresenter) -> None:
    held, fresh, unmet = presenter.bankroll_offer
    title = "You cannot meet the minimum bet" if unmet else "Start again?"
    short = f", and the table minimum is {money(unmet)}" if unmet else ""
    text = (
        f"You have {money(held)}{short}. A fresh bankroll of {money(fresh)} takes its place. "
        "Your history and progress are kept."
    )
    take = Answer(f"Take {money(fresh)}", presenter.take_fresh_bankroll, PRIMARY)
    shell.open(Message(shell, title, text, take, Answer("Not now")))
