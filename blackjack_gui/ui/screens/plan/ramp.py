"""A counter's ramp: its steps in chips, and a bar that can be dragged for each count."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from ....counting.count import Count
from ....counting.ramp_words import StepWords, pace_note, ramp_line, stake_words, step_words
from ....counting.typed_numbers import count_text
from ....engine.money import dollars
from ....presenters.plan.count_plan import Betting, CountPlan
from ....presenters.plan.ramp_columns import Column
from ...kit.box import Box
from ...kit.marks import Control, Role
from ...kit.page import Page, remembered, untold
from ...kit.plots import Plot
from ...kit.widgets import choices
from ...style import theme
from ...style.theme import GAP, TIGHT
from ...style.words import chance_words, short_money, signed

_SIDE_WIDTH, _TOOLS_HEIGHT, _WHOSE_WIDTH, _LABEL_HEIGHT = 64, 30, 330, 18
_STEPS_HEIGHT, _MOST_STEP_WIDTH, _MOST_STEPS = 58, 190, 7
_MARK_ROOM = 1.2  # times the widest label along the bottom
_WHOSE = {True: "Best for your bankroll", False: "Your own"}
_DRAG_HELP = "To make a ramp of your own, drag a bar, or reach it with Tab and press ↑ or ↓."
_WARNING = theme.SMALL_STRONG.tinted(theme.GOLD)


def put_ramp(page: Page, box: Box, counting: CountPlan, count: Count, betting: Betting) -> None:
    tools, box = box.cut_top(_TOOLS_HEIGHT, GAP)
    if counting.has_own_ramp:
        whose, tools = tools.cut_right(_WHOSE_WIDTH, GAP)
        choices(
            page, "best", whose, _WHOSE, counting.is_best, partial(setattr, counting, "is_best")
        )
    page.text(tools, f"YOUR BET AT EACH {count.name.upper()}", theme.CAPTION)
    steps = step_words(betting.ramp, betting.unit, betting.counter.leaving)
    if len(steps) <= _MOST_STEPS:
        row, box = box.cut_top(_STEPS_HEIGHT, GAP)
        _put_steps(page, row, tuple(steps))
    foot, box = box.cut_bottom(2 * theme.CAPTION_HEIGHT, TIGHT)
    edges, box = box.cut_bottom(_LABEL_HEIGHT)
    _put_advantages(page, edges, tuple(betting.columns))
    place = _put_bets(page, box, counting, count, betting)
    if place is not None:
        text, style = _column_words(count, betting, place), theme.SMALL_STRONG
    elif betting.warning:
        text, style = betting.warning, _WARNING
    else:
        spots = pace_note(betting.ramp, betting.price.rounds_per_hour)
        text, style = " ".join(filter(None, [spots, count.note])) or _DRAG_HELP, theme.SMALL
    page.paragraph(foot.centred(h=page.height(text, style, foot.w)), text, style, "centre")


@untold
@remembered(1)
def _put_steps(page: Page, box: Box, steps: Sequence[StepWords]) -> None:
    cells = box.centred(w=_MOST_STEP_WIDTH * len(steps)).columns(len(steps), TIGHT)
    widest = max(page.width(step.bet, theme.TITLE) for step in steps)
    style = theme.TITLE if widest < cells[0].w - 2 * GAP else theme.STRONG
    for step, cell in zip(steps, cells, strict=True):
        page.plate(cell, theme.SUNKEN, theme.RADIUS)
        counts, bet = cell.inset(TIGHT).cut_top(theme.CAPTION_HEIGHT)
        page.text(counts, step.counts, theme.SMALL, "centre")
        page.text(bet, step.bet, style.tinted(theme.GOLD), "centre", elide=style != theme.TITLE)


@untold
@remembered(1)
def _put_advantages(page: Page, box: Box, columns: Sequence[Column]) -> None:
    name, box = box.cut_left(_SIDE_WIDTH, GAP)
    page.text(name, "Edge, %", theme.SMALL, "right")
    texts = [signed(each.advantage_percent, 1) * bool(each.frequency_percent) for each in columns]
    every = _every(page, texts, box.w)
    for column, text, cell in [*zip(columns, texts, box.columns(len(texts)), strict=True)][::every]:
        style = theme.SMALL.tinted(theme.gain_colour(round(column.advantage_percent, 1)))
        page.text(
            Box.around(cell.centre, cell.w * every, cell.h).kept_in(box), text, style, "centre"
        )


def _put_bets(
    page: Page, box: Box, counting: CountPlan, count: Count, betting: Betting
) -> int | None:
    """Draw the bets, and return the index of the column that is focused or pointed at."""
    columns, stakes, options = tuple(betting.columns), betting.stakes, counting.options
    leaving = betting.counter.leaving
    plot = Plot(
        page,
        box,
        (-0.5, len(columns) - 0.5),
        (0, betting.reach),
        lambda amount: short_money(round(100 * amount)),
        _axis_labels(page, columns, _is_open_below(betting), box.w - _SIDE_WIDTH - GAP),
        _SIDE_WIDTH,
        about=lambda: f"A plot of your bets. {ramp_line(betting.ramp, betting.unit, leaving)}.",
    )
    # A handler that held the plot would hold its page, which only the collector could then free.
    most, bars, found = plot.ticks[-1], plot.box, None
    reach = bars._replace(h=box.bottom - bars.y)  # a low bar can be taken by its count
    stop = next((place for place, stake in enumerate(stakes) if stake != stakes[0]), 0)

    def drag(place: int, share: float) -> None:
        height = (share * reach.h - (reach.bottom - bars.bottom)) / bars.h
        counting.set_bet(place, round(most * min(1, max(0, height)) / stakes[place].spots))

    def nudge(place: int, steps: int) -> None:
        bet, least = stakes[place].each + steps * options.chip, options.least_bet
        counting.set_bet(place, bet if bet >= least else least * (steps > 0))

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
        if page.told is not None:
            control.role, control.value = Role.SLIDER, _column_words(count, betting, place)
            control.amounts = 0, stakes[place].total, betting.reach
        pointed = page.control(control)
        lit = name == page.focus or (pointed and not _is_column(page.focus))
        found, (spots, bet) = place if lit else found, stakes[place]
        plays = bet and not _leaves(betting, columns[place])
        bar = plot.bar(
            place,
            spots * bet * bool(plays),
            theme.TEXT if lit else theme.GOLD if plays else theme.BAR,
        )
        for part in bar.rows(spots if plays else 1)[
            1:
        ]:  # a line parts one spot's bet from the next
            page.plate(part._replace(h=theme.HAIR), theme.PANEL)
    return found


def _leaves(betting: Betting, column: Column) -> bool:
    leaving = betting.counter.leaving
    return leaving is not None and column.counts[-1] <= leaving.at


def _is_open_below(betting: Betting) -> bool:
    """False if the counter leaves just below the first column, which then holds no lower count."""
    leaving = betting.counter.leaving
    return not leaving or betting.columns[0].counts[-1] != leaving.at + 1


def _is_column(name: str | None) -> bool:
    return name is not None and name.startswith("ramp:")


def _every(page: Page, texts: Sequence[str], width: float) -> int:
    """Return how many columns each of these labels needs."""
    needs = _MARK_ROOM * max(page.width(text, theme.SMALL) for text in texts)
    return max(1, ceil(needs * len(texts) / width))


@remembered(1)
def _axis_labels(
    page: Page, columns: Sequence[Column], is_open_below: bool, width: float
) -> list[tuple[int, str]]:
    lowest, highest = count_text(columns[0].counts[-1]), count_text(columns[-1].counts[0])
    texts = ["≤" * is_open_below + lowest, *map(_span, columns[1:-1]), f"≥{highest}"]
    return list(enumerate(texts))[:: _every(page, texts, width)]


def _span(column: Column) -> str:
    low, high = count_text(column.counts[0]), count_text(column.counts[-1])
    return low if low == high else f"{low} to {high}"


def _column_words(count: Count, betting: Betting, place: int) -> str:
    column, (spots, each) = betting.columns[place], betting.stakes[place]
    low, high = count_text(column.counts[0]), count_text(column.counts[-1])
    if place == 0 and _is_open_below(betting):
        counts = f"{high} or less"
    elif place == len(betting.columns) - 1:
        counts = f"{low} or more"
    else:
        counts = _span(column)
    where = f"At a {count.name} of {counts}"
    if _leaves(betting, column):
        return f"{where} you leave for a fresh shoe, unless the shoe has only just begun."
    staked = f"you bet {stake_words(spots, dollars(each))}" if each else "you sit out"
    if not column.frequency_percent:
        return f"{where}, which never comes up, {staked}."
    advantage = signed(column.advantage_percent, 2)
    often = chance_words(column.frequency_percent)
    return f"{where}, {often} of rounds, your edge is {advantage}% and {staked}."
