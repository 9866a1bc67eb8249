"""For the rules being edited: the edge, and the plots behind it."""

from collections.abc import Sequence

from ....engine.money import money
from ....presenters.rules import RulesPresenter
from ....strategy.estimates import Estimate
from ... import theme
from ...kit.box import Box
from ...kit.page import Page
from ...kit.plots import Plot
from ...kit.widgets import captioned, empty_state, figure_line, meter, panel
from ...theme import GAP, MARGIN
from ...words import edge_words, number, signed

EDGE_HEIGHT = 190


def put_plots(page: Page, box: Box, presenter: RulesPresenter) -> None:
    settling, curve = box.rows(2, GAP)
    side = -1 if presenter.edge and presenter.edge.best < 0 else 1
    _settling(page, panel(page, settling, "The simulation settling"), presenter.estimates, side)
    _curve(page, panel(page, curve, "House edge by share of the shoe dealt"), presenter)


def put_edge(page: Page, box: Box, presenter: RulesPresenter) -> None:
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
    taken = page.text(
        top.cut_right(76)[1], size, theme.HUGE.tinted(theme.GOOD if percent < 0 else theme.TEXT)
    )
    simulated = bool(rules.cut_card and estimates)
    exact = "fresh shoe" if rules.cut_card else "exact"
    margin = f"± {estimates[-1].margin_percent:.3f}" if simulated else exact
    page.text(top.cut_left(taken.w, theme.TIGHT)[1].moved(0, taken.h * 0.23), margin, theme.QUIET)
    line, fresh, cut = box.rows(3)
    figure_line(page, fresh, "Fresh shoe, exact", f"{number(side * edge.fresh_shoe, 3)}%")
    added = round(percent, 3) - round(edge.fresh_shoe, 3)  # so that the figures shown add up
    adds = f"{signed(side * added, 3)}%" if simulated else "…" if rules.cut_card else "nothing"
    figure_line(page, cut, "Cut card adds", adds)
    bet, hourly = edge.bet, money(abs(edge.hourly), cents=True)
    verb = "Costs" if percent >= 0 else "Earns"
    cost = f"{verb} about {hourly} an hour at {money(bet)} a round"
    wordings = f"{cost}, {edge.rounds_an_hour} rounds an hour", cost
    page.text(line, page.best_fit(line.w, theme.BODY, *wordings), theme.BODY)


def _settling(page: Page, box: Box, estimates: Sequence[Estimate], side: int) -> None:
    if not estimates:
        empty_state(page, box, "The simulation starts once the options are priced…")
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
        meter(page, foot.cut_right(taken.w, MARGIN)[1].centred(h=theme.TRACK_HEIGHT), last.progress)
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
