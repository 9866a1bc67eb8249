"""Every screen and command is asked the same question about a venue, and must give one answer."""

import json
import re
from functools import cache
from random import Random

import pytest

from blackjack_gui.analysis.jobs import EdgeJob
from blackjack_gui.cli.running import run
from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.money import money
from blackjack_gui.engine.notation.presets import Region
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.venue import Pace, Venue
from blackjack_gui.presenters.progress.progress import Part
from blackjack_gui.presenters.window import Screen
from blackjack_gui.storage.presets import venue_toml
from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.trainer.drills.chart_drills import Drill
from tests.counter import open_counter, seen_already, to_running
from tests.player import Player
from tests.playing import answer, change_settings, open_window, settle, start_drill
from tests.solved import InstantLink

BY_PLAYERS = {None: 80, 1: 209, 2: 139, 3: 105, 4: 84, 5: 70, 6: 60, 7: 52}


def random_venue(seed):
    chance = Random(seed)
    rules = Rules(
        decks=chance.choice([4, 6, 8]),
        cut_card=0 if seed % 3 == 1 else f"{chance.randint(55, 85)}%",
        hit_soft_17=chance.random() < 0.5,
        blackjack_pays=chance.choice(["3:2", "6:5"]),
    )
    pace = Pace(chance.choice([None, 1, 3]), chance.randint(40, 150) if seed % 3 == 2 else None)
    return Venue(rules, Limits(chance.choice([5, 25]), chance.choice([100, 1000])), pace)


def pace_by_the_manual(venue):
    by_players = BY_PLAYERS[venue.pace.players] * (1 if venue.rules.cut_card else 1.2)
    return venue.pace.rounds_per_hour or round(by_players, 1)


@pytest.fixture
def ask(capsys):
    def answer(*words):
        capsys.readouterr()
        assert run([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return answer


def bring(window, venue, tmp_path):
    (file := tmp_path / "casino.toml").write_text(venue_toml(venue), encoding="utf-8")
    window.go(Screen.RULES)
    window.rules.take_preset(window.rules.read_file(file))
    window.rules.play()
    return file


@pytest.mark.long
@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.more_seeds) for n in range(3, 6))]
)
def test_an_hour_of_flat_bets_costs_the_same_everywhere(home, tmp_path, ask, monkeypatch, seed):
    def to_the_end(link, job, quickly=InstantLink.run):
        ours = isinstance(job, EdgeJob) and job.rules == random_venue(seed).rules
        return finished(job) if ours else quickly(link, job)

    finished = cache(lambda job: list(job.run())[-1])
    monkeypatch.setattr(InstantLink, "run", to_the_end)
    venue, player = random_venue(seed), Player(home, trip_bankroll=100_000)
    file = bring(player.presenter, venue, tmp_path)
    player.presenter.betting.put_typed("100")  # the last bet is not the usual one
    change_settings(player.game, other_players=2)  # nor is the practice table the casino's
    bet, pace = max(15, venue.limits.min_bet), pace_by_the_manual(venue)
    game = ask("compare", file, "continuous-shuffler", "--bet", 15)["games"][0]
    assert (game["bet"], game["rounds_per_hour"]) == (bet, pace)
    edge, cost = game["table_edge_percent"], game["cost_an_hour"]
    assert cost == pytest.approx(edge / 100 * bet * pace, abs=0.005)
    trip = ask("trip", "--rules", file, "--bankroll", 100_000, "--bet", bet, "--hours", 4)
    assert (trip["rounds_per_hour"], trip["rounds"]) == (pace, round(4 * pace))
    assert trip["expected_net"] == pytest.approx(-4 * cost, abs=0.2 + 2 * trip["expected_margin"])

    said = f"{edge:.3f}%", money(100 * cost, cents=True), f"{pace:g} rounds an hour"
    for key, clicks in (
        ("ctrl+4", []),
        ("ctrl+4", ["tab:Compare"]),
        ("ctrl+4", ["tab:Side bets"]),
        ("ctrl+5", []),
        ("ctrl+6", []),
    ):
        player.press(key)
        player.click(*clicks)
        player.wait()
        assert all(words in player.text for words in said), (key, clicks, said, player.text)
        assert venue.rules.depth_words in player.text


@pytest.mark.long
def test_the_verdict_on_a_sign_is_the_price_that_is_given_everywhere(home, ask, monkeypatch):
    def to_the_end(link, job, quickly=InstantLink.run):
        ours = isinstance(job, EdgeJob) and job.rules in (Rules(), Rules(blackjack_pays="6:5"))
        return list(job.run())[-1] if ours else quickly(link, job)

    monkeypatch.setattr(InstantLink, "run", to_the_end)
    player = Player(home)
    player.app.copy_the_sign()
    player.wait()
    player.click("sign:6 to 5", "sign:unknown", "sign:6 decks", "sign:surrender:True")
    player.click("Next", "sign:$25")
    verdict = player.text
    player.click("Save and use this table")
    games = ask("compare", "My casino", "us-six-deck", "--bet", 25)["games"]
    ours, better = (money(100 * game["cost_an_hour"], cents=True) for game in games)
    saving = money(100 * (float(ours[1:]) - float(better[1:])), cents=True)
    assert f"This table costs about {ours} an hour" in verdict
    assert f"adds {saving} an hour" in verdict and f"would cost about {better} an hour" in verdict
    for key in ("ctrl+4", "ctrl+5", "ctrl+6"):
        player.press(key)
        assert ours in player.text and "My casino" in player.text, key


