import json
from functools import cache
from pathlib import Path

import pytest

from blackjack_gui.analysis.own_chart import price
from blackjack_gui.cli.running import run
from blackjack_gui.engine.rules import Rules
from blackjack_gui.formats.printing.csv_files import chart_csv
from blackjack_gui.formats.printing.html_page import chart_html
from blackjack_gui.formats.reading.charts import parse_chart
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.notation import hides_a_double
from blackjack_gui.strategy.rows import Cell, Kind, Row
from tests.charts.games import GAMES
from tests.ladders import ladder_of
from tests.solved import solve

CARD = Path(__file__).parents[1] / "charts" / "gift-shop.txt"
ACES_DOUBLE = Rules(decks="infinite", resplit_aces=True, double_split_aces=True)


def priced(text, rules):
    return list(price(Problem(rules), parse_chart(text.encode()), None))[-1]


@pytest.mark.parametrize(
    "rules", [Rules(decks=1, charlie=5, double_after_split=False), ACES_DOUBLE, *GAMES]
)
def test_our_own_file_is_basic_strategy(rules):
    report = priced(chart_csv(solve(rules).chart, "Pairs; 16, H"), rules)
    assert report.exact.edge_percent == pytest.approx(solve(rules).edge_percent, abs=1e-10)
    assert report.cells == ()


def test_split_aces_that_may_double_but_not_hit_are_played_and_described_alike():
    solved, cell = solve(ACES_DOUBLE), Cell(Row(Kind.SOFT, 13), 9)
    assert ladder_of(ACES_DOUBLE).rungs[-1].edge_percent == pytest.approx(solved.edge_percent)
    assert solved.chart.text(cell) == "H" and hides_a_double(solved.chart, cell)
    assert "Split aces cannot hit. Double A,A" in chart_html(solved.chart)
    assert "Split aces" not in chart_html(solve(Rules()).chart)


def test_a_card_for_s17_departs_at_h17_where_the_books_say():
    """The six changes that every published pair of shoe charts shows."""
    assert priced(CARD.read_text(), Rules(hit_soft_17=False)).cells == ()
    report = priced(CARD.read_text(), Rules())
    assert {(d.cell.short, d.yours, d.best) for d in report.cells} == {
        ("Hard 11 v A", "hit", "double"),
        ("Soft 18 v 2", "stand", "double"),
        ("Soft 19 v 6", "stand", "double"),
        ("Hard 15 v A", "hit", "surrender"),
        ("Hard 17 v A", "stand", "surrender"),
        ("8,8 v A", "split", "surrender"),
    }
    costs = [each.cost_percent for each in report.cells]
    assert costs == sorted(costs, reverse=True)
    own, chart, memo = parse_chart(CARD.read_bytes()).at(Rules()), solve(Rules()).chart, {}
    for each in report.cells:
        given = {cell: chart.plays(cell) for cell in chart.cells} | {each.cell: own[each.cell]}
        alone = -100 * Solver(Problem(Rules()), memo, given=given).mean()
        assert each.cost_percent == pytest.approx(alone - report.basic_edge_percent, abs=1e-10)


def test_sections_that_the_table_lacks_or_needs_are_mentioned():
    ours, basic = (solve(rules).chart for rules in (GAMES[1], Rules()))
    (note,) = parse_chart(chart_csv(ours).encode()).notes_for(basic)
    assert "do not apply" in note and "After doubling" in note and "Hard, 4 cards" in note
    assert len(parse_chart(CARD.read_bytes()).notes_for(ours)) == 2


def test_a_classic_card_at_free_bet_lists_only_what_costs_something():
    cells = priced(
        CARD.read_text(), Rules(decks="infinite", free_bets=True, dealer_22_pushes=True)
    ).cells
    assert any(each.cell.row.free for each in cells)
    assert all(each.cost_percent > 0 for each in cells)


def test_a_bare_d_hits_the_soft_18_that_cannot_double():
    report = priced(CARD.read_text().replace("Ds", "D"), Rules(hit_soft_17=False))
    found = {(d.cell.row.value, d.yours, d.best, d.instead_of) for d in report.cells}
    assert found == {(18, "hit", "stand", "double")} and len(report.cells) == 4


def edge_of_playing_as_the_dealer():
    """In an infinite shoe both hands end alike, so only two busts and a blackjack's 3:2 count."""

    @cache
    def bust(hard, ace):
        if hard >= 17 or (ace and 7 <= hard <= 11):
            return float(hard > 21)
        return sum(bust(hard + min(rank, 10), ace or rank == 1) for rank in range(1, 14)) / 13

    blackjack = 2 * 4 / 13**2
    return 100 * (bust(0, False) ** 2 - blackjack * (1 - blackjack) / 2)


def test_the_command_simulates_the_chart_that_it_prices(tmp_path, capsys):
    rows = {"16 or less": "H", "17+": "S", "A2-A5": "H", "A6+": "S", "2,2-10,10": "N", "AA": "N"}
    lines = [f"{name};{';'.join(play * 10)}" for name, play in rows.items()]
    (tmp_path / "mimic.csv").write_text("\n".join(lines))
    options = "--no-hit-soft-17 --decks infinite --rounds 400000 --seed 1 --json"
    assert not run(["edge", "--chart", str(tmp_path / "mimic.csv"), *options.split()])
    printed = capsys.readouterr()
    answer = json.loads(printed.out)
    exact, simulated = answer["exact"]["edge_percent"], answer["simulated"]
    assert exact == pytest.approx(edge_of_playing_as_the_dealer(), abs=1e-9)
    assert "No line names the upcards" in printed.err
    assert abs(simulated["plain_edge_percent"] - exact) < 1.5 * simulated["plain_margin_percent"]
    assert answer["cells"][0].keys() >= {"hand", "up", "yours", "best", "cost_percent"}
