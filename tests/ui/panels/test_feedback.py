"""The longest reasons, in the smallest side column."""

from dataclasses import replace

import pytest

from blackjack_gui.ui.kit.marks import Words
from tests.player import Player
from tests.ui.test_layout import DESKS, faults


@pytest.mark.parametrize(
    ("cards", "keys", "rule", "end_of_cause"),
    [
        (
            "7 T 7 7",
            "s",
            "13 and 14 against 7 to ace, unless you split.",
            "winning 26%.",
        ),
        ("9 7 9 7", "p", "Split 9s only against 2 to 6, 8 and 9.", "make less between them."),
        ("4 T 3 7 8", "h s", "If you cannot surrender, hit hard 13 to 16", "winning 25%."),
    ],
)
def test_the_rule_and_cause_come_with_the_verdict_and_fit(home, cards, keys, rule, end_of_cause):
    player = Player(home, (1024, 640))
    player.deal(cards, keys)
    usual = player.game.store.settings
    for size, text_size in DESKS[:3]:
        player.app.size = size
        player.game.store.settings = replace(usual, text_size=text_size)
        page = player.app.lay_out()
        text = " ".join(mark.text for mark in page.marks if isinstance(mark, Words))
        assert rule in text and end_of_cause in text, text
        assert not list(faults(page))
