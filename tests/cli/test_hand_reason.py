import json

import pytest

from blackjack_gui.cli.running import run


def reason(capsys, line):
    assert run(["hand", *line.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["reason"]


def test_the_reason_is_aimed_at_the_play_or_is_a_hint(capsys):
    said = reason(capsys, "T4 v 5 --played Double")
    assert said.startswith("You doubled. Stand is right. Never double hard 12 or more. One card")
    assert reason(capsys, "T4 v 5").startswith("Stand is right. Never hit hard 13 to 16 against")
    assert run(["hand", "T4", "v", "5", "--played", "double"]) == 0
    assert said in " ".join(capsys.readouterr().out.split())
    assert "only play" in reason(capsys, "AK v 5")


def test_a_given_shoe_is_the_standard(capsys):
    said = reason(capsys, "T2 v 2 --shoe 4,4,4,4,4,4,4,4,4,40 --played hit")
    assert "The chart says hit, but the cards left make an exception." in said
    assert f"busts you {39 / 73:.0%}" in said


@pytest.mark.parametrize(
    ("played", "cause"), [("double", "only on two cards"), ("insure", "is not a play")]
)
def test_a_play_that_cannot_be_made_is_refused(capsys, played, cause):
    assert run(["hand", "457", "v", "T", "--played", played]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("cards", "best"), [("6s8s", "hit"), ("6s8h", "stand"), ("68", "stand")])
def test_suits_count_where_they_are_typed(capsys, cards, best):
    """The published Spanish 21 chart stands on 14 against a 6, but hits 6-8 of spades."""
    assert run(f"hand {cards} v 6 --preset spanish-21 --played hit --json".split()) == 0
    said = json.loads(capsys.readouterr().out)
    assert said["best"] == best and ("hitting is better" in said["reason"]) == (best == "hit")
