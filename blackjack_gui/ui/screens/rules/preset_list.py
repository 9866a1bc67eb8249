"""The presets under their places, each with its edge as soon as that is known."""

from collections.abc import Callable, Sequence
from functools import partial

from ....engine.notation.glossary import spelt_out
from ....engine.notation.presets import Preset
from ....presenters.rules.editor import Listed, RulesPresenter
from ...dialogs.message import Answer, frame, put_answers
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CHOSEN, PLAIN, button_face
from ...shell import Dialog, Shell
from ...style import theme
from ...style.theme import GAP, MARGIN
from ...style.words import number
from .scroll import Scroll

_WIDTH, _PLACE_WIDTH, _TITLE_WIDTH, _EDGE_WIDTH, _SCROLL_WIDTH = 940, 118, 206, 66, 150
_LEAST_ROW, _MOST_ROW, _ROW_GAP = 27, 36, 3
_FOOT = "Any table that you leave is kept here, under Played before."


class PresetList(Dialog):
    def __init__(
        self,
        shell: Shell,
        presenter: RulesPresenter,
        take: Callable[[Preset], object],
        chosen: Preset | None,
        other_ways: Sequence[Answer] = (),
    ) -> None:
        super().__init__(shell)
        self._presenter, self._take, self._other_ways = presenter, take, other_ways
        self._chosen, self._scroll = chosen and chosen.name, Scroll()
        names = [listed.preset.name for listed in presenter.presets]
        self._scroll.reveal(names.index(self._chosen) if self._chosen in names else 0)
        presenter.presets_open = True

    def close(self) -> None:
        self._presenter.presets_open = False
        super().close()

    def key(self, key: int) -> bool:
        return self._scroll.key(key)

    def lay_out(self, page: Page) -> None:
        presets = self._presenter.presets
        around = theme.CAPTION_HEIGHT + theme.ANSWER_HEIGHT + MARGIN
        whole = frame(page, "Presets", _WIDTH, len(presets) * (_MOST_ROW + _ROW_GAP) + around)
        heading, box = whole.cut_bottom(theme.ANSWER_HEIGHT, MARGIN)[1].cut_top(
            theme.CAPTION_HEIGHT
        )
        page.text(heading.inset(MARGIN, 0), "HOUSE EDGE", theme.CAPTION, "right")
        rows = box.rows(min(len(presets), len(box.lines(_LEAST_ROW, _ROW_GAP))), _ROW_GAP)
        above = None
        for listed, row in self._scroll.place(page, presets, rows):
            label, row = row.cut_left(_PLACE_WIDTH, GAP)
            if listed.preset.place is not above:
                above = listed.preset.place
                page.plate(label._replace(h=1), theme.LINE)
                page.text(label, above, theme.QUIET)
            self._put_row(page, row, listed, self._presenter.listed_edge(listed))
        foot = whole.cut_bottom(theme.ANSWER_HEIGHT)[0]
        if len(presets) > len(rows):
            buttons, foot = foot.cut_left(_SCROLL_WIDTH, MARGIN)
            self._scroll.put_buttons(page, buttons)
        if not self._other_ways:
            page.text(foot, _FOOT, theme.NOTE)
        put_answers(page, self, whole, [Answer("Cancel"), *self._other_ways])

    def _put_row(self, page: Page, box: Box, listed: Listed, edge: float | None) -> None:
        preset, chosen = listed.preset, listed.preset.name == self._chosen
        parts = [str(preset.limits)] if preset.limits else []
        summary = " · ".join([*parts, listed.venue.rules.summary()])
        control = Control(f"preset:{preset.name}", box, partial(self._choose, preset), once=True)
        look = button_face(page, control, CHOSEN if chosen else PLAIN)
        if page.aims_at(control):
            self._presenter.pointed = listed.venue.rules
        title, box = box.inset(MARGIN, 0).cut_left(_TITLE_WIDTH, GAP)
        figure, box = box.cut_right(_EDGE_WIDTH, GAP)
        strong = theme.STRONG.tinted(look.ink)
        page.text(title, preset.dated_title, strong, elide=True)
        page.text(box, summary, theme.SMALL.tinted(look.ink if chosen else theme.MUTED), elide=True)
        page.text(figure, "…" if edge is None else f"{number(edge, 3)}%", strong, "right")
        cut_short = page.width(summary, theme.SMALL) > box.w
        control.tip = ". ".join(filter(None, [summary * cut_short, spelt_out(summary)]))

    def _choose(self, preset: Preset) -> None:
        self.close()
        self._take(preset)
