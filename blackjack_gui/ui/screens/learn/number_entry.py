"""A number or a bet that is typed straight at a drill, with no field to click first."""

import pygame

from ....counting.ramp_words import LEAVE
from ....trainer.drills.questions import LEAVES, Reply, SpotBet

_LONGEST = 6
_MINUS = (pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_n)  # some layouts have no key for the sign
_PLUS = (pygame.K_PLUS, pygame.K_KP_PLUS, pygame.K_EQUALS)
_POINT = (pygame.K_PERIOD, pygame.K_KP_PERIOD, pygame.K_COMMA)
_TIMES = (pygame.K_x, pygame.K_ASTERISK, pygame.K_KP_MULTIPLY)
_ERASE = (pygame.K_BACKSPACE, pygame.K_DELETE)


class NumberEntry:
    def __init__(self) -> None:
        self.clear()

    @property
    def text(self) -> str:
        return (
            LEAVE
            if self._leaves
            else self._sign + f"{self._spots} × " * bool(self._spots) + self._digits
        )

    @property
    def reply(self) -> Reply | None:
        if self._leaves or not self._digits.strip("."):
            return LEAVES if self._leaves else None
        number = -float(self._digits) if self._sign == "−" else float(self._digits)
        return SpotBet(self._spots, int(number)).reply if self._spots else number

    def clear(self) -> None:
        self._sign = self._digits = ""
        self._spots, self._leaves = 0, False

    def key(self, key: int, *, is_bet: bool) -> bool:
        """Return True if the key is one that a number is typed with."""
        if self._leaves:
            self.clear()
        if is_bet and key == pygame.K_l:
            self._leaves = True
        elif is_bet and key in _TIMES and self._digits.isdigit() and not self._spots:
            self._spots, self._digits = int(self._digits), ""
        elif pygame.K_0 <= key <= pygame.K_9:
            self._digits = (self._digits + chr(key))[:_LONGEST]
        elif key in _POINT:
            self._digits += "." * ("." not in self._digits)
        elif key in (*_MINUS, *_PLUS):
            self._sign = "−" if key in _MINUS else "+"
        elif key in _ERASE:
            self._spots *= bool(self._digits)
            self._sign, self._digits = self._sign * bool(self._digits), self._digits[:-1]
        else:
            return False
        return True
