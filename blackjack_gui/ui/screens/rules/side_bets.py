"""The side bets: what each costs, what it pays, and whether it is on the felt."""

from functools import partial

from ....engine.money import money
from ....engine.side_bets.bets import Odds, SideBet
from ....engine.side_bets.pay_tables import odds_text, pays_words
from ....presenters.rules.side_bets import SideBetsPresenter
from ...dialogs.prompt import Prompt
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CHOSEN, PLAIN, PRIMARY, action, button, button_face, panel
from ...shell import Shell
from ...style import theme
from ...style.theme import GAP, MARGIN, TIGHT
from ...style.words import number

_ROW, _OUTCOME_ROW = 62, 34
_FELT_WIDTH, _USUAL_WIDTH = 190, 150
_ODDS_HELP = "Type 0 for a push, or lose if your table does not pay this."
_NO_ODDS = (
    "Casinos have no usual odds for this bet with this shoe. If yours deals it, type its odds."
)
_ABOUT = (
    "A side bet’s edge is exact, for a fresh shoe of the decks that you chose. Casinos pay "
    "different odds, so click any odds to match your table."
)


class SideBetsPanel:
    def __init__(self, shell: Shell, presenter: SideBetsPresenter) -> None:
        self._shell, self._presenter = shell, presenter

    def lay_out(self, page: Page, box: Box) -> None:
        listed, chosen = box.columns([1, 1.3], MARGIN)
        self._put_list(page, panel(page, listed, "House edge"))
        self._put_chosen(page, panel(page, chosen), self._presenter.chosen)

    def _put_list(self, page: Page, box: Box) -> None:
        presenter = self._presenter
        about, box = box.cut_bottom(page.height(_ABOUT, theme.SMALL, box.w), GAP)
        page.paragraph(about, _ABOUT, theme.SMALL)
        rows = box.cut_top(min(box.h, _ROW * (len(presenter.bets) + 1)))[0]
        main, *others = rows.rows(len(presenter.bets) + 1, TIGHT)
        main_edge = _percent(presenter.main_edge)
        _put_price_row(page, main, "Your main bet", "By the chart", main_edge, theme.TEXT)
        for bet, row in zip(presenter.bets, others, strict=True):
            control = Control(f"side bet:{bet.name}", row, partial(presenter.choose, bet))
            chosen, price = bet is presenter.chosen, presenter.price(bet)
            button_face(page, control, CHOSEN if chosen else PLAIN)
            notes = ["On your felt"] * presenter.is_on_felt(bet)
            usual = "Usual odds" if presenter.odds(bet) else "No usual odds with this shoe"
            notes.append("Your odds" if presenter.is_edited(bet) else usual)
            edge = _percent(price and price.edge_percent) if presenter.odds(bet) else "—"
            ink = theme.INK if chosen else theme.TEXT
            _put_price_row(page, row, bet.title, " · ".join(notes), edge, ink)

    def _put_chosen(self, page: Page, box: Box, bet: SideBet) -> None:
        presenter = self._presenter
        title, box = box.cut_top(theme.LINE_HEIGHT + TIGHT)
        page.text(title, bet.title, theme.HEADING)
        about, box = box.cut_top(page.height(bet.about, theme.NOTE, box.w), GAP)
        page.paragraph(about, bet.about, theme.NOTE)
        buttons, box = box.cut_bottom(theme.CONTROL_HEIGHT, GAP)
        felt, buttons = buttons.cut_right(_FELT_WIDTH, GAP)
        on, toggle = presenter.is_on_felt(bet), partial(presenter.toggle, bet)
        control = Control("felt", felt, toggle, presenter.why_not_toggle(bet))
        button(
            page,
            control,
            *(("Take it off the felt", PLAIN) if on else ("Put it on the felt", PRIMARY)),
        )
        usual = None if presenter.is_edited(bet) else "You have not changed the odds"
        restore = partial(presenter.restore_odds, bet)
        action(page, buttons.cut_right(_USUAL_WIDTH)[0], "Usual odds", restore, why_not=usual)
        if words := self._comparison(bet):
            said, box = box.cut_bottom(page.height(words, theme.STRONG, box.w), GAP)
            page.paragraph(said, words, theme.STRONG.tinted(theme.GOLD))
        if odds := presenter.odds(bet):
            self._put_pay_table(page, box, bet, odds)
        else:
            row = page.paragraph(box, _NO_ODDS, theme.BODY).cut_top(GAP)[1]
            row = row.cut_top(theme.CONTROL_HEIGHT)[0].cut_left(_FELT_WIDTH)[0]
            action(page, row, "Type the odds…", partial(self._ask_pay_table, bet))

    def _put_pay_table(self, page: Page, box: Box, bet: SideBet, paid: Odds) -> None:
        head, box = box.cut_top(theme.CAPTION_HEIGHT)
        shares, price = [2.6, 1.1, 1.1], self._presenter.price(bet)
        _, chance, pays = head.columns(shares, MARGIN)
        page.text(chance, "CHANCE", theme.CAPTION, "right")
        page.text(pays, "PAYS", theme.CAPTION, "centre")
        count = len(bet.outcomes)
        rows = box.cut_top(min(box.h, count * (_OUTCOME_ROW + TIGHT)))[0].rows(count, TIGHT)
        for place, (row, odds) in enumerate(zip(rows, paid, strict=True)):
            name, chance, pays = row.columns(shares, MARGIN)
            page.text(name, bet.outcomes[place], theme.BODY, elide=True)
            if price:
                page.text(chance, _one_in(price.outcomes[place].chance), theme.QUIET, "right")
            ask = partial(self._ask_odds, bet, place, odds)
            page.label(pays, f"{bet.outcomes[place]} pays")
            button(page, Control(f"odds:{place}", pays, ask), pays_words(odds))

    def _comparison(self, bet: SideBet) -> str:
        if not (found := self._presenter.comparison(bet)):
            return ""
        side, main = found
        stake, extra = money(side.unit), money(abs(side.hourly), cents=True)
        if side.hourly > 0:
            return (
                f"{stake} a round on this would win {extra} an hour on average. "
                "Check the odds: casinos do not offer that."
            )
        alone = money(abs(main.hourly), cents=True)
        main_does = f"wins {alone}" if main.hourly > 0 else f"costs {alone}"
        return (
            f"{stake} a round on this adds {extra} an hour to your losses. "
            f"Your main bet alone {main_does}, at {main.terms}."
        )

    def _ask_odds(self, bet: SideBet, place: int, odds: float) -> None:
        accept = partial(self._presenter.set_odds, bet, place)
        now, title = odds_text((odds,)), f"{bet.outcomes[place]}: odds to 1"
        prompt = Prompt(self._shell, title, accept, now, selected=True, help_line=_ODDS_HELP)
        self._shell.open(prompt)

    def _ask_pay_table(self, bet: SideBet) -> None:
        accept = partial(self._presenter.set_pay_table, bet)
        order = f"In this order, with commas between: {'; '.join(bet.outcomes).lower()}."
        self._shell.open(Prompt(self._shell, f"{bet.title}: odds to 1", accept, help_line=order))


def _put_price_row(
    page: Page, row: Box, name: str, note: str, figure: str, ink: theme.Colour
) -> None:
    row = row.inset(MARGIN, 0)
    taken = page.text(row, figure, theme.HEADING.tinted(ink), "right")
    first, second = row.cut_right(taken.w, GAP)[1].centred(h=42).rows([1.2, 1])
    page.text(first, name, theme.STRONG.tinted(ink))
    page.text(second, note, theme.SMALL.tinted(ink) if ink == theme.INK else theme.SMALL)


def _percent(edge: float | None) -> str:
    return "…" if edge is None else f"{number(edge, 3)}%"


def _one_in(chance: float) -> str:
    if not chance:
        return "Never"
    return f"1 in {1 / chance:,.0f}" if chance < 0.01 else f"1 in {1 / chance:.1f}"
