"""The history as the commands see it: read-only, so that they are safe beside an open window."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import InputError
from ..engine.money import Cents, dollars
from ..storage import migration, schema, tallies
from ..storage.database import Database, connect_to_read, in_memory, is_damage
from ..storage.files import cause
from ..storage.history import History
from ..storage.records import Source
from ..storage.recovery import BackedUpFile, NewerError
from ..storage.settings import Settings, read_settings
from ..storage.store import HISTORY, SETTINGS


class TableStats(NamedTuple):
    bankroll: Cents  # with the bets of an unfinished round still counted in
    net: Cents
    rounds: int
    decisions: int
    correct: int


@contextmanager
def read_history(folder: Path) -> Iterator[History]:
    """With every decision graded, and in today's format: in a copy, if that takes any change."""
    path = folder / HISTORY
    try:
        if BackedUpFile(path).emptied:
            raise sqlite3.DatabaseError
        with closing(connect_to_read(path) if path.is_file() else in_memory()) as stored:
            history = History(Database(stored))
            if migration.check(stored) < len(schema.MIGRATIONS) or history.has_ungraded():
                history = History(Database(in_memory(stored)))
                for rules in history.unsolved_rules():
                    from ..analysis import questions

                    history.catch_up(questions.solve(rules))
            history.database.connection.execute("BEGIN")  # one moment's figures, while play goes on
            yield history
    except NewerError:
        raise InputError(f"{path} is from a newer version of the program") from None
    except sqlite3.Error as error:
        advice = "is damaged; open the window to restore a backup"
        raise InputError(
            f"{path} {advice if is_damage(error) else f'cannot be read: {cause(error)}'}"
        ) from None


def table_stats(history: History, folder: Path) -> TableStats:
    game, ledger = history.game(), tallies.ledger(history.database)
    bankroll = game.bankroll if game else dollars(_settings(folder).starting_bankroll)
    return TableStats(
        bankroll,
        ledger.net,
        ledger.rounds,
        *tallies.score(history.database, Source.TABLE, with_hinted=True),
    )


def _settings(folder: Path) -> Settings:
    try:
        return read_settings(folder / SETTINGS)
    except (OSError, InputError, NewerError):
        return Settings()
