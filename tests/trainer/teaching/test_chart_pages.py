import re
from random import Random
from types import SimpleNamespace

import pytest

from blackjack_gui.engine.hand import Shape
from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.engine.rules import Rules
from blackjack_gui.trainer.course.lessons import course_of
from blackjack_gui.trainer.course.syllabus import syllabus_of
from blackjack_gui.trainer.drills.exhibits import AverageResults
from blackjack_gui.trainer.grading.grades import advise
from blackjack_gui.trainer.grading.standards import PrintedChart
from blackjack_gui.trainer.teaching.chart_pages import chart_pages, rules_for
from tests.ladders import ladder_of
from tests.solved import solve

GAMES = [
    each for each in PRESETS if each.name in ("us-six-deck", "european", "spanish-21", "free-bet")
] + [SimpleNamespace(name="early", rules=Rules(surrender="early"))]


def total(hand):
    return Shape.of(card.value for card in hand.cards if card).total


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_lesson_shows_its_rules_their_reasons_and_a_line_to_remember(game):
    syllabus, worked = syllabus_of(solve(game.rules)), 0
    *lessons, _ = course_of(ladder_of(game.rules))
    for lesson in lessons:
        pages = chart_pages(lesson, syllabus, "")
        assert 2 <= len(pages) <= 7 and pages[-1].motto
        assert "A hand worked through" in [page.title for page in pages], lesson.title
        short = [rung.words for rung in lesson.rungs if not rung.is_the_rest]
        assert set(short) <= {page.motto for page in pages}
        for figure in (figure for page in pages for figure in page.figures):
            if isinstance(figure.exhibit, AverageResults):
                (_, right), (_, wrong) = figure.exhibit.results
                assert right >= wrong, (lesson.title, figure.words)
            worked += bool(re.search("so you win|You give the hand up", figure.words))
            if "so you win" in figure.words:
                dealer = total(figure.exhibit.dealer)
                assert all(total(hand) > dealer or dealer > 21 for hand in figure.exhibit.hands)
                assert str(dealer) in figure.words
    assert worked >= 5


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_rules_beside_the_felt_name_the_play_that_is_asked(game):
    solved, rungs, chance = solve(game.rules), [], Random(1)
    for lesson in course_of(ladder_of(game.rules)):
        rungs += lesson.rungs
        for cell in filter(syllabus_of(solved).topics.get, lesson.cells if lesson.clauses else ()):
            hand = advise(PrintedChart(solved), syllabus_of(solved).deal(cell, chance))
            *special, start = rules_for(SimpleNamespace(advice=hand), rungs)
            first, shown = solved.chart.ranking(cell)[0], " ".join(special).lower()
            if first not in hand.situation.legal:
                assert f"cannot {first}" in special[0], (cell.short, special)
            elif first not in start.lower().split(",")[1 + (hand.situation.shape.total > 16)]:
                word = "rescue" if cell.short.startswith("Doubled") else first
                assert word in shown or "never" in shown, (cell.short, shown)
            assert "smaller rules" not in shown
