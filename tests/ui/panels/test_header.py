import pygame
import pytest

from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.ui.kit.marks import Words
from blackjack_gui.ui.style import theme
from tests.player import Player
from tests.ui.test_layout import faults

GAMES = {preset.name: preset.rules.as_dict() for preset in PRESETS}


def header(player):
    words = (mark for mark in player.page.marks if isinstance(mark, Words))
    return " ".join(mark.text for mark in words if mark.box.bottom < theme.HEADER_HEIGHT)


@pytest.mark.parametrize(
    ("rules", "kept"),
    [
        (GAMES["free-bet"], ["free bets"]),
        (GAMES["spanish-21"], ["Spanish deck"]),
        (GAMES["free-bet"] | {"blackjack_pays": "6:5"}, ["free bets", "6:5"]),
    ],
)
def test_a_summary_that_is_cut_short_says_so_and_keeps_what_defines_the_game(home, rules, kept):
    player = Player(home, (1024, 640), rules, ready=False, text_size=140)
    assert all(part in header(player) for part in [*kept, "more…"])
    assert not list(faults(player.page))
    player.send(pygame.MOUSEMOTION, pos=player.point_at("all rules"))
    player.wait(1)
    assert "RSA = resplit aces" in player.text


def test_the_usual_rules_and_their_edge_fit_whole_in_the_smallest_window(home):
    player = Player(home, (1024, 640), text_size=140)
    assert "6 decks · H17 · DAS · late surrender" in header(player)
    assert "house edge" in header(player) and "more…" not in header(player)
