from types import SimpleNamespace

import pytest

from blackjack_gui.analysis.jobs import CurveJob, EdgeJob, EffectsJob, SolveJob
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.rules import RULES, Rules
from blackjack_gui.presenters.rules import rule_groups
from blackjack_gui.presenters.rules.editor import RulesTab
from blackjack_gui.presenters.rules.rule_groups import COMMON, LIMITS, RuleGroup, groups
from blackjack_gui.presenters.window import Screen
from tests.playing import change_settings, open_window, settle
from tests.solved import InstantLink, solve


@pytest.fixture
def window(home):
    window = open_window(home, ready=False)[1]
    window.go(Screen.RULES)
    return window


def priced_before_the_simulation(rules):
    jobs = rules.wanted()
    first = jobs[: jobs.index(EdgeJob(rules.rules))]
    return [change for job in first if isinstance(job, EffectsJob) for change in job.changes]


def test_the_options_in_view_are_priced_before_the_simulation_and_only_once(window):
    rules = window.rules
    rules.take(Rules(resplit_aces=True))
    before = priced_before_the_simulation(rules)
    assert {key for key, _ in before} == {*COMMON, "resplit_aces"}
    rules.toggle(RuleGroup.SPLITS)
    after = priced_before_the_simulation(rules)
    assert after[: len(before)] == before and len(set(after)) == len(after)
    assert {("max_hands", 2), ("hit_split_aces", True)} <= set(after[len(before) :])


@pytest.mark.parametrize(("rounds", "ahead"), [(10**6, True), (10**8, False)])
def test_spare_time_simulates_what_a_click_would_ask_for(home, monkeypatch, rounds, ahead):
    def quickly(link, job):
        match job:
            case EdgeJob():
                return (SimpleNamespace(progress=1, rounds=rounds, edge_percent=0.5),)
            case SolveJob():
                return solve(job.rules)
        return {}

    monkeypatch.setattr(InstantLink, "run", quickly)
    window = open_window(home)[1]
    window.go(Screen.RULES)
    rules = window.rules
    for _ in range(3):
        settle(window)
    assert not window.update(), "nothing is asked twice"
    rules.change("decks", 2)
    assert bool(rules.estimates) is ahead
    rules.pointed = Rules(decks=5)
    simulated = [job.rules.decks for job in rules.wanted() if isinstance(job, EdgeJob)]
    assert simulated[:2] == [2, 5] and (len(simulated) > 2) is ahead
    assert {key for key, _ in priced_before_the_simulation(rules)} == set(COMMON)


def test_the_curve_is_simulated_only_for_the_plots(window):
    assert not any(isinstance(job, CurveJob) for job in window.rules.wanted())
    window.rules.show(RulesTab.PLOTS)
    assert isinstance(window.rules.wanted()[-1], CurveJob)


def test_the_curve_passes_through_the_edge_above_it_at_a_full_table(home):
    """Alone, this game's edge is 0.04 points higher."""
    window = open_window(home, other_players=6)[1]
    window.go(Screen.RULES)
    window.rules.take(Rules(decks=1, hit_soft_17=False, cut_card=26))
    window.rules.show(RulesTab.PLOTS)
    edge, curve = (job for job in window.rules.wanted() if isinstance(job, EdgeJob | CurveJob))
    *_, estimates = edge.run()
    dots = (drawn.positions[26] for drawn in curve.run())
    _, found, margin = next(dot for dot in dots if dot.margin_percent <= 0.015)
    assert found == pytest.approx(estimates[-1].edge_percent, abs=0.005 + margin)


def test_each_rule_has_one_place_and_a_new_one_needs_no_mention(monkeypatch):
    monkeypatch.setattr(rule_groups, "RULES", {**RULES, "redouble": RULES["resplit_aces"]})
    placed = [*COMMON, *(key for keys in groups().values() for key in keys)]
    assert sorted(placed) == sorted([*RULES, LIMITS, "redouble"])
    assert "redouble" in groups()[RuleGroup.OTHER]


def test_an_unusual_rule_is_listed_and_stays_when_it_is_put_back(window):
    rules = window.rules
    rules.change("decks", 8)
    assert rules.further_keys == []
    rules.take(Rules(charlie=5, cut_card=0))
    assert rules.further_keys == ["charlie", "cut_card"]
    rules.change("charlie", 0)
    assert rules.further_keys == ["charlie", "cut_card"]


def test_limits_are_saved_with_a_preset_and_come_to_the_table_with_it(window):
    rules = window.rules
    rules.change_limits(Limits(25, 500))
    rules.save("Reno")
    rules.take(rules.at_table)
    assert not rules.edited and rules.preset.name == "us-six-deck"
    rules.take_preset(rules.presets[0].preset)
    assert rules.edited and rules.preset.name == "Reno"
    assert window.settings.settings.limits.min_bet == 5
    rules.play()
    assert (window.settings.settings.limits.min_bet, window.plan.bet, rules.edited) == (
        25,
        25,
        False,
    )
    change_settings(window.settings, max_bet=900)
    assert rules.limits == Limits(25, 900)


def test_a_minimum_over_the_starting_bankroll_changes_nothing(window):
    rules = window.rules
    rules.take(Rules(decks=2), Limits(2000, 5000))
    with pytest.raises(InputError, match="starting bankroll in Settings"):
        rules.play()
    assert (rules.at_table, window.settings.settings.limits.min_bet) == (Rules(), 5)


def test_a_comparison_starts_from_the_edited_rules_and_is_kept(window):
    rules, comparing = window.rules, window.rules.comparing
    rules.change("decks", 3)
    rules.show(RulesTab.COMPARE)
    assert [game.title for game in comparing.games] == ["Your own rules", "US six-deck"]
    comparing.put_line(0, "2D H17 DAS LS")
    window.go(Screen.RULES)
    assert comparing.rules == {"decks": ["2", "6"]}
