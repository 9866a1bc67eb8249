"""The pictures of a visit to a casino: the sign, cash, the strategy card, tips and chips."""

from ...engine.money import dollars
from ...trainer.teaching.real_table import Illustration
from .stage import Stage


def _limits_sign(stage: Stage) -> None:
    stage.mark("placard", 100, 98)
    stage.words("BLACKJACK", 100, 58, 15, "gold")
    stage.words("$10 – $500", 100, 88, 26)
    stage.words("PAYS 3 TO 2", 100, 118, 13, "gold")


def _free_spot(stage: Stage) -> None:
    for x, amount in (36, 25), (164, 10):
        stage.circle(x, 78)
        stage.chips(x, 79, dollars(amount))
    stage.circle(100, 98)
    stage.mark("arrow", 100, 150)


def _round_in_play(stage: Stage) -> None:
    stage.cards("9C", 75, 40)
    stage.hole_card(125, 40)
    stage.cards("JD 4S", 56, 116)
    stage.bet(56, 174)
    stage.circle(144, 174)


def _cash_on_felt(stage: Stage) -> None:
    _note(stage, 92, 66)
    stage.circle(92, 146)
    stage.mark("yes", 172, 66)


def _cash_in_hand(stage: Stage) -> None:
    stage.hand("grip", 126, 170, -6)
    _note(stage, 84, 98)
    stage.thumb(126, 170, -6)
    stage.mark("no", 166, 50)


def _note(stage: Stage, x: float, y: float) -> None:
    stage.mark("banknote", x, y)
    stage.words("100", x, y, 15, "teal")


def _chip_colours(stage: Stage) -> None:
    for n, value in enumerate((1, 5, 25, 100)):
        x, y = 62 + 76 * (n % 2), 52 + 80 * (n // 2)
        stage.chips(x, y, dollars(value))
        stage.words(f"${value}", x, y + 30, 16)


def _card_in_hand(stage: Stage) -> None:
    stage.hand("grip", 126, 190, -6)
    stage.mark("strategy-card", 86, 88, -6)
    stage.thumb(126, 190, -6)
    stage.mark("yes", 170, 50)


def _phone(stage: Stage) -> None:
    stage.mark("phone", 90, 102, -6)
    stage.mark("no", 160, 50)


def _tip(stage: Stage) -> None:
    stage.circle(44, 140)
    stage.chips(122, 74, dollars(1))
    stage.mark("arrow", 82, 62)
    stage.hand("one-finger", 152, 172, -10)


def _tip_bet(stage: Stage) -> None:
    stage.bet(100, 128)
    stage.chips(100, 92, dollars(1))
    stage.words("For the dealer", 100, 60, 15)
    stage.words("Your bet", 100, 166, 15)


def _colour_up(stage: Stage) -> None:
    for x, y in (34, 84), (66, 88), (30, 124), (64, 128), (48, 158):
        stage.chips(x, y, dollars(20))
    stage.mark("arrow", 114, 112, 90)
    stage.chips(164, 116, dollars(100))


def _cash_out(stage: Stage) -> None:
    stage.chips(100, 36, dollars(100))
    stage.mark("arrow", 100, 86, 180)
    _note(stage, 100, 148)


VISIT_PICTURES = {
    Illustration.LIMITS_SIGN: _limits_sign,
    Illustration.FREE_SPOT: _free_spot,
    Illustration.ROUND_IN_PLAY: _round_in_play,
    Illustration.CASH_ON_FELT: _cash_on_felt,
    Illustration.CASH_IN_HAND: _cash_in_hand,
    Illustration.CHIP_COLOURS: _chip_colours,
    Illustration.CARD_IN_HAND: _card_in_hand,
    Illustration.PHONE: _phone,
    Illustration.TIP: _tip,
    Illustration.TIP_BET: _tip_bet,
    Illustration.COLOUR_UP: _colour_up,
    Illustration.CASH_OUT: _cash_out,
}
