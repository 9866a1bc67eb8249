from dataclasses import replace
from datetime import date, timedelta

from blackjack_gui.engine.notation.presets import Preset
from blackjack_gui.strategy.rows import Cell, Kind, Row
from blackjack_gui.trainer.course.lessons import REAL_TABLE
from blackjack_gui.trainer.drills.chart_drills import Drill
from blackjack_gui.ui.desktop.sound import SoundEffect
from tests.player import Player
from tests.trainer.drills.test_drills import FREE_BET
from tests.ui.layout_faults import DESKS, faults

THIRTEEN = Cell(Row(Kind.HARD, 13), 5)


def drilling(home, drill, cells=None, **settings):
    player = Player(home, **settings)
    player.app.practise(drill, cells)
    player.wait()
    return player


def tour(player):
    drills = player.presenter.learn.strategy
    player.press("ctrl+2")
    yield "course"
    for lesson in drills.lessons:
        player.click(f"lesson:{lesson.name}")
        while run := player.game.drill.page and player.game.drill:
            yield f"{lesson.title}, page {run.place}"
            player.press("space")
        yield f"{lesson.title}, question"
        player.press("escape")
    player.open_drill("length")
    player.pick("10 questions")
    player.click("More…")
    yield "more"
    player.press("escape")
    player.open_drill("ALL")
    for number in range(10):
        player.answer(right=number > 5)
        if player.game.drill.correction:
            yield f"correction {number}"
            player.press("space")
    while not player.game.drill.summary:
        player.answer()
    yield "summary"
    player.press("escape")
    player.open_drill("TIMED")
    player.answer()
    yield "timed"
    player.wait(60)
    yield "time"
    player.press("escape")
    drills.compare_with(Preset("", "Where the dealer stands on soft 17", {"hit_soft_17": False}))
    player.wait()
    for right in (True, False):
        player.answer(right=right)
        yield f"differences {right}"
    drills.take(REAL_TABLE)
    player.read_pages()
    for number in range(7):
        player.answer(right=False)
        yield f"question {number}"
        player.press("space")
    while player.game.drill.question:
        player.answer()
    yield "real table done"


def faults_on_tour(player):
    found = []
    for name in tour(player):
        store, usual = player.game.store, player.game.store.settings
        for size, text_size in DESKS[1::2]:
            player.app.size, store.settings = size, replace(usual, text_size=text_size)
            player.app.input.pointer = None
            found += [f"{name} at {size}: {fault}" for fault in faults(player.app.lay_out())]
        player.app.size, store.settings = player.surface.size, usual
        player.wait(paint=name.startswith((REAL_TABLE.title, "question")))
    return found


def test_nothing_is_clipped_or_overlapping(home):
    found = faults_on_tour(Player(home, size=(1024, 640)))
    assert not found, "\n".join(found[:40])


def test_a_correction_stays_with_its_own_hand_until_the_player_goes_on(home):
    player = drilling(home, Drill.PICKED, [THIRTEEN])
    player.press("h h d")
    assert player.game.drill.answered == 1 and "hitting would cost" in player.text
    player.press("space")
    assert "cost" not in player.text and "You hit" not in player.text
    player.press("h s s s")  # the right play goes on too
    assert (player.game.drill.answered, player.game.drill.right) == (4, 2)


def test_the_last_miss_is_corrected_and_comes_back_before_the_summary(home):
    player = drilling(home, Drill.PICKED, [THIRTEEN], drill_length=1)
    player.press("h")
    assert "hitting would cost" in player.text
    player.press("space s")
    assert "1 of 2 answers right" in player.text and "1 hand to go over" in player.text


def test_a_hidden_total_is_not_given_away_even_by_a_hint(home):
    player = drilling(home, Drill.PICKED, [THIRTEEN], show_totals=False)
    for keys in ("", "t", "s", "s", "h space"):
        player.press(keys)
        assert "13" not in player.text.split(), keys
    player.press("h")
    assert "13" in player.text.split()


def test_a_dialog_stops_the_clock(home):
    player = drilling(home, Drill.TIMED)
    player.answer()
    player.press("f1")
    for _ in range(10):
        player.wait(1)
    assert player.game.drill.sprint.seconds_left > 58


def test_a_free_hand_says_so_when_its_total_is_hidden(home):
    free = Cell(Row(Kind.HARD, 14, free=True), 10)
    player = drilling(home, Drill.PICKED, [free], rules=FREE_BET.as_dict(), show_totals=False)
    assert "Free hand" in player.text and "14" not in player.text.split()
    assert not list(faults(player.page))


def test_a_lesson_keeps_its_rule_in_view_until_the_last_hands_and_ends_with_a_medal(home):
    player = Player(home)
    player.press("ctrl+2")
    assert "Saves $38.9" in player.text and "points" not in player.text  # 3.24% of $15, 80 times
    player.click(f"lesson:{player.presenter.learn.strategy.lessons[1].name}")
    player.read_pages()
    aided = []
    while player.game.drill.question:
        aided.append("THE RULE" in player.text)
        player.answer()
    assert aided == [True] * 14 + [False] * 6
    assert "Lesson passed" in player.text and player.sounds[-1] is SoundEffect.FANFARE


def test_a_newcomer_is_led_by_the_mouse_alone_from_the_welcome_to_the_first_lesson(home):
    player, found = Player(home, (1024, 640), introduced=False), []
    player.click("Play your first hand")
    while shown := player.presenter.learn.first_hand.shown:
        found += faults(player.page)
        player.click(shown.beat.play or "onward")
    player.click("trip date")
    found += faults(player.page)
    player.click("Later", "Later", f"day:{in_two_months()}")
    assert "days to your trip. Lesson 2" in player.text
    player.click("today")
    assert "Hard and soft totals" in player.text and not found


def in_two_months():
    return (date.today().replace(day=1) + timedelta(63)).replace(day=9)
