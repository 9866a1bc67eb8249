"""A counter's own win rate beside a perfect counter's, and what each weakness costs."""

from functools import partial
from math import ceil
from typing import NamedTuple

from ....counting.faults import Weakness
from ....engine.money import dollars, money
from ....engine.venue import pace_words
from ....presenters.learn.learn import LearnPresenter
from ....presenters.progress.win_rate import WinRatePresenter
from ....presenters.window import Screen
from ....trainer.counting.skills import CountingSkill
from ....trainer.drills.chart_drills import Drill
from ....trainer.record.own_faults import OwnFaults
from ....trainer.record.own_win_rate import OwnWinRate
from ...dialogs.counting.shoe_review import ShoeReviewDialog
from ...kit.box import Box
from ...kit.marks import Control, Handler
from ...kit.page import Page
from ...kit.widgets import PLAIN, PRIMARY, action, button, empty_state, meter, panel, waiting
from ...panels.figures import FIGURES_HEIGHT, Figure, put_figures
from ...shell import Shell
from ...style import theme
from ...style.theme import GAP, MARGIN, TIGHT
from ...style.words import chance_words, has_cents, hourly_money

_BUTTON_WIDTH, _COST_WIDTH, _WORDS_HEIGHT, _MOST_ROW = 190, 240, 44, 84
_TOO_LITTLE = (
    "There is too little to go on yet. Play at the table with the count hidden, your bets graded "
    "and the count asked for. Your own win rate then appears here, beside a perfect counter’s."
)
_TRAY_WITHIN = "With the decks left hidden, a misjudged tray shows in your bets and index plays."
_LEFT_OUT = "Answers are left out if you had help, had lost the count, or were using another ramp."
_OVERLAP = "Each cost is for that weakness alone, so they need not add up to the whole."


class _Skill(NamedTuple):
    title: str
    drill: str | None  # a counting drill's skill, or None for the chart


_SKILLS = {
    Weakness.RUNNING_COUNT: _Skill("The running count", CountingSkill.KEEPING_UP),
    Weakness.TRAY: _Skill("Judging the tray", CountingSkill.TRAY),
    Weakness.BETS: _Skill("Bets", CountingSkill.BETS),
    Weakness.LEAVING: _Skill("Leaving", CountingSkill.BETS),
    Weakness.INDEX_PLAYS: _Skill("Index plays", CountingSkill.INDICES),
    Weakness.CHART: _Skill("The chart", None),
}


def put_win_rate(
    page: Page, box: Box, shell: Shell, presenter: WinRatePresenter, learn: LearnPresenter
) -> None:
    if not (measured := presenter.measured):
        waiting(page, box)
        return
    rate, (top, box) = presenter.rate, box.cut_top(FIGURES_HEIGHT, GAP)
    if rate:
        put_figures(page, panel(page, top), _figures(rate))
        if (progress := rate.simulated.progress) < 1:
            meter(page, top.inset(theme.PAD, TIGHT).cut_bottom(3)[0], progress)
    elif presenter.has_enough:
        failure = "Your win rate could not be worked out."
        empty_state(
            page,
            panel(page, top),
            failure if presenter.failed else "Simulating a counter who plays as you do…",
        )
    else:
        offer, words = panel(page, top).cut_right(_BUTTON_WIDTH, MARGIN)
        page.paragraph(
            words.centred(h=page.height(_TOO_LITTLE, theme.LEAD, words.w)), _TOO_LITTLE, theme.LEAD
        )
        take = partial(shell.take, learn.counting.steps[-1])
        action(page, offer.centred(h=theme.CONTROL_HEIGHT), "Count at the table", take, PRIMARY)
    foot, box = panel(page, box, "From your recent play").cut_bottom(theme.CONTROL_HEIGHT, GAP)
    weaknesses = [each for each in measured.evidence if not _why_not_drill(each, learn)]
    costs = {each: rate.cost_of(each).cents for each in weaknesses} if rate else {}
    dearest = max(
        (each for each in costs if round(costs[each]) > 0), key=costs.__getitem__, default=None
    )
    rows = box.cut_top(min(box.h, _MOST_ROW * len(weaknesses)))[0].rows(len(weaknesses), TIGHT)
    for weakness, row in zip(weaknesses, rows, strict=True):
        page.plate(row, theme.SUNKEN, theme.RADIUS)
        drill, row = row.inset(MARGIN, 0).cut_right(_BUTTON_WIDTH, MARGIN)
        _put_weakness(page, row.centred(h=_WORDS_HEIGHT), weakness, measured, rate)
        label, start = _drill(weakness, shell, learn)
        control = Control(
            f"drill:{weakness}", drill.centred(h=theme.SMALL_CONTROL_HEIGHT), start, once=True
        )
        button(page, control, label, PRIMARY if weakness is dearest else PLAIN)
    review, foot = foot.cut_right(_BUTTON_WIDTH + MARGIN, MARGIN)
    hidden = Weakness.TRAY not in measured.evidence and not _why_not_drill(Weakness.TRAY, learn)
    notes = [_TRAY_WITHIN if hidden else _OVERLAP * bool(rate)]
    notes += [_LEFT_OUT] * any(each.left_out for each in measured.evidence.values())
    for note, line in zip(notes, foot.rows(len(notes)), strict=True):
        page.text(line, note, theme.SMALL)
    action(
        page,
        review,
        "Review your last shoe",
        lambda: shell.open(ShoeReviewDialog(shell, presenter.review())),
        why_not=presenter.why_no_review(),
    )


