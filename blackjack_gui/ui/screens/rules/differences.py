"""The plays that differ between the rules being edited and those at the table."""

from ....presenters.rules.editor import RulesPresenter
from ....strategy.comparison import PlayDifference
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import button, captioned, empty_state
from ...style import theme

_LINE, _CHANGE_WIDTH, _SEE_ALL_WIDTH = 25, 190, 76


def put_differences(page: Page, box: Box, presenter: RulesPresenter) -> None:
    found = presenter.differences
    count = "Plays that differ" if found is None else differ_words(len(found), "play")
    top, box = box.cut_top(_LINE)[0], captioned(page, box, f"{count} from your table")
    if not found:
        known = "The chart that you know holds here too."
        empty_state(page, box, "Solving…" if found is None else known)
        return
    lines = box.lines(_LINE, theme.TIGHT)
    if len(found) > len(lines):
        corner = top.cut_right(_SEE_ALL_WIDTH)[0].moved(0, -theme.TIGHT)
        see_all = Control("differences", corner, presenter.compare_with_table)
        button(page, see_all, "See all", style=theme.SMALL_STRONG)
    for difference, line in zip(found, lines, strict=False):
        change, line = line.cut_right(_CHANGE_WIDTH, theme.GAP)
        cell = difference.cell
        page.text(line, page.best_fit(line.w, theme.BODY, cell.title, cell.short), theme.BODY)
        old, arrow, new = change.columns([1, 0.36, 1])
        put_play(page, old, difference, 0)
        page.text(arrow, "→", theme.SMALL, "centre")
        put_play(page, new, difference, 1)


def put_play(page: Page, box: Box, difference: PlayDifference, game: int) -> None:
    if play := difference.plays[game]:
        fill, ink = theme.ACTION_COLOURS[play]
        page.plate(box, fill, theme.SMALL_RADIUS + 2)
        page.text(box, difference.words(game), theme.SMALL_STRONG.tinted(ink), "centre")


def differ_words(count: int, noun: str) -> str:
    return f"1 {noun} differs" if count == 1 else f"{count or 'No'} {noun}s differ"
