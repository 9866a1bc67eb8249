"""The rules of the table that is being played, in plain words."""

from functools import partial

from ...engine.notation.plain_words import rules_in_words
from ...presenters.window import Screen, WindowPresenter
from ..kit.page import Page
from ..kit.widgets import PRIMARY
from ..shell import Dialog, Shell
from ..style import theme
from ..style.words import edge_words
from .message import Answer, frame, put_answers

_WIDTH, _BULLET, _FOOT_HEIGHT = 740, 6, 44


class TableRules(Dialog):
    def __init__(self, shell: Shell, presenter: WindowPresenter) -> None:
        super().__init__(shell)
        self._presenter = presenter

    def lay_out(self, page: Page) -> None:
        presenter, shell = self._presenter, self.shell
        lines = [f"Bets of {presenter.settings.settings.limits}"]
        lines += rules_in_words(presenter.table_rules).values()
        down = -(-len(lines) // 2)
        below = _FOOT_HEIGHT + theme.ANSWER_HEIGHT + 2 * theme.MARGIN
        title = presenter.table_name or "Your own rules"
        box = frame(page, title, _WIDTH, down * theme.LINE_HEIGHT + below)
        answers = (
            Answer("Close", look=PRIMARY),
            Answer("Change the rules", partial(shell.go, Screen.RULES)),
            Answer("Copy the sign", shell.copy_the_sign),
        )
        foot, box = put_answers(page, self, box, answers).cut_bottom(_FOOT_HEIGHT, theme.MARGIN)
        cells = [cell for column in box.columns(2, theme.GAP) for cell in column.rows(down)]
        for line, cell in zip(lines, cells, strict=False):
            bullet, cell = cell.cut_left(_BULLET, theme.GAP)
            page.plate(bullet.centred(h=_BULLET), theme.GOLD, _BULLET)
            page.text(cell, line, theme.BODY)
        if (edge := presenter.table_edge) is not None:
            (whose, size), who = edge_words(edge), "the casino keeps" if edge >= 0 else "you gain"
            meaning = f"the share of each bet that {who} on average, when every play is right"
            page.paragraph(foot, f"The {whose} is {size}: {meaning}.", theme.NOTE)
