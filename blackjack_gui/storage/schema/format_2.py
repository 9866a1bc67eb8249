"""Migrates format 1 to format 2. A released format is never edited, so this uses no other code.

The triggers go, and the tallies move to one table whose contents the database knows nothing of.
"""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

_CHANGES = """
DROP TRIGGER count_round;
DROP TRIGGER count_graded;
DROP TRIGGER count_graded_late;
DROP TRIGGER count_insisted;
ALTER TABLE rounds RENAME COLUMN purse TO bankroll_id;
ALTER TABLE rounds ADD COLUMN seats TEXT;
ALTER TABLE rounds ADD COLUMN count_gain REAL;
ALTER TABLE decisions ADD COLUMN shoe TEXT;
ALTER TABLE decisions ADD COLUMN stake TEXT;
ALTER TABLE decisions ADD COLUMN bankroll_id INTEGER;
ALTER TABLE decisions ADD COLUMN exam_id INTEGER;
ALTER TABLE decisions ADD COLUMN marked INTEGER;
ALTER TABLE decisions ADD COLUMN count TEXT;
CREATE INDEX decisions_by_exam ON decisions (exam_id) WHERE exam_id IS NOT NULL;
CREATE INDEX marking_order ON decisions (marked) WHERE marked IS NOT NULL;
CREATE TABLE exams (
    id INTEGER PRIMARY KEY, at REAL NOT NULL, rules_id INTEGER NOT NULL, ended INTEGER NOT NULL
);
CREATE TABLE side_bets (
    round_id INTEGER, spot INTEGER, name TEXT, pays TEXT NOT NULL,
    stake INTEGER NOT NULL, net INTEGER NOT NULL, PRIMARY KEY (round_id, spot, name)
) WITHOUT ROWID;
CREATE TABLE exercises (
    id INTEGER PRIMARY KEY, at REAL NOT NULL, day INTEGER NOT NULL, source TEXT NOT NULL,
    knack TEXT NOT NULL, topic TEXT NOT NULL, asked TEXT NOT NULL, answer TEXT NOT NULL,
    given TEXT NOT NULL, correct INTEGER NOT NULL, hinted INTEGER NOT NULL,
    millis INTEGER NOT NULL, bankroll_id INTEGER, round_id INTEGER, paid REAL NOT NULL
);
CREATE INDEX exercises_by_round ON exercises (knack, round_id) WHERE round_id IS NOT NULL;
CREATE TABLE tallies (name TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (name, key))
WITHOUT ROWID
"""
_ANSWERS = "sum(decisions), sum(correct), sum(unhinted), sum(unhinted_correct), sum(millis)"
_RESULTS = "sum(rounds), sum(wagered), sum(net)"
# For each tally: how many columns are its key, and where its rows come from.
_TALLIES = {
    "totals": (1, f"SELECT source, {_ANSWERS} FROM day_tally GROUP BY source"),
    "days": (2, "SELECT * FROM day_tally"),
    "recalls": (2, "SELECT * FROM recalls"),
    "streaks": (
        0,
        "SELECT streak, best_streak FROM overall WHERE EXISTS (SELECT 1 FROM cell_tally)",
    ),
    "mistakes": (1, "SELECT bankroll_id, sum(paid) FROM decisions WHERE paid > 0 GROUP BY 1"),
    "results": (2, f"SELECT purse, rules_id, {_RESULTS} FROM round_tally GROUP BY 1, 2"),
    "blocks": (3, "SELECT * FROM round_tally"),
    "cells": (
        2,
        """SELECT cell_tally.*, best, chosen FROM cell_tally LEFT JOIN (
               SELECT cell, answer, best, chosen, max(id) FROM decisions
               WHERE loss > 0 AND NOT hinted GROUP BY cell, answer
           ) USING (cell, answer)""",
    ),
}


def to_format_2(connection: sqlite3.Connection) -> None:
    for statement in _CHANGES.split(";"):
        connection.execute(statement)
    connection.execute(
        """UPDATE decisions SET bankroll_id = coalesce(
               (SELECT bankroll_id FROM rounds WHERE rounds.id = round_id), ?
           ) WHERE round_id IS NOT NULL""",
        [_move_saved_game(connection)],
    )
    for name, (keys, select) in _TALLIES.items():
        rows = connection.execute(select).fetchall()
        connection.executemany(
            "INSERT INTO tallies VALUES (?, ?, ?)",
            [(name, _json(row[:keys]), _json(row[keys:])) for row in rows],
        )
    for table in ("day_tally", "cell_tally", "round_tally", "overall", "recalls"):
        connection.execute(f"DROP TABLE {table}")


def _move_saved_game(connection: sqlite3.Connection) -> int:
    """Convert the saved game, and return its bankroll's id. A garbled one is left as it is."""
    for (text,) in connection.execute("SELECT state FROM game").fetchall():
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            game = json.loads(text)
            last = connection.execute("SELECT standard FROM decisions ORDER BY id DESC LIMIT 1")
            (standard,) = last.fetchone() or ("chart",)
            stopped, game["bankroll_id"] = game.pop("stopped", None), game.pop("purse")
            game["stop"] = stopped and [stopped, standard]
            connection.execute("UPDATE game SET state = ?", [json.dumps(game)])
            return int(game["bankroll_id"])
    return 1


def _json(values: Sequence[Any]) -> str:
    return json.dumps(values, separators=(",", ":"))
