"""The last page: what an hour at the table costs, its dearest rule, and what was assumed."""

from collections.abc import Iterator

from ....counting.price import Price
from ....engine.money import dollars, money
from ....engine.notation.sign import SignLine, sign_words
from ....presenters.dialogs.sign import SignPresenter
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import captioned, meter
from ...style import theme
from ...style.theme import GAP, MARGIN, PAD, TIGHT
from ...style.words import edge_words
from .pictures import put_placard

PLACARD_WIDTH = 280
_ADVICE_HEIGHT = 112
_NOTHING_DEARER = "No common change to this sign would save you money. It is a table worth keeping."


def put_verdict(page: Page, box: Box, presenter: SignPresenter) -> None:
    sign, box = box.cut_left(PLACARD_WIDTH, PAD + GAP)
    lines = [sign_words(presenter.table.rules, line) for line in SignLine]
    least = f"Minimum bet {money(dollars(presenter.limits.min_bet))}"
    put_placard(page, sign, presenter.name, (least, *lines))
    cost, box = box.cut_top(theme.FIGURE.size + TIGHT + 2 * theme.CAPTION_HEIGHT + GAP, GAP)
    _put_cost(page, cost, presenter.price)
    advice, box = box.cut_top(_ADVICE_HEIGHT, MARGIN)
    _put_advice(page, advice, presenter)
    for text, style in _notes(presenter):
        box = page.paragraph(box, text, style).cut_top(theme.SNUG)[1]


def _hour_words(price: Price, ending: str = "") -> str:
    verb = "earn" if price.hourly > 0 else "cost"
    return f"{verb}{ending} about {money(abs(price.hourly), cents=True)} an hour"


def _put_cost(page: Page, box: Box, price: Price | None) -> None:
    figure, box = box.cut_top(theme.FIGURE.size + TIGHT, TIGHT)
    if not price:
        page.text(figure, "Working out the cost…", theme.TITLE.tinted(theme.MUTED))
        return
    cost = f"This table {_hour_words(price, 's')}"
    fits = page.width(cost, theme.FIGURE) <= figure.w
    page.text(figure, cost, theme.FIGURE if fits else theme.TITLE)
    whose, size = edge_words(price.edge_percent)
    terms = (
        f"That is the average with every play right, at {price.terms}. "
        f"The {whose} is {size} of each bet."
    )
    rare = " Casinos seldom offer this, so read the sign again." * (price.hourly > 0)
    page.paragraph(box, terms + rare, theme.NOTE)


def _put_advice(page: Page, box: Box, presenter: SignPresenter) -> None:
    if not (dearest := presenter.dearest):
        inside = _card(page, box, "The dearest rule")
        if (share := presenter.share_priced) == 1:
            page.paragraph(inside, _NOTHING_DEARER, theme.BODY)
            return
        line, inside = inside.cut_top(theme.LINE_HEIGHT)
        page.text(line, "Pricing each rule…", theme.QUIET)
        meter(page, inside.centred(h=theme.TRACK_HEIGHT), share)
        return
    ours, theirs = box.columns(2, GAP)
    caption = "The dearest rule" + " (assumed)" * dearest.assumed
    adds = f"It adds {money(dearest.saving, cents=True)} an hour to the cost."
    instead = f"With the other rules the same, that would {_hour_words(dearest.better)}."
    for inside, words, colour, note in (
        (_card(page, ours, caption), dearest.words, theme.BAD, adds),
        (_card(page, theirs, "Look for instead"), dearest.look_for, theme.GOOD, instead),
    ):
        line, inside = inside.cut_top(theme.LINE_HEIGHT, theme.HAIR)
        page.text(line, words, theme.HEADING.tinted(colour))
        page.paragraph(inside, note, theme.NOTE)


def _card(page: Page, box: Box, caption: str) -> Box:
    page.plate(box, theme.SUNKEN, theme.RADIUS)
    return captioned(page, box.inset(MARGIN, GAP), caption)


def _notes(presenter: SignPresenter) -> Iterator[tuple[str, theme.Style]]:
    def listed(phrases: list[str]) -> str:
        return "; ".join(each[0].lower() + each[1:] for each in phrases)

    if unknown := presenter.assumed:
        yield f"Assumed, as you did not know: {listed(unknown)}.", theme.NOTE.tinted(theme.GOLD)
    yield (
        f"The rest is as usual for {presenter.game.title}: {listed(presenter.unasked)}.",
        theme.SMALL,
    )
    changes = []
    if presenter.bet != presenter.settings.trip_bet:
        changes.append(f"Your usual bet becomes {money(dollars(presenter.bet))}.")
    if fresh := presenter.fresh_bankroll:
        changes.append(f"You get a fresh practice bankroll of {money(dollars(fresh))}.")
    if changes:
        yield " ".join(changes), theme.NOTE.tinted(theme.TEXT)
