"""Redraws the pictures in docs/images from the real program, played by a made-up learner."""

import os
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from blackjack_gui.analysis.analyst import Analyst
from blackjack_gui.analysis.worker_link import Link
from blackjack_gui.counting.systems import HI_LO
from blackjack_gui.engine.hand import Action
from blackjack_gui.play.application import Application
from blackjack_gui.presenters.progress.progress import Part
from blackjack_gui.presenters.window import Screen, WindowPresenter
from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.storage.store import Store
from blackjack_gui.trainer.counting.readings import Reading
from blackjack_gui.trainer.drills.chart_drills import Drill
from blackjack_gui.ui.app import App
from blackjack_gui.ui.style.theme import DESIGN_SIZE

IMAGES = Path(__file__).parent / "images"


def settle(game, app):
    app.advance(0)
    app.table.hurry()
    while game.analyst.busy:
        time.sleep(0.02)
        app.advance(0.1)


def shoot(game, app, screen, name=None):
    app.go(Screen(screen))
    for _ in range(3):  # some answers lead to more questions
        settle(game, app)
    surface = pygame.Surface(DESIGN_SIZE)
    for _ in range(10):  # the largest pictures take a few frames, and remarks fade
        app.advance(1)
        app.draw(surface)
    pygame.image.save(surface, IMAGES / f"{name or screen.lower()}.png")


def answer(advice, chance):
    """The closer the call, the likelier the miss."""
    second = [action for action in advice.values if action is not advice.best]
    miss = second and chance.random() < 0.3 - 2 * advice.grade(second[0]).loss
    return second[0] if miss else advice.best


def play_until_soft_18(game, app, chance):
    sitting = game.sitting
    sitting.bets.amounts = [0, 1500, 0]
    while True:
        app.look()
        game.play.deal()
        while advice := game.play.advice:
            dealt = game.store.history.last_round_id() >= 30 and len(advice.situation.cards) == 2
            if dealt and advice.cell.short in ("Soft 18 v 9", "Soft 18 v 10"):
                game.play.choose(Action.STAND)
                return
            game.play.choose(app.presenter.table.stopped or answer(advice, chance))


def count_with_errors(game, chance):
    play, count = game.play, game.settings.count_setup.count_at(game.sitting.rules)
    for _ in range(1000):
        if play.checks.due:
            running = Reading.after(count, game.sitting.table.seen).running
            play.checks.say_count(running + chance.choice([0] * 8 + [-1, 2]))
        best = play.bet_advice.best()
        if not any(best):
            play.leave()
            continue
        game.sitting.bets.set_all(best[0] if chance.random() < 0.9 else 1000, len(best))
        play.deal()
        while advice := play.advice:
            play.choose(answer(advice, chance) if chance.random() < 0.2 else advice.best)


def shoot_a_counter(game, app, chance):
    game.play.choose(Action.HIT)
    while advice := game.play.advice:
        game.play.choose(advice.best)
    counting = app.presenter.plan.counting
    counting.choose(HI_LO)
    counting.change_terms(spots=2, leaves=True)
    shoot(game, app, "Plan", "counter")
    counting.practise(with_bankroll=True)
    game.save_settings(replace(game.settings, mode=Mode.AFTER, ask_count_every=5))
    settle(game, app)
    count_with_errors(game, chance)
    app.presenter.progress.part = Part.WIN_RATE
    shoot(game, app, "Progress", "win-rate")


def main(home):
    pygame.display.init()
    IMAGES.mkdir(exist_ok=True)
    with closing(Application(Store(home), Analyst(lambda: Link(lambda: None)), seed=5)) as game:
        game.save_settings(replace(game.settings, introduced=True))
        app, chance = App(WindowPresenter(game), DESIGN_SIZE, lambda *_: None), Random(1)
        settle(game, app)
        WindowPresenter(game).learn.strategy.start(Drill.ADAPTIVE)
        for _ in range(900):
            game.drill.answer(answer(game.drill.question.advice, chance))
        game.drill = None
        play_until_soft_18(game, app, chance)
        game.draft.change("hit_soft_17", False)
        for screen in ("Table", "Learn", "Chart", "Rules", "Progress", "Plan"):
            shoot(game, app, screen)
        shoot_a_counter(game, app, chance)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
