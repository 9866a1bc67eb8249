"""Statistics, read from the tallies, so that they take no longer as the history grows."""

from itertools import accumulate
from typing import NamedTuple

from ..strategy.rows import Cell
from ..trainer.memory import Fact
from ..trainer.progress import CellRecord, Day, Ledger
from .database import Database
from .records import Source
from .schema import ROUNDS_A_BLOCK

_HOUSE = "-wagered * coalesce(edge_percent, 0) / 100"
_MOST_POINTS = 400


class Score(NamedTuple):
    decisions: int = 0
    correct: int = 0


class Point(NamedTuple):
    """So far with one bankroll, in cents."""

    rounds: int
    net: int
    expected: float  # with perfect play


def score(database: Database, source: Source, *, with_hinted: bool) -> Score:
    counted = (
        "sum(decisions), sum(correct)" if with_hinted else "sum(unhinted), sum(unhinted_correct)"
    )
    ((decisions, correct),) = database.read(
        f"SELECT {counted} FROM day_tally WHERE source = ?", source
    )
    return Score(decisions or 0, correct or 0)


def ledger(database: Database) -> Ledger:
    ((rounds, net, house),) = database.read(
        f"""SELECT sum(rounds), sum(net), total({_HOUSE}) FROM rules JOIN (
                SELECT rules_id, sum(rounds) AS rounds, sum(net) AS net, sum(wagered) AS wagered
                FROM round_tally GROUP BY rules_id
            ) ON rules.id = rules_id"""
    )
    ((paid,),) = database.read("SELECT paid FROM overall")
    return Ledger(rounds or 0, net or 0, house, -paid)


def streaks(database: Database) -> tuple[int, int]:
    """Unhinted right answers in a row: now, and at best."""
    ((now, best),) = database.read("SELECT streak, best_streak FROM overall")
    return now, best


def days(database: Database) -> list[Day]:
    rows = database.read(
        """SELECT day, sum(unhinted) AS asked, sum(unhinted_correct),
                  sum(millis) / 1000.0 / sum(unhinted)
           FROM day_tally GROUP BY day HAVING asked > 0 ORDER BY day"""
    )
    return [Day(*row) for row in rows]


def cell_records(database: Database) -> dict[Fact, CellRecord]:
    rows = database.read("SELECT * FROM cell_tally")
    return {(Cell.from_key(cell), answer): CellRecord(*rest) for cell, answer, *rest in rows}


def bankroll_curve(database: Database, purse: int) -> list[Point]:
    """Round by round while there are few, and then by blocks of rounds."""
    joined = "JOIN rules ON rules.id = rules_id WHERE purse = ?"
    blocks = f"SELECT rounds, net, {_HOUSE}, block FROM round_tally {joined} ORDER BY block"
    rows = database.read(blocks, purse)
    if 0 < len(rows) < _MOST_POINTS // 4:
        each = f"SELECT 1, net, {_HOUSE} FROM rounds {joined} AND rounds.id >= ? ORDER BY rounds.id"
        rows = database.read(each, purse, rows[0][3] * ROUNDS_A_BLOCK)
    points = list(
        accumulate(
            rows,
            lambda at, row: Point(at[0] + row[0], at[1] + row[1], at[2] + row[2]),
            initial=Point(0, 0, 0),
        )
    )
    return [*points[: -1 : 1 + len(points) // _MOST_POINTS], points[-1]]
