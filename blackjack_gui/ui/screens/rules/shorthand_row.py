"""The rules being edited as one line, which can be typed over, pasted and copied."""

from collections.abc import Callable
from functools import partial

from ....engine.errors import InputError
from ....engine.notation.glossary import spelt_out
from ....engine.notation.presets import Preset
from ....engine.notation.shorthand import EXAMPLE, LONGEST_LINE
from ....presenters.rules.editor import RulesPresenter
from ...desktop import clipboard
from ...dialogs.prompt import Prompt
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import Look, button, button_face
from ...shell import Shell
from ...style import theme

_HELP = f"Such as {EXAMPLE}. Surrender and doubling after a split are off unless named."
_FIELD = Look(theme.SUNKEN, theme.RAISED, theme.MUTED)
_PROMPT_WIDTH, _COPY_WIDTH = 680, 64


class ShorthandRow:
    def __init__(self, shell: Shell, presenter: RulesPresenter) -> None:
        self._shell, self._presenter = shell, presenter

    def lay_out(self, page: Page, box: Box) -> None:
        line, (copy, field) = self._presenter.line, box.cut_right(_COPY_WIDTH, theme.TIGHT)
        tip = f"{spelt_out(line)}. Click to type other rules, or paste some."
        button_face(page, Control("shorthand", field, partial(self._ask, line), tip=tip), _FIELD)
        page.text(field.inset(theme.MARGIN, 0), line, theme.QUIET, elide=True)
        button(page, Control("shorthand:copy", copy, self.copy), "Copy", style=theme.SMALL_STRONG)

    def copy(self) -> None:
        clipboard.copy(self._presenter.line)
        self._shell.say(f"Copied {self._presenter.line}")

    def paste(self, text: str) -> None:
        """A line that cannot be read is offered for mending, with its fault."""
        line = " ".join(text.split())
        try:
            game = self._presenter.take_line(line)
        except InputError as error:
            fits = len(line) <= LONGEST_LINE and line.isprintable()
            self._ask(line if fits else "", str(error))
        else:
            self._shell.say(
                ". ".join(filter(None, [f"Pasted {self._presenter.line}", game.remark]))
            )

    def _ask(self, line: str, problem: str = "") -> None:
        self._shell.open(shorthand_prompt(self._shell, self._presenter.take_line, line, problem))


def shorthand_prompt(
    shell: Shell, take: Callable[[str], Preset], line: str = "", problem: str = ""
) -> Prompt:
    def accept(typed: str) -> None:
        if remark := take(typed).remark:
            shell.say(remark)

    prompt = Prompt(
        shell,
        "The rules in shorthand",
        accept,
        line,
        LONGEST_LINE,
        selected=not problem,
        help_line=_HELP,
        width=_PROMPT_WIDTH,
    )
    prompt.field.problem = problem
    return prompt
