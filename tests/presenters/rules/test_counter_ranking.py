from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.venue import Venue
from tests.player import Player
from tests.ui.layout_faults import faults


def test_a_counters_tables_are_ranked_by_their_win_and_not_by_the_house_edge(home):
    player = Player(home, (1024, 640), counting=True, count_indices="none")
    for name, rules in {
        "Shallow": Rules(hit_soft_17=False, cut_card=156),
        "Machine": Rules(hit_soft_17=False, cut_card=0),
    }.items():
        player.game.named_tables.save(name, Venue(rules, Limits(5, 500)))
    rules = player.presenter.rules
    rules.comparing.start_with = lambda *_: rules.comparing.put(
        0, player.game.named_tables.preset_for(player.game.venue)
    )
    player.press("ctrl+4")
    player.click("tab:Compare")
    player.wait()
    tables = rules.ranking.tables
    assert [each.game.title for each in tables] == ["US six-deck", "Shallow", "Machine"]
    assert tables[0].plan.winnings.score > 1.3 * tables[1].plan.winnings.score
    assert "shuffles before every round" in player.text and "and up: $" in player.text
    assert not list(faults(player.page))
    player.click("way:False")
    assert "House edge" in player.text and "SCORE" not in player.text
