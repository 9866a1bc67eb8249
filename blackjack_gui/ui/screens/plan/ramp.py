"""Two bar charts: the advantage at each count, and the bet at each count, which can be dragged."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from ....counting.count import Count
from ....counting.typed_numbers import count_text
from ....engine.money import dollars, money
from ....presenters.plan.count_plan import Betting, CountPlan
from ....presenters.plan.ramp_columns import Column
from ....presenters.plan.trip import PlanPresenter
from ....trainer.counting.bet_grades import stake_of
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page, remembered
from ...kit.plots import Plot
from ...kit.widgets import CHOSEN, PLAIN, button, captioned
from ...style import theme
from ...style.theme import GAP, TIGHT
from ...style.words import short_money, signed
from .controls import stepper
from .wording import chance_words

_SIDE_WIDTH, _TOOLS_HEIGHT, _LABEL_HEIGHT = 48, 30, 16
_LEAST_ADVANTAGE = 0.5  # in percent, that the plot has room for
_MARK_ROOM = 1.2  # times the widest label along the bottom
_DRAG_HELP = "Drag a bar, or reach it with Tab and press ↑ or ↓. A bet of 0 sits the round out."
_LOSES = "Even the best bets lose here. Try a wider spread, sitting out, or a better game."
_TRUE_COUNT_HELP = (
    "Add up the cards’ tags for the running count, and divide by the decks left for the true count."
)


def put_ramp(page: Page, box: Box, plan: PlanPresenter, count: Count, betting: Betting) -> None:
    columns = tuple(betting.columns)
    foot, box = box.cut_bottom(theme.CAPTION_HEIGHT, TIGHT)
    upper, lower = box.rows([1, 1.25], GAP)
    upper = captioned(page, upper, f"Your advantage at each {count.name}")
    upper = page.paragraph(upper, count.note or _TRUE_COUNT_HELP, theme.SMALL)
    _put_advantages(page, upper.cut_top(TIGHT)[1], columns)
    tools, lower = lower.cut_top(_TOOLS_HEIGHT, TIGHT)
    page.text(_put_tools(page, tools, plan.counting), _title(plan), theme.CAPTION)
    place = _put_bets(page, lower, plan, betting)
    if place is not None:
        text, style = _column_words(plan, count, betting, place), theme.SMALL_STRONG
    elif plan.counting.is_best and betting.winnings.mean <= 0:
        text, style = _LOSES, theme.SMALL.tinted(theme.GOLD)
    else:
        text, style = _DRAG_HELP, theme.SMALL
    page.text(foot, text, style, "centre")


def _title(plan: PlanPresenter) -> str:
    return f"YOUR RAMP OF BETS, IN {short_money(dollars(plan.bet))} UNITS"


@remembered(1)
def _put_advantages(page: Page, box: Box, columns: Sequence[Column]) -> None:
    heights = [column.advantage_percent for column in columns]
    low, high = min(0, *heights), max(_LEAST_ADVANTAGE, *heights)
    box = box.cut_top(_LABEL_HEIGHT - GAP)[1]
    plot = Plot(page, box, _x_range(columns), (low, high), _percent, (), _SIDE_WIDTH, snug=True)
    texts = [signed(height, 1) for height in heights]
    spare = plot.box.w / len(columns) - max(page.width(text, theme.SMALL) for text in texts)
    unit = "%" * (spare >= GAP + page.width("%", theme.SMALL))
    for place, (height, text) in enumerate(zip(heights, texts, strict=True)):
        if columns[place].frequency_percent:
            bar = plot.bar(place, height, theme.gain_colour(height))
            if spare >= TIGHT or place % 2 == 0:
                _put_label(page, bar, text + unit, theme.SMALL)


@remembered(64)
def _put_label(page: Page, bar: Box, text: str, style: theme.Style) -> None:
    """Write above the bar, on a patch that hides the grid."""
    centre = bar.centre[0], bar.y - _LABEL_HEIGHT / 2 - 1
    patch = Box.around(centre, page.width(text, style) + TIGHT, _LABEL_HEIGHT)
    page.plate(patch, theme.PANEL)
    page.text(patch, text, style, "centre")


def _put_bets(page: Page, box: Box, plan: PlanPresenter, betting: Betting) -> int | None:
    """Draw the bets, and return the index of the column that is focused or pointed at."""
    columns, bets, counting = tuple(betting.columns), betting.bets, plan.counting
    plot = Plot(
        page,
        box.cut_top(_LABEL_HEIGHT - GAP)[1],
        _x_range(columns),
        (0, counting.spread + 1),
        lambda units: short_money(round(units * dollars(plan.bet))),
        _axis_labels(page, columns, box.w - _SIDE_WIDTH - GAP),
        _SIDE_WIDTH,
    )
    # A handler that held the plot would hold its page, which only the collector could then free.
    most, bars, found = int(plot.ticks[-1]), plot.box, None
    reach = bars._replace(h=box.bottom - bars.y)  # a low bar can be taken by its count
    stop = next((place for place, bet in enumerate(bets) if bet > 1), 0)

    def drag(place: int, share: float) -> None:
        height = (share * reach.h - (reach.bottom - bars.bottom)) / bars.h
        counting.set_bet(place, round(most * min(1, max(0, height))))

    def nudge(place: int, steps: int) -> None:
        counting.set_bet(place, min(most, max(0, bets[place] + steps)))

    for place, each in enumerate(reach.columns(len(columns))):
        name = f"ramp:{columns[place].counts[0]}"
        control = Control(
            name,
            each,
            radius=theme.SMALL_RADIUS,
            tab_stop=name == page.focus or (place == stop and not _is_column(page.focus)),
            drag=partial(drag, place),
            nudge=partial(nudge, place),
            upright=True,
        )
        pointed = page.control(control)
        lit = name == page.focus or (pointed and not _is_column(page.focus))
        found, bet = place if lit else found, bets[place]
        bar = plot.bar(place, bet, theme.BAR if not bet else theme.TEXT if lit else theme.GOLD)
        _put_label(page, bar, f"{bet:g}", theme.SMALL_STRONG if bet else theme.SMALL)
    return found


def _is_column(name: str | None) -> bool:
    return name is not None and name.startswith("ramp:")


def _put_tools(page: Page, box: Box, counting: CountPlan) -> Box:
    spread, sits_out = counting.spread, counting.sits_out
    sitting, box = box.cut_right(80, GAP)
    steps, box = box.cut_right(130, GAP)
    best, box = box.cut_right(120, GAP)
    tip = "The bets with the highest SCORE for this spread, from your smallest bet to your largest"
    control = Control("best", best, partial(counting.use_best, spread, sits_out), tip=tip)
    button(
        page, control, "Best bets for", CHOSEN if counting.is_best else PLAIN, theme.SMALL_STRONG
    )
    spreads = {each: f"1 to {each}" for each in counting.spreads}
    stepper(page, "spread", steps, spreads, spread, lambda to: counting.use_best(to, sits_out))
    tip = "Stake nothing while the house has the advantage, and go on counting"
    control = Control("sit out", sitting, partial(counting.use_best, spread, not sits_out), tip=tip)
    look = CHOSEN if sits_out and counting.is_best else PLAIN
    button(page, control, "Sit out", look, theme.SMALL_STRONG)
    return box


@remembered(1)
def _axis_labels(page: Page, columns: Sequence[Column], width: float) -> list[tuple[int, str]]:
    lowest, highest = count_text(columns[0].counts[-1]), count_text(columns[-1].counts[0])
    texts = [f"≤{lowest}", *map(_span, columns[1:-1]), f"≥{highest}"]
    needs = _MARK_ROOM * max(page.width(text, theme.SMALL) for text in texts)
    return list(enumerate(texts))[:: ceil(needs * len(columns) / width)]


def _span(column: Column) -> str:
    low, high = count_text(column.counts[0]), count_text(column.counts[-1])
    return low if low == high else f"{low} to {high}"


def _column_words(plan: PlanPresenter, count: Count, betting: Betting, place: int) -> str:
    column, bet = betting.columns[place], betting.bets[place]
    low, high = count_text(column.counts[0]), count_text(column.counts[-1])
    if place == 0:
        counts = f"{high} or less"
    elif place == len(betting.columns) - 1:
        counts = f"{low} or more"
    else:
        counts = _span(column)
    where = f"At a {count.name} of {counts}"
    staked = f"you bet {money(stake_of(bet, dollars(plan.bet)))}" if bet else "you sit out"
    if not column.frequency_percent:
        return f"{where}, which never comes up, {staked}"
    advantage = signed(column.advantage_percent, 2)
    often = chance_words(column.frequency_percent)
    return f"{where}, {often} of rounds, your advantage is {advantage}% and {staked}"


def _x_range(columns: Sequence[Column]) -> tuple[float, float]:
    return -0.5, len(columns) - 0.5


def _percent(value: float) -> str:
    return f"{count_text(round(value, 3))}%"
