"""Gives a sentence for each picture of a question or a lesson."""

from collections.abc import Sequence

from ...engine.money import money
from ...engine.plurals import listed
from ...trainer.drills import exhibits as ex
from ...trainer.teaching.real_table import FULL_PAY, SHORT_PAY, Illustration
from ..style.words import capitalised
from .cards import Suits, a_card, card_names

_COUNTED = Suits.COLOUR_OF_SEVENS
_ILLUSTRATIONS = {
    Illustration.TAP: "A finger taps the felt behind two cards.",
    Illustration.WAVE: "A flat hand waves from side to side over a king and a nine.",
    Illustration.ONE_FINGER: "A second bet stands beside the first, and one finger is held out.",
    Illustration.TWO_FINGERS: "A second bet stands by a pair of eights. Two fingers are held out.",
    Illustration.SCRAPE: "A hand scrapes two face-down cards on the felt, towards the player.",
    Illustration.TUCK: "A hand slides two face-down cards under the chips.",
    Illustration.TURN_AND_BET: "A six and a five are turned up, with a second bet by the first.",
    Illustration.TURN_OVER: "A blackjack and a bust hand are each turned face up.",
    Illustration.ELEVEN: "A seven and a four lie above one bet.",
    Illustration.BLACKJACK: "An ace and a king lie above one bet.",
    Illustration.DOUBLED: "Two equal bets stand side by side, and the third card lies sideways.",
    Illustration.SPLIT: "Two eights lie apart, each with a bet of its own.",
    Illustration.ON_TOP: "Chips are put on top of the bet, which is crossed out as wrong.",
    Illustration.PUSH: "The dealer has queen and nine, and you have king and nine.",
    Illustration.EVEN_MONEY: "You have ace and king, and the dealer shows an ace.",
    Illustration.FULL_PAY: f"A blackjack is paid at {FULL_PAY.replace(':', ' to ')}.",
    Illustration.SHORT_PAY: f"A blackjack is paid less, at {SHORT_PAY.replace(':', ' to ')}.",
    Illustration.LIMITS_SIGN: "A small sign on the table gives its least and greatest bets.",
    Illustration.FREE_SPOT: "An empty betting circle lies between two that have chips.",
    Illustration.ROUND_IN_PLAY: "Another player’s cards are out, and the next circle is empty.",
    Illustration.CASH_ON_FELT: "A banknote lies on the felt, outside the betting circle.",
    Illustration.CASH_IN_HAND: "A banknote is held out to the dealer, and is crossed out as wrong.",
    Illustration.CHIP_COLOURS: "Chips are white for $1, red $5, green $25 and black $100.",
    Illustration.CARD_IN_HAND: "A hand holds a printed strategy card, which is ticked as allowed.",
    Illustration.PHONE: "A phone is crossed out.",
    Illustration.TIP: "A finger pushes a chip towards the dealer, outside the betting circle.",
    Illustration.TIP_BET: "A chip for the dealer lies just in front of your own bet.",
    Illustration.COLOUR_UP: "Five small stacks of chips are changed for one large chip.",
    Illustration.CASH_OUT: "A chip is changed for a banknote.",
}


def picture_words(exhibit: ex.Exhibit) -> str:
    match exhibit:
        case ex.DealtHand(now):
            return capitalised(f"{card_names(now.cards)} against {a_card(now.up)}.")
        case ex.WholeTable(dealer, hands):
            held = (f"Hand {n}: {card_names(hand, _COUNTED)}." for n, hand in enumerate(hands, 1))
            return f"{' '.join(held)} The dealer: {card_names(dealer, _COUNTED)}."
        case ex.CountedCards(cards, counts):
            pairs = zip(cards, counts, strict=True)
            return (
                capitalised("; ".join(f"{card_names([c], _COUNTED)}, {n}" for c, n in pairs)) + "."
            )
        case ex.LooseCards(cards):
            return f"{capitalised(card_names(cards, _COUNTED))}."
        case ex.DiscardTray(filled, signs):
            return f"{tray_words(filled)} {sign_words(signs)}".strip()
        case ex.BetChips(stakes, signs):
            bets = f"Your ramp’s bets are {listed(words for _, words in stakes)}." * bool(stakes)
            return f"{sign_words(signs)} {bets}".strip()
        case ex.TableMoment(dealer, hands):
            own = [
                _held("You have" if not n else "Another hand has", h) for n, h in enumerate(hands)
            ]
            return " ".join([*own, *([_held("The dealer has", dealer)] if dealer else [])])
        case ex.AverageResults(bet, results):
            each = "; ".join(f"{name} {_average(cents)}" for name, cents in results)
            return f"On average, with a {money(bet)} bet: {each}."
        case ex.LargeFigure(text):
            return f"{text}."
        case Illustration():
            return _ILLUSTRATIONS[exhibit]
    raise NotImplementedError(f"{type(exhibit).__name__} needs a case here")


def tray_words(filled: float) -> str:
    """No eye reads a tray more finely than a twentieth."""
    return f"The discard tray is about {round(20 * filled) / 20:.0%} full."


def sign_words(signs: Sequence[ex.Sign]) -> str:
    return " ".join(f"{capitalised(sign.name)} {sign.figure}." for sign in signs)


def _held(who: str, hand: ex.ShownHand) -> str:
    return f"{who} {card_names(hand.cards)}."


def _average(cents: float) -> str:
    amount = money(abs(cents), cents=True)
    return f"{'wins' if cents > 0 else 'loses'} {amount}" if round(cents) else "costs nothing"
