"""A rehearsed trip: how far it has got, and at its end, where the result came from."""

from ...engine.money import money
from ...engine.plurals import counted
from ...presenters.table.rehearsal import Ending, RehearsalPresenter
from ..dialogs.message import Answer, frame, put_answers
from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import CHOSEN, button, meter
from ..shell import Dialog, Shell
from ..style import theme
from .ledger import ledger_lines, put_ledger

_STRIP_WIDTH, _END_WIDTH = 340, 52
_WIDTH, _LEDGER_LINE = 540, 30
_CAUSES = (
    "The house edge is what perfect play costs on average, and your mistakes are what wrong plays "
    "added to that. Luck is the rest, and it will be different next time."
)


def put_rehearsal_progress(
    page: Page, box: Box, shell: Shell, presenter: RehearsalPresenter
) -> None:
    if not (progress := presenter.progress):
        return
    played, rounds = progress
    box = box.cut_right(min(box.w, _STRIP_WIDTH))[0].centred(h=theme.ROW_HEIGHT)
    end, box = box.cut_right(_END_WIDTH, theme.GAP)
    control = Control(
        "end rehearsal",
        end,
        lambda: shell.open(RehearsalSummary(shell, presenter)),
        presenter.why_not_end(),
        "Leave the table early, and see how the trip went",
        once=True,
    )
    button(page, control, "End", style=theme.SMALL_STRONG)
    bar, line = box.cut_bottom(theme.TRACK_HEIGHT, theme.TIGHT)
    done, style = f"{played:,} of {rounds:,}", theme.SMALL_STRONG
    wordings = f"Rehearsal: {done} rounds", f"Rehearsal: {done}", done
    page.text(line, page.best_fit(line.w, style, *wordings), style, elide=True)
    meter(page, bar, played / rounds)


class RehearsalSummary(Dialog):
    """No answer takes Space, since a player who is dealing fast would dismiss it unseen."""

    def __init__(self, shell: Shell, presenter: RehearsalPresenter) -> None:
        super().__init__(shell)
        self._presenter, self._result = presenter, presenter.result()

    def close(self) -> None:
        super().close()
        if self._presenter.is_over:
            self._presenter.end()

    def lay_out(self, page: Page) -> None:
        ending, brought, rounds, ledger, kept = self._result
        early = ending is Ending.LEFT_EARLY
        story = (
            f"You brought {money(brought)}, and leave with {money(brought + ledger.net)} after "
            f"{ledger.rounds:,} of {counted(rounds, 'round')}."
        )
        note = f"{_CAUSES} Your practice bankroll of {money(kept)} comes back as you left it."
        heights = (
            page.height(story, theme.LEAD, _WIDTH),
            _LEDGER_LINE * ledger_lines(ledger),
            page.height(note, theme.NOTE, _WIDTH),
            theme.ANSWER_HEIGHT,
        )
        box = frame(page, ending.value, _WIDTH, sum(heights) + 3 * theme.MARGIN)
        answers = [Answer("End the rehearsal" if early else "Done", self._presenter.end, CHOSEN)]
        if early:
            answers.append(Answer("Play on"))
        elif ledger.rounds:
            answers.append(Answer("Review the rounds", self.shell.review))
        box = page.paragraph(put_answers(page, self, box, answers), story, theme.LEAD)
        lines, box = box.cut_top(theme.MARGIN)[1].cut_top(heights[1], theme.MARGIN)
        put_ledger(page, lines, ledger)
        page.paragraph(box, note, theme.NOTE)
