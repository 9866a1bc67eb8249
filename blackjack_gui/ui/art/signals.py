"""Draws the lessons' pictures of a player's place at a real table, with its hand signals."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from ...engine.money import dollars
from ...engine.rules import BlackjackPays
from ...trainer.course.syllabus import DRILL_BET
from ...trainer.teaching.real_table import FULL_PAY, SHORT_PAY, Illustration
from .chips import make_change
from .stage import Stage
from .vector import Size
from .visit_pictures import VISIT_PICTURES


def _tap(stage: Stage) -> None:
    stage.cards("8H 5C", 62, 50)
    stage.bet(58, 122)
    stage.mark("tap", 123, 88)
    stage.hand("one-finger", 152, 166, -10)


def _wave(stage: Stage) -> None:
    stage.cards("KS 9D", 62, 46)
    stage.bet(40, 150)
    stage.hand("flat", 128, 172, -4)
    stage.mark("wave", 122, 104)


def _fingers(cards: str, hand: str) -> Callable[[Stage], None]:
    def draw(stage: Stage) -> None:
        stage.cards(cards, 62, 50)
        stage.bet(38, 122)
        stage.chips(84, 123)
        stage.hand(hand, 162, 170, -6)

    return draw


def _scrape(stage: Stage) -> None:
    stage.bet(156, 44)
    stage.mark("scrape", 81, 42)
    stage.hand("grip", 122, 160, -6)
    stage.face_down(87, 90, -10)
    stage.thumb(122, 160, -6)
    stage.mark("arrow", 36, 96, 180)


def _tuck(stage: Stage) -> None:
    stage.circle(87, 53)
    stage.hand("grip", 126, 156, -6)
    stage.face_down(90, 86, -6)
    stage.thumb(126, 156, -6)
    stage.chips(87, 55)
    stage.mark("arrow", 36, 88)


def _turn_and_bet(stage: Stage) -> None:
    stage.cards("6D 5S", 62, 50, -7, 24)
    stage.bet(38, 122)
    stage.chips(84, 123)
    stage.hand("one-finger", 162, 170, -6)


def _turn_over(stage: Stage) -> None:
    stage.cards("AS JH", 62, 56, -6, 24)
    stage.cards("KC 6D", 98, 144, 5, 22)
    stage.cards("9H", 146, 136)
    stage.bet(152, 58)


def _waiting(cards: str) -> Callable[[Stage], None]:
    def draw(stage: Stage) -> None:
        stage.cards(cards, 100, 66)
        stage.bet(100, 148)

    return draw


def _doubled(stage: Stage) -> None:
    stage.cards("7C 4H", 72, 62)
    stage.cards("9S", 118, 56, 90)
    stage.bet(80, 146)
    stage.chips(124, 147)
    stage.mark("yes", 172, 146)


def _split(stage: Stage) -> None:
    for x, card in ((58, "8S"), (122, "8D")):
        stage.cards(card, x, 60)
    stage.bet(58, 146)
    stage.chips(122, 147)
    stage.mark("yes", 172, 146)


def _on_top(stage: Stage) -> None:
    stage.cards("7C 4H", 92, 56)
    stage.bet(92, 160)
    stage.chips(92, 143)
    stage.mark("arrow", 46, 142, 180)
    stage.mark("no", 150, 146)


def _push(stage: Stage) -> None:
    stage.cards("QC 9H", 100, 44, step=50)
    stage.cards("KD 9S", 74, 148)
    stage.bet(152, 156)


def _even_money(stage: Stage) -> None:
    stage.cards("AD", 75, 44)
    stage.hole_card(125, 44)
    stage.cards("AS KH", 74, 148)
    stage.bet(152, 156)


def _paying(pays: BlackjackPays) -> Callable[[Stage], None]:
    def draw(stage: Stage) -> None:
        stage.lettering(f"PAYS {pays.replace(':', ' TO ')}", 26)
        stage.cards("AS KH", 100, 90)
        stage.circle(42, 164)
        for n, chip in enumerate(make_change(DRILL_BET).elements()):
            stage.chips(34 + 16 * n, 165, dollars(chip))
        won = make_change(int(DRILL_BET * pays.odds))
        for n, chip in enumerate(won.elements()):
            stage.chips(96 + 25 * n, 165, dollars(chip))

    return draw


_ILLUSTRATIONS = {
    Illustration.TAP: _tap,
    Illustration.WAVE: _wave,
    Illustration.ONE_FINGER: _fingers("7C 4H", "one-finger"),
    Illustration.TWO_FINGERS: _fingers("8S 8D", "two-fingers"),
    Illustration.SCRAPE: _scrape,
    Illustration.TUCK: _tuck,
    Illustration.TURN_AND_BET: _turn_and_bet,
    Illustration.TURN_OVER: _turn_over,
    Illustration.ELEVEN: _waiting("7C 4H"),
    Illustration.BLACKJACK: _waiting("AS KH"),
    Illustration.DOUBLED: _doubled,
    Illustration.SPLIT: _split,
    Illustration.ON_TOP: _on_top,
    Illustration.PUSH: _push,
    Illustration.EVEN_MONEY: _even_money,
    Illustration.FULL_PAY: _paying(FULL_PAY),
    Illustration.SHORT_PAY: _paying(SHORT_PAY),
    **VISIT_PICTURES,
}


@lru_cache(maxsize=8)
def illustration_picture(illustration: Illustration, size: Size) -> pygame.Surface:
    stage = Stage(size)
    _ILLUSTRATIONS[illustration](stage)
    return stage.rounded()
