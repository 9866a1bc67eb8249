"""Under every preset, a monkey is led into each dialog and drill, and then left to itself."""

from functools import partial
from random import Random

import pytest

from blackjack_gui.analysis.jobs import CurveJob, EdgeJob, EffectsJob
from blackjack_gui.analysis.lasting import LastingJob
from blackjack_gui.analysis.planning_jobs import (
    BetMenuJob,
    CountJob,
    DepthJob,
    IndexWinningsJob,
    SpotCorrelationJob,
    TripJob,
)
from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.presenters.window import Screen
from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.trainer.course.lessons import EXAM
from blackjack_gui.ui.shell import Dialog
from tests.player import Player
from tests.playing import answer, changed, stack
from tests.ui.layout_faults import speech_faults

KEYS = ["space", "return", *"hsdprint12-", "tab", "left", "right", "up", "down", "backspace"]
TEXTS = "", "0", "7", "-3", "1e9", "no such file", "6D S17", "0=1,2=4", "½ \U0001f0a1", "9" * 30
HEARD = ("spanish-21", "us-six-deck")  # with a screen reader, so that every name is checked
SIMULATIONS = (
    CurveJob
    | EdgeJob
    | EffectsJob
    | CountJob
    | DepthJob
    | TripJob
    | LastingJob
    | BetMenuJob
    | IndexWinningsJob
    | SpotCorrelationJob
)
ROUTES = (
    "f1",
    "f1;Walk me through a hand",
    "ctrl+2;trip date",
    "f2;Minimum bet",
    "f2;Take a fresh bankroll",
    "f2;Your data…;Restore history…",
    "f2;counting;System",
    "f2;counting;ramp",
    "f2;counting;conventions",
    "f2;counting;indices;set;item:6;Type a path",
    "ctrl+3;Print or export;item:3",
    "ctrl+4;tab:Edge;preset",
    "ctrl+4;tab:Edge;decks:more",
    "ctrl+4;tab:Edge;Save…",
    "ctrl+4;tab:Edge;Open…",
    "ctrl+4;tab:Edge;details;shorthand",
    "ctrl+4;tab:Edge;Copy the sign;sign:game",
    "ctrl+4;tab:Edge;Copy the sign;sign:6 to 5;sign:unknown;sign:Machine;Next;sign:$25;Rename…",
    "ctrl+2;copy the sign;sign:unknown;sign:unknown;sign:unknown;Next;sign:other",
    "ctrl+1;table rules",
    "ctrl+4;tab:Compare;Add a game",
    "ctrl+4;tab:Side bets;side bet:lucky-lucky;odds:0",
    "ctrl+6;pace",
    "ctrl+6;system",
)


class Monkey(Player):
    def __init__(self, home, preset):
        self.met, self.chance, self._heard = set(), Random(preset.name), set()
        super().__init__(home, (1024, 640), preset.settings, introduced=False, drill_length=10)
        self.app.reader.is_on = preset.name in HEARD
        link = self.game.analyst.link
        send = link.send
        link.send = lambda jobs: send([job for job in jobs if not isinstance(job, SIMULATIONS)])
        self.start = changed(self.game.settings, introduced=True)

    def wait(self, *arguments, **options):
        self.met |= {type(dialog) for dialog in self.app.dialogs}
        super().wait(*arguments, **options)
        self.met |= {type(dialog) for dialog in self.app.dialogs}
        if (
            self.page.told
            and (names := tuple(c.name for c in self.page.controls)) not in self._heard
        ):
            self._heard.add(names)
            assert not list(speech_faults(self.page))

    def fiddle(self, steps=6):
        for _ in range(steps):
            own = [c for c in self.page.controls if not c.any_time and c.name != "play"]
            if self.app.field:
                self.type(self.chance.choice(TEXTS))
                self.press("return")
            elif own and self.chance.random() < 0.5:
                self.click_at(
                    [side * self.page.scale for side in self.chance.choice(own).box.centre]
                )
                self.wait()
            else:
                self.press(
                    self.chance.choice(KEYS[2:] if self.presenter.screen is Screen.RULES else KEYS)
                )

    def come_back(self, screen=Screen.TABLE, **settings):
        while self.app.dialogs:
            self.app.dialogs[-1].close()
        self.presenter.learn.show(self.presenter.learn.strategy)
        self.presenter.rules.take(self.sitting.rules)
        self.presenter.rules.details_open = False
        self.game.store.save_settings(changed(self.start, **settings))
        self.app.go(screen)
        self.wait(0.5)  # or the next click would be taken for half of a double click

    def return_to(self, preset):
        """Some dialogs, such as the sign's, lead to another table."""
        self.presenter.rules.take(preset.rules)
        self.game.play_edited_rules()
        self.come_back()
        assert self.sitting.rules == preset.rules

    def play_a_round(self):
        if not self.sitting.table.in_round:
            self.sitting.bets.set_all(500)
            self.wait()
            stack(self.game, "K 9 9 9")
            self.press("return")
        if self.app.field:
            self.type("0")
            self.press("return return")
        while self.sitting.table.in_round:
            self.press("n s")

    def miss(self, times):
        run = self.game.drill
        for _ in range(times):
            if run.question:
                answer(run, right=False)


