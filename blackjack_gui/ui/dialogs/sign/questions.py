"""The five questions, in the words of a table's sign and felt."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from ....engine.money import money
from ....engine.notation.plain_words import odds_words
from ....engine.notation.sign import MACHINE, SignLine
from ....engine.rules import BlackjackPays, DoubleOn, Value
from ...kit.box import Box
from ...kit.page import Page
from . import pictures

SIGN_OFFER = "Copy my casino’s sign…"
SIGN_TIP = "Five questions with pictures set up your casino’s table, and tell you what it costs"


class PicturedAnswer(NamedTuple):
    value: Value
    label: str
    note: str
    put_picture: Callable[[Page, Box], None]


class SignQuestion(NamedTuple):
    title: str
    where: str  # to look for the answer
    line: SignLine | None = None
    answers: tuple[PicturedAnswer, ...] = ()


class SmallPrint(NamedTuple):
    topic: str
    question: str
    options: Mapping[Value, str]


def _payout(pays: BlackjackPays) -> PicturedAnswer:
    bet = pictures.EXAMPLE_BET
    note = f"A {money(bet)} bet wins {money(int(bet * pays.odds))}"
    label = odds_words(pays) + ", or even money" * (pays is BlackjackPays.EVEN_MONEY)
    return PicturedAnswer(pays, label, note, partial(pictures.put_payout, pays))


def _soft_17(label: str, note: str, *, hits: bool) -> PicturedAnswer:
    return PicturedAnswer(hits, label, note, partial(pictures.put_soft_17, hits))


def _decks(decks: int, label: str, note: str) -> PicturedAnswer:
    return PicturedAnswer(decks, label, note, partial(pictures.put_decks, decks))


PAYS = SignQuestion(
    "What does a blackjack pay?",
    "It is printed on the felt, or on the sign beside the dealer. Click the one that you see.",
    SignLine.PAYS,
    tuple(
        map(
            _payout,
            (BlackjackPays.THREE_TO_TWO, BlackjackPays.SIX_TO_FIVE, BlackjackPays.EVEN_MONEY),
        )
    ),
)
SOFT_17 = SignQuestion(
    "What does the felt say about 17?",
    "A soft 17 has an ace that counts as 11, such as an ace and a 6. To hit is to take a card.",
    SignLine.SOFT_17,
    (
        _soft_17("Dealer hits soft 17", "Or “must hit soft 17”", hits=True),
        _soft_17("Dealer stands on all 17s", "Or “must draw to 16 and stand on 17”", hits=False),
    ),
)
DECKS = SignQuestion(
    "Where do the cards come from?",
    "A shoe is the box that the dealer slides cards out of. Any dealer will say how many decks.",
    SignLine.DECKS,
    (
        _decks(1, "Single deck", "Held in the hand"),
        _decks(2, "Double deck", "Held in the hand"),
        _decks(4, "4 decks", "In a shoe"),
        _decks(6, "6 decks", "In a shoe"),
        _decks(8, "8 decks", "In a shoe"),
        PicturedAnswer(MACHINE, "Machine", "Shuffles every round", pictures.put_machine),
    ),
)
SMALL_PRINT = SignQuestion(
    "What does the small print say?",
    "Look at the sign beside the dealer. “Don’t know” is a fine answer to any of these.",
)
MINIMUM = SignQuestion(
    "What is the minimum bet?",
    "It is the large figure on the sign.",
    answers=tuple(
        PicturedAnswer(amount, f"${amount}", "", partial(pictures.put_minimum, amount))
        for amount in (5, 10, 15, 25, 50, 100)
    ),
)
QUESTIONS = PAYS, SOFT_17, DECKS, SMALL_PRINT, MINIMUM

SMALL_PRINT_LINES = {
    SignLine.DOUBLE: SmallPrint(
        "Doubling",
        "Double down (double your bet for one last card) on…",
        {
            DoubleOn.ANY: "Any two cards",
            DoubleOn.NINE_TO_ELEVEN: "9, 10 or 11",
            DoubleOn.TEN_TO_ELEVEN: "10 or 11",
        },
    ),
    SignLine.DOUBLE_AFTER_SPLIT: SmallPrint(
        "After a split",
        "Double after splitting a pair into two hands",
        {True: "Allowed", False: "Not allowed"},
    ),
    SignLine.SURRENDER: SmallPrint(
        "Surrender",
        "Surrender (give up a hand for half your bet)",
        {True: "Allowed", False: "Not allowed"},
    ),
    SignLine.HOLE_CARD: SmallPrint(
        "Dealer’s cards",
        "Before you play, the dealer has…",
        {True: "Two cards, one face down", False: "One card only"},
    ),
}
