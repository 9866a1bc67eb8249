"""What the tests of stored data share."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

from blackjack_gui.presenters.dialogs.stored_data import StoredDataPresenter
from blackjack_gui.queries.stored_history import read_history, table_stats
from blackjack_gui.storage.store import HISTORY
from tests.playing import open_game

BACKUP = "history.backup.sqlite3"
_HOLD = """
import sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.execute(f"PRAGMA locking_mode = {sys.argv[2]}")
connection.execute("BEGIN EXCLUSIVE")
print(flush=True)
sys.stdin.read()
"""


def play(game, rounds):
    for _ in range(rounds):
        game.play.deal()
        while game.play.advice:
            game.play.choose(game.play.advice.best)
    return game


def played(folder, rounds, **settings):
    play(open_game(folder, **settings), rounds).close()


def rounds_of(game):
    return game.statistics.ledger.rounds


def rounds_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT count(*) FROM rounds").fetchone()[0]


def stats_rounds(folder):
    with read_history(folder) as history:
        return table_stats(history, folder).rounds


def change(folder, sql):
    with closing(sqlite3.connect(folder / HISTORY, isolation_level=None)) as connection:
        connection.execute(sql)


def contents(folder):
    return {p.name: p.read_bytes() for p in folder.iterdir() if p.suffix in (".toml", ".sqlite3")}


def later(store):
    """A frame, an hour on."""
    now = store.clock() + 3600
    store.clock = lambda: now
    return store.check()


@contextmanager
def held_by_another(folder, mode="NORMAL"):
    command = [sys.executable, "-c", _HOLD, folder / HISTORY, mode]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield


def restore(game):
    StoredDataPresenter(game).settle(*game.store.offers, restoring=True)
