"""Starting, and opening Progress, with a million decisions stored and with a few."""

import os
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from blackjack_gui.analysis.analyst import Analyst
from blackjack_gui.analysis.worker_link import Link
from blackjack_gui.play.application import Application
from blackjack_gui.presenters.progress.progress import Part
from blackjack_gui.presenters.window import Screen, WindowPresenter
from blackjack_gui.storage.store import Store
from blackjack_gui.ui.app import App

SIZE, DECISIONS, PLAYED_ROUNDS, TRIES = (1920, 1080), 1_000_000, 1500, 5


def open_game(home):
    return Application(Store(home), Analyst(lambda: Link(lambda: None)))


def wait_for_solver(game):
    while not game.solved:
        game.update()
        time.sleep(0.02)
    game.update()
    return game


def fill(home, decisions):
    """Plays some rounds, and stores them again and again over the following days."""
    with closing(wait_for_solver(open_game(home))) as game:
        game.save_settings(replace(game.settings, introduced=True, mode="off"))
        game.sitting.table.bankroll = 10**9
        for _ in range(PLAYED_ROUNDS):
            game.play.deal()
            while advice := game.play.advice:
                game.play.choose(
                    advice.situation.legal[0] if len(advice.values) == 5 else advice.best
                )
        database = game.store.history.database
        ((played,),) = database.read("SELECT count(*) FROM decisions")
        columns = [name for _, name, *_ in database.read("PRAGMA table_info(decisions)")]
        kept = ", ".join(name for _, name, *_ in database.read("PRAGMA table_info(rounds)")[1:])
        for copy in range(1, -(-decisions // played)):
            shift = copy * PLAYED_ROUNDS
            moved = {
                "id": "NULL",
                "marked": f"marked + {copy * played}",
                "day": f"day - {copy}",
                "round_id": f"round_id + {shift}",
            }
            values = ", ".join(moved.get(name, name) for name in columns)
            rounds = f"id + {shift}, {kept}"
            database.write([
                (f"INSERT INTO rounds SELECT {rounds} FROM rounds WHERE id <= ?", [PLAYED_ROUNDS]),
                (f"INSERT INTO decisions SELECT {values} FROM decisions WHERE id <= ?", [played]),
            ])  # fmt: skip
        game.recorder.rebuild_tallies()
        return database.read("SELECT count(*) FROM decisions")[0][0]


def timings(home):
    surface, started = pygame.Surface(SIZE), time.perf_counter()
    with closing(open_game(home)) as game:
        game.store.start_backup()
        app = App(WindowPresenter(game), SIZE, lambda *_: None)
        app.draw(surface)
        start = time.perf_counter() - started
        wait_for_solver(game)
        started = time.perf_counter()
        app.go(Screen.PROGRESS)
        for app.presenter.progress.part in Part:
            app.draw(surface)
        return start, time.perf_counter() - started


if __name__ == "__main__":
    pygame.display.init()
    for wanted in (0, DECISIONS):
        with tempfile.TemporaryDirectory() as folder:
            stored = fill(Path(folder), wanted)
            start, progress = map(
                min, zip(*(timings(Path(folder)) for _ in range(TRIES)), strict=True)
            )
        print(
            f"{stored:>9,} decisions: first frame {start:.3f} s, all of Progress {progress:.3f} s"
        )
