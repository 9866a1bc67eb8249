"""Every screen and dialog, in its fullest states, one after another."""

import time
from random import Random

from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.trainer.drills.chart_drills import Drill
from blackjack_gui.ui.felt.action_bar import KEYS
from tests.player import Player
from tests.playing import answer, change_settings, stack, start_drill


class Calendar:
    now = time.time() - 12 * 86400

    def __call__(self):
        self.now += 1.3
        return self.now


def practise(player, calendar, days=10):
    game, chance = player.game, Random(4)
    change_settings(game, mode=Mode.AFTER)
    for day in range(days):
        calendar.now += 86400

        def reply(advice, day=day):
            game.stopwatch.start()
            calendar.now += chance.uniform(0, 4 - day / 3)
            return advice.best if chance.random() < 0.8 + day / 60 else list(advice.values)[1]

        start_drill(game, Drill.ADAPTIVE)
        for _ in range(30):
            game.drill.answer(reply(game.drill.question.advice))
        for _ in range(12):
            game.play.deal()
            while game.play.advice:
                game.play.choose(reply(game.play.advice))
    game.drill = None
    change_settings(game, mode=Mode.STOP)
    player.wait()


def first_visit(home):
    calendar = Calendar()
    player = Player(home, introduced=False, clock=calendar)
    steps = [
        ("introduction", "", ""),
        ("help", "f1", ""),
        ("keys", "", "help:Keys"),
        ("betting", "escape escape", "chip:25 chip:5"),
        ("typing a bet", "9 9 9 return", ""),
        ("settings", "escape f2", ""),
        ("no skill yet", "escape ctrl+5", ""),
        ("no results yet", "", "part:results"),
        ("nothing to review", "", "part:review"),
        ("drills", "ctrl+2", ""),
        ("lesson", "", "lesson:like-the-dealer"),
        ("lesson begun", "space " * 5, ""),
        ("drill feedback", "h", ""),
        ("drill hint", "space t", ""),
        ("more drills", "escape escape", "More…"),
        ("other games", "", "item:7"),
        ("chart", "escape ctrl+3", ""),
        ("calculator", "", "tool:calculator"),
        ("picking", "", "tool:pick"),
        ("rules", "ctrl+4", "hit_soft_17:False surrender:none"),
        ("more decks", "", "decks:more"),
        ("presets", "escape", "preset"),
        ("opening a file", "escape", "Open…"),
    ]
    for name, keys, clicks in steps:
        player.press(keys)
        player.click(*clicks.split())
        yield name, player
    player.press("escape ctrl+2")
    player.click("lesson:like-the-dealer")
    while (run := player.game.drill).question:
        answer(run, right=run.answered not in (2, 5))
    yield "lesson done", player
    player.press("escape ctrl+1")
    practise(player, calendar)
    player.sitting.table.shoe.shuffle()
    player.deal("A 9 7 K", "s")
    yield "stopped", player
    player.press("ctrl+3")
    yield "chart with a hand", player
    player.press("ctrl+1 s ctrl+5")
    for part in ("skill", "results", "review"):
        player.click(f"part:{part}")
        yield part, player
    player.press("space")
    yield "retry", player


def crowded(home):
    player = Player(
        home,
        rules={"max_hands": 8, "resplit_aces": True},
        mode=Mode.AFTER,
        show_count=True,
        starting_bankroll=500_000,
        max_bet=20_000,
    )
    sitting = player.sitting

    def deal(bets, cards, keys):
        sitting.table.shoe.shuffle()
        sitting.bets.amounts = [100 * bet for bet in bets]
        player.deal(cards, keys)

    deal([25, 135, 7], "5 A 9 A 6 K 9 5 T 4 9", "i i n d")
    yield "three spots", player
    player.press("s")
    yield "three results", player
    deal([0, 10, 0], "8 6 8 T 3 T 8 2 9", "p d p")
    yield "split", player
    while sitting.table.in_round:
        player.press("s")
    deal([5, 5, 5], "2 A T 2 2 A T 2 A A A A A A A A A 2 2 A A A A 2 2", "s")
    while len(sitting.table.round.hands[1].cards) < 11:
        player.press("h")
    yield "eleven cards", player
    while sitting.table.in_round:
        player.press("s")
    four = "8 8 3 T T 2 3 4 9 "
    deal(
        [125, 12_345, 500],
        f"8 8 8 6 8 8 8 T {four * 3} 2",
        "p p p d s h h s s " * 2 + "p p p d s h",
    )
    yield "twelve hands", player
    player.press("h s s")
    yield "twelve results", player
    deal(
        [5, 5, 5],
        "T T T 6 T T T T" + " T" * 42 + " 2",
        ("p " * 7 + "s " * 8) * 2 + "p " * 7 + "s s s",
    )
    yield "twenty-four hands", player
    player.press("s s s s s")
    yield "twenty-four results", player


def unusual(home):
    rules = {
        "decks": 1,
        "charlie": 5,
        "surrender": "early",
        "blackjack_pays": "2:1",
        "double_on": "9-11",
        "hit_split_aces": True,
    }
    player = Player(home, rules=rules, show_shoe_values=True, starting_bankroll=999_999)
    player.deal("T A 6 5", "t")
    yield "early surrender", player
    player.press("n n i")
    yield "insurance", player
    player.press("n ctrl+3")
    player.click("Close to a Charlie")
    yield "charlie rows", player
    player.press("ctrl+4")
    yield "player's edge", player
    player.game.draft.rules = Rules(decks="infinite", max_hands=7)
    player.wait()
    yield "infinite", player
    player.press("ctrl+1")
    while player.play.advice:
        player.press(chr(KEYS[player.play.advice.best]))
    player.sitting.table.bankroll = 99_999_900
    stack(player.game, "A 9 K 7")
    player.press("space")
    yield "a million", player
    player.press("escape")
    player.sitting.table.bankroll = 500
    player.deal("T 9 T 7 T", f"{chr(KEYS[Action.HIT])} h")
    yield "broke", player


TOURS = [first_visit, crowded, unusual]
