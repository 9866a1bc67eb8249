"""20,000 random keys, clicks and resizes."""

from random import Random

import pygame
import pytest

from blackjack_gui.analysis.jobs import ShoeJob, SolveJob
from blackjack_gui.storage.settings.values import Speed
from tests.figures import seeds
from tests.player import Player

PLAYING = "space space space h h s s d p p r i n t"
OTHERS = (
    "return escape escape tab tab shift+tab up down left right "
    "backspace - c b m 1 5 f1 f2 PageUp PageDown"
)
SCREENS = "ctrl+1 ctrl+1 ctrl+1 ctrl+2 ctrl+3 ctrl+4 ctrl+5 ctrl+6"


@pytest.mark.long
@pytest.mark.parametrize("seed", seeds(4, usual=1))
def test_no_error_and_no_lost_cent(home, seed, monkeypatch, caplog):
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setattr("blackjack_gui.ui.sprites._unprepared", lambda _: iter(()))  # never idle
    chance = Random(seed)
    player = Player(
        home,
        (1024, 640),
        seed=seed,
        speed=list(Speed)[seed],
        starting_bankroll=[60, 1000][seed % 2],
    )
    game, link = player.game, player.game.analyst.link
    send = link.send  # simulations of random rules would take most of the time
    link.send = lambda jobs: send([job for job in jobs if isinstance(job, SolveJob | ShoeJob)])
    account, owned, rounds = None, 0, 0
    for number in range(5000):
        roll = chance.random()
        controls = player.page.controls
        pause = chance.choice([0.01, 0.1, 0.6])
        if roll < 0.7:
            name = chance.choice(
                (PLAYING if roll < 0.45 else OTHERS if roll < 0.66 else SCREENS).split()
            )
            player.press(name, pause)
        elif roll < 0.995:
            box = chance.choice(controls).box if roll < 0.93 else player.page.box
            at = box.x + chance.random() * box.w, box.y + chance.random() * box.h
            player.click_at([side * player.page.scale for side in at], chance.choice([1, 1, 1, 3]))
            player.send(pygame.MOUSEMOTION, pos=(chance.randrange(1024), chance.randrange(640)))
        else:
            player.resize((chance.randint(1024, 2000), chance.randint(640, 1200)))
        if roll >= 0.7 or number % 50 == 0:
            player.wait(pause, paint=number % 50 == 0)

        table, ledger = game.sitting.table, game.statistics.ledger
        settled = table.opening_bankroll if table.in_round else table.bankroll
        if (
            account != game.play.bankroll.id or ledger.rounds < rounds
        ):  # a fresh bankroll, or erased
            account, owned = game.play.bankroll.id, settled - ledger.net
        rounds = ledger.rounds
        assert settled == owned + ledger.net and table.bankroll >= 0
        if not player.app.table.playback.step:
            assert player.app.table.shown.bankroll == table.bankroll
    assert len(game.play.coach.recent) > 10 and not caplog.records
