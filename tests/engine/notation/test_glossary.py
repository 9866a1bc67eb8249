import re

from blackjack_gui.engine.notation.glossary import spelt_out
from blackjack_gui.engine.rules import RULES


def test_a_line_is_spelt_out_in_its_own_order():
    assert spelt_out("2D 6:5 H17, no DAS (RSA) LS CSM").split(" · ") == [
        "2D = 2 decks",
        "6:5 = blackjack pays 6:5",
        "H17 = dealer on soft 17: hits",
        "DAS = double after split",
        "RSA = resplit aces",
        "LS = late surrender",
        "CSM = no cut card",
    ]


def test_ordinary_words_and_a_charts_letters_are_left_alone():
    assert spelt_out("Ds Dh: insurance pays 2:1 in the US, and the dealer may peek") == ""


def test_every_abbreviation_that_a_rule_writes_is_explained_without_another():
    written = [text for rule in RULES.values() for text in (*rule.words, *rule.summary.values())]
    short = {word for text in written for word in text.split() if word.isupper()} - {"BJ"}
    assert {"H17", "NDAS", "D9-11"} <= short
    for word in short:
        assert re.fullmatch(rf"{re.escape(word)} = [^A-Z]+", spelt_out(word))
