"""The lesson on a real table: its signals, its chips and its pay. No chart teaches these."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ...counting.price import Price
from ...engine.cards import ACE, TEN, count_values, parse_cards
from ...engine.hand import Shape
from ...engine.insurance import chance_of_a_ten, is_even_money
from ...engine.money import money
from ...engine.rules import BlackjackPays, Rules
from ...engine.settlement import TENTHS, Outcome, payoffs
from ...engine.situation import ShoeAsSeen
from ..course.syllabus import DRILL_BET
from ..drills.exhibits import Exhibit
from ..drills.pages import CaptionedPicture, LessonPage
from ..drills.quiz import Quiz

FULL_PAY, SHORT_PAY = BlackjackPays("3:2"), BlackjackPays("6:5")
_DECLINING, _TAKING, _SAME = "Declining", "Taking it", "They are the same"


class Illustration(Exhibit, Enum):
    """A scene at a real table, which `ui/art/signals.py` draws."""

    TAP = auto()
    WAVE = auto()
    ONE_FINGER = auto()
    TWO_FINGERS = auto()
    SCRAPE = auto()
    TUCK = auto()
    TURN_AND_BET = auto()
    TURN_OVER = auto()
    ELEVEN = auto()
    DOUBLED = auto()
    SPLIT = auto()
    ON_TOP = auto()
    PUSH = auto()
    EVEN_MONEY = auto()
    BLACKJACK = auto()
    FULL_PAY = auto()
    SHORT_PAY = auto()
    LIMITS_SIGN = auto()
    FREE_SPOT = auto()
    ROUND_IN_PLAY = auto()
    CASH_ON_FELT = auto()
    CASH_IN_HAND = auto()
    CHIP_COLOURS = auto()
    CARD_IN_HAND = auto()
    PHONE = auto()
    TIP = auto()
    TIP_BET = auto()
    COLOUR_UP = auto()
    CASH_OUT = auto()


class _EvenMoney(NamedTuple):
    title: str
    better: str
    because: str
    footnote: str


def games_to_price(rules: Rules) -> tuple[Rules, Rules]:
    return replace(rules, blackjack_pays=FULL_PAY), replace(rules, blackjack_pays=SHORT_PAY)


def real_table_pages(cost: Price) -> list[LessonPage]:
    """`cost` is what 6 to 5 adds to 3 to 2, in a game that is otherwise the player's own."""
    bet, even = money(DRILL_BET), _even_money(cost.venue.rules)
    hourly = money(-cost.hourly, cents=True)
    return [
        LessonPage(
            "Signals at a shoe game",
            "Your cards are dealt face up: never touch them. Say your play with your hand, so "
            "that the cameras see it.",
            [
                CaptionedPicture(Illustration.TAP, "Hit", "Tap the felt near your cards."),
                CaptionedPicture(
                    Illustration.WAVE, "Stand", "Wave a flat hand from side to side, palm down."
                ),
                CaptionedPicture(
                    Illustration.ONE_FINGER, "Double", "Put out a second bet, and show one finger."
                ),
                CaptionedPicture(
                    Illustration.TWO_FINGERS,
                    "Split",
                    "Put out a second bet, and spread two fingers.",
                ),
            ],
            "To surrender, say “surrender” aloud and draw a line behind your bet with a finger.",
        ),
        LessonPage(
            "Signals at a hand-held game",
            "With one or two decks, your cards often come face down. Pick them up with one "
            "hand only, and keep them over the table.",
            [
                CaptionedPicture(
                    Illustration.SCRAPE, "Hit", "Scrape the cards lightly towards you on the felt."
                ),
                CaptionedPicture(
                    Illustration.TUCK, "Stand", "Slide them face down under your chips."
                ),
                CaptionedPicture(
                    Illustration.TURN_AND_BET,
                    "Double or split",
                    "Lay them face up, add the bet, and show one finger or two.",
                ),
                CaptionedPicture(
                    Illustration.TURN_OVER, "Blackjack or bust", "Lay them face up at once."
                ),
            ],
            "Cards that you draw are dealt face up. Leave those where they lie.",
        ),
        LessonPage(
            "Where the chips go",
            "Once the first card is dealt, do not touch your bet. A second bet goes beside "
            "the first, and matches it.",
            [
                CaptionedPicture(
                    Illustration.DOUBLED,
                    "A double",
                    "The same again, beside your bet. You get one card, often laid sideways.",
                ),
                CaptionedPicture(
                    Illustration.SPLIT,
                    "A split",
                    "The same again, a little apart. The dealer separates the cards for you.",
                ),
                CaptionedPicture(
                    Illustration.ON_TOP,
                    "Never on top",
                    "Adding to the stack looks like raising your bet after seeing the cards.",
                ),
            ],
            "Leave your chips alone until the dealer has paid every hand.",
        ),
        LessonPage(
            "A push, and even money",
            "Two moments when a newcomer wonders what to do.",
            [
                CaptionedPicture(
                    Illustration.PUSH,
                    "A push is a tie",
                    "Nobody wins. The dealer pats the felt, and your bet stays yours: take it "
                    "back, or leave it for the next round.",
                ),
                CaptionedPicture(
                    Illustration.EVEN_MONEY,
                    even.title,
                    f"With a blackjack against an ace, you may be offered a sure {bet} on your "
                    f"{bet}. {even.because}",
                ),
            ],
            even.footnote,
        ),
        LessonPage(
            "Read the felt: 3 to 2, or 6 to 5?",
            f"With your table’s other rules, 6 to 5 costs you {hourly} more an hour, at "
            f"{cost.terms}.",
            [
                CaptionedPicture(
                    Illustration.FULL_PAY,
                    f"3 to 2 pays {_paid(FULL_PAY)}",
                    f"A blackjack on a {bet} bet. This is the table to look for.",
                ),
                CaptionedPicture(
                    Illustration.SHORT_PAY,
                    f"6 to 5 pays {_paid(SHORT_PAY)}",
                    "The same blackjack, on the same bet. No way of playing wins that back.",
                ),
            ],
            "It is printed on the felt, or on the sign that shows the limits.",
        ),
    ]


