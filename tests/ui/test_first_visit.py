"""What a beginner reads on a first visit is true of what they chose and did."""

from blackjack_gui.engine.rules import BlackjackPays, Rules
from blackjack_gui.engine.side_bets.bets import side_bet
from blackjack_gui.play.table.side_offers import SideOffers
from blackjack_gui.presenters.progress.progress import Part
from blackjack_gui.presenters.window import Screen
from blackjack_gui.storage.settings.values import Speed
from tests.player import Player
from tests.playing import change_settings
from tests.ui.layout_faults import faults


def test_the_welcome_warns_of_a_region_that_pays_short(home):
    player = Player(home, (1024, 640), introduced=False)
    player.click("place:Las Vegas")
    assert "pay only 6 to 5 for a blackjack" in player.text and not [*faults(player.page)]
    player.click("place:Atlantic City")
    assert "pay only" not in player.text


def test_a_new_game_is_shuffled_on_its_own_felt(home):
    player = Player(home, rules={"blackjack_pays": "6:5"})
    change_settings(player.game, speed=Speed.NORMAL)
    player.app.go(Screen.LEARN)
    for rules in Rules(blackjack_pays=BlackjackPays.EVEN_MONEY), Rules():
        player.play.change_rules(rules)
        player.wait()
    player.app.go(Screen.TABLE)
    player.wait()
    playback = player.app.table.playback
    assert playback.step and playback.shown.rules == playback.view.rules == Rules()


def test_a_stopped_play_is_listed_as_tried_unless_it_is_insisted_on(home):
    player = Player(home)
    player.deal("K 9 3 9 7", "s h s")
    player.deal("K 9 K 9")
    assert "You tried to stand on" in player.text
    player = Player(home / "again")
    player.deal("K 9 3 9", "s s")
    player.deal("K 9 K 9")
    assert "You stood on hard 13" in player.text and "tried" not in player.text


def test_stopped_insurance_is_listed_as_tried_too(home):
    player = Player(home)
    player.deal("K A K 9", "i n s")
    player.deal("K 9 K 9")
    assert "You tried to take insurance" in player.text


def test_a_lesson_gives_its_pass_mark_and_keeps_its_rule_after_a_hint(home):
    player = Player(home, (1024, 640))
    strategy = player.presenter.learn.strategy
    player.app.go(Screen.LEARN)
    player.wait()
    strategy.take(next(lesson for lesson in strategy.lessons if lesson.rungs))
    player.wait()
    player.read_pages()
    assert "80% to pass" in player.text
    player.click("hint")
    player.answer()
    assert "THE RULE" in player.text and "had a hint" in player.text and not [*faults(player.page)]


def test_a_side_bet_is_offered_the_small_chips(home):
    player = Player(home)
    change_settings(player.game, max_bet=5000)
    player.play.offer_side_bets(SideOffers((side_bet("21+3"),)))
    player.wait()
    player.click("side:1:0", "chip:5")
    assert [wager.stake for wager in player.sitting.side_wagers] == [600]


def test_leaving_the_first_hand_at_its_last_step_counts_as_done(home):
    player = Player(home, introduced=False)
    player.click("Play your first hand")
    lesson = player.presenter.learn.first_hand
    while lesson.shown.number < lesson.shown.beats:
        lesson.go_on()
    player.wait()
    player.click("skip")
    assert "1 of 12 done" in player.text


def test_erased_plays_are_no_longer_listed(home):
    player = Player(home)
    player.deal("K 9 K 9", "s")
    assert "You stood on" in player.text
    player.game.erase_history()
    player.wait()
    assert "You stood on" not in player.text and "No decisions yet" in player.text


def test_a_large_bankroll_is_plotted_to_the_dollar(home):
    player = Player(home, starting_bankroll=10_000)
    player.deal("K 9 K 9", "s")
    player.app.review()
    player.app.presenter.progress.part = Part.RESULTS
    player.wait()
    assert "$10,002" in player.text and "$10K" not in player.text
