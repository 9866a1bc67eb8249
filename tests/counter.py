"""A table where the user counts, with a shoe dealt down to a chosen count."""

from blackjack_gui.counting.index_plays.indices import Indices
from blackjack_gui.engine.cards import parse_cards
from blackjack_gui.formats.reading.indices import parse_indices
from tests.playing import open_window, settle

# Published Hi-Lo indices for a shoe, so that no grade here rests on those that are computed.
OWN: Indices = parse_indices(
    """hand,up,play,otherwise,index
insurance,A,insure,decline,3
hard 12,3,stand,hit,2
hard 12,2,stand,hit,3
hard 12,4,stand,hit,0
hard 15,10,surrender,hit,0
hard 15,10,stand,hit,4
"""
)
COUNTING = {
    "counting": True,
    "grade_bets": False,
    "count_indices": OWN,
}


def open_counter(home, **options):
    game, window = open_window(home, **{**COUNTING, **options})
    settle(window)
    return game, window


def seen_already(game, cards, then=""):
    """Make these the shoe's discards and its next cards, and take the game up from there."""
    shoe, gone = game.sitting.table.shoe, parse_cards(cards)
    rest, first = sorted(shoe.order), []
    for wanted, text in zip(parse_cards(f"{cards} {then}"), f"{cards} {then}".split(), strict=True):
        fitting = (c for c in rest if c == wanted or (len(text) == 1 and c.value == wanted.value))
        first.append(card := next(fitting))
        rest.remove(card)
    shoe.order, shoe.dealt = first + rest, len(gone)
    game.play.save()
    game.sit_down()
    game.play.checks._taken_up = None  # the player has seen these cards, and is not just back
    game.update()


def to_running(count, cards):
    """So many cards, whose Hi-Lo tags add up to this."""
    tagged = [
        ("23456" if count > 0 else "T")[n % (5 if count > 0 else 1)] for n in range(abs(count))
    ]
    pairs, odd = divmod(cards - abs(count), 2)
    low_and_high = [card for n in range(pairs) for card in ("23456"[n % 5], "TTTTA"[n % 5])]
    return " ".join([*tagged, *low_and_high, *"8" * odd])