def test_plan_counts_the_mistakes_that_progress_has_measured(home):
    player = Player(home, trip_bankroll=100_000, drill_length=1000)
    run, plan = start_drill(player.game, Drill.ADAPTIVE), player.presenter.plan
    player.press("ctrl+6")
    perfect = plan.advice.bring
    for number in range(200):
        if number == 199:
            player.wait()
            assert "as you play now" not in player.text and plan.advice.bring == perfect
        answer(run, right=number % 20 > 0)
        run.go_on()
    player.press("ctrl+5")
    (hourly,) = re.findall(r"You [\d.]+% −\$([\d.]+)", player.text)
    player.press("ctrl+6")
    assert f"A full hour costs ${hourly} as you play now" in player.text
    assert "playing as you do now" in player.text and plan.advice.bring > perfect
    assert plan.expected == pytest.approx(-400 * float(hourly), abs=60)


@pytest.mark.long
def test_a_counter_is_told_one_win_by_progress_plan_and_the_command(home, tmp_path, ask):
    venue, ramp = random_venue(0), "0=1,2=2,3=4"
    _, window = open_window(home, counting=True, ramp=ramp, bet_unit=25)
    file = bring(window, venue, tmp_path)
    prices = []
    for screen, presenter in (Screen.PROGRESS, window.progress), (Screen.PLAN, window.plan):
        window.go(screen)
        for _ in range(3):
            settle(window)
        prices.append(presenter.price)
    assert prices[0] == prices[1] and prices[0].unit == 2500
    found = ask("count", "--rules", file, "--ramp", ramp, "--precision", 0.05)
    margin = 2 * (found["margin_per_100"] + prices[0].winnings.margin_per_100)
    per_100 = 25 * found["rounds_per_hour"]  # cents an hour, for each unit won in 100 rounds
    assert prices[0].hourly == pytest.approx(found["win_per_100"] * per_100, abs=margin * per_100)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("trip --bankroll 900 --hours 1 --bet 10 --min-bet 15", "minimum of $15"),
        ("trip --bankroll 900 --hours 1 --bet 50 --game 6D,$5-$300 --ramp 0=1,2=8", "of $300"),
        ("count --min-bet 25 --max-bet 100 --spread 8", "maximum of $100"),
        ("trip --bankroll 900 --hours 1 --bet 10 --rounds-per-hour 5", "10 to 1,000"),
    ],
)
def test_a_bet_outside_the_limits_is_refused_by_the_limit(capsys, line, named):
    assert run(line.split()) == 2
    assert named in capsys.readouterr().err


def test_results_book_the_cut_card_as_the_house_edge_and_not_as_luck(home):
    rules = {"decks": 1, "hit_soft_17": False, "surrender": "none", "double_after_split": False}
    game, window = open_window(home, rules=rules, mode=Mode.OFF)
    game.play.deal()
    while game.sitting.table.in_round:
        game.play.choose(game.sitting.table.situation.legal[-1])
    window.go(Screen.PROGRESS)
    window.progress.part = Part.RESULTS
    settle(window)
    assert game.solved.edge_percent < 0 < window.table_edge
    assert window.progress.results.ledger.house == pytest.approx(-5 * window.table_edge)


@pytest.mark.parametrize("options", [{}, {"count_indices": "none", "venue_players": 3}])
def test_a_wrong_bet_is_corrected_with_the_edge_that_plan_shows(home, options):
    game, window = open_counter(home, grade_bets=True, ramp="0=1,1=2,3=8,6=12", **options)
    window.go(Screen.PLAN)
    settle(window)
    shown = {
        each.counts[0]: each.advantage_percent for each in window.plan.counting.betting.columns
    }
    for count in (5, 3, 1):
        seen_already(game, to_running(4 * count + 1, 104))
        grade = game.play.bet_advice.grade((500,))
        assert f"Your edge is about {shown[count]:.1f}%" in grade.cause
        left_off = game.play.bet_advice.best()[0] - 500
        assert grade.cost == pytest.approx(left_off * shown[count] / 100)


def test_the_edge_of_a_fresh_shoe_is_told_apart_from_that_of_its_count(home):
    game, _ = open_counter(home, grade_bets=True)
    assert "The house’s edge off the top is about 0.5%" in game.play.bet_advice.grade((5000,)).cause


def test_a_table_that_is_left_without_being_saved_comes_back_whole(home):
    game, window = open_window(home, ready=False)
    rules, mine = window.rules, Venue(Rules(decks=5, charlie=6), Limits(10, 200), Pace(None, 65))
    rules.take(mine.rules, mine.limits, mine.pace)
    rules.play()
    rules.take(Rules(decks=8), Limits(5, 500), Pace())
    rules.play()
    game.close()
    game, window = open_window(home, ready=False)
    window.go(Screen.RULES)
    played = [each.preset for each in window.rules.presets if each.preset.place is Region.PLAYED]
    assert {each.limits for each in played} == {Limits(5, 500), mine.limits}
    (kept,) = (each for each in played if each.limits == mine.limits)
    window.rules.take_preset(kept)
    window.rules.play()
    assert game.venue == mine
