"""The house edge of the rules being edited, and the plots behind it."""

from collections.abc import Sequence

from ....counting.price import Price
from ....engine.money import dollars, money
from ....engine.venue import pace_words
from ....presenters.rules.editor import RulesPresenter
from ....strategy.estimates import Estimate
from ...dialogs.pace import pace_menu
from ...dialogs.prompt import ask_dollars
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.plots import Plot
from ...kit.telling import News
from ...kit.widgets import button, captioned, empty_state, figure_line, meter, panel
from ...shell import Shell
from ...style import theme
from ...style.theme import GAP, MARGIN
from ...style.words import edge_words, number, signed

EDGE_HEIGHT = 166
_DETAILS_WIDTH = 104


def put_plots(page: Page, box: Box, presenter: RulesPresenter) -> None:
    settling, curve = box.rows(2, GAP)
    sign = -1 if presenter.edge and presenter.edge.best < 0 else 1
    settling = panel(page, settling, "The simulation settling")
    _plot_settling(page, settling, presenter.estimates, sign)
    _plot_by_depth(page, panel(page, curve, "House edge by share of the shoe dealt"), presenter)


def put_edge(page: Page, box: Box, shell: Shell, presenter: RulesPresenter) -> None:
    rules, edge, estimates = presenter.rules, presenter.edge, presenter.estimates
    percent = edge.best if edge else 0
    whose, size = edge_words(percent)
    corner = box.cut_top(theme.TAG_HEIGHT)[0].cut_right(_DETAILS_WIDTH)[0].moved(0, -theme.TIGHT)
    tip = "The edge of a fresh shoe, and the rules in shorthand"
    label = "Hide details" if presenter.details_open else "Show details"
    control = Control("details", corner, presenter.toggle_details, tip=tip)
    button(page, control, label, style=theme.SMALL_STRONG)
    box = captioned(page, box, f"{whose} with basic strategy")
    if not edge:
        empty_state(
            page,
            box,
            "These rules could not be solved." if presenter.unsolvable else "Solving…",
        )
        return
    top, box = box.cut_top(theme.HUGE.size)
    taken = page.text(
        top.cut_right(76)[1], size, theme.HUGE.tinted(theme.GOOD if percent < 0 else theme.TEXT)
    )
    simulated = bool(rules.cut_card and edge.price)
    margin = "" if simulated else "fresh shoe" if rules.cut_card else "exact"
    if simulated and estimates:
        margin = f"± {estimates[-1].margin_percent:.3f}"
    page.text(top.cut_left(taken.w, theme.TIGHT)[1].moved(0, taken.h * 0.23), margin, theme.QUIET)
    if edge.price and (not simulated or (estimates and estimates[-1].progress >= 1)):
        cost = f"{_cost_words(edge.price)} {edge.price.terms}"
        page.tell(lambda: News(f"The {whose} with basic strategy is {size}. {cost}."))
    line, box = box.cut_top(theme.LINE_HEIGHT)
    _put_cost(page, line, edge.price)
    _put_bet_and_pace(page, box.cut_top(theme.TAG_HEIGHT)[0], shell, presenter)


def put_fresh_shoe(page: Page, box: Box, presenter: RulesPresenter) -> None:
    """Show how the edge is made up, as the edge of whoever has it."""
    if not (edge := presenter.edge):
        return
    rules, percent, (fresh, cut) = presenter.rules, edge.best, box.rows(2)
    sign, simulated = 1 if percent >= 0 else -1, bool(rules.cut_card and edge.price)
    figure_line(page, fresh, "Fresh shoe, exact", f"{number(sign * edge.fresh_shoe, 3)}%")
    added = round(percent, 3) - round(edge.fresh_shoe, 3)  # so that the figures shown add up
    adds = f"{signed(sign * added, 3)}%" if simulated else "…" if rules.cut_card else "nothing"
    depth = f", {rules.depth_words}," if rules.cut_card else ""
    figure_line(page, cut, f"Cut card{depth} adds", adds)


def _put_cost(page: Page, box: Box, price: Price | None) -> None:
    text = _cost_words(price) if price else "Working out the cost…"
    page.text(box, text, theme.BODY if price else theme.QUIET)


def _cost_words(price: Price) -> str:
    verb = "Earns" if price.hourly > 0 else "Costs"
    return f"{verb} about {money(abs(price.hourly), cents=True)} an hour, at"


def _put_bet_and_pace(page: Page, box: Box, shell: Shell, presenter: RulesPresenter) -> None:
    def ask_bet() -> None:
        shell.open(ask_dollars(shell, "Your usual bet, in dollars", presenter.set_bet))

    def ask_pace() -> None:
        shell.open(pace_menu(shell, presenter.venue, presenter.change_pace))

    venue, (bet, pace) = presenter.venue, box.columns([2, 3], theme.TIGHT)
    staked, style = money(dollars(venue.nearest_bet(presenter.bet))), theme.SMALL_STRONG
    control = Control("bet", bet, ask_bet, tip="Type your usual bet")
    button(page, control, f"{staked} a round", style=style)
    control = Control("pace", pace, ask_pace, tip="Say how fast your casino deals")
    button(page, control, pace_words(venue.rounds_per_hour()), style=style)


def _plot_settling(page: Page, box: Box, estimates: Sequence[Estimate], sign: int) -> None:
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
    points = [(e.rounds, sign * e.edge_percent, e.margin_percent) for e in estimates]
    reach = min(estimates[0].margin_percent, 5 * last.margin_percent) + 0.002
    span = points[-1][1] - reach, points[-1][1] + reach
    plot = Plot(
        page,
        box,
        (points[0][0], last.rounds / last.progress),
        span,
        lambda y: number(y, 2 if reach > 0.02 else 3),
        about=lambda: (
            f"A plot of the simulated edge, which goes from {number(points[0][1], 3)}% to"
            f" {number(points[-1][1], 3)}% as its margin narrows to {last.margin_percent:.3f}."
        ),
    )
    plot.band(points, theme.GOOD_SHADE)
    plot.line([point[:2] for point in points], theme.GOOD)


def _plot_by_depth(page: Page, box: Box, presenter: RulesPresenter) -> None:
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

    def about() -> str:
        each = ", ".join(f"{number(edges[cut], 2)}% at {share}" for cut, share in marks)
        return f"A plot of the house edge by the share of the shoe dealt: {each}."

    spans = (0, rules.shoe_size), (min(edges), max(edges))
    plot = Plot(page, box, *spans, lambda y: number(y, 2), marks, about=about)
    plot.band(curve.positions, theme.RAISED)
    plot.line([position[:2] for position in curve.positions], theme.BLUE)
    plot.dot(curve.positions[rules.cut_card][:2], theme.GOLD)
    if curve.progress < 1:
        status = Box(
            box.right - 90, box.y - theme.CAPTION_HEIGHT - theme.TIGHT, 90, theme.CAPTION_HEIGHT
        )
        page.text(status, f"refining {curve.progress:.0%}", theme.SMALL, "right")
