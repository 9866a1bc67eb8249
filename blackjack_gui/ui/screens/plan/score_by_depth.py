"""Plots SCORE against the share of the shoe that is dealt."""

from ....presenters.plan.trip import PlanPresenter
from ...kit.box import Box
from ...kit.page import Page
from ...kit.plots import Plot
from ...kit.widgets import captioned, empty_state
from ...style import theme

_ABOUT = (
    "The deeper the dealer goes before shuffling, the more a count tells. The dot is your table."
)


def put_depths(page: Page, box: Box, plan: PlanPresenter) -> None:
    box = page.paragraph(
        captioned(page, box, "SCORE by share of the shoe dealt"), _ABOUT, theme.SMALL
    )
    if not (depths := plan.counting.depths):
        empty_state(
            page, box, "This could not be worked out." if plan.failed else "Waiting its turn…"
        )
        return
    rules = plan.rules
    span = depths[0].cut_card, depths[-1].cut_card
    tenths = ((rules.shoe_size * n / 10, f"{n / 10:.0%}") for n in range(11))
    marks = [mark for mark in tenths if span[0] - 1 <= mark[0] <= span[1] + 1]
    most = max(1, *(depth.score for depth in depths))

    def about() -> str:
        each = (f"{score:.0f} at {cut / rules.shoe_size:.0%}" for cut, score in depths)
        return f"A plot of SCORE by the share of the shoe dealt: {', '.join(each)}."

    box = box.cut_top(theme.TIGHT)[1]
    plot = Plot(page, box, span, (0, most), lambda y: f"{y:g}", marks, about=about)
    line = [(depth.cut_card, depth.score) for depth in depths]
    plot.line(line, theme.BLUE)
    plot.dot(next(point for point in line if point[0] == rules.cut_card), theme.GOLD)
