"""The cards that a correction is about, since play may have moved on to another hand."""

from ....presenters.table.round import TablePresenter
from ....trainer.grading.grades import Grade
from ...art.cards import ASPECT
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import button
from ...sprites import card_row
from ...style import theme

HAND_HEIGHT = 52
_PAGER_WIDTH = 62


def put_corrected_hand(page: Page, box: Box, presenter: TablePresenter, grade: Grade) -> None:
    now, corrections = grade.advice.situation, presenter.corrections
    if len(corrections) > 1:
        pager, box = box.cut_right(_PAGER_WIDTH, theme.GAP)
        control = Control(
            "other correction",
            pager.centred(h=theme.SMALL_CONTROL_HEIGHT),
            presenter.turn_correction,
            tip="Read this round’s other corrections",
            any_time=True,
        )
        control.label = f"Correction {corrections.index(grade) + 1} of {len(corrections)}"
        button(page, control, control.label.replace("Correction", "←"), style=theme.SMALL_STRONG)
    card, against = box.h / ASPECT, page.width("v", theme.QUIET) + 2 * theme.GAP
    cards = len(now.cards) * (card + theme.TIGHT) - theme.TIGHT
    if (words := page.width("You had", theme.QUIET) + theme.GAP) + cards + against + card <= box.w:
        label_box, box = box.cut_left(words)
        page.text(label_box, "You had", theme.QUIET)
    hand, box = box.cut_left(min(cards, box.w - against - card))
    card_row(page, hand, list(now.cards))
    between, box = box.cut_left(against)
    page.text(between, "v", theme.QUIET, "centre")
    card_row(page, box, [now.up])
