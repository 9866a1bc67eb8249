"""For the rules being edited: the edge, the cut-card curve, and the plays that change."""

from collections.abc import Sequence
from functools import partial

from ....engine.money import money
from ....play.draft import ROUNDS_AN_HOUR
from ....presenters.rules import RulesPresenter
from ....strategy.chart import Chart
from ....strategy.estimates import Estimate
from ....strategy.rows import Cell
from ... import theme
from ...dialogs.menu import Item, Menu
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.plots import Plot
from ...kit.widgets import Note, button, captioned, empty_state, figure_line, meter, panel
from ...shell import Shell
from ...theme import GAP, MARGIN
from ...words import edge_words, number, signed

_DIFFERENCE_HEIGHT = 25


def put_edge_panels(page: Page, box: Box, shell: Shell, presenter: RulesPresenter) -> None:
    edge, curve, plays = box.rows([46, 28, 26], MARGIN)
    _edge(page, panel(page, edge), presenter)
    _curve(page, panel(page, curve, "House edge by share of the shoe dealt"), presenter)
    _differences(page, panel(page, plays), shell, presenter)


def _edge(page: Page, box: Box, presenter: RulesPresenter) -> None:
    rules, edge, estimates = presenter.rules, presenter.edge, presenter.estimates
    percent = edge.best if edge else 0
    whose, size = edge_words(percent)
    box = captioned(page, box, f"{whose} with basic strategy")
    if not edge:
        empty_state(
            page,
            box,
            "These rules could not be solved." if presenter.unsolvable else "Solving…",
        )
        return
    side = 1 if percent >= 0 else -1  # every figure here is the edge of whoever has it
    top, box = box.cut_top(theme.HUGE.size)
    parts, top = top.cut_right(min(190, top.w * 0.42))
    taken = page.text(
        top.cut_right(56)[1], size, theme.HUGE.tinted(theme.GOOD if percent < 0 else theme.TEXT)
    )
    simulated = bool(rules.cut_card and estimates)
    margin = (
        f"± {estimates[-1].margin_percent:.3f}" if simulated else "" if rules.cut_card else "exact"
    )
    page.text(top.cut_left(taken.w, theme.TIGHT)[1].moved(0, taken.h * 0.23), margin, theme.QUIET)
    fresh, cut = parts.cut_left(GAP)[1].rows(2)
    figure_line(page, fresh, "Fresh shoe, exact", f"{number(side * edge.fresh_shoe, 3)}%")
    adds = (
        f"{signed(side * (percent - edge.fresh_shoe), 3)}%"
        if simulated
        else "…"
        if rules.cut_card
        else "nothing"
    )
    figure_line(page, cut, "Cut card adds", adds)
    line, box = box.cut_top(theme.LINE_HEIGHT + theme.TIGHT)
    bet, hourly = edge.bet, money(abs(edge.hourly), cents=True)
    verb = "Costs" if percent >= 0 else "Earns"
    page.text(
        line,
        f"{verb} about {hourly} an hour at {money(bet)} a round, {ROUNDS_AN_HOUR} rounds an hour",
        theme.BODY,
    )
    _settling(page, box, estimates, side)


def _settling(page: Page, box: Box, estimates: Sequence[Estimate], side: int) -> None:
    if not estimates:
        empty_state(page, box, "Starting the simulation…")
        return
    last = estimates[-1]
    foot, box = box.cut_bottom(theme.CAPTION_HEIGHT)
    taken = page.text(
        foot,
        f"{last.rounds / 1e6:,.1f} million rounds · the band is the 95% interval",
        theme.SMALL,
        "right",
    )
    if last.progress < 1:
        meter(page, foot.cut_right(taken.w, MARGIN)[1].centred(h=6), last.progress)
    points = [(e.rounds, side * e.edge_percent, e.margin_percent) for e in estimates]
    reach = min(estimates[0].margin_percent, 5 * last.margin_percent) + 0.002
    span = points[-1][1] - reach, points[-1][1] + reach
    plot = Plot(
        page,
        box,
        (points[0][0], last.rounds / last.progress),
        span,
        lambda y: number(y, 2 if reach > 0.02 else 3),
    )
    plot.band(points, theme.GOOD_SHADE)
    plot.line([point[:2] for point in points], theme.GOOD)


