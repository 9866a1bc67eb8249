from functools import cache

import pytest

from blackjack_gui.engine.cards import parse_card
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.strategies import Strategy
from tests.figures import figures
from tests.solved import solve


@pytest.mark.parametrize(
    "row",
    figures("exact_edges") + figures("game_edges"),
    ids=lambda r: f"{r['strategy']}{r['rules']}",
)
def test_exact_edges(row):
    never = frozenset(map(Action, row.get("never", [])))
    mean = Solver(Problem(Rules(**row["rules"]), Strategy(row["strategy"]), never)).mean()
    assert -100 * mean == pytest.approx(row["edge_percent"], abs=row["tolerance"])


@pytest.mark.parametrize("row", figures("charts"), ids=lambda row: str(row["rules"]))
def test_charts(row):
    ours = Solver(Problem(Rules(**row["rules"]))).chart.as_dict()

    def letters(chart):
        return {
            (kind, name): [cell[0] + ("" if kind == "pair" else cell[-1]) for cell in cells]
            for kind in ("hard", "soft", "pair")
            for name, cells in chart[kind].items()
        }

    assert letters(ours) == letters(row)


@pytest.mark.parametrize("row", figures("game_charts"), ids=lambda row: row["section"])
def test_the_charts_of_free_bet_and_spanish_21(row):
    chart = solve(Rules(**row["rules"])).chart.as_dict()
    ours = chart["free"] if row["section"] == "free" else chart
    differing = [
        (kind, name, column)
        for kind in ("hard", "soft", "pair")
        for name, cells in row[kind].items()
        for column, cell in enumerate(cells)
        if cell != ours[kind][name][column][0]
    ]
    assert len(differing) <= 3  # near ties


def test_hands():
    solved = cache(lambda problem: Solver(problem).value_table())
    for row in figures("hands"):
        rules, up = Rules(**row["rules"]), parse_card(row["up"]).value
        problem = Problem(rules, Strategy.HAND, shoe=tuple(row["shoe"]) if "shoe" in row else None)
        found = solved(problem).values_of([parse_card(card).value for card in row["cards"]], up)
        plays = found.after_check(rules, up).plays
        assert {a: v for a, v in plays.items() if a != "surrender"} == pytest.approx(
            row["ev"], abs=1e-9
        )
