"""The table itself, with its lettering, shoe and tray, and the labels on the hands."""

from collections.abc import Sequence
from functools import lru_cache, partial

from ...engine.dealing.remarks import UnusualPayout
from ...engine.hand import Shape
from ...engine.money import money
from ...engine.rules import Rules
from ...engine.settlement import INSURANCE_PAYS
from ...engine.side_bets.bets import SideBet
from ...play.table.view import HandView, TableView
from ..art import felt as felt_art
from ..art.furniture import shoe, tray
from ..art.rack import rack
from ..kit.box import Box
from ..kit.marks import Picture, Plate, Trace
from ..kit.page import Page, untold
from ..kit.widgets import pill
from ..spoken.pictures import tray_words
from ..style import theme
from ..style.words import short_money
from .hands import HandPlaces, hand_places
from .layout import Felt

ON_FELT = theme.SMALL.tinted(theme.TEXT)
_ACTIVE_REACH = 7
_felt = lru_cache(maxsize=4)(Felt)  # so that its places are worked out once
_LINE_LETTERS = 76  # of small print on the felt


def put_table(page: Page, felt: Felt, view: TableView) -> None:
    page.add(Picture(felt.box, partial(felt_art.table, scale=page.scale, backdrop=theme.BACKDROP)))
    if felt.bets:
        page.add(Picture(felt.rack, rack))
    places, uncovered = hand_places(felt, view)
    if uncovered:
        page.add(Picture(felt.lettering, partial(felt_art.felt_print, *_lettering(view.rules))))
    if view.turn and len(places) > 1:
        active = _highlight_box(places[view.turn[0]])
        page.add(Plate(active, theme.FELT_LIGHT, theme.PANEL_RADIUS, theme.GOLD, 2))


def put_shoe(
    page: Page, felt: Felt, view: TableView, count: Sequence[str], *, decks_left: bool
) -> None:
    rules, size = view.rules, view.rules.shoe_size or 1
    left = 1 if rules.infinite else max(0, size - view.dealt) / size
    cut = (size - rules.cut_card) / size if rules.cut_card else None
    page.add(Picture(felt.shoe, partial(shoe, left=left, cut=cut)))
    page.add(Picture(felt.tray, partial(tray, filled=min(1, sum(view.discards) / size))))
    cards = round(left * size)
    if not (decks_left or rules.infinite):
        page.describe(felt.tray, lambda: tray_words(sum(view.discards) / size))
    remaining = (
        f"{cards / len(rules.deck):.1f} decks left"
        if cards > len(rules.deck)
        else f"{cards} cards left"
    )
    _put_below(
        page,
        felt.shoe,
        "Endless shoe" if rules.infinite else remaining if decks_left else "Shoe",
        "Last round" * view.cut_card_out,
    )
    _put_below(page, felt.tray, *(count or ["Discards"]))


@untold
def put_labels(page: Page, felt: Felt, view: TableView, *, totals: bool = True) -> None:
    """Without totals, the player adds up each hand, as at a real table, until it is settled."""
    settled = all(hand.result for hand in view.hands)
    if (dealer := view.dealer_shape).cards and (totals or settled):
        box = felt.dealer(len(view.dealer))[1]
        text = (
            f"{dealer.total} · Push"
            if any(h.remark and h.remark.twist is UnusualPayout.PUSHED_BUST for h in view.hands)
            else f"Bust {dealer.total}"
            if dealer.bust
            else "Blackjack"
            if dealer.blackjack
            else str(dealer.total)
        )
        pill(
            page,
            box,
            "Ace" if dealer == Shape.of([1]) else text,
            theme.FELT_SHADE,
            _label_style(box),
            align=1,
        )
    for at, (hand, places) in enumerate(zip(view.hands, hand_places(felt, view)[0], strict=True)):
        active = view.turn is not None and view.turn[0] == at
        if not view.user_plays(hand.spot):
            _put_other_label(page, view, hand, places, totals=totals)
        elif not (totals or hand.result):
            if active and len(view.hands) > 1:
                style = _label_style(places.label).tinted(theme.INK)
                text = page.best_fit(places.label.w / 2 - 10, style, "Your turn", "?")
                align = 1 if places.chips_in_label else 0.5
                pill(page, places.label, text, theme.GOLD, style, align)
        elif len(hand.cards) > 1 or view.shape(hand).split_from:
            _put_own_label(page, felt, view, hand, places, active=active)


def _put_other_label(
    page: Page, view: TableView, hand: HandView, places: HandPlaces, *, totals: bool
) -> None:
    """Another player's label is quiet and shows no money, so that the user's results stand out."""
    shape, box = view.shape(hand), places.label
    style = _label_style(box)._replace(size=theme.CAPTION.size)
    total = str(shape.total)
    if hand.result:
        name = hand.result.title()
        wordings = [*[f"{total} · {name}"] * (not shape.blackjack), name, total]
        if hand.spot == view.sat_out:  # the next bet lies below it, and has won or lost nothing
            wordings = [*(f"Sat out · {each}" for each in wordings), "Sat out", total]
        text = page.best_fit(box.w - 10, style, *wordings)
    elif totals and len(hand.cards) > 1:
        text = total
    else:
        return
    pill(page, box, text, theme.FELT_SHADE, style)


