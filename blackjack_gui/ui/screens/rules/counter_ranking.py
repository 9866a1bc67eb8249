"""Lists a counter's tables by their win an hour at equal risk, each with its ramp."""

from collections.abc import Sequence

from ....counting.bankroll.bet_plans import BetPlan
from ....counting.ramp_words import ramp_line
from ....engine.money import dollars, money
from ....engine.venue import pace_words
from ....presenters.rules.counter_ranking import CounterRanking, RankedTable
from ...kit.box import Box
from ...kit.page import Page
from ...style import theme
from ...style.theme import GAP, MARGIN, TIGHT
from ...style.words import chance_words, hourly_money, rough_number
from .scroll import Scroll

_ROW_HEIGHT, _RANK_WIDTH, _FIGURES_WIDTH = 84, 34, 480
_HEADINGS = ("An hour", "Lifetime ruin", "SCORE", "N0, in rounds")


def put_ranking(page: Page, box: Box, ranking: CounterRanking, scroll: Scroll) -> None:
    heads, box = box.cut_top(theme.CAPTION_HEIGHT, TIGHT)
    for heading, cell in zip(_HEADINGS, _figure_cells(heads), strict=True):
        page.text(cell, heading.upper(), theme.CAPTION, "right")
    tables = ranking.tables
    is_final = all(each.plan or each.why_not for each in tables)
    for (rank, table), row in scroll.place(
        page, [*enumerate(tables, 1)], box.lines(_ROW_HEIGHT, TIGHT)
    ):
        page.plate(row, theme.SUNKEN, theme.RADIUS)
        _put_table(
            page,
            row,
            table,
            "This could not be worked out." if ranking.failed else "Working out the bets…",
        )
        if table.plan and is_final:
            colour = theme.GOLD if rank == 1 and table.plan.risk_met else theme.MUTED
            page.text(
                row.inset(GAP, 0).cut_left(_RANK_WIDTH)[0],
                str(rank),
                theme.TITLE.tinted(colour),
                "centre",
            )


def terms_words(ranking: CounterRanking) -> str:
    setup, terms = ranking.settings.count_setup, ranking.settings.bet_terms
    words = (
        f"{setup.system.title}, as in Plan: {money(dollars(terms.bankroll))} at "
        f"{terms.risk_percent:g}% risk, spread 1 to {terms.spread}"
        f"{f', {terms.spots} spots' * (terms.spots > 1)}"
        f"{', sitting out' * terms.sits_out}{', leaving' * terms.leaves}."
    )
    return words + f" {ranking.left_out} more are left out." * bool(ranking.left_out)


def _figure_cells(row: Box) -> Sequence[Box]:
    return row.inset(MARGIN, 0).cut_right(_FIGURES_WIDTH)[0].columns(len(_HEADINGS), GAP)


def _put_table(page: Page, row: Box, table: RankedTable, waiting: str) -> None:
    venue, plan = table.venue, table.plan
    ramp, upper = row.inset(0, theme.SNUG).cut_bottom(theme.KEYCAP)
    indent = GAP + _RANK_WIDTH + GAP
    name, about = upper.cut_left(indent)[1].cut_right(_FIGURES_WIDTH + MARGIN, GAP)[1].rows(2)
    page.text(name, table.game.title, theme.BUTTON, elide=True)
    pace = pace_words(plan.price.rounds_per_hour if plan else venue.rounds_per_hour())
    page.text(
        about, f"{venue.rules.depth_words} · {venue.limits} · {pace}", theme.SMALL, elide=True
    )
    ramp = ramp.cut_left(indent)[1].cut_right(MARGIN)[1]
    if not plan:
        page.text(ramp, f"{table.why_not}." if table.why_not else waiting, theme.SMALL)
        return
    bets = ramp_line(plan.ramp, plan.unit, plan.counter.leaving)
    style = theme.SMALL_STRONG.tinted(theme.GOLD if plan.risk_met else theme.BAD)
    page.text(ramp, bets if plan.risk_met else _shortfall(plan, bets), style, elide=True)
    for (text, colour), cell in zip(_figures(plan), _figure_cells(upper), strict=True):
        page.text(cell, text, theme.HEADING.tinted(colour), "right")


def _shortfall(plan: BetPlan, bets: str) -> str:
    if not plan.bankroll_needed:
        return plan.shortfall or ""
    return (
        f"Your risk needs {money(dollars(plan.bankroll_needed))} here. The safest bets are {bets}"
    )


def _figures(plan: BetPlan) -> list[tuple[str, theme.Colour]]:
    won = plan.winnings
    return [
        (
            hourly_money(plan.price.hourly),
            theme.gain_colour(plan.price.hourly) if plan.risk_met else theme.TEXT,
        ),
        (chance_words(plan.lifetime_ruin_percent), theme.TEXT if plan.risk_met else theme.BAD),
        (f"{won.score:.1f}", theme.TEXT),
        (rough_number(won.n0) if won.n0 and won.score else "Never", theme.TEXT),
    ]
