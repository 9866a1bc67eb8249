"""Suggest what a player meant by a word that the rules' shorthand does not have."""

import re
from collections.abc import Iterable, Sequence

from ..errors import quoted
from ..rules import RULES

_SEVERAL = "is a game of several rules: write those that it has, such as"
_DEPTHS = "the share dealt, as 75% or 4.5/6, or the decks cut off, as cut 1.5"
_ADVICE = {
    r"fb|free ?bet": f"{_SEVERAL} free bets, 22 pushes",
    r"spanish( ?21)?|sp ?21": (
        f"{_SEVERAL} Spanish deck, bonus 21s, 21 wins, blackjack wins ties, DAN, DDR"
    ),
    r"(bj )?switch|pontoon|double exposure|super ?fun( ?21)?": "is not a game that is dealt here",
    r"(pen|penetration|cut)( ?[\d.,]+%?)?|[\d.]+/\d+ ?d(ecks?)?": f"is unclear: write {_DEPTHS}",
    r"\d*[.,]\d+": f"alone is unclear: write {_DEPTHS}; or what a blackjack pays, as 6:5",
    r"[$£€]\S*|\d+[$£€]": "is not read: write both limits, as $15-$1000",
    r"(bj|blackjack|pays)( pays)?( ?\d[\d.,:/]*)?": (
        f"is unclear: a blackjack pays {RULES['blackjack_pays'].allowed}, as in BJ 3:2"
    ),
}


def advice_on(words: Sequence[str]) -> str | None:
    """Return advice if the words begin with a familiar phrase that is not a rule."""
    for length in range(len(words), 0, -1):
        typed = " ".join(words[:length])
        for pattern, advice in _ADVICE.items():
            if re.fullmatch(pattern, typed, re.IGNORECASE):
                return f"{quoted(typed)} {advice}"
    return None


def slip_for(typed: str, words: Iterable[str]) -> str | None:
    """Return the one word that this is a typo of, by a doubled letter or two swapped ones.

    The words are so short that any other change, of a digit above all, makes another rule.
    """
    typed, mended = typed.upper(), set()
    for at in range(len(typed) - 1):
        before, pair, after = typed[:at], typed[at : at + 2], typed[at + 2 :]
        if pair.isalpha():
            mended.add(before + (pair[0] if pair[0] == pair[1] else pair[::-1]) + after)
    meant = [word for word in words if word.upper() in mended]
    return meant[0] if len(meant) == 1 else None