def _put_own_label(
    page: Page, felt: Felt, view: TableView, hand: HandView, places: HandPlaces, *, active: bool
) -> None:
    shape, box, style = view.shape(hand), places.label, _label_style(places.label)
    soft = shape.soft and shape.total < 21
    beside_chips = places.chips_in_label and felt.bets and view.net is None and hand.net >= 0
    if beside_chips:
        past_chips = places.chips[0] + places.chip_size * (1.2 if hand.net else 0.7)
        box = box.cut_left(past_chips - box.x)[1]
    if hand.result is None:
        fill, ink = (theme.GOLD, theme.INK) if active else (theme.FELT_SHADE, theme.TEXT)
        totals = [f"{word * soft}{shape.total}" for word in ("Soft ", "S")]
        # With no chips on show, the label tells what rides on the hand.
        riding = "" if felt.bets else "Doubled" if hand.doubled_on else "Free" * bool(hand.free)
        text = page.best_fit(
            box.w - 10, style, *[f"{riding} · {totals[0]}"] * bool(riding), *totals
        )
        taken = pill(page, box, text, fill, style.tinted(ink), align=0 if beside_chips else 0.5)
        if active and not (shape.split_from or view.seating.others):
            x, y = taken.x - theme.GAP, taken.centre[1]
            page.add(Trace(((x, y), (x - 10, y - 7), (x - 10, y + 7)), theme.GOLD, 0))
        return
    text = page.best_fit(box.w - 8, style, *_result_wordings(hand, shape))
    special = shape.blackjack or (hand.remark is not None and hand.remark.odds is not None)
    fill = theme.GOLD if special and hand.net else theme.gain_colour(hand.net)
    pill(page, box, text, fill, style.tinted(theme.INK), align=0 if beside_chips else 0.5)


def _result_wordings(hand: HandView, shape: Shape) -> list[str]:
    """Return ways to word the result, the fullest first."""
    assert hand.result
    name, remark = "Even money" if hand.even_money else hand.result.title(), hand.remark
    names = [name] if shape.blackjack else [f"{shape.total} · {name}", name]
    if remark and remark.odds:
        odds = f"{remark.odds.numerator}:{remark.odds.denominator}"
        names = [f"{remark.label} pays {odds}", f"{remark.label} {odds}", f"Bonus {odds}", name]
    elif remark and remark.twist in (UnusualPayout.RESCUE, UnusualPayout.SURE_WIN):
        names = [remark.label]
    elif remark:
        names.insert(0, f"{name} · {remark.label}")
    elif hand.free and not hand.stake and not hand.net:
        names.insert(0, f"{names[0]} · Free hand")
    if not hand.net:
        return names
    exact, short = money(hand.net, signed=True), short_money(hand.net, signed=True)
    return [f"{names[0]} {exact}", *(f"{each} {short}" for each in names), short]


def _label_style(box: Box) -> theme.Style:
    return theme.STRONG._replace(size=min(18, box.h * 0.62))


def _highlight_box(places: HandPlaces) -> Box:
    boxes = [place.box for place in places.cards]
    reach = max(
        places.chip_size * 2.3,
        *(abs(edge - places.cell.centre[0]) for b in boxes for edge in (b.x, b.right)),
    )
    top = min(box.y for box in boxes) - _ACTIVE_REACH
    half = min(places.cell.w / 2, reach + _ACTIVE_REACH)
    return Box(places.cell.centre[0] - half, top, 2 * half, places.label.bottom + theme.TIGHT - top)


def _put_below(page: Page, holder: Box, *lines: str) -> None:
    for n, line in enumerate(lines):
        box = Box(holder.x - 14, holder.bottom + theme.TIGHT + 18 * n, holder.w + 28, 18)
        page.text(box, line, ON_FELT, "centre")


def felt_for(
    box: Box, view: TableView, *, bets: bool = True, side_bets: Sequence[SideBet] = ()
) -> Felt:
    return _felt(box, bets, len(_lettering(view.rules)[1]), view.seating, tuple(side_bets))


@lru_cache(maxsize=4)
def _lettering(rules: Rules) -> tuple[str, tuple[str, ...]]:
    """Return the felt's headline, and the game's terms in as few lines as will hold them."""
    terms = rules.felt_terms()
    lines: list[str] = []
    for term in terms + [f"Insurance pays {INSURANCE_PAYS} to 1"] * (len(terms) == 1):
        if lines and len(joined := f"{lines[-1]} · {term}") <= _LINE_LETTERS:
            lines[-1] = joined
        else:
            lines.append(term)
    odds = rules.blackjack_pays.odds
    return f"BLACKJACK PAYS {odds.numerator} TO {odds.denominator}", tuple(lines)
