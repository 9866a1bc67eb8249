"""The application with no window, and a shoe that deals what a test needs."""

from dataclasses import replace

from blackjack_gui.analysis.analyst import Analyst
from blackjack_gui.counting.conventions import read_conventions
from blackjack_gui.counting.index_plays.indices import NO_INDICES
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.counting.systems import parse_system
from blackjack_gui.engine.cards import parse_cards
from blackjack_gui.engine.money import dollars
from blackjack_gui.engine.rules import Rules
from blackjack_gui.play.application import Application
from blackjack_gui.presenters.learn.learn import LearnPresenter
from blackjack_gui.presenters.window import WindowPresenter
from blackjack_gui.storage.settings.values import Settings
from blackjack_gui.storage.store import Store
from blackjack_gui.trainer.course.lessons import EXAM
from tests.solved import InstantLink

PARTS = {
    "max_bet": ("limits", "max_bet", int),
    "min_bet": ("limits", "min_bet", int),
    "venue_players": ("pace", "players", int),
    "rounds_per_hour": ("pace", "rounds_per_hour", float),
    "count_system": ("count_setup", "system", parse_system),
    "count_resolution": ("count_setup", "conventions", read_conventions),
    "count_indices": (
        "count_setup",
        "indices",
        lambda i: {"none": NO_INDICES, "all": None}.get(i, i),
    ),
    "bet_unit": ("count_setup", "unit", dollars),
}


def changed(settings, ramp=None, **changes):
    """These settings with some changed. A part of a larger setting is named as in PARTS."""
    for name, (whole, part, read) in PARTS.items():
        if name in changes:
            value = replace(getattr(settings, whole), **{part: read(changes.pop(name))})
            is_count = whole == "count_setup"
            settings = (
                settings.with_count_setup(value)
                if is_count
                else replace(settings, **{whole: value})
            )
    settings = replace(settings, **changes)
    return settings.with_ramp(parse_ramp(ramp)) if ramp else settings


def change_settings(game, **changes):
    game.save_settings(changed(game.settings, **changes))


def open_game(home, rules=None, seed=1, clock=None, ready=True, **settings):
    store, link = Store(home), InstantLink()
    if settings:
        store.save_settings(changed(Settings(), **settings))
    game = Application(
        store, Analyst(lambda: link, clock=lambda: 0.0), seed, *([clock] if clock else [])
    )
    if rules:
        game.play.change_rules(Rules(**rules))
        game.sitting.take_steps()
        game.draft.rules = game.sitting.rules
    link.paused = not ready
    game.update()
    game.update()
    return game


def stack(game, cards):
    """Put these cards next in the shoe."""
    shoe, wanted = game.sitting.table.shoe, parse_cards(cards)
    suits = (card._replace(suit="SHDC"[(n * 3 + n // 4) % 4]) for n, card in enumerate(wanted))
    shoe.order[shoe.dealt : shoe.dealt + len(wanted)] = suits


def discard(game, cards):
    """As if these cards had been dealt in earlier rounds."""
    stack(game, cards)
    game.sitting.table.shoe.dealt += len(parse_cards(cards))


def open_window(home, **options):
    """The application, and the presenters of its window."""
    game = open_game(home, **options)
    return game, WindowPresenter(game)


def settle(window):
    """One frame asks the worker, and the next hears its answer."""
    window.update()
    window.update()


def start_drill(game, drill):
    LearnPresenter(game).strategy.start(drill)
    return game.drill


def start_exam(game):
    LearnPresenter(game).strategy.take(EXAM)
    game.drill.go_on()
    return game.drill


def answer(run, *, right=True):
    """Give the right answer, or the worst, and return the attempt."""
    question = run.question
    run.turn(len(question.deck))
    replies = reversed(question.advice.values) if question.advice else question.choices
    return run.answer(
        question.answer if right else next(r for r in replies if r != question.answer)
    )
