"""The panel with a slider for the count, and the plays that change at that count."""

from functools import partial

from ....counting.index_plays.chart_by_count import ChartByCount, indices_for
from ....counting.typed_numbers import count_text
from ....engine.hand import Action
from ....presenters.chart.chart import ChartPresenter
from ....strategy.notation import in_words
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import captioned, choices, empty_state, slider
from ...style import theme
from ...style.theme import GAP, MARGIN, TIGHT
from ...style.words import capitalised

_WHOSE = {False: "Your indices", True: "All"}
_CELL_HEIGHT = 84  # of the chosen cell's name and three indices


def put_count(page: Page, box: Box, presenter: ChartPresenter) -> None:
    if not (by_count := presenter.by_count):
        reason = presenter.why_not_count if presenter.counting else "Counting is switched off"
        empty_state(page, box, f"{reason}." if reason else "Working out the indices…")
        return
    box = _put_slider(page, box, presenter, by_count)
    whose, box = box.cut_top(theme.SMALL_CONTROL_HEIGHT, MARGIN)
    choose = partial(setattr, presenter, "all_indices")
    choices(page, "indices", whose, _WHOSE, presenter.all_indices, choose)
    cell, box = box.cut_bottom(_CELL_HEIGHT, GAP)
    _put_changes(page, box, by_count)
    page.plate(cell._replace(y=cell.y - TIGHT, h=1), theme.LINE)
    name, cell = cell.cut_top(theme.LINE_HEIGHT)
    page.text(name, presenter.cell.short, theme.STRONG)
    if put_indices(page, cell, presenter) == cell:
        page.paragraph(cell, "No index: play it by the chart.", theme.SMALL)


def put_indices(page: Page, box: Box, presenter: ChartPresenter) -> Box:
    card, style = presenter.index_card, theme.SMALL.tinted(theme.GOLD)
    indices = indices_for(presenter.chart, card.indices, presenter.cell) if card else []
    surrenders = presenter.chart.plays(presenter.cell)[0] is Action.SURRENDER
    surrenders |= any(index.settles is Action.SURRENDER for index in indices)
    for index in indices:
        if box.h < (height := style.size * theme.LEADING):
            break
        line, box = box.cut_top(height)
        brief = f"{index.play} from {count_text(index.index)}"
        said = [index.advice, f"{brief}, else {index.otherwise}", brief]
        if surrenders and index.settles is not Action.SURRENDER:
            said = [f"with no surrender, {each}" for each in said]
        wordings = map(capitalised, said)
        page.text(line, page.best_fit(line.w, style, *wordings), style)
    return box


def _put_slider(page: Page, box: Box, presenter: ChartPresenter, by_count: ChartByCount) -> Box:
    count, counts = by_count.card.count, by_count.counts
    line, box = box.cut_top(theme.FIGURE.size + TIGHT)
    taken = page.text(line, count_text(by_count.at), theme.FIGURE, "right")
    name = f"{count.system.title}, {count.name}"
    page.text(line.cut_right(taken.w, GAP)[1], name, theme.QUIET)
    track, box = box.cut_top(theme.ROW_HEIGHT)

    def slide(place: int) -> None:
        presenter.slide_to(counts[place])

    page.label(track, name)
    places, words = (counts.index(by_count.at), len(counts) - 1), count_text(by_count.at)
    slider(page, "count", track, *places, slide, words=words, stops=counts)
    ends, box = box.cut_top(theme.CAPTION_HEIGHT, GAP)
    page.text(ends, count_text(counts[0]), theme.SMALL)
    page.text(ends, count_text(counts[-1]), theme.SMALL, "right")
    if count.start:
        page.text(ends, f"A full shoe is {count_text(count.off_the_top)}", theme.SMALL, "centre")
    return box


def _put_changes(page: Page, box: Box, by_count: ChartByCount) -> None:
    changes = [("Insurance", "Insure", "Insure")] * by_count.insures + [
        (cell.short, in_words(plays), str(plays)) for cell, plays in by_count.changed.items()
    ]
    box = captioned(page, box, "Changed at this count")
    if not changes:
        page.paragraph(box, "Nothing: the chart holds.", theme.SMALL)
    lines = box.lines(theme.KEYCAP)
    for number, ((hand, *wordings), line) in enumerate(zip(changes, lines, strict=False)):
        if line == lines[-1] and len(changes) > len(lines):
            page.text(line, f"and {len(changes) - number} more", theme.SMALL)
        else:
            room = line.w - page.width(hand, theme.QUIET) - GAP
            taken = page.text(
                line, page.best_fit(room, theme.STRONG, *wordings), theme.STRONG, "right"
            )
            page.text(line.cut_right(taken.w, GAP)[1], hand, theme.QUIET, elide=True)
