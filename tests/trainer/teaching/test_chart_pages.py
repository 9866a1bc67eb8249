import re

import pytest

from blackjack_gui.engine.hand import Shape
from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.trainer.course.lessons import course_of
from blackjack_gui.trainer.course.syllabus import syllabus_of
from blackjack_gui.trainer.drills.exhibits import AverageResults
from blackjack_gui.trainer.teaching.chart_pages import chart_pages, rules_for
from tests.ladders import ladder_of
from tests.solved import solve

GAMES = [
    each for each in PRESETS if each.name in ("us-six-deck", "european", "spanish-21", "free-bet")
]


def total(hand):
    return Shape.of(card.value for card in hand.cards if card).total


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_lesson_shows_its_rules_their_reasons_and_a_line_to_remember(game):
    syllabus, worked = syllabus_of(solve(game.rules)), 0
    *lessons, _ = course_of(ladder_of(game.rules))
    for lesson in lessons:
        pages = chart_pages(lesson, syllabus, "")
        assert 2 <= len(pages) <= 7 and pages[-1].motto
        short = [rung.words for rung in lesson.rungs if len(rung.clauses) <= 4]
        assert set(short) <= {page.motto for page in pages}
        for figure in (figure for page in pages for figure in page.figures):
            if isinstance(figure.exhibit, AverageResults):
                (_, right), (_, wrong) = figure.exhibit.results
                assert right >= wrong, (lesson.title, figure.words)
            if won := re.search(r"so you win", figure.words):
                dealer, worked = total(figure.exhibit.dealer), worked + bool(won)
                assert all(total(hand) > dealer or dealer > 21 for hand in figure.exhibit.hands)
                assert str(dealer) in figure.words
    assert worked >= 5


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_rules_beside_the_felt_name_the_play_that_is_asked(game):
    chart, rungs = solve(game.rules).chart, []
    for lesson in course_of(ladder_of(game.rules)):
        rungs += lesson.rungs
        for cell in filter(chart.chance, lesson.cells):
            shown = " ".join(rules_for(cell, rungs)).lower()
            play = chart.ranking(cell)[0]
            is_rescue = play == "surrender" and cell.short.startswith("Doubled")
            assert ("rescue" if is_rescue else play) in shown, (cell.short, shown)