def _figures(rate: OwnWinRate) -> list[Figure]:
    own, perfect, bankroll = rate.own, rate.perfect, money(dollars(rate.bankroll))
    least, most = map(chance_words, rate.ruin_range)
    ruin, perfect_ruin = (each.lifetime_ruin_percent(rate.bankroll) for each in (own, perfect))
    margin, pace = _margin_words(own.hourly_margin, own.hourly), pace_words(perfect.rounds_per_hour)
    tip = (
        "A counter with your ramp was simulated, making your errors as often as you do."
        " Unlike Skill, this takes nothing off for hands that you have not met."
    )
    colour = theme.TEXT if own.too_close else theme.gain_colour(own.hourly)
    between = f"It could be {least} to {most}" if least != most else f"With {bankroll}"
    own_ruin = (
        ("Unknown", "Too near even to tell if you win")
        if own.too_close
        else (chance_words(ruin), between)
    )
    return [
        Figure("You, an hour", hourly_money(own.hourly), f"To within {margin}", tip, colour),
        Figure("A perfect counter", hourly_money(perfect.hourly), f"At {pace}"),
        Figure(
            "Your lifetime ruin",
            *own_ruin,
            f"The chance of ever losing {bankroll}.",
        ),
        Figure("With perfect play", chance_words(perfect_ruin), f"With the {bankroll} on Plan"),
    ]


def _put_weakness(
    page: Page, box: Box, weakness: Weakness, measured: OwnFaults, rate: OwnWinRate | None
) -> None:
    skill, evidence, (cost, words) = (
        _SKILLS[weakness],
        measured.evidence[weakness],
        box.cut_right(_COST_WIDTH, GAP),
    )
    (title, found), (figure, margin) = words.rows(2), cost.rows(2)
    page.text(title, skill.title, theme.STRONG)
    page.text(found, evidence.words, theme.SMALL)
    if evidence.lacking:
        page.text(
            figure, "Taken to be perfect" if rate else "Not measured yet", theme.QUIET, "right"
        )
        page.text(
            margin._replace(x=margin.x - _COST_WIDTH / 2, w=1.5 * _COST_WIDTH),
            measured.lack(weakness),
            theme.SMALL,
            "right",
        )
    elif not evidence.wrong:
        unseen = round(rate.cost_of(weakness).margin) if rate else 0
        page.text(figure if unseen else cost, "No errors", theme.STRONG.tinted(theme.GOOD), "right")
        if unseen:
            note = f"rare ones could cost {_margin_words(unseen)} an hour"
            page.text(margin, note, theme.SMALL, "right")
    elif rate:
        cents, within = rate.cost_of(weakness)
        colour = theme.BAD if cents > within else theme.TEXT
        page.text(figure, f"{hourly_money(-cents)} an hour", theme.STRONG.tinted(colour), "right")
        note = (
            "but with more risk" if -cents > within else f"to within {_margin_words(within, cents)}"
        )
        page.text(margin, note, theme.SMALL, "right")


def _margin_words(margin: float, figure: float = 0) -> str:
    """A margin has cents only if it and its figure are small enough to show theirs."""
    with_cents = has_cents(figure) and has_cents(margin)
    return money(margin, cents=True) if with_cents else money(dollars(ceil(margin / 100)))


def _why_not_drill(weakness: Weakness, learn: LearnPresenter) -> str | None:
    """A weakness that has no drill is none for this counter, as bets are not for a flat ramp."""
    skill = _SKILLS[weakness].drill
    return learn.counting.subjects[skill].why_not if skill else None


def _drill(weakness: Weakness, shell: Shell, learn: LearnPresenter) -> tuple[str, Handler]:
    if not (skill := _SKILLS[weakness].drill):
        return f"Drill: {Drill.ADAPTIVE.title.lower()}", partial(shell.practise, Drill.ADAPTIVE)

    def start() -> None:
        learn.show(learn.counting)
        learn.counting.drill(skill)
        shell.go(Screen.LEARN)

    return f"Drill: {learn.counting.subjects[skill].title.lower()}", start
