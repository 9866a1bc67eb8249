from tests.player import Player


def test_hidden_totals_come_back_with_the_result(home):
    player = Player(home, show_totals=False)
    player.deal("T 9 7 T")
    assert not {"17", "9"} & set(player.text.split())
    player.press("s")
    assert "17 · Lose" in player.text and "19" in player.text.split()
