"""Copies and pastes plain text through the system's clipboard."""

import pygame

from ...engine.errors import InputError

MOST_PASTED = 100_000  # characters


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError) as error:
        raise InputError(f"That could not be copied: {error}") from None


def paste() -> str:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
    if len(text) > MOST_PASTED:
        raise InputError(f"That is too much to paste: over {MOST_PASTED:,} characters")
    return text