def _curve(page: Page, box: Box, presenter: RulesPresenter) -> None:
    rules, curve = presenter.rules, presenter.curve
    if rules.infinite or not curve:
        empty_state(
            page,
            box,
            "An infinite shoe has no cut card." if rules.infinite else "Waiting its turn…",
        )
        return
    edges = [position.edge_percent for position in curve.positions]
    cuts = {n / 4: rules.shoe_size * n // 4 for n in range(5)}
    marks = [(cut, f"{share:.0%}") for share, cut in cuts.items()]
    plot = Plot(
        page, box, (0, rules.shoe_size), (min(edges), max(edges)), lambda y: number(y, 2), marks
    )
    plot.band(curve.positions, theme.RAISED)
    plot.line([position[:2] for position in curve.positions], theme.BLUE)
    plot.dot(curve.positions[rules.cut_card][:2], theme.GOLD)
    if curve.progress < 1:
        status = Box(
            box.right - 90, box.y - theme.CAPTION_HEIGHT - theme.TIGHT, 90, theme.CAPTION_HEIGHT
        )
        page.text(status, f"refining {curve.progress:.0%}", theme.SMALL, "right")


def _differences(page: Page, box: Box, shell: Shell, presenter: RulesPresenter) -> None:
    found = presenter.differences
    cells = found.cells if found else []
    count = "1 play differs" if len(cells) == 1 else f"{len(cells) or 'No'} plays differ"
    box = captioned(
        page, box, f"{count} from your table" if found else "Plays that differ from your table"
    )
    if not (found and cells):
        empty_state(page, box, "The chart that you know holds here too." if found else "Solving…")
        return
    lines = box.lines(_DIFFERENCE_HEIGHT, theme.TIGHT)
    if len(cells) > len(lines):
        show = partial(_show_all, shell, found.at_table, found.edited, cells)
        button(
            page,
            Control("differences", Box(box.right - 76, box.y - 28, 76, 25), show),
            "See all",
            style=theme.SMALL_STRONG,
        )
    for cell, line in zip(cells, lines, strict=False):
        change, line = line.cut_right(190, GAP)
        page.text(line, cell.title, theme.BODY)
        old, arrow, new = change.columns([1, 0.36, 1])
        _play(page, old, found.at_table, found.edited, cell)
        page.text(arrow, "→", theme.SMALL, "centre")
        _play(page, new, found.edited, found.at_table, cell)


def _show_all(shell: Shell, ours: Chart, theirs: Chart, cells: Sequence[Cell]) -> None:
    def change(cell: Cell) -> Note:
        return Note(
            " → ".join(", else ".join(each.plays(each.printed(cell))) for each in (ours, theirs))
        )

    items = [Item(cell.title, lambda: None, change(cell)) for cell in cells]
    shell.open(Menu(shell, "Plays that differ from your table", items, columns=2))


def _play(page: Page, box: Box, chart: Chart, other: Chart, cell: Cell) -> None:
    """The first play or, where the two charts share that, the fallback."""
    plays, others = (each.plays(each.printed(cell)) for each in (chart, other))
    fallback = bool(cell.row.cards) or plays[0] is others[0]
    play = plays[-1 if fallback else 0]
    fill, ink = theme.ACTION_COLOURS[play]
    page.plate(box, fill, theme.SMALL_RADIUS + 2)
    text = f"else {play}" if fallback and not cell.row.cards else play.title()
    page.text(box, text, theme.SMALL_STRONG.tinted(ink), "centre")
