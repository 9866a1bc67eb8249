"""What a screen reader is told, without one running."""

import pygame
import pytest

from blackjack_gui.storage.settings.values import Mode, Speed
from blackjack_gui.trainer.teaching.real_table import Illustration
from blackjack_gui.ui.access import adapter
from blackjack_gui.ui.kit.marks import Role
from blackjack_gui.ui.spoken.pictures import picture_words
from tests.player import Player
from tests.playing import stack


class Listener(Player):
    def __init__(self, home, **settings):
        super().__init__(home, **settings)
        self.send(adapter.READER_SWITCHED, on=True)
        self.wait()
        self.heard()

    def heard(self):
        return self.app.reader.take_announcement()

    def ask(self, key, action="CLICK", given=None):
        self.send(adapter.READER_ASKED, key=key, action=action, given=given)
        self.wait()

    @property
    def names(self):
        return [node.name for node in self.app.reader.outline.walk()]


def test_a_round_is_told_in_order_and_the_hole_card_only_once_it_is_turned(home):
    player = Listener(home, mode=Mode.AFTER)
    player.deal("T 9 6 4 5 K")
    asked = (
        "You have ten and six, sixteen. The dealer shows a nine. Hit, stand, double or surrender?"
    )
    assert player.heard() == asked
    assert not any("four" in name for name in player.names)
    player.press("a")
    assert player.heard() == asked
    player.press("h")
    correction, _, rest = player.heard().partition(" You draw")
    assert correction.startswith("You hit. Surrender is right.")
    assert rest == (
        " a five, twenty-one. The dealer turns over a four, thirteen. The dealer draws a king,"
        " twenty-three, bust. You win $5. You have $1,005. Your bet is $5."
    )


def test_what_the_felt_hides_is_not_told(home):
    hidden = {"show_totals": False, "show_decks_left": False, "counting": True, "grade_bets": False}
    player = Listener(home, other_players=1, mode=Mode.EXAM, **hidden)
    player.deal("K 2 9 Q 3 8")
    assert player.heard().startswith(
        "Seat 1 has king and queen. You have two and three. The dealer shows a nine."
    )
    player.press("s")
    everything = " ".join([player.heard(), *player.names]).lower()
    assert not [word for word in ("running", "decks left", "is right") if word in everything]


def test_a_listener_need_not_wait_for_the_cards_to_land(home):
    player = Listener(home, speed=Speed.RELAXED)
    stack(player.game, "T 9 K 8")
    player.press("space s")
    assert "Right. The dealer turns over an eight, seventeen. You win $5." in player.heard()


def test_a_closed_dialog_does_not_bring_the_hand_round_again(home):
    player = Listener(home)
    player.deal("T 9 6 4")
    player.heard()
    player.press("f2")
    assert (player.app.reader.focus.role, player.app.reader.focus.name) == (
        Role.HEADING,
        "Settings",
    )
    player.press("escape")
    assert player.heard() == ""


def test_f6_reads_every_line_and_goes_round(home):
    player, read = Listener(home), []
    while (player.press("f6"), focus := player.app.reader.focus)[1].key not in dict(read):
        read.append((focus.key, focus.name))
    names = [name for _, name in read]
    assert {"Deal", "Bankroll, $1,000", "Result, $0.00", "Help"} <= {*names}
    player.press("shift+f6")
    assert player.app.reader.focus.name == names[-1]


def test_a_screen_reader_presses_slides_and_types(home):
    player = Listener(home)
    player.ask("repeat")
    assert player.heard() == "There is no earlier bet to repeat"
    player.ask("type")
    player.ask("field", "SET_VALUE", "40")
    player.ask("OK")
    assert player.heard().endswith("Your bet is $40.")
    player.ask("Settings")
    player.ask("volume", "DECREMENT")
    player.ask("a control that has gone")
    assert player.game.settings.volume == 55


def test_nothing_is_kept_for_a_screen_reader_that_is_not_running(home):
    player = Player(home)
    player.deal("T 9 6 4", "h")
    assert (player.page.told, player.app.reader.take_announcement()) == (None, "")


def test_the_game_runs_where_the_library_has_no_wheel(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(adapter, "find_spec", lambda _: None)
    assert adapter.adapter_for(None) is None


@pytest.mark.parametrize("picture", Illustration)
def test_each_picture_of_a_real_table_has_a_sentence(picture):
    assert picture_words(picture).endswith(".")
