"""How ready the player is, in dollars an hour, and what to practise next."""

from ....counting.price import Price
from ....engine.money import money
from ....engine.plurals import counted
from ....presenters.learn.course import Course
from ....presenters.learn.learn import LearnPresenter
from ....presenters.progress.progress import ProgressPresenter
from ....trainer.course.readiness import ENOUGH_DECISIONS, Readiness, Stage
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PRIMARY, button
from ...shell import Shell
from ...style import theme
from ...style.words import number

READINESS_HEIGHT = 280
_ROW_HEIGHT, _EDGE_WIDTH, _MONEY_WIDTH = 22, 76, 84
_LABELS = "Best play", "Your mistakes", "You"
# A counter's errors of counting are priced under Win rate, and not here.
_COUNTER_LABELS = "Best counting", "Chart mistakes", "If you count right"
_COLOURS = {Stage.READY: theme.GOOD, Stage.NEARLY: theme.GOLD}


def put_readiness(
    page: Page, box: Box, shell: Shell, presenter: ProgressPresenter, learn: LearnPresenter
) -> None:
    if not (readiness := presenter.readiness):
        return
    title, box = box.cut_top(theme.LINE_HEIGHT)
    stage = readiness.stage
    page.text(title, stage.value, theme.HEADING.tinted(_COLOURS.get(stage, theme.TEXT)))
    step, box = box.cut_bottom(theme.CONTROL_HEIGHT, theme.TIGHT)
    price = presenter.price
    box = _put_costs(page, box, price, readiness)
    page.paragraph(box, _evidence(price, readiness), theme.SMALL)
    put_next_step(page, step, shell, learn, learn.strategy)


def _put_costs(page: Page, box: Box, price: Price | None, readiness: Readiness) -> Box:
    """Draw a sum whose dollars add up as they are shown, and return the room left below."""
    best, mistakes, total = _COUNTER_LABELS if price and price.ramp else _LABELS
    parts = {
        best: price.edge_percent if price else 0,
        mistakes: readiness.mistakes,
        "Hands not met yet": readiness.unmet,
    }

    def figures(*percents: float) -> tuple[str, str]:
        if not price:
            return "…", "…"
        cents = price.hourly_total(*percents)
        return f"{number(sum(percents), 2)}%", money(-cents, signed=True, cents=True)

    box = _put_row(page, box, ("", "HOUSE EDGE", "AN HOUR"), theme.CAPTION)
    for name, percent in parts.items():
        box = _put_row(page, box, (name, *figures(percent)), theme.NOTE)
    page.plate(box._replace(h=1), theme.LINE)
    texts = total, *figures(*parts.values())
    box = _put_row(page, box.cut_top(theme.HAIR)[1], texts, theme.STRONG.tinted(theme.GOLD))
    return box.cut_top(theme.HAIR)[1]


def _put_row(page: Page, box: Box, texts: tuple[str, str, str], style: theme.Style) -> Box:
    line, box = box.cut_top(_ROW_HEIGHT)
    dollars, line = line.cut_right(max(_MONEY_WIDTH, line.w / 3.6), theme.TIGHT)
    edge, name = line.cut_right(_EDGE_WIDTH)
    page.text(name, texts[0], style)
    page.text(edge, texts[1], style, "right")
    page.text(dollars, texts[2], style, "right")
    return box


def _evidence(price: Price | None, readiness: Readiness) -> str:
    few = ", too few to trust" if readiness.decisions < ENOUGH_DECISIONS else ""
    measured = counted(readiness.decisions, "unhinted play")
    record = f" From {measured}{few}." if readiness.decisions else ""
    unmet = " In hands not met, you are taken to guess." if readiness.unmet else ""
    terms = f"At {price.terms}." if price else "Working out your table’s edge…"
    return f"{terms}{record}{unmet}"


def put_next_step(
    page: Page, box: Box, shell: Shell, learn: LearnPresenter, course: Course
) -> None:
    """Draw the button for the step that Learn proposes today."""
    if not (today := learn.today(course)):
        return

    def take() -> None:
        learn.show(course)
        shell.take(today.step)

    short = f"{'If you want more' if today.is_done else 'Next'}: {today.label}"
    full = short if today.label == today.step.title else f"{short}, {today.step.title}"
    label = page.best_fit(box.w - theme.PAD, theme.STRONG, full, short, today.label)
    button(
        page,
        Control("next", box, take, today.step.why_not, keys=CONFIRM, once=True),
        label,
        PRIMARY,
    )
