"""The player's results over time."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date

from ....engine.money import money
from ....engine.plurals import counted
from ....presenters.progress.progress import BankrollResults, ProgressPresenter
from ....trainer.counting.skills import CountingSkill
from ....trainer.record.results import Day, SkillRecord
from ...kit.box import Box
from ...kit.page import Page
from ...kit.plots import Plot
from ...kit.widgets import empty_state, figure_line, panel, side_column
from ...panels.ledger import put_ledger
from ...style import theme
from ...style.theme import MARGIN
from ...style.words import cost_words

_SKILLS = {
    CountingSkill.BETS: "Bets",
    CountingSkill.INDICES: "Index plays",
    CountingSkill.RUNNING_COUNT: "Counts asked for",
    CountingSkill.ACES: "Aces asked for",
}
_SKILL_HEIGHT = 52


def put_results(page: Page, box: Box, presenter: ProgressPresenter) -> None:
    results, days = presenter.results, presenter.days
    upper, lower = box.rows([1.15, 1], MARGIN)
    split, bankroll = side_column(upper, wide=True)
    _plot_bankroll(
        page,
        panel(page, bankroll, "This bankroll, against perfect play with average luck"),
        results,
    )
    ledger, inside = results.ledger, panel(page, split, "Where this bankroll’s result came from")
    if (every := results.all_bankrolls).rounds > ledger.rounds:
        note, inside = inside.cut_bottom(theme.CAPTION_HEIGHT)
        net = money(every.net, signed=True)
        page.text(
            note, f"All your bankrolls: {net} in {counted(every.rounds, 'round')}", theme.SMALL
        )
    if ledger.rounds:
        note, inside = inside.cut_bottom(theme.CAPTION_HEIGHT, theme.TIGHT)
        put_ledger(page, inside.centred(h=200), ledger)
        page.text(note, f"Over {counted(ledger.rounds, 'round')} with this bankroll", theme.SMALL)
    else:
        empty_state(
            page,
            inside,
            "Play a few rounds, and your result is split here into house edge, mistakes and luck.",
        )
    if counting := presenter.counting:
        side, lower = side_column(lower, wide=True)
        _put_counting(page, panel(page, side, "Counting at the table, all time"), counting)
    accuracy, speed = lower.columns(2, MARGIN)
    _plot_by_day(
        page,
        panel(page, accuracy, "Decisions right, by day"),
        days,
        lambda d: 100 * d.correct / d.decisions,
        "{:g}%",
        100,
    )
    _plot_by_day(
        page, panel(page, speed, "Time to answer, by day"), days, lambda d: d.seconds, "{:g} s", 0
    )


def _put_counting(page: Page, box: Box, records: Mapping[CountingSkill, SkillRecord]) -> None:
    rows = box.centred(h=_SKILL_HEIGHT * len(records)).rows(len(records), theme.TIGHT)
    for (skill, (answers, cost)), row in zip(records.items(), rows, strict=True):
        first, second = row.centred(h=2 * theme.CAPTION_HEIGHT).rows(2)
        score = answers.score + " right" * bool(answers.unhinted)
        figure_line(page, first, _SKILLS[skill], score)
        if hinted := answers.decisions - answers.unhinted:
            page.text(second, f"{hinted:,} helped, left out", theme.SMALL)
        if cost:
            page.text(
                second, f"errors cost {cost_words(cost)}", theme.SMALL.tinted(theme.BAD), "right"
            )


def _plot_bankroll(page: Page, box: Box, results: BankrollResults) -> None:
    start, points = results.start, results.curve
    if len(points) < 2:
        empty_state(
            page,
            box,
            "Your bankroll is drawn here round by round, beside what perfect play would expect.",
        )
        return
    real = [(point.rounds, (start + point.net) / 100) for point in points]
    expected = [(point.rounds, (start + point.expected) / 100) for point in points]
    heights, rounds = [y for _, y in real + expected], points[-1].rounds
    key, box = box.cut_top(theme.CAPTION_HEIGHT)
    with page.untold():
        for words, colour in ("– – Expected", theme.BLUE), ("— Yours", theme.GOLD):
            taken = page.text(key, words, theme.SMALL_STRONG.tinted(colour), "right")
            key = key.cut_right(taken.w, MARGIN)[1]
    marks = [(0, "Start"), (rounds, counted(rounds, "round"))]
    plot = Plot(
        page,
        box,
        (0, rounds),
        (min(heights) - 1, max(heights) + 1),
        lambda y: money(round(100 * y)),
        marks,
        about=lambda: (
            f"A plot of your bankroll over {counted(rounds, 'round')}: from {money(start)} to"
            f" {money(start + points[-1].net)}, where perfect play would expect"
            f" {money(start + points[-1].expected)}."
        ),
    )
    plot.line(expected, theme.BLUE, dashed=True)
    plot.line(real, theme.GOLD)


def _plot_by_day(
    page: Page,
    box: Box,
    days: Sequence[Day],
    measure: Callable[[Day], float],
    form: str,
    anchor: float,
) -> None:
    """`anchor` is the value that the plot always reaches: perfection."""
    if not days:
        empty_state(page, box, "Each day that you play or drill adds a point here.")
        return
    points = [(day.day, measure(day)) for day in days]
    heights = [anchor, abs(anchor - 2), *(y for _, y in points)]
    marks = [
        (day, f"{date.fromordinal(day):%d %b}".lstrip("0")) for day in {days[0].day, days[-1].day}
    ]

    def about() -> str:
        first, last = (form.format(round(points[end][1], 1)) for end in (0, -1))
        return f"A plot of {counted(len(days), 'day')}: {first} on the first, {last} on the latest."

    spans = (days[0].day, days[-1].day), (min(heights), max(heights))
    plot = Plot(page, box, *spans, form.format, marks, about=about)
    plot.line(points, theme.GOOD)
    for point in points:
        plot.dot(point, theme.GOOD, 8 if len(points) < 30 else 5)
