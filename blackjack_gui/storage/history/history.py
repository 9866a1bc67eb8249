"""Writes the record of play and reads it back. Interpreting it is left to the trainer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from ...engine.rules import Rules
from ...engine.side_bets.wagers import SideWager
from ...trainer.record.decisions import Decision, PlayedRound
from ...trainer.record.exercises import Exercise
from ...trainer.record.tallies import Results
from .database import Database, Statement
from .decoding import decode_or_none
from .rows import (
    DECISION_COLUMNS,
    EXERCISE_COLUMNS,
    ROUND_COLUMNS,
    decision_from,
    decision_row,
    exercise_from,
    round_from,
    round_row,
)
from .stored_game import SavedGame, rules_from, stored_rules, stored_wager, wager_from

_RECORD_TABLES = ("decisions", "rounds", "side_bets", "exercises", "exams", "milestones")
_NEXT_MARK = "(SELECT coalesce(max(marked), 0) + 1 FROM decisions WHERE marked IS NOT NULL)"
_AT_TABLE = "EXISTS (SELECT 1 FROM decisions WHERE exam_id = exams.id AND source = 'table')"
_SAVE_GAME = "INSERT OR REPLACE INTO game VALUES (1, ?)"
_BATCH = 2_000


class History:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.version = 0  # rises with each write, for those who cache what they read
        self._pending: list[Statement] | None = None
        self._pending_tallies: dict[tuple[str, str], str] = {}
        self.tallies_garbled = False  # set when a read comes across a garbled entry
        self._rules: dict[int, Rules | None] = {}
        self._game: str | None = None  # as it was last read or saved

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Store the writes made inside whole or not at all. If the record is lost meanwhile,
        store only the game, since the rest builds on figures that are gone."""
        if self._pending is not None:
            yield
            return
        self._pending, generation = [], self.database.generation
        try:
            yield
            sql = "INSERT OR REPLACE INTO tallies VALUES (?, ?, ?)"
            tallies = [(sql, (*key, value)) for key, value in self._pending_tallies.items()]
            if self.database.generation == generation:
                self.database.write([*self._pending, *tallies])
            if self.database.generation != generation:
                self.save_game_again()
            self.version += 1
        finally:
            self._pending, self._pending_tallies = None, {}

    def check_readable(self) -> None:
        """Raise NewerError if any stored game has a rule that this version lacks."""
        self.edges()
        self.game()

    def game(self) -> SavedGame | None:
        """Return the saved game, or None if there is none or not even its money can be read."""
        try:
            return SavedGame.from_json(self.saved_text() or "")
        except ValueError:
            return None

    def saved_text(self) -> str | None:
        rows = self.database.read("SELECT state FROM game")
        self._game = str(rows[0][0]) if rows else None
        return self._game

    def save_game(self, game: SavedGame) -> None:
        self._game = game.to_json()
        self._write(_SAVE_GAME, self._game)

    def save_game_again(self) -> None:
        """Write the last game at once into the empty record that has replaced a lost one."""
        if self._game is not None:
            self.database.write([(_SAVE_GAME, [self._game])])

    def rules_id(self, rules: Rules) -> int:
        return stored_rules(rules)[0]

    def rules(self, rules_id: int) -> Rules:
        """Look up stored rules. Raise ValueError if garbled, unless the saved game has them too."""
        if rules_id not in self._rules:
            rows = self.database.read("SELECT settings FROM rules WHERE id = ?", rules_id)
            rules = decode_or_none(rules_from, rows[0][0]) if rows else None
            if not rules and (game := self.game()) and self.rules_id(game.rules) == rules_id:
                rules = game.rules
            self._rules[rules_id] = rules
        if not (rules := self._rules[rules_id]):
            raise ValueError("the stored rules cannot be read")
        return rules

    def edges(self) -> dict[Rules, float | None]:
        """Map each game that has been played to its fresh-shoe edge in percent, if known."""
        return {
            rules: edge if isinstance(edge, float) else None
            for number, edge in self.database.read("SELECT id, edge_percent FROM rules")
            if (rules := decode_or_none(self.rules, number))
        }

    def set_edge(self, rules: Rules, percent: float) -> None:
        self._rules[self.rules_id(rules)] = rules
        self._write("INSERT OR REPLACE INTO rules VALUES (?, ?, ?)", *stored_rules(rules), percent)

    def last_round_id(self) -> int:
        return int(self.database.read("SELECT coalesce(max(id), 0) FROM rounds")[0][0])

    def add_round(self, played: PlayedRound) -> None:
        with self.transaction():
            self._insert("rounds", played.rules, round_row(played))
            for wager in played.side_wagers:
                row = played.id, *stored_wager(wager), wager.net
                self._write("INSERT INTO side_bets VALUES (?, ?, ?, ?, ?, ?)", *row)

    def rounds(self, first: int = 1, last: int = 2**62) -> Iterator[PlayedRound]:
        sql = f"SELECT {ROUND_COLUMNS} FROM rounds WHERE id BETWEEN ? AND ? ORDER BY id LIMIT ?"
        while rows := self.database.read(sql, first, last, _BATCH):
            wagers: dict[int, list[SideWager]] = defaultdict(list)
            staked = "SELECT * FROM side_bets WHERE round_id BETWEEN ? AND ?"
            for number, *wager in self.database.read(staked, first, rows[-1][0]):
                wagers[number].extend(filter(None, [decode_or_none(wager_from, *wager)]))
            for row in rows:
                if played := decode_or_none(round_from, row, self.rules):
                    yield played._replace(side_wagers=tuple(wagers[played.id]))
            first = rows[-1][0] + 1

    def round(self, number: int) -> PlayedRound | None:
        return next(self.rounds(number, number), None)

    def results_from(self, first: int) -> list[tuple[int, Rules, Results]]:
        sql = """SELECT bankroll_id, rules_id, wagered, net, CAST(coalesce(count_gain, 0) AS REAL)
                 FROM rounds WHERE id >= ?
                 AND typeof(wagered) = 'integer' AND typeof(net) = 'integer' ORDER BY id"""
        rows, games = self.database.read(sql, first), {self.rules_id(r): r for r in self.edges()}
        return [(owner, games[r], Results(1, *run)) for owner, r, *run in rows if r in games]

    def round_with_error(self, number: int, direction: int) -> int | None:
        """Return the nearest finished round before (−1) or after (+1) this that has an error."""
        nearest, side = ("min", ">") if direction > 0 else ("max", "<")
        sql = f"""SELECT {nearest}(round_id) FROM decisions INDEXED BY errors
                  WHERE loss > 0 AND round_id IS NOT NULL AND round_id {side} ? AND round_id <= ?"""
        found: int | None = self.database.read(sql, number, self.last_round_id())[0][0]
        return found

    def void_round(self, round_id: int) -> None:
        """Detach the round's decisions and exercises, since the next round takes its number."""
        with self.transaction():
            for table in ("decisions", "exercises"):
                self._write(f"UPDATE {table} SET round_id = NULL WHERE round_id = ?", round_id)

    def add_decision(self, decision: Decision) -> None:
        with self.transaction():
            self._insert("decisions", decision.rules, decision_row(decision))
            if decision.mark:
                self._write(
                    f"UPDATE decisions SET marked = {_NEXT_MARK} WHERE id = last_insert_rowid()"
                )

    def replace_decision(self, number: int, decision: Decision) -> None:
        """Update a decision once it is marked or played. Recounts need the order of marking."""
        row = decision_row(decision)
        marked = f"CASE WHEN verdict IS NULL THEN {_NEXT_MARK} ELSE marked END"
        columns = "".join(f"{column} = ?, " for column in row)
        sql = f"UPDATE decisions SET {columns} marked = {marked} WHERE id = ?"
        self._write(sql, *row.values(), number)

    def decisions_of(self, round_id: int) -> dict[int, Decision]:
        return self._decisions("round_id = ? ORDER BY step", round_id)

    def table_decisions(self, first: int, last: int) -> list[Decision]:
        return list(self._decisions("round_id BETWEEN ? AND ? ORDER BY id", first, last).values())

    def decisions_of_exam(self, exam_id: int) -> list[Decision]:
        return list(self._decisions("exam_id = ? ORDER BY id", exam_id).values())

    def unmarked(self, rules: Rules) -> dict[int, Decision]:
        return self._decisions("verdict IS NULL AND rules_id = ? ORDER BY id", self.rules_id(rules))

    def has_unmarked(self) -> bool:
        return bool(self.database.read("SELECT 1 FROM decisions WHERE verdict IS NULL LIMIT 1"))

    def marked_decisions(self) -> Iterator[Decision]:
        """Yield decisions in the order of marking. Format 1 did not keep it, so those go by id."""
        for order, among in (("id", "marked IS NULL"), ("marked", "1")):
            sql = f"""SELECT {order}, {DECISION_COLUMNS} FROM decisions
                      WHERE {among} AND verdict IS NOT NULL AND {order} > ?
                      ORDER BY {order} LIMIT {_BATCH}"""
            last = 0
            while rows := self.database.read(sql, last):
                yield from self._decode_decisions(rows).values()
                last = rows[-1][0]

    def add_exercise(self, exercise: Exercise) -> None:
        places = ", ".join("?" * len(exercise))
        self._write(f"INSERT INTO exercises ({EXERCISE_COLUMNS}) VALUES ({places})", *exercise)

    def exercises(self) -> Iterator[Exercise]:
        sql = f"SELECT id, {EXERCISE_COLUMNS} FROM exercises WHERE id > ? ORDER BY id LIMIT ?"
        last = 0
        while rows := self.database.read(sql, last, _BATCH):
            yield from filter(None, (decode_or_none(exercise_from, row[1:]) for row in rows))
            last = rows[-1][0]

    def has_exercises(self) -> bool:
        return bool(self.database.read("SELECT 1 FROM exercises LIMIT 1"))

    def last_table_exercise(self, skill: str, up_to_round: int) -> Exercise | None:
        where = "knack = ? AND round_id <= ? ORDER BY round_id DESC, id DESC LIMIT 1"
        return next(iter(self._exercises(where, skill, up_to_round)), None)

    def table_exercises(self, skills: Iterable[str], first: int, last: int) -> list[Exercise]:
        """Return the answers given before these rounds, skill by skill, in order."""
        where = "knack = ? AND round_id BETWEEN ? AND ? ORDER BY round_id, id"
        return [made for skill in skills for made in self._exercises(where, skill, first, last)]

    def latest_exercises(self, skill: str, most: int) -> list[Exercise]:
        return self._exercises("knack = ? ORDER BY id DESC LIMIT ?", skill, most)

    def unsolved_rules(self) -> list[Rules]:
        """Return the rules that were played under before the solver had answered for them."""
        rows = self.database.read(
            """SELECT id FROM rules WHERE typeof(edge_percent) != 'real'
               OR id IN (SELECT rules_id FROM decisions WHERE verdict IS NULL)"""
        )
        return [rules for (number,) in rows if (rules := decode_or_none(self.rules, number))]

    def open_exam(self, rules: Rules) -> int | None:
        """Return the id of the course's unfinished exam under these rules, if there is one."""
        sql = f"SELECT max(id) FROM exams WHERE rules_id = ? AND NOT ended AND NOT {_AT_TABLE}"
        found: int | None = self.database.read(sql, self.rules_id(rules))[0][0]
        return found

    def table_exam(self, rules: Rules) -> tuple[int, bool] | None:
        """Return the id of the latest table exam under these rules, and whether it has ended."""
        sql = f"SELECT id, ended FROM exams WHERE rules_id = ? AND {_AT_TABLE} ORDER BY id DESC"
        rows = self.database.read(f"{sql} LIMIT 1", self.rules_id(rules))
        return (rows[0][0], bool(rows[0][1])) if rows else None

    def begin_exam(self, rules: Rules, at: float) -> int:
        number = int(self.database.read("SELECT coalesce(max(id), 0) + 1 FROM exams")[0][0])
        self._insert("exams", rules, {"id": number, "at": at, "ended": False})
        return number

    def end_exam(self, rules: Rules, number: int | None = None) -> None:
        """End the exam with this number or, by default, the course's open one."""
        self._write("UPDATE exams SET ended = 1 WHERE id = ?", number or self.open_exam(rules))

    def milestones(self) -> set[str]:
        return {name for (name,) in self.database.read("SELECT name FROM milestones")}

    def milestones_since(self, at: float) -> set[str]:
        return {
            name for (name,) in self.database.read("SELECT name FROM milestones WHERE at >= ?", at)
        }

    def add_milestone(self, name: str, at: float) -> None:
        self._write("INSERT OR IGNORE INTO milestones VALUES (?, ?)", name, at)

    def tally(self, name: str, key: str) -> str | None:
        """Return one entry's JSON, including any change made in the open transaction."""
        if (name, key) in self._pending_tallies:
            return self._pending_tallies[name, key]
        rows = self.database.read("SELECT value FROM tallies WHERE name = ? AND key = ?", name, key)
        return rows[0][0] if rows else None

    def tally_entries(self, name: str) -> str:
        """Return all of a tally's entries as `[key,value],[key,value]`."""
        sql = "SELECT group_concat('[' || key || ',' || value || ']') FROM tallies WHERE name = ?"
        return self.database.read(sql, name)[0][0] or ""

    def set_tally(self, name: str, key: str, value: str) -> None:
        with self.transaction():
            self._pending_tallies[name, key] = value

    def lacks_tallies(self) -> bool:
        """True if there is a record, but nothing has been counted from it."""
        sql = """SELECT NOT EXISTS (SELECT 1 FROM tallies) AND (EXISTS (SELECT 1 FROM rounds)
                 OR EXISTS (SELECT 1 FROM exercises)
                 OR EXISTS (SELECT 1 FROM decisions WHERE verdict IS NOT NULL))"""
        return bool(self.database.read(sql)[0][0])

    def clear_tallies(self) -> None:
        self._write("DELETE FROM tallies")
        self.tallies_garbled = False

    def erase(self) -> None:
        """Delete everything but the game in progress."""
        with self.transaction():
            self.clear_tallies()
            for table in _RECORD_TABLES:
                self._write(f"DELETE FROM {table}")

    def _decisions(self, where: str, *parameters: Any) -> dict[int, Decision]:
        sql = f"SELECT id, {DECISION_COLUMNS} FROM decisions WHERE {where}"
        return self._decode_decisions(self.database.read(sql, *parameters))

    def _exercises(self, where: str, *parameters: Any) -> list[Exercise]:
        rows = self.database.read(
            f"SELECT {EXERCISE_COLUMNS} FROM exercises WHERE {where}", *parameters
        )
        return [made for row in rows if (made := decode_or_none(exercise_from, row))]

    def _decode_decisions(self, rows: list[Any]) -> dict[int, Decision]:
        return {
            row[0]: made
            for row in rows
            if (made := decode_or_none(decision_from, row[1:], self.rules))
        }

    def _insert(self, table: str, rules: Rules, row: dict[str, Any]) -> None:
        sql = f"INSERT INTO {table} (rules_id, {', '.join(row)}) VALUES (?{', ?' * len(row)})"
        with self.transaction():
            self._write("INSERT OR IGNORE INTO rules VALUES (?, ?, NULL)", *stored_rules(rules))
            self._write(sql, self.rules_id(rules), *row.values())

    def _write(self, sql: str, *parameters: Any) -> None:
        with self.transaction():
            assert self._pending is not None
            self._pending.append((sql, parameters))
