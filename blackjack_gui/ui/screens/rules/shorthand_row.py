"""The rules being edited as one line, which can be typed over, pasted and copied."""

from functools import partial

from ....engine.errors import InputError
from ....engine.rules import Rules
from ....engine.shorthand import EXAMPLE, LONGEST_LINE, read_shorthand, shorthand
from ... import clipboard, theme
from ...dialogs.prompt import Prompt
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import Look, button, button_face
from ...shell import Shell

ABOUT = "These rules as players write them. Click the line to type others, or paste some."
_HELP = f"Such as {EXAMPLE}. Surrender and doubling after a split are off unless named."
_FIELD = Look(theme.SUNKEN, theme.RAISED, theme.MUTED)
_PROMPT_WIDTH = 680


def put_shorthand(page: Page, field: Box, copy: Box, shell: Shell) -> None:
    line = shorthand(shell.game.draft.rules)
    button_face(page, Control("shorthand", field, partial(_ask, shell, line)), _FIELD)
    page.text(field.inset(theme.MARGIN, 0), line, theme.QUIET, elide=True)
    control = Control("shorthand:copy", copy, partial(copy_line, shell))
    button(page, control, "Copy", style=theme.SMALL_STRONG)


def copy_line(shell: Shell) -> None:
    line = shorthand(shell.game.draft.rules)
    clipboard.copy(line)
    shell.say(f"Copied {line}")


def paste_line(shell: Shell, text: str) -> None:
    """A line that cannot be read is offered for mending, with its fault."""
    line = " ".join(text.split())
    try:
        _take(shell, line)
    except InputError as error:
        fits = len(line) <= LONGEST_LINE and line.isprintable()
        _ask(shell, line if fits else "", str(error))
    else:
        shell.say(f"Pasted {shorthand(shell.game.draft.rules)}")


def _ask(shell: Shell, line: str, problem: str = "") -> None:
    prompt = Prompt(
        shell,
        "The rules in shorthand",
        partial(_take, shell),
        line,
        LONGEST_LINE,
        selected=not problem,
        help_line=_HELP,
        width=_PROMPT_WIDTH,
    )
    prompt.field.problem = problem
    shell.open(prompt)


def _take(shell: Shell, line: str) -> None:
    shell.game.draft.rules = Rules(**read_shorthand(line))
