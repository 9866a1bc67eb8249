"""Making bets: the circles on the felt, the chips below it, and their keys."""

from collections.abc import Callable
from functools import partial

import pygame

from ....engine.money import Cents, dollars, money
from ....engine.table import MAX_SPOTS
from ....play.betting import under_the_minimum
from ... import theme
from ...art.chips import DENOMINATIONS, chip
from ...dialogs.prompt import ask_dollars
from ...felt.layout import Felt
from ...kit.box import Box
from ...kit.marks import Control, Picture
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PRIMARY, button
from ...shell import Shell
from ...sound import Effect

_CHIPS = 5


class BettingBar:
    def __init__(self, shell: Shell, deal: Callable[[], None]) -> None:
        self._shell, self._game, self._deal = shell, shell.game, deal

    def lay_out(self, page: Page, felt: Felt, box: Box) -> None:
        sitting = self._game.sitting
        deal, box = box.cut_right(box.w * 0.2, theme.GAP)
        why_not = None if sitting.broke else sitting.why_not_deal()
        control = Control("deal", deal, self._deal, why_not, keys=CONFIRM, once=True)
        button(page, control, "Deal", PRIMARY, theme.BUTTON, keycap=True)
        chips, box = box.cut_left(_CHIPS * (box.h + theme.TIGHT), theme.GAP)
        for value, each in zip(self._denominations(), chips.columns(_CHIPS), strict=False):
            self._chip(page, value, each.centred(w=each.h))
        clear, repeat, typed = box.centred(h=theme.CONTROL_HEIGHT + 4).columns(
            [1, 1.14, 0.9], theme.GAP - 2
        )
        button(
            page,
            Control("clear", clear, sitting.bets.clear, keys=(pygame.K_c,)),
            "Clear",
            keycap=True,
        )
        nothing = None if any(sitting.bets.last) else "There is no earlier bet to repeat"
        button(
            page,
            Control("repeat", repeat, sitting.bets.repeat, nothing, keys=(pygame.K_b,)),
            "Repeat",
            keycap=True,
        )
        tip = "Or just start typing the amount"
        button(page, Control("type", typed, partial(self._ask_bet, ""), tip=tip), "Type a bet")
        for spot in range(MAX_SPOTS):
            circle, tip = felt.circle(spot), "Click to bet here, right-click to take the bet off"
            press, lower = partial(self._take_spot, spot), partial(self._leave_spot, spot)
            page.control(
                Control(f"spot:{spot}", circle, press, tip=tip, radius=circle.h, lower=lower)
            )

    def key(self, key: int) -> bool:
        bets, least = self._game.sitting.bets, dollars(self._game.settings.min_bet)
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            bets.spot = (bets.spot + (1 if key == pygame.K_RIGHT else -1)) % MAX_SPOTS
        elif key in (pygame.K_UP, pygame.K_DOWN):
            self._add(least if key == pygame.K_UP else -least)
        elif pygame.K_0 <= key <= pygame.K_9:
            self._ask_bet(chr(key))
        else:
            return False
        return True

    def _ask_bet(self, text: str) -> None:
        settings = self._game.settings
        limits = f"{money(dollars(settings.min_bet))} to {money(dollars(settings.max_bet))}"
        self._shell.open(ask_dollars(self._shell, f"Your bet, from {limits}", self._put, text))

    def _denominations(self) -> list[int]:
        """The largest that the table allows, and always one small enough for its minimum."""
        settings = self._game.settings
        offered = [value for value in DENOMINATIONS if value <= settings.max_bet][-_CHIPS:]
        smallest = max(value for value in DENOMINATIONS if value <= settings.min_bet)
        return [min(smallest, offered[0]), *offered[1:]]

    def _chip(self, page: Page, value: int, box: Box) -> None:
        more, less = partial(self._add, dollars(value)), partial(self._add, -dollars(value))
        tip = "Click to raise, right-click to lower"
        hovered = page.control(
            Control(f"chip:{value}", box, more, tip=tip, radius=box.h, lower=less)
        )
        page.add(Picture(box.moved(0, -3 * hovered), lambda size: chip(value, size[0])))

    def _put(self, amount: int) -> str | None:
        sitting, settings = self._game.sitting, self._game.settings
        if 0 < amount < settings.min_bet:
            return under_the_minimum(settings)
        return sitting.bets.put(dollars(amount), sitting.table.bankroll, settings)

    def _add(self, amount: Cents) -> None:
        sitting = self._game.sitting
        if refusal := sitting.bets.add(amount, sitting.table.bankroll, self._game.settings):
            self._shell.say(refusal)
        else:
            self._shell.sound(Effect.CHIP)

    def _take_spot(self, spot: int) -> None:
        bets = self._game.sitting.bets
        bets.spot = spot
        if not bets.amounts[spot]:
            self._add(dollars(self._game.settings.min_bet))

    def _leave_spot(self, spot: int) -> None:
        self._game.sitting.bets.amounts[spot] = 0
