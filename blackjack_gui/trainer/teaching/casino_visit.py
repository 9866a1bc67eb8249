"""The lesson on a visit to a casino, from joining a table to cashing out."""

from ...counting.price import Price
from ...engine.money import dollars, money
from ..drills.pages import CaptionedPicture, LessonPage
from ..drills.quiz import Quiz
from .real_table import Illustration

_TIP, _ROUNDS_A_TIP = dollars(1), 20

VISIT_QUIZZES = (
    Quiz(
        Illustration.ROUND_IN_PLAY,
        "There is a free seat, but cards are out. When do you buy chips?",
        "When the round ends",
        ("At once", "After the next deal"),
        "Wait until every hand is paid. Then put your cash down.",
    ),
    Quiz(
        Illustration.CHIP_COLOURS,
        "How do you give the dealer your cash?",
        "Lay it on the felt",
        ("Hand it over", "Put it in the circle"),
        "Lay it on the felt, outside the circle. Money in the circle may be taken for a bet.",
    ),
    Quiz(
        Illustration.ELEVEN,
        "You have forgotten the play. What may you look at?",
        "A printed card",
        ("Your phone", "Nothing at all"),
        "Most casinos allow a printed card, held off the felt. A phone is not allowed.",
    ),
    Quiz(
        Illustration.TIP,
        "Do you have to tip the dealer?",
        "No, it is up to you",
        ("After every win", "After a blackjack"),
        "A tip is never required, and it does not change the cards.",
    ),
    Quiz(
        Illustration.COLOUR_UP,
        "You are leaving, and say “Colour up”. What do you get?",
        "Fewer, larger chips",
        ("Cash", "A last free hand"),
        "The dealer gives you larger chips. Only the cashier gives you cash for them.",
    ),
)


def visit_pages(price: Price) -> list[LessonPage]:
    """The price gives only the table's pace."""
    tips = money(_TIP * price.rounds_per_hour / _ROUNDS_A_TIP, cents=True)
    return [
        LessonPage(
            "Joining a table",
            "You do not need to ask anyone for a seat. Take your time, and watch a round first.",
            [
                CaptionedPicture(
                    Illustration.LIMITS_SIGN,
                    "Read the sign",
                    "It gives the least and the most that you may bet. The minimum can rise in "
                    "the evening.",
                ),
                CaptionedPicture(
                    Illustration.FREE_SPOT,
                    "Take a free seat",
                    "Any circle with no chips or marker in it is free. Where you sit does not "
                    "change the best play.",
                ),
                CaptionedPicture(
                    Illustration.ROUND_IN_PLAY,
                    "Wait for the round to end",
                    "Put nothing on the felt while cards are out.",
                ),
            ],
            "If the sign says “No mid-shoe entry”, wait for the next shuffle.",
        ),
        LessonPage(
            "Buying in",
            "To buy in is to change cash for chips. Decide how much before you sit down, and "
            "stop when it is gone.",
            [
                CaptionedPicture(
                    Illustration.CASH_ON_FELT,
                    "Lay the cash down",
                    "Put it outside your circle, and say “Change, please”. The dealer pushes "
                    "chips to you.",
                ),
                CaptionedPicture(
                    Illustration.CASH_IN_HAND,
                    "Never hand it over",
                    "The cameras must see it, so the dealer cannot take it from your hand.",
                ),
                CaptionedPicture(
                    Illustration.CHIP_COLOURS,
                    "Know the chips",
                    "Each has its value on it. Bet in one stack, with the largest at the bottom.",
                ),
            ],
            "The Plan screen says how much to bring for your bet and your time.",
        ),
        LessonPage(
            "Using the card",
            "A strategy card has every play on it. Most casinos allow one, and dealers see them "
            "every day.",
            [
                CaptionedPicture(
                    Illustration.CARD_IN_HAND,
                    "Hold it off the felt",
                    "Find your hand down the side, and the dealer’s card along the top.",
                ),
                CaptionedPicture(
                    Illustration.PHONE,
                    "Not on a phone",
                    "Phones are not allowed in play, and in some places it is against the law to "
                    "use one.",
                ),
            ],
            "The Chart screen prints a card for your own table’s rules.",
        ),
        LessonPage(
            "Tipping",
            "A tip is never required. It is the custom in the United States, and is not allowed "
            "in Australia.",
            [
                CaptionedPicture(
                    Illustration.TIP,
                    "Give a chip",
                    "Between rounds, slide it forward and say “For you”.",
                ),
                CaptionedPicture(
                    Illustration.TIP_BET,
                    "Or bet it for the dealer",
                    "Put it at the front edge of your circle. If your hand wins, the dealer "
                    "gets double.",
                ),
            ],
            f"Count it as a cost: {money(_TIP)} every {_ROUNDS_A_TIP} rounds is {tips} an hour at "
            "your table.",
        ),
        LessonPage(
            "Colouring up, and leaving",
            "You may leave between any two rounds, whether you are ahead or behind.",
            [
                CaptionedPicture(
                    Illustration.COLOUR_UP,
                    "Colour up",
                    "Push your chips forward, outside the circle, and say “Colour up”. You get "
                    "the same amount in fewer chips.",
                ),
                CaptionedPicture(
                    Illustration.CASH_OUT,
                    "Cash out at the cashier",
                    "A dealer never pays in cash. Take your chips to the cashier, which is also "
                    "called the cage.",
                ),
            ],
        ),
    ]
