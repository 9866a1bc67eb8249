"""A number typed straight at a drill, with no field to click first."""

import pygame

_LONGEST = 6
_MINUS = (pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_n)  # some layouts have no key for the sign
_PLUS = (pygame.K_PLUS, pygame.K_KP_PLUS, pygame.K_EQUALS)
_POINT = (pygame.K_PERIOD, pygame.K_KP_PERIOD, pygame.K_COMMA)
_ERASE = (pygame.K_BACKSPACE, pygame.K_DELETE)


class NumberEntry:
    def __init__(self) -> None:
        self.clear()

    @property
    def text(self) -> str:
        return self._sign + self._digits

    @property
    def number(self) -> float | None:
        if not self._digits.strip("."):
            return None
        return -float(self._digits) if self._sign == "−" else float(self._digits)

    def clear(self) -> None:
        self._sign = self._digits = ""

    def key(self, key: int) -> bool:
        """Return True if the key is one that a number is typed with."""
        if pygame.K_0 <= key <= pygame.K_9:
            self._digits = (self._digits + chr(key))[:_LONGEST]
        elif key in _POINT:
            self._digits += "." * ("." not in self._digits)
        elif key in (*_MINUS, *_PLUS):
            self._sign = "−" if key in _MINUS else "+"
        elif key in _ERASE:
            self._sign, self._digits = self._sign * bool(self._digits), self._digits[:-1]
        else:
            return False
        return True
