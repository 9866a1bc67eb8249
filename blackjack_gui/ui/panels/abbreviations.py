"""A tooltip for any line of text that has the players' abbreviations in it."""

from ...engine.notation.glossary import spelt_out
from ..kit.marks import Words
from ..kit.page import Page
from ..kit.widgets import bubble
from ..style import theme


def explain_abbreviations(page: Page) -> None:
    """Explain the line under the pointer. Call this last: it reads the page's top layer."""
    if not page.pointer:
        return
    for line in (mark for mark in page.marks[page.layers[-1] :] if isinstance(mark, Words)):
        if line.box.inset(-theme.TIGHT).holds(page.pointer) and (meanings := spelt_out(line.text)):
            bubble(page, line.box, meanings)
            return
