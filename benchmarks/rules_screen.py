"""From a click on the rules screen to its figures, with the real worker and real frames.

The options are clicked at three paces: once the worker has nothing left to do; straight after the
last figure, as soon as a hand could have aimed; and in the very frame of that figure.
"""

import os
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import median

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from blackjack_gui.analysis.analyst import Analyst
from blackjack_gui.analysis.worker_link import Link
from blackjack_gui.engine.rules import Rules
from blackjack_gui.play.application import Application
from blackjack_gui.presenters.rules.editor import RulesTab
from blackjack_gui.presenters.window import Screen, WindowPresenter
from blackjack_gui.storage.store import Store
from blackjack_gui.ui.app import App
from blackjack_gui.ui.router import Router

SIZE, FRAME, AIMING = (1920, 1080), 1 / 60, 0.3
CLICKS = [
    *("decks:2", "hit_soft_17:False", "blackjack_pays:6:5", "double_after_split:False"),
    *("decks:1", "surrender:none", "double_on:10-11", "decks:8", "dealer_peeks:False"),
]


class Watch:
    def __init__(self, game):
        self.game, self.app = game, App(WindowPresenter(game), SIZE, lambda *_: None)
        self.rules, self.surface = self.app.presenter.rules, pygame.Surface(SIZE)
        self.app.go(Screen.RULES)

    def until(self, *conditions):
        """The seconds to the first frame that shows each."""
        started, seconds = time.perf_counter(), {}
        while len(seconds) < len(conditions):
            frame = time.perf_counter()
            self.app.advance(FRAME)
            if self.app.dirty:
                self.page = self.app.draw(self.surface)
            for condition in conditions:
                if condition():
                    seconds.setdefault(condition, time.perf_counter() - started)
            time.sleep(max(0, frame + FRAME - time.perf_counter()))
        return [seconds[condition] for condition in conditions]

    def click(self, name, aiming):
        box = next(control.box for control in self.page.controls if control.name == name)
        pos = [self.page.scale * each for each in (box.x + box.w / 2, box.y + box.h / 2)]
        Router(self.app).handle(pygame.Event(pygame.MOUSEMOTION, pos=pos))
        if aiming:
            aimed = time.perf_counter() + aiming
            self.until(lambda: time.perf_counter() > aimed)
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            Router(self.app).handle(pygame.Event(kind, pos=pos, button=pygame.BUTTON_LEFT))

    def settled(self):
        return self.rules.edge and self.rules.estimates and self.rules.estimates[-1].progress == 1

    def priced(self):
        return not any(getattr(mark, "text", "") == "…" for mark in self.page.marks)

    def smooth(self):
        return self.rules.curve and self.rules.curve.progress == 1

    def rested(self):
        self.app.advance(0)  # an answer may lead to more questions
        return not self.game.analyst.busy


def main(home, pace, tab):
    with closing(Application(Store(Path(home)), Analyst(lambda: Link(lambda: None)))) as game:
        game.save_settings(replace(game.settings, introduced=True))
        watch, times = Watch(game), []
        watch.rules.take(Rules())
        watch.rules.show(tab)
        watch.until(watch.rested)
        marks = [watch.settled, watch.priced, *[watch.smooth] * (tab is RulesTab.PLOTS)]
        marks += [watch.rested] * (pace == "rested")
        for name in CLICKS:
            watch.click(name, AIMING * (pace == "aimed"))
            times.append(watch.until(*marks))
        spans = (
            f"{mark.__name__} {median(each):.2f} s (at most {max(each):.2f})"
            for mark, each in zip(marks, zip(*times, strict=True), strict=True)
        )
        print(f"{tab}, {pace}: {', '.join(spans)}")


if __name__ == "__main__":
    pygame.display.init()
    for pace, tab in product(["rested", "aimed", "at once"], [RulesTab.EDGE, RulesTab.PLOTS]):
        with tempfile.TemporaryDirectory() as folder:
            main(folder, pace, tab)
