"""Opens the history for the commands: read-only, so that they are safe beside an open window."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from ..disk.files import cause
from ..engine.errors import InputError
from ..engine.money import Cents, dollars
from ..play.adviser import study_now
from ..play.recorder import Recorder
from ..storage.history.connections import connect_to_read, count_backup, count_records, in_memory
from ..storage.history.database import Database
from ..storage.history.history import History
from ..storage.history.opening import check_size
from ..storage.history.tallies import needs_recount, stored_tallies
from ..storage.recovery.backed_up_file import BackedUpFile, NewerError
from ..storage.recovery.backups import holds_less
from ..storage.recovery.faults import is_damage
from ..storage.schema import migration
from ..storage.settings.toml_file import read_settings
from ..storage.settings.values import Settings
from ..storage.store import HISTORY, SETTINGS
from ..trainer.record.decisions import Source
from ..trainer.record.results import ledger_of
from ..trainer.record.tallies import Answers

_ADVICE = "open the window to restore a backup"
_log = logging.getLogger(__name__)


class TableStats(NamedTuple):
    bankroll: Cents  # with the bets of an unfinished round still counted in
    net: Cents
    rounds: int
    decisions: int
    correct: int


@contextmanager
def read_history(folder: Path) -> Iterator[History]:
    """Yield the history, migrated and fully graded. Any change is made to a copy in memory."""
    path = folder / HISTORY
    file = BackedUpFile(path, partial(count_backup, checked=False))
    try:
        if path.exists():
            check_size(file)
        elif file.has_backup:
            raise InputError(f"{path} is missing; {_ADVICE}")
        with closing(connect_to_read(path) if path.exists() else in_memory()) as stored:
            history = History(Database(stored))
            if migration.is_due(stored) or history.has_unmarked() or needs_recount(history):
                history = History(Database(in_memory(stored)))
                recorder = Recorder(history)
                for rules in recorder.unsolved:
                    from ..analysis import questions

                    recorder.catch_up(questions.solve(rules), cache(study_now))
            _warn_of_backup(file, history)
            history.database.connection.execute("BEGIN")  # one moment's figures, while play goes on
            yield history
    except NewerError:
        raise InputError(f"{path} is from a newer version of the program") from None
    except (OSError, sqlite3.Error) as error:
        fault = f"is damaged; {_ADVICE}" if is_damage(error) else f"cannot be read: {cause(error)}"
        raise InputError(f"{path} {fault}") from None


def table_stats(history: History, folder: Path) -> TableStats:
    game, tallies = history.game(), stored_tallies(history)
    bankroll = (
        game.practice_bankroll if game else dollars(stored_settings(folder).starting_bankroll)
    )
    ledger, answers = ledger_of(tallies, {}), tallies.totals.get(Source.TABLE, Answers())
    return TableStats(bankroll, ledger.net, ledger.rounds, answers.decisions, answers.correct)


def _warn_of_backup(file: BackedUpFile, history: History) -> None:
    with suppress(OSError):
        # The backups are read first: one made meanwhile by an open window could hold more.
        newest = file.backups.last_good() if file.backups.newest.exists() else None
        backups = file.offered, newest and newest[1]
        counts = count_records(history.database.connection)
        if any(backup and holds_less(counts, backup) for backup in backups):
            _log.warning("%s holds less than its backup; %s", file.path, _ADVICE)


def stored_settings(folder: Path) -> Settings:
    try:
        return read_settings(folder / SETTINGS)
    except (OSError, InputError, NewerError):
        return Settings()
