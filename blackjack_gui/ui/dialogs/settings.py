"""The settings."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...engine.money import dollars, money
from ...storage.settings import TEXT_SIZES, Mode, Speed
from ...trainer.grading import Standard
from .. import theme
from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import PRIMARY, action, button, captioned, choices, slider
from ..shell import Dialog, Shell
from ..sound import Effect
from .message import Answer, Message, frame, put_answers
from .prompt import ask_dollars

MODES = {Mode.STOP: "Stop me", Mode.AFTER: "Tell after", Mode.EXAM: "Exam", Mode.OFF: "Off"}
_OFF_ON = {False: "Off", True: "On"}
_TRAINER: dict[str, tuple[str, Mapping[Any, str]]] = {
    "mode": ("Mistakes", MODES),
    "standard": ("Grade me on", {Standard.CHART: "The chart", Standard.EXACT: "Exact cards"}),
    "show_count": ("Hi-Lo count", _OFF_ON),
    "show_shoe_values": ("Shoe values", {False: "Off", True: "On, as a hint"}),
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
_LABEL_WIDTH = 124


class SettingsDialog(Dialog):
    def lay_out(self, page: Page) -> None:
        game, whole = self.shell.game, frame(page, "Settings", 920, 470)
        left, right = whole.cut_bottom(60)[1].columns(2, 2 * theme.PAD)
        left = self._choices(page, captioned(page, left, "Trainer"), _TRAINER)
        box = captioned(page, left.cut_top(theme.GAP)[1], "Money")
        for name, label in _MONEY.items():
            row, box = _labelled(page, box, label)
            ask = partial(self._ask, name, label)
            button(page, Control(name, row, ask), money(dollars(getattr(game.settings, name))))
        box = self._choices(page, captioned(page, right, "Display and sound"), _DISPLAY)
        row, box = _labelled(page, box, f"Volume {game.settings.volume}")
        slider(page, "volume", row, game.settings.volume, 100, self._set_volume, step=5)
        note = (
            "Shoe values are the exact values for the cards not yet seen, "
            f"shown on the buttons. Your data is in {game.store.folder}"
        )
        page.paragraph(box.cut_top(theme.GAP)[1], note, theme.SMALL)
        fresh = whole.cut_bottom(theme.CONTROL_HEIGHT + theme.TIGHT)[0].cut_left(220)[0]
        busy = "Finish this round first" if game.sitting.table.in_round else None
        action(
            page, fresh, "Take a fresh bankroll", partial(offer_bankroll, self.shell), why_not=busy
        )
        put_answers(page, self, whole, [Answer("Done", look=PRIMARY)])

    def _choices(
        self, page: Page, box: Box, settings: dict[str, tuple[str, Mapping[Any, str]]]
    ) -> Box:
        for name, (label, options) in settings.items():
            row, box = _labelled(page, box, label)
            choices(
                page,
                name,
                row,
                options,
                getattr(self.shell.game.settings, name),
                partial(self._set, name),
            )
        return box

    def _set(self, name: str, value: object) -> None:
        self.shell.game.change_settings(**{name: value})

    def _set_volume(self, volume: int) -> None:
        if (volume := 5 * round(volume / 5)) != self.shell.game.settings.volume:
            self._set("volume", volume)
            self.shell.sound(Effect.CHIP)

    def _ask(self, name: str, label: str) -> None:
        self.shell.open(ask_dollars(self.shell, f"{label}, in dollars", partial(self._set, name)))


def offer_bankroll(shell: Shell) -> None:
    game = shell.game

    def take() -> None:
        game.sitting.fresh_bankroll()
        shell.show_at_table([])

    have, least = money(game.sitting.table.bankroll), money(dollars(game.settings.min_bet))
    fresh = money(dollars(game.settings.starting_bankroll))
    title = "You cannot meet the minimum bet" if game.sitting.broke else "Start again?"
    lead = (
        f"You have {have}, and the table minimum is {least}."
        if game.sitting.broke
        else f"You have {have}."
    )
    text = (
        f"{lead} A fresh bankroll of {fresh} takes its place. Your history and progress are kept."
    )
    shell.open(
        Message(shell, title, text, Answer(f"Take {fresh}", take, PRIMARY), Answer("Not now"))
    )


def _labelled(page: Page, box: Box, label: str) -> tuple[Box, Box]:
    """A row for a control, and the room left below."""
    line, box = box.cut_top(theme.CONTROL_HEIGHT, theme.GAP)
    name, row = line.cut_left(_LABEL_WIDTH)
    page.text(name, label, theme.BODY)
    return row, box
