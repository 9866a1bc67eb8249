import json

import pytest

from blackjack_gui.cli.running import run
from blackjack_gui.counting.faults import Weakness
from blackjack_gui.presenters.progress.progress import Part
from tests.erring_counter import play_with_faults
from tests.player import Player
from tests.ui.layout_faults import faults


@pytest.mark.long
def test_a_counter_with_known_faults_is_measured_and_priced(home, capsys):
    options = {"ask_count_every": 3, "mode": "after", "starting_bankroll": 10_000, "daily_goal": 0}
    player = Player(home, (1024, 640), counting=True, ramp="0=1,1=2,2=4,3=8,4=12", **options)
    presenter = player.presenter.progress.win_rate
    player.press("ctrl+5")
    player.click(f"part:{Part.WIN_RATE}")
    play_with_faults(player.game, 30)
    player.wait()
    assert "too little to go on" in player.text and "An hour" not in player.text
    assert not list(faults(player.page))
    assert run(["win-rate", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["own"] is None

    play_with_faults(player.game, 400, slips_a_deck=1, timid=0.5)
    player.wait()
    found, rate = presenter.measured.faults, presenter.rate
    assert found.slips_per_deck == pytest.approx(1, abs=0.35) and found.chart_cost_percent == 0
    assert all(bet.made == 1 and 0.3 < bet.chance < 0.65 for bet in found.wrong_bets)
    # Half of the raises are not made, so half of what they win over flat bets is lost.
    cost, flat = rate.cost_of(Weakness.BETS), -0.004 * 500 * 80
    assert cost.cents == pytest.approx((rate.perfect.hourly - flat) / 2, abs=cost.margin)
    assert rate.own.hourly == pytest.approx(
        (rate.perfect.hourly + flat) / 2, abs=rate.own.hourly_margin
    )
    assert "Taken to be perfect" in player.text and not list(faults(player.page))
    assert "No errors" in player.text and "rare ones could cost $" in player.text
    assert run(["win-rate"]) == 0
    printed = capsys.readouterr().out
    assert "Taken to be perfect" in printed
    assert ("Unknown" in printed) == ("Unknown" in player.text)
    player.click("drill:bets")
    assert player.game.drill.plan.title == "Bet sizes"


def test_only_a_counter_is_offered_a_win_rate(home):
    player = Player(home, ready=False)
    player.press("ctrl+5")
    assert "Win rate" not in player.text