def real_table_quizzes(cost: Price) -> list[Quiz]:
    bet, even = money(DRILL_BET), _even_money(cost.venue.rules)
    hourly = money(-cost.hourly, cents=True)
    return [
        Quiz(
            Illustration.WAVE,
            "The cards are face up. What does this signal ask for?",
            "Stand",
            ("Hit", "Surrender"),
            "A flat hand waved from side to side stands. A tap on the felt hits.",
        ),
        Quiz(
            Illustration.SCRAPE,
            "You hold the cards, and scrape them towards you. What happens?",
            "You get another card",
            ("You stand", "You give the hand up"),
            "Scraping the cards hits. To stand, slide them under your chips.",
        ),
        Quiz(
            Illustration.TWO_FINGERS,
            "A second bet and two fingers: what will the dealer do?",
            "Split the pair",
            ("Double the hand", "Deal two more cards"),
            "Two fingers split, and one finger doubles.",
        ),
        Quiz(
            Illustration.ELEVEN,
            "When you double, where do the new chips go?",
            "Beside the bet",
            ("On top of the bet", "Into the dealer’s hand"),
            "A second bet goes beside the first, never on top.",
        ),
        Quiz(
            Illustration.PUSH,
            "You and the dealer both have 19. What becomes of your bet?",
            "You keep it",
            ("You lose it", "You lose half of it"),
            "A tie is a push: nothing is won or lost.",
        ),
        Quiz(
            Illustration.EVEN_MONEY,
            "“Even money?” asks the dealer. What wins more in the long run?",
            even.better,
            tuple(each for each in (_DECLINING, _TAKING, _SAME) if each != even.better),
            f"Even money pays {bet} on {bet}. {even.because}",
        ),
        Quiz(
            Illustration.BLACKJACK,
            "Two tables differ only in what a blackjack pays. Where do you sit?",
            "At 3 to 2",
            ("At 6 to 5", "It hardly matters"),
            f"6 to 5 pays {_paid(SHORT_PAY)} instead of {_paid(FULL_PAY)}, and costs "
            f"{hourly} more an hour at {cost.bet_words}.",
        ),
    ]


def _paid(pays: BlackjackPays) -> str:
    return money(int(DRILL_BET * pays.odds))


def _even_money(rules: Rules) -> _EvenMoney:
    """Compare a sure win of one bet with what a blackjack is worth at this table."""
    shoe, hand = ShoeAsSeen(on_table=count_values(parse_cards("A K A"))), Shape.of((ACE, TEN))
    tie, paid = chance_of_a_ten(shoe.unseen(rules)), payoffs(rules, hand)
    mean = round(
        (tie * paid[Outcome.BLACKJACK] + (1 - tie) * paid[Outcome.BUST]) / TENTHS * DRILL_BET
    )
    odds = rules.blackjack_pays.replace(":", " to ")
    because = f"At {odds}, declining wins {money(mean, cents=True)} on average."
    if mean < DRILL_BET:
        footnote = f"At {odds} it is rarely offered. Insurance is not the same thing: decline that."
        return _EvenMoney(f"At {odds}, take even money", _TAKING, because, footnote)
    footnote = "Decline insurance too."
    if is_even_money(rules, hand):
        footnote = "Even money is insurance by another name. Decline both."
    better = _DECLINING if mean > DRILL_BET else _SAME
    return _EvenMoney("Decline even money", better, because, footnote)
