"""The record of play: writing it, and reading single rounds and decisions back."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..engine.cards import cards_text, parse_card, parse_cards
from ..engine.hand import Action, Question, parse_actions
from ..engine.rules import Rules
from ..engine.situation import Situation
from ..strategy.rows import Cell
from ..strategy.solution import SolvedGame
from ..trainer.grading import Grade, Standard, advise
from ..trainer.memory import Fact, Recall, reviewed
from .database import Database, Statement
from .records import Decision, Round, SavedGame, rules_from, stored_rules

_DECISIONS = """
    SELECT decisions.id, at, settings, question, cards, up, legal, bet, hands, chosen, hinted,
           millis, standard, round_id, step, played
    FROM decisions JOIN rules ON rules.id = rules_id
"""
_ERASABLE = (
    "decisions",
    "rounds",
    "recalls",
    "milestones",
    "day_tally",
    "cell_tally",
    "round_tally",
)


class History:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.version = 0  # rises with each write, for those who cache what they read
        self._pending: list[Statement] | None = None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """What is written inside is stored whole or not at all."""
        if self._pending is not None:
            yield
            return
        self._pending = []
        try:
            yield
            self.database.write(self._pending)
            self.version += 1
        finally:
            self._pending = None

    def game(self) -> SavedGame | None:
        rows = self.database.read("SELECT state FROM game")
        try:
            return SavedGame.from_json(rows[0][0]) if rows else None
        except (ValueError, TypeError, KeyError) as error:
            raise sqlite3.DatabaseError(f"the saved game cannot be read: {error}") from None

    def save_game(self, game: SavedGame) -> None:
        self._write("INSERT OR REPLACE INTO game VALUES (1, ?)", game.to_json())

    def last_round_id(self) -> int:
        return int(self.database.read("SELECT coalesce(max(id), 0) FROM rounds")[0][0])

    def add_round(self, played: Round) -> None:
        with self.transaction():
            self._write(
                "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(played.id, played.at, self._rules_id(played.rules), played.purse),
                *(
                    " ".join(map(str, played.bets)),
                    cards_text(played.cards),
                    " ".join(played.actions),
                ),
                *(sum(played.bets), played.net),
            )

    def round(self, number: int) -> Round | None:
        columns = "at, settings, purse, bets, cards, actions, net"
        sql = f"SELECT {columns} FROM rounds JOIN rules ON rules.id = rules_id WHERE rounds.id = ?"
        for at, rules, purse, bets, cards, actions, net in self.database.read(sql, number):
            script = (
                tuple(map(int, bets.split())),
                tuple(parse_cards(cards)),
                tuple(parse_actions(actions)),
            )
            return Round(number, at, rules_from(rules), purse, *script, net)
        return None

    def round_with_error(self, number: int, direction: int) -> int | None:
        """The nearest finished round before (−1) or after (+1) this one that has an error."""
        nearest, side = ("min", ">") if direction > 0 else ("max", "<")
        sql = f"""SELECT {nearest}(round_id) FROM decisions INDEXED BY errors
                  WHERE loss > 0 AND round_id IS NOT NULL AND round_id {side} ? AND round_id <= ?"""
        found: int | None = self.database.read(sql, number, self.last_round_id())[0][0]
        return found

    def error_steps(self, round_id: int) -> set[int]:
        sql = "SELECT step FROM decisions WHERE round_id = ? AND loss > 0"
        return {step for (step,) in self.database.read(sql, round_id)}

    def add_decision(self, decision: Decision, grade: Grade | None) -> None:
        now = decision.situation
        with self.transaction():
            self._write(
                f"INSERT INTO decisions VALUES (NULL, {', '.join('?' * 23)})",
                *(decision.at, decision.day, decision.source, decision.round_id, decision.step),
                *(self._rules_id(decision.rules), now.question, cards_text(now.cards), str(now.up)),
                *(" ".join(now.legal), now.bet, now.hands, decision.chosen, decision.hinted),
                *(decision.millis, decision.standard, decision.played),
                *(self._marks(decision, grade) if grade else (0, *[None] * 5)),
            )

    def set_played(self, round_id: int, step: int, played: Action, cost: float) -> None:
        """What was done in the end, after the trainer stopped the first answer."""
        sql = "UPDATE decisions SET played = ?, paid = ? WHERE round_id = ? AND step = ?"
        self._write(sql, played, cost, round_id, step)

    def decisions_of(self, round_id: int) -> list[Decision]:
        rows = self.database.read(f"{_DECISIONS} WHERE round_id = ? ORDER BY step", round_id)
        return [_decision(row) for row in rows]

    def has_ungraded(self) -> bool:
        return bool(self.database.read("SELECT 1 FROM decisions WHERE verdict IS NULL LIMIT 1"))

    def unsolved_rules(self) -> list[Rules]:
        """The tables that were played at before the solver had answered for them."""
        rows = self.database.read(
            """SELECT settings FROM rules WHERE edge_percent IS NULL
               OR id IN (SELECT rules_id FROM decisions WHERE verdict IS NULL)"""
        )
        return [rules_from(text) for (text,) in rows]

    def catch_up(self, solved: SolvedGame) -> list[tuple[Decision, Grade]]:
        """Grade what has been waiting for these rules to be solved."""
        graded = []
        number, text = stored_rules(solved.rules)
        self._write(
            "INSERT OR REPLACE INTO rules VALUES (?, ?, ?)", number, text, solved.edge_percent
        )
        waiting = f"{_DECISIONS} WHERE verdict IS NULL AND rules_id = ? ORDER BY decisions.id"
        for row in self.database.read(waiting, number):
            decision = _decision(row)
            grade = advise(solved, decision.situation, decision.standard).grade(decision.chosen)
            with self.transaction():
                self._write(
                    """UPDATE decisions SET paid = ?, cell = ?, answer = ?, best = ?, verdict = ?,
                       loss = ? WHERE id = ? AND verdict IS NULL""",
                    *self._marks(decision, grade),
                    row[0],
                )
            graded.append((decision, grade))
        return graded

    def recalls(self) -> dict[Fact, Recall]:
        rows = self.database.read("SELECT * FROM recalls")
        return {(Cell.from_key(cell), answer): Recall(*rest) for cell, answer, *rest in rows}

    def milestones(self) -> set[str]:
        return {name for (name,) in self.database.read("SELECT name FROM milestones")}

    def add_milestone(self, name: str, at: float) -> None:
        self._write("INSERT OR IGNORE INTO milestones VALUES (?, ?)", name, at)

    def erase(self) -> None:
        """Everything but the game in progress."""
        with self.transaction():
            for table in _ERASABLE:
                self._write(f"DELETE FROM {table}")
            self._write("UPDATE overall SET streak = 0, best_streak = 0, paid = 0")

    def _marks(self, decision: Decision, grade: Grade) -> tuple[Any, ...]:
        """The graded columns. Grading is also the moment to move the cell's memory on."""
        advice = grade.advice
        fact = advice.cell.key, advice.answer
        if not decision.hinted:
            rows = self.database.read("SELECT * FROM recalls WHERE cell = ? AND answer = ?", *fact)
            before = Recall(*rows[0][2:]) if rows else None
            after = reviewed(before, grade.verdict.correct, decision.day)
            if after != before:
                self._write(
                    "INSERT OR REPLACE INTO recalls VALUES (?, ?, ?, ?, ?, ?)", *fact, *after
                )
        paid = advice.grade(decision.played).cost if decision.played else 0
        return paid, *fact, advice.best, grade.verdict, grade.loss

    def _rules_id(self, rules: Rules) -> int:
        number, text = stored_rules(rules)
        self._write("INSERT OR IGNORE INTO rules VALUES (?, ?, NULL)", number, text)
        return number

    def _write(self, sql: str, *parameters: Any) -> None:
        with self.transaction():
            assert self._pending is not None
            self._pending.append((sql, parameters))


def _decision(row: Any) -> Decision:
    _, at, rules, question, cards, up, legal, bet, hands, *answer = row
    chosen, hinted, millis, standard, round_id, step, played = answer
    faced = (
        Question(question),
        tuple(parse_cards(cards)),
        parse_card(up),
        tuple(parse_actions(legal)),
    )
    return Decision(
        at,
        rules_from(rules),
        Situation(*faced, bet, hands),
        Action(chosen),
        bool(hinted),
        millis,
        Standard(standard),
        round_id,
        step,
        played and Action(played),
    )
