"""The settings."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...engine.dealing.seating import TABLE_SPOTS
from ...engine.money import dollars, money
from ...presenters.dialogs.settings import SettingsPresenter
from ...presenters.dialogs.stored_data import StoredDataPresenter
from ...storage.settings.values import TEXT_SIZES, Mode, Speed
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
from .restoring import offer_copies

MODES = {Mode.STOP: "Stop me", Mode.AFTER: "Tell after", Mode.EXAM: "Exam", Mode.OFF: "Off"}
_TRAINER: dict[str, tuple[str, Mapping[Any, str]]] = {
    "mode": ("Mistakes", MODES),
    "standard": (
        "Grade me on",
        {StandardName.CHART: "The chart", StandardName.EXACT: "Exact cards"},
    ),
    "show_totals": ("Hand totals", {True: "Shown", False: "Hidden"}),
    "show_shoe_values": ("Shoe values", {False: "Off", True: "On, as a hint"}),
    "daily_goal": ("Daily goal", {goal: str(goal or "Off") for goal in (0, 25, 50, 100, 200)}),
    "show_count": ("The count", {True: "Shown", False: "Hidden"}),
}
_DISPLAY: dict[str, tuple[str, Mapping[Any, str]]] = {
    "speed": ("Speed", {speed: speed.title() for speed in Speed}),
    "reduced_motion": ("Motion", {False: "Full", True: "Reduced"}),
    "text_size": ("Text size", dict(zip(TEXT_SIZES, ("Normal", "Large", "Largest"), strict=True))),
    "muted": ("Sound", {False: "On", True: "Muted"}),
}
_MONEY = {
    "starting_bankroll": "Starting bankroll",
    "min_bet": "Minimum bet",
    "max_bet": "Maximum bet",
}
_OTHERS = {number: str(number or "None") for number in range(TABLE_SPOTS)}
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_LABEL_WIDTH = 124


class SettingsDialog(Dialog):
    def __init__(
        self, shell: Shell, presenter: SettingsPresenter, data: StoredDataPresenter
    ) -> None:
        super().__init__(shell)
        self._presenter, self._data = presenter, data

    def lay_out(self, page: Page) -> None:
        settings, whole = self._presenter.settings, frame(page, "Settings", 920, 510)
        left, right = whole.cut_bottom(60)[1].columns(2, 2 * theme.PAD)
        left = self._choices(page, captioned(page, left, "Trainer"), _TRAINER)
        left = self._choices(page, left, {"other_players": ("Other players", _OTHERS)})
        if seated := settings.other_players:
            row, left = labelled(page, left, "You are dealt")
            places = dict(enumerate(_PLACES[:seated], start=1))
            chosen = settings.seat if settings.seat in places else TABLE_SPOTS
            options = {**places, TABLE_SPOTS: "Last"}
            choices(page, "seat", row, options, chosen, partial(self._set, "seat"))
        note = (
            "The goal counts decisions, at the table and in drills. Shoe values are the exact "
            "values for the cards not yet seen. They show on the buttons and you are graded by "
            "them, so those plays are left out of your accuracy."
        )
        page.paragraph(left.cut_top(theme.TIGHT)[1], note, theme.SMALL)
        box = self._choices(page, captioned(page, right, "Display and sound"), _DISPLAY)
        row, box = labelled(page, box, f"Volume {settings.volume}")
        slider(page, "volume", row, settings.volume, 100, self._set_volume, step=5)
        box = captioned(page, box.cut_top(theme.TIGHT)[1], "Money")
        for name, label in _MONEY.items():
            row, box = labelled(page, box, label)
            ask = partial(self._ask, name, label)
            button(page, Control(name, row, ask), money(dollars(getattr(settings, name))))
        folder = f"Your data is in {self._presenter.folder}"
        page.paragraph(box.cut_top(theme.TIGHT)[1], folder, theme.SMALL)
        fresh, more = whole.cut_bottom(theme.ANSWER_HEIGHT)[0].cut_left(220, theme.GAP)
        offer = partial(offer_bankroll, self.shell, self._presenter)
        busy = self._presenter.why_no_fresh_bankroll()
        action(page, fresh, "Take a fresh bankroll", offer, why_not=busy)
        place, more = more.cut_left(160, theme.GAP)
        counting = Control("counting", place, self.shell.set_up_counting)
        button(page, counting, "Counting is on…" if settings.counting else "Counting…")
        action(page, more.cut_left(180)[0], "Restore history…", self._restore)
        put_answers(page, self, whole, [Answer("Done", look=PRIMARY)])

    def _restore(self) -> None:
        self.close()
        offer_copies(self.shell, self._data)

    def _choices(
        self, page: Page, box: Box, settings: dict[str, tuple[str, Mapping[Any, str]]]
    ) -> Box:
        for name, (label, options) in settings.items():
            row, box = labelled(page, box, label)
            choices(
                page,
                name,
                row,
                options,
                getattr(self._presenter.settings, name),
                partial(self._set, name),
            )
        return box

    def _set(self, name: str, value: object) -> None:
        self._presenter.change(**{name: value})

    def _set_volume(self, volume: int) -> None:
        if (volume := 5 * round(volume / 5)) != self._presenter.settings.volume:
            self._set("volume", volume)
            self.shell.sound(SoundEffect.CHIP)

    def _ask(self, name: str, label: str) -> None:
        self.shell.open(ask_dollars(self.shell, f"{label}, in dollars", partial(self._set, name)))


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


def labelled(page: Page, box: Box, label: str) -> tuple[Box, Box]:
    """A row for a control, and the room left below."""
    line, box = box.cut_top(theme.SMALL_CONTROL_HEIGHT, theme.GAP - 2)
    name, row = line.cut_left(_LABEL_WIDTH)
    page.text(name, label, theme.BODY)
    return row, box
