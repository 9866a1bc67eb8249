"""Time to update and draw a frame at 1920×1080, with the real worker, and the cost of idling."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import numpy as np
import psutil
import pygame

from blackjack_gui.analysis.analyst import Analyst
from blackjack_gui.analysis.worker_link import Link
from blackjack_gui.counting.systems import HI_LO
from blackjack_gui.play.application import Application
from blackjack_gui.presenters.window import Screen, WindowPresenter
from blackjack_gui.storage.store import Store
from blackjack_gui.trainer.drills.chart_drills import Drill
from blackjack_gui.ui.app import App
from blackjack_gui.ui.felt.action_bar import KEYS
from blackjack_gui.ui.router import Router

SIZE, FRAME, BUDGET, FRAMES = (1920, 1080), 1 / 60, 0.008, 1500


def key(code):
    return [pygame.Event(pygame.KEYDOWN, key=code, mod=0)]


def playing(game, app, frame):
    if app.table.playback.step or frame % 20:
        return []
    advice = game.play.advice
    return key(KEYS[advice.best] if advice else pygame.K_SPACE)


def changing_rules(game, app, frame):
    if frame % 120 == 0:
        game.draft.change("decks", 1 + frame // 120)
    return []


def pointing(game, app, frame):
    return [pygame.Event(pygame.MOUSEMOTION, pos=(frame * 7 % SIZE[0], frame * 3 % SIZE[1]))]


def planning_a_trip(game, app, frame):
    if frame % 60 == 0:
        app.presenter.plan.set_bankroll(300 + 10 * frame)
    return []


def dragging_the_ramp(game, app, frame):
    """Up and down for a second, then still for one, so that the trips are dealt again."""
    counting = app.presenter.plan.counting
    counting.choose(HI_LO)
    if (betting := counting.betting) and frame % 120 < 60:
        counting.set_bet(len(betting.stakes) // 2, 5 + 5 * (frame % 12))
    return []


def sliding_the_bankroll(game, app, frame):
    """Another bankroll in every sixth frame, which is a brisk drag of its slider."""
    if frame % 6 == 0:
        app.presenter.plan.counting.set_bankroll(5000 + 100 * (frame % 240))
    return []


def drilling(game, app, frame):
    if not game.drill:
        app.practise(Drill.ADAPTIVE)
    return key(KEYS[game.drill.question.advice.situation.legal[0]]) if frame % 45 == 44 else []


def lesson_openings(app, surface):
    """Return the time from the click on each lesson to its first page, drawn."""
    times = []
    app.presenter.learn.running.stop()
    app.go(Screen.LEARN)
    while not app.presenter.learn.strategy.steps:
        app.advance(FRAME)
        time.sleep(FRAME)
    for step in app.presenter.learn.strategy.steps[1:-1]:
        app.presenter.learn.running.stop()
        app.go(Screen.LEARN)
        app.draw(surface)
        started = time.perf_counter()
        app.take(step)
        app.advance(FRAME)
        app.draw(surface)
        times.append(time.perf_counter() - started)
    app.presenter.learn.running.stop()
    return times


def frame_times(game, app, surface, screen, player, frames):
    app.go(Screen(screen))
    times = []
    for frame in range(frames):
        started = time.perf_counter()
        for event in player(game, app, frame):
            Router(app).handle(event)
        app.advance(FRAME)
        app.draw(surface)
        times.append(time.perf_counter() - started)
        time.sleep(max(0, FRAME - times[-1]))
    return times


def idle_share(home):
    """Of one core, for the window and its worker together."""
    environment = {**os.environ, "BLACKJACK_TRAINER_HOME": home}
    with subprocess.Popen([sys.executable, "-m", "blackjack_gui"], env=environment) as window:
        time.sleep(8)
        family = [psutil.Process(window.pid), *psutil.Process(window.pid).children()]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(20)
        used = sum(sum(each.cpu_times()[:2]) for each in family) - before
        window.terminate()
    return used / 20


def main(home):
    pygame.display.init()
    with closing(
        Application(Store(Path(home)), Analyst(lambda: Link(lambda: None)), seed=1)
    ) as game:
        game.save_settings(replace(game.settings, introduced=True))
        game.sitting.bets.amounts = [2500, 1000, 500]
        while not game.solved:
            game.update()
            time.sleep(0.05)
        app, surface = App(WindowPresenter(game), SIZE, lambda *_: None), pygame.Surface(SIZE)
        gc.freeze()  # as the window does
        runs = {
            "table, three spots": frame_times(game, app, surface, "Table", playing, FRAMES),
            "rules, simulating": frame_times(game, app, surface, "Rules", changing_rules, FRAMES),
            "drill": frame_times(game, app, surface, "Learn", drilling, FRAMES // 3),
            "chart": frame_times(game, app, surface, "Chart", pointing, FRAMES // 3),
            "progress": frame_times(game, app, surface, "Progress", pointing, FRAMES // 3),
            "plan, a trip": frame_times(game, app, surface, "Plan", planning_a_trip, FRAMES // 3),
            "plan, a ramp": frame_times(game, app, surface, "Plan", dragging_the_ramp, FRAMES),
            "plan, a bankroll": frame_times(
                game, app, surface, "Plan", sliding_the_bankroll, FRAMES // 3
            ),
        }
        openings = lesson_openings(app, surface)
        game.save_settings(replace(game.settings, other_players=4, seat=3))
        runs["table, seven spots"] = frame_times(game, app, surface, "Table", playing, FRAMES)
    runs["all"] = [each for times in runs.values() for each in times]
    for name, times in runs.items():
        median, worst = 1000 * np.percentile(times, [50, 99])
        under = np.mean(np.array(times) < BUDGET)
        print(
            f"{name:20} median {median:.1f} ms, 99th percentile "
            f"{worst:.1f} ms, {under:.1%} under 8 ms"
        )
    median, worst = 1000 * np.percentile(openings, [50, 100])
    print(f"opening a lesson: median {median:.0f} ms, slowest {worst:.0f} ms")
    print(f"idle: {idle_share(home):.2%} of a core")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
