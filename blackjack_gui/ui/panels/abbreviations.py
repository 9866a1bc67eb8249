"""A tooltip for any line of text that has the players' abbreviations in it."""

from ...engine.notation.glossary import spelt_out
from ...engine.notation.terms import terms_explained
from ..kit.marks import Words
from ..kit.page import Page
from ..kit.widgets import bubble
from ..style import theme


def explain_abbreviations(page: Page) -> None:
    """Explain the line under the pointer. Call this last: it reads the page's top layer."""
    if not page.pointer:
        return
    for line in (mark for mark in page.marks[page.layers[-1] :] if isinstance(mark, Words)):
        pointed_at = line.box.inset(-theme.TIGHT).holds(page.pointer)
        if pointed_at and (meanings := spelt_out(line.text) or terms_explained(line.text)):
            bubble(page, line.box, meanings)
            return
