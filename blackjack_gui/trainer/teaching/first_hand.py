"""The script of a first game: a few set hands, with a few words before each step."""

from typing import NamedTuple

from ...engine.hand import Action
from ...engine.money import money
from ...engine.rules import Rules, Surrender
from ..course.syllabus import DRILL_BET

FIRST_HAND, SKIPPED = "first-hand", "first-hand-skipped"  # milestones
FIRST_HAND_TITLE, FIRST_HAND_MINUTES = "Your first hands", 3


class Beat(NamedTuple):
    """Some words, and what the player does once they have read them."""

    title: str
    words: str
    play: Action | None = None
    deal: str = ""  # the cards of the next round, in the order that they leave the shoe


def first_game(own: Rules) -> Rules:
    """Return a plain game that pays as the player's own does. Its plays are right at any table."""
    return Rules(
        blackjack_pays=own.blackjack_pays, hit_soft_17=own.hit_soft_17, surrender=Surrender.NONE
    )


def beats(rules: Rules) -> list[Beat]:
    bet, twice = money(DRILL_BET), money(2 * DRILL_BET)
    blackjack = money(int(DRILL_BET * rules.blackjack_pays.odds))
    return [
        Beat(
            "The aim",
            "You play against the dealer, and try to get closer to 21 than the dealer does "
            f"without going over. Your bet of {bet} is in the circle. These chips are only for "
            "practice.",
            deal="5H 7S 3C 10D KS",
        ),
        Beat(
            "Hit: take a card",
            "You see only one of the dealer’s cards. Number cards count as their number, so you "
            "have 8. No card can take that over 21, so hit.",
            Action.HIT,
        ),
        Beat(
            "Stand: keep what you have",
            "A king, a queen or a jack counts as 10, so you have 18. That is a good total, "
            "and few cards would improve it, so stand.",
            Action.STAND,
        ),
        Beat(
            "The dealer’s turn",
            "The dealer turns up the hidden card, and must draw until reaching 17 or more. "
            f"Your 18 beats 17, so you win {bet}.",
            deal="QH 9C 4S 8D 9H",
        ),
        Beat(
            "A hard choice",
            "You have 14, and the dealer’s 9 will usually become 17 or more. "
            "A card may take you over 21, but here standing loses even more often. Hit.",
            Action.HIT,
        ),
        Beat(
            "Bust: over 21",
            "With 23 you bust, and lose at once, whatever the dealer has. Hitting was still right: "
            "the best play does not win every time.",
            deal="AD 8C 4C JS 7H 6S",
        ),
        Beat(
            "A soft hand",
            "An ace counts as 11 or 1, whichever suits you. While it counts as 11 the hand "
            "is soft, "
            "and one card cannot bust it. Hit your soft 15.",
            Action.HIT,
        ),
        Beat(
            "A hard hand",
            "That would have made 22, so the ace now counts as 1, and you have 12. "
            "A hand with no ace counting as 11 is hard. Against the dealer’s 8, hit again.",
            Action.HIT,
        ),
        Beat("Enough", "Now you have 18. Stand.", Action.STAND),
        Beat(
            "Push: a tie",
            "You both have 18. That is a push: nobody wins, and you keep your bet.",
            deal="6D 6C 5S KH 9S 8H",
        ),
        Beat(
            "Double: bet more",
            "You have 11, and the dealer’s 6 is a weak card. To double is to put out a second bet "
            "on your first two cards, and take exactly one more card. Double.",
            Action.DOUBLE,
        ),
        Beat(
            "The dealer busts",
            "You made 20. The dealer had 16, so had to draw, and went over 21. Both bets win: "
            f"{twice}.",
            deal="8S 7D 8H QC KD AC",
        ),
        Beat(
            "Split: make two hands",
            "Two cards of one value can be split into two hands, with a second bet. "
            "16 is a poor total, and 8 is a fair start. Split.",
            Action.SPLIT,
        ),
        Beat(
            "One hand at a time",
            "Each 8 gets a new card. The first hand has 18, so stand.",
            Action.STAND,
        ),
        Beat("The second hand", "An 8 and an ace make soft 19. Stand.", Action.STAND),
        Beat(
            "Two wins",
            f"Each hand beats the dealer’s 17, so you win {twice}.",
            deal="AS 9D KH 7C",
        ),
        Beat(
            "Blackjack!",
            "An ace and a card worth 10, as your first two cards, is a blackjack. "
            f"At your table it pays {blackjack} on a bet of {bet}.",
        ),
        Beat(
            "The house edge",
            "Those cards were kind. Over time the casino keeps a small share of all that you bet, "
            "called the house edge. The course teaches the plays that keep it small.",
        ),
    ]
