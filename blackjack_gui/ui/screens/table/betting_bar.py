"""The controls that make bets: the circles on the felt, the chips below it, and their keys."""

from functools import partial
from typing import NamedTuple

import pygame

from ....engine.money import Cents, dollars, money
from ....engine.side_bets.bets import SideBet
from ....engine.side_bets.pay_tables import pays_words
from ....presenters.table.betting import BettingPresenter
from ....trainer.counting.bet_grades import bets_words
from ...art.chips import DENOMINATIONS, chip
from ...desktop.sound import SoundEffect
from ...dialogs.prompt import Prompt
from ...felt.layout import Felt
from ...kit.box import Box
from ...kit.marks import Control, Handler, Picture
from ...kit.page import Page
from ...kit.telling import News
from ...kit.widgets import CONFIRM, PRIMARY, button
from ...shell import Shell
from ...style import theme

_CHIPS = 5
_CIRCLE_TIP = "Click to bet here, right-click to take the bet off"
_SIT_OUT_WIDTH, _LEAST_FOR_BUTTONS = 100, 276
_BELOW_THE_SHOE = 52


class RoundMoves(NamedTuple):
    """The ways to go on from one round to the next."""

    deal: Handler
    sit_out: Handler
    leave: Handler


class BettingBar:
    def __init__(
        self,
        shell: Shell,
        presenter: BettingPresenter,
        moves: RoundMoves,
    ) -> None:
        self._shell, self._presenter, self._moves = shell, presenter, moves

    def lay_out(self, page: Page, felt: Felt, box: Box) -> None:
        bets = self._presenter
        deal, box = box.cut_right(box.w * 0.2, theme.GAP)
        why_not = bets.why_not_deal()
        control = Control("deal", deal, self._moves.deal, why_not, keys=CONFIRM, once=True)
        button(page, control, "Deal", PRIMARY, theme.BUTTON, keycap=True)
        row = _CHIPS * (box.h + theme.TIGHT)
        if bets.offers_sitting_out:
            out, box = box.cut_right(_SIT_OUT_WIDTH, theme.SNUG)
            self._sit_out_button(page, out.centred(h=theme.ANSWER_HEIGHT))
            row = min(row, box.w - theme.GAP - _LEAST_FOR_BUTTONS)
        if bets.offers_leaving:
            self._leave_button(page, felt)
        chips, box = box.cut_left(row, theme.GAP)
        for value, each in zip(self._denominations(), chips.columns(_CHIPS), strict=False):
            size = min(each.h, each.w - theme.HAIR)
            self._put_chip(page, value, each.centred(size, size))
        clear, repeat, typed = box.centred(h=theme.ANSWER_HEIGHT).columns(
            [1, 1.14, 0.9], theme.SNUG
        )
        button(page, Control("clear", clear, bets.clear, keys=(pygame.K_c,)), "Clear", keycap=True)
        nothing = bets.why_not_repeat()
        button(
            page,
            Control("repeat", repeat, bets.repeat, nothing, keys=(pygame.K_b,)),
            "Repeat",
            keycap=True,
        )
        tip = "Or just start typing the amount"
        button(page, Control("type", typed, partial(self._ask_bet, ""), tip=tip), "Type a bet")
        for spot in bets.spots:
            circle, tip = felt.circle(spot), _CIRCLE_TIP
            press, lower = partial(self._take_spot, spot), partial(bets.leave, spot)
            control = Control(f"spot:{spot}", circle, press, tip=tip, radius=circle.h, lower=lower)
            control.label, control.value = self._spot_name(spot), money(bets.amounts[spot])
            page.control(control)
            for slot, bet in enumerate(bets.side_bets):
                circle = felt.side_circle(spot, slot)
                pays = zip(bet.outcomes, bets.odds(bet), strict=True)
                tip = f"{bet.title}. {bet.about} " + ", ".join(
                    f"{outcome} {pays_words(odds).lower()}" for outcome, odds in pays
                )
                tip += f". {_CIRCLE_TIP}."
                press, lower = partial(self._take_spot, spot, bet), partial(bets.leave, spot, bet)
                control = Control(f"side:{spot}:{slot}", circle, press, tip=tip, lower=lower)
                control.radius, control.label = circle.h, f"{self._spot_name(spot)}, {bet.title}"
                control.value = money(bets.side_stakes(spot)[bet])
                page.control(control)
        page.tell(lambda: News(self._bet_words(), is_last=True))

    def _spot_name(self, spot: int) -> str:
        return f"Spot {self._presenter.spots.index(spot) + 1}"

    def _bet_words(self) -> str:
        bets = self._presenter
        placed = [each for each in bets.amounts if each]
        side = sum(sum(bets.side_stakes(spot).values()) for spot in bets.spots)
        words = f"Your bet is {bets_words(placed)}" if placed else "You have no bet down"
        words += f", with {money(side)} on side bets" * bool(side)
        elsewhere = len(placed) != 1 or not bets.amounts[bets.spot]
        return f"{words}." + f" Chips go to {self._spot_name(bets.spot).lower()}." * elsewhere

    def key(self, key: int) -> bool:
        least = self._presenter.limits[0]
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._presenter.move(1 if key == pygame.K_LEFT else -1)  # spot 0 is at the right
        elif key in (pygame.K_UP, pygame.K_DOWN):
            self._add(least if key == pygame.K_UP else -least)
        elif pygame.K_0 <= key <= pygame.K_9:
            self._ask_bet(chr(key))
        else:
            return False
        return True

    def _sit_out_button(self, page: Page, box: Box) -> None:
        why_not, tip = self._presenter.why_not_sit_out(), "Watch a round, with nothing staked"
        control = Control(
            "sit out", box, self._moves.sit_out, why_not, tip=tip, keys=(pygame.K_o,), once=True
        )
        button(page, control, "Sit out", keycap=True)

    def _leave_button(self, page: Page, felt: Felt) -> None:
        """It lies under the shoe that it leaves, since the bar is full."""
        below = felt.shoe.centre[0], felt.shoe.bottom + _BELOW_THE_SHOE
        box = Box.around(below, _SIT_OUT_WIDTH, theme.SMALL_CONTROL_HEIGHT).kept_in(felt.inside)
        why_not, tip = self._presenter.why_not_leave(), "Go to a table with a fresh shoe"
        control = Control("leave", box, self._moves.leave, why_not, tip, (pygame.K_l,), once=True)
        button(page, control, "Leave", keycap=True)

    def _ask_bet(self, text: str) -> None:
        side_bet, (least, most) = self._presenter.side_bet, self._presenter.limits
        title = (
            f"{side_bet.title if side_bet else 'Your bet'}, from {money(least)} to {money(most)}"
        )
        several = self._presenter.offers_sitting_out and not side_bet
        about = "For two spots of $25, type 2x25." * (several and len(self._presenter.spots) > 1)
        put = self._presenter.put_typed
        self._shell.open(
            Prompt(self._shell, title, put, text, 12, help_line=about, takes_spaces=False)
        )

    def _denominations(self) -> list[int]:
        """Return the largest chips allowed, and always one small enough for the minimum bet.
        A side bet takes the smallest."""
        least, most = self._presenter.limits
        allowed = [value for value in DENOMINATIONS if dollars(value) <= most]
        offered = allowed[:_CHIPS] if self._presenter.side_bet else allowed[-_CHIPS:]
        smallest = max(value for value in DENOMINATIONS if dollars(value) <= least)
        return [min(smallest, offered[0]), *offered[1:]]

    def _put_chip(self, page: Page, value: int, box: Box) -> None:
        more, less = partial(self._add, dollars(value)), partial(self._add, -dollars(value))
        tip = "Click to raise, right-click to lower"
        hovered = page.control(
            Control(
                f"chip:{value}",
                box,
                more,
                tip=tip,
                radius=box.h,
                lower=less,
                label=f"${value} chip",
            )
        )
        page.add(Picture(box.moved(0, -3 * hovered), lambda size: chip(value, size[0])))

    def _add(self, amount: Cents) -> None:
        self._presenter.add(amount)
        self._shell.sound(SoundEffect.CHIP)

    def _take_spot(self, spot: int, side_bet: SideBet | None = None) -> None:
        if self._presenter.take(spot, side_bet):
            self._shell.sound(SoundEffect.CHIP)
