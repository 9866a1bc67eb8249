from dataclasses import replace

import pytest

from blackjack_gui.engine.cards import UPCARDS, VALUES
from blackjack_gui.engine.hand import DRAWING_PLAYS, ONE_BET, Action, Shape
from blackjack_gui.engine.rules import Rules
from blackjack_gui.formats.printing.csv_files import chart_csv
from blackjack_gui.formats.reading.charts import parse_chart
from blackjack_gui.strategy.comparison import Comparison
from blackjack_gui.strategy.own_chart import plays_in
from blackjack_gui.strategy.rows import Kind
from tests.figures import figures, random_rules
from tests.solved import solve

FREE_BET, _, SPANISH_21 = (Rules(**row["rules"]) for row in figures("game_charts"))


def test_spanish_21_rescues_what_the_published_charts_do():
    rescue = solve(SPANISH_21).chart.as_dict()["rescue"]
    assert rescue["16"] == ["S"] * 6 + ["Rs"] * 4
    assert rescue["17"] == ["S"] * 9 + ["Rs"]
    assert rescue["18"] == ["S"] * 10


def test_a_chart_gains_only_the_parts_that_its_rules_need():
    def extras(rules):
        return solve(rules).chart.as_dict().keys() - {"rules", "hard", "soft", "pair"}

    assert [extras(rules) for rules in (Rules(), FREE_BET, SPANISH_21)] == [
        *(set(), {"free"}, {"rescue", "cards"})
    ]
    assert list(solve(SPANISH_21).chart.as_dict()["cards"]) == ["3", "4", "5", "6+"]


def hands_with_a_choice(rulebook):
    """Every state that a round can reach, by any legal plays."""
    waiting = [Shape.of((a, b)) for a in VALUES for b in VALUES]
    for pair in VALUES:
        if Action.SPLIT in rulebook.plays(Shape.of((pair, pair)), 2):
            stakes = ONE_BET, rulebook.new_hand_stake(pair)
            waiting += [Shape.of((pair, card), 2, stake) for card in VALUES for stake in stakes]
    found = set()
    while waiting:
        hand = rulebook.state(waiting.pop())
        if hand not in found and len(plays := rulebook.plays(hand, 2)) > 1:
            found.add(hand)
            drawing = (rulebook.after(hand, play) for play in DRAWING_PLAYS if play in plays)
            waiting += [each.plus(card) for each in drawing for card in VALUES]
    return found


@pytest.mark.parametrize("seed", range(10))
def test_the_printed_chart_says_what_the_chart_plays(seed):
    chart = solve(random_rules(seed, decks=6, cut_card=0)).chart
    for hand in hands_with_a_choice(chart.rulebook):
        for up in UPCARDS:
            legal, printed = chart.rulebook.plays(hand, up), chart.printed(chart.cell_of(hand, up))
            assert printed.row in chart.rows
            if said := chart.plays(printed).among(legal):
                assert said[0] is chart.play(hand, up, legal), (hand, up)


def play_of(chart, hand, up):
    return chart.play(hand, up, chart.rulebook.plays(hand, up))


def test_games_that_count_cards_differently_are_compared_hand_by_hand():
    games = SPANISH_21, replace(SPANISH_21, charlie=7)
    charts = tuple(solve(rules).chart for rules in games)
    listed = {}
    for (row, up), plays, fallback in Comparison(games, (0, 0), charts).cells:
        if row.cards == 6 and not fallback:
            assert listed.setdefault((row.kind is Kind.SOFT, row.value, up), plays) is plays
    expected = {
        (hand.soft, hand.total, up): plays
        for hand in hands_with_a_choice(charts[1].rulebook)
        if hand.cards == 6 and not hand.stake.doubled
        for up in UPCARDS
        if len(set(plays := tuple(play_of(chart, hand, up) for chart in charts))) > 1
    }
    assert expected and listed == expected


def test_a_row_for_six_or_more_cards_is_followed_where_the_table_counts_six():
    written, table = (solve(r).chart for r in (SPANISH_21, replace(SPANISH_21, charlie=7)))
    own = parse_chart(chart_csv(written).encode())
    plays, hand = own.at(table.rules), Shape(17, cards=6)
    assert plays_in(plays, table.cell_of(hand, 9))[0] is Action.HIT  # as the published chart has it
    assert not any("do not apply" in note for note in own.notes_for(table))


def test_a_game_whose_every_double_is_free_never_rescues():
    rules = Rules(decks="infinite", double_on="10-11", free_bets=True, double_rescue=True)
    chart = solve(rules).chart
    assert not any(row.kind is Kind.RESCUE and not row.free for row in chart.rows)