def visit_dialogs(monkey):
    for route in ROUTES:
        monkey.come_back()
        key, *clicks = route.split(";")
        monkey.press(key)
        monkey.click(*clicks)
        monkey.fiddle()
    monkey.come_back()
    monkey.press("ctrl+3")
    monkey.click("Print or export", "item:3", "Open it")


def visit_rehearsal(monkey):
    monkey.come_back()
    monkey.play_a_round()
    monkey.presenter.plan.enter()
    monkey.presenter.plan.counting.choose(None)
    monkey.come_back(Screen.PLAN)
    monkey.click("rehearse", "end rehearsal")
    monkey.fiddle()
    monkey.come_back()
    monkey.play_a_round()
    monkey.presenter.rehearsal.end()


def visit_drills(monkey):
    drills = monkey.presenter.learn.strategy
    monkey.come_back(Screen.LEARN)
    for lesson in drills.lessons:
        monkey.come_back(Screen.LEARN)
        monkey.click(f"lesson:{lesson.name}")
        monkey.read_pages()
        monkey.fiddle()
    monkey.come_back(Screen.LEARN)
    drills.take(EXAM)
    monkey.miss(1000)
    monkey.wait()
    monkey.click("miss:0", "maths", "Done", "Drill what I missed")
    monkey.miss(len(monkey.game.drill.plan.source.picker.items))
    for tile in drills.tiles:
        monkey.come_back(Screen.LEARN)
        if not next(each.why_not for each in drills.tiles if each.name == tile.name):
            monkey.open_drill(tile.name)
            monkey.fiddle(10)


def visit_counting(monkey):
    drills = monkey.presenter.learn.counting
    counting = {"counting": True, "ask_count_every": 1, "mode": Mode.EXAM, "grade_bets": False}
    monkey.come_back(Screen.LEARN, **counting)
    monkey.wait()
    ways = [partial(monkey.click, f"lesson:{s.name}") for s in drills.steps if not s.why_not]
    ways += [partial(monkey.open_drill, s) for s in drills.subjects if not drills.why_not(s)]
    for way in ways:
        monkey.come_back(Screen.LEARN, **counting)
        monkey.click("course:Card counting")
        way()
        monkey.fiddle()
    monkey.come_back(**counting)
    monkey.press("f2")
    monkey.click("counting", "indices")
    monkey.fiddle()
    monkey.come_back(**counting)
    for _ in range(4):
        monkey.play_a_round()
    monkey.click("End the test now")
    monkey.fiddle()
    monkey.come_back(counting=True, grade_bets=False)
    monkey.play_a_round()
    if not monkey.play.why_not_leave():
        monkey.play.leave()
        monkey.wait()
        monkey.click("review shoe")
        monkey.fiddle()


def every_dialog(kind=Dialog):
    return {found for each in kind.__subclasses__() for found in (each, *every_dialog(each))}


@pytest.mark.long
@pytest.mark.parametrize(
    "preset",
    [
        pytest.param(p, id=p.name, marks=[pytest.mark.more_seeds] * (p.name != "spanish-21"))
        for p in PRESETS
    ],
)
def test_no_dialog_or_drill_fails_under_any_preset(home, monkeypatch, caplog, preset):
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setattr("blackjack_gui.ui.sprites._unprepared", lambda _: iter(()))
    monkey = Monkey(home, preset)
    monkey.fiddle(2)
    visit_dialogs(monkey)
    visit_rehearsal(monkey)
    monkey.return_to(preset)
    visit_drills(monkey)
    visit_counting(monkey)
    monkey.come_back()
    monkey.play_a_round()
    monkey.sitting.refill(2 * 10**8)
    monkey.come_back()
    monkey.play_a_round()
    monkey.fiddle()
    monkey.game.close()
    (home / "history.sqlite3").write_text("torn")
    (again := Monkey(home, preset)).fiddle()
    uncounted = set() if preset.rules.cut_card else {"ShoeReviewDialog", "CountQuestion"}
    assert {each.__name__ for each in every_dialog() - monkey.met - again.met} <= uncounted
