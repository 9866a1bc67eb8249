"""The memory of the window and all its processes, after a tour of every screen at 1920×1080.

The tour plays, takes a lesson, changes rules, and then goes round again as a counter. Resident
memory is summed, so a library that two processes share is counted twice.
"""

import os
import tempfile
import time
from contextlib import closing
from dataclasses import replace

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")

SIZE = (1920, 1080)
PARTS = ("tab:", "part:", "course:", "tool:")
RULES = {"decks": (2, 1, 8, 6), "hit_soft_17": (False, True), "free_bets": (True, False)}


def megabytes():
    import psutil

    this = psutil.Process()
    return [each.memory_info().rss / 1e6 for each in (this, *this.children())]


def tour(app, presenter, analyst):
    """Yield the name of each stop, once the worker has answered all that it asks."""
    import pygame

    from blackjack_gui.presenters.window import Screen
    from blackjack_gui.ui.felt.action_bar import KEYS
    from blackjack_gui.ui.router import Router

    surface = pygame.Surface(SIZE)

    def settle():
        quiet = 0
        while quiet < 3:
            app.advance(0.1)
            page = app.draw(surface)
            quiet = 0 if analyst.busy or app.table.playback.step else quiet + 1
            time.sleep(0.02 * analyst.busy)
        return page

    def press(key):
        Router(app).handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
        settle()

    for counting in (False, True):
        app.close_all()
        presenter.settings.save_settings(replace(app.settings, counting=counting, grade_bets=False))
        app.go(Screen.TABLE)
        settle()
        for _ in range(40):
            advice = presenter.table._application.play.advice
            press(KEYS[advice.best] if advice else pygame.K_SPACE)
        app.go(Screen.LEARN)
        presenter.learn.show(presenter.learn.strategy)
        settle()
        app.take(presenter.learn.strategy.steps[2])
        for _ in range(6):
            press(pygame.K_SPACE)
        presenter.learn.running.stop()
        for screen in Screen:
            app.go(screen)
            for part in [each for each in settle().controls if each.name.startswith(PARTS)]:
                part.press()
                settle()
            yield f"{screen}{', counting' * counting}"
        app.go(Screen.RULES)
        next(each for each in settle().controls if each.name.startswith("tab:")).press()
        for rule, values in RULES.items():
            for value in values:
                presenter.table._application.draft.change(rule, value)
                settle()
        yield "changed rules"


def main():
    import pygame

    from blackjack_gui.analysis.analyst import Analyst
    from blackjack_gui.analysis.worker_link import Link
    from blackjack_gui.free_memory import release_free_memory
    from blackjack_gui.presenters.window import open_presenter
    from blackjack_gui.ui.app import App
    from blackjack_gui.ui.desktop.speaker import Speaker

    pygame.display.init()
    analyst = Analyst(lambda: Link(lambda: None))
    with open_presenter(1, analyst) as presenter, closing(Speaker()) as speaker:
        speaker.switch(on=True)
        app = App(presenter, SIZE, speaker.play)
        for stop in tour(app, presenter, analyst):
            time.sleep(1)
            release_free_memory()  # as the window's loop does when it is idle
            each = megabytes()
            print(f"{stop:20} {sum(each):4.0f} MB = {' + '.join(f'{n:.0f}' for n in each)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BLACKJACK_TRAINER_HOME"]:
        main()
