"""What to bring or what to bet, in a sentence, with a button that takes each piece of advice."""

from functools import partial

from ....counting.trip_advice import TripAdvice
from ....engine.money import dollars, money
from ....presenters.plan.trip import PlanPresenter
from ....storage.settings.values import MOST_DOLLARS
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import PLAIN, PRIMARY, button
from ...style import theme
from .wording import hours_words

ADVICE_HEIGHT = 2 * theme.SMALL_CONTROL_HEIGHT + theme.GAP + theme.MARGIN
_BUTTON_WIDTH = 150


def put_advice(page: Page, box: Box, plan: PlanPresenter) -> None:
    if not (advice := plan.advice):
        waiting = (
            "There is no advice for this trip." if plan.failed else "Working out what to bring…"
        )
        page.text(box, waiting, theme.TITLE.tinted(theme.MUTED))
        return
    offers = []
    if advice.bring != plan.bankroll and advice.bring <= MOST_DOLLARS:
        offers.append(("bring", advice.bring, plan.set_bankroll))
    if advice.bet and advice.bet != plan.bet:
        offers.append(("bet", advice.bet, plan.set_bet))
    if offers:
        column, box = box.cut_right(_BUTTON_WIDTH, theme.PAD)
        height = len(offers) * (theme.SMALL_CONTROL_HEIGHT + theme.GAP) - theme.GAP
        rows = column.centred(h=height).rows(len(offers), theme.GAP)
        for (verb, amount, take), row in zip(offers, rows, strict=True):
            control = Control(f"advice:{verb}", row, partial(take, amount), once=True)
            look = PLAIN if advice.enough else PRIMARY
            button(page, control, f"{verb.capitalize()} {_sum(amount)}", look)
    headline, reason = _enough(plan, advice) if advice.enough else _too_little(plan, advice)
    line, below = box.cut_top(theme.TITLE.size + theme.GAP, theme.TIGHT)
    style = theme.TITLE if page.width(headline, theme.TITLE) <= line.w else theme.BUTTON
    page.text(line, headline, style)
    page.paragraph(below, reason, theme.QUIET)


def _enough(plan: PlanPresenter, advice: TripAdvice) -> tuple[str, str]:
    headline = f"{_sum(plan.bankroll)} is enough to bet {_stay(plan)}."
    reason = f"Your money lasts on {_chance(plan)}."
    if advice.bring < plan.bankroll:
        reason += f" {_sum(advice.bring)} would do."
    if advice.bet and advice.bet > plan.bet:
        limit = ", the table maximum" * (advice.bet == plan.limits.max_bet)
        reason += f" With {_sum(plan.bankroll)}, you could bet up to {_sum(advice.bet)}{limit}."
    return headline, reason


def _too_little(plan: PlanPresenter, advice: TripAdvice) -> tuple[str, str]:
    cash, least = _sum(plan.bankroll), _sum(plan.limits.min_bet)
    short = f"{cash} is too little for so long, even at the table minimum of {least}"
    if advice.bet:
        other = f"Or keep to {cash}, and bet {_sum(advice.bet)}."
    elif advice.bring_for_minimum < advice.bring:
        needed = _sum(advice.bring_for_minimum)
        other = f"{short}, which needs {needed}."
    else:
        other = f"{short}."
    headline = f"Bring {_sum(advice.bring)} to bet {_stay(plan)}."
    return headline, f"Then your money lasts on {_chance(plan)}. {other}"


def _stay(plan: PlanPresenter) -> str:
    return f"{_sum(plan.bet)} for {hours_words(plan.hours)}"


def _chance(plan: PlanPresenter) -> str:
    mistakes = ", playing as you do now" * bool(plan.mistakes)
    return f"at least {plan.settings.trip_lasting} trips in 100{mistakes}"


def _sum(amount: int) -> str:
    return money(dollars(amount))
