import json
import re
from functools import cache

import pytest

from blackjack_gui.analysis.side_bets import chances_of, price
from blackjack_gui.cli.running import run
from blackjack_gui.engine.cards import parse_cards
from blackjack_gui.engine.dealing.replay import replay
from blackjack_gui.engine.dealing.shoe import Shoe
from blackjack_gui.engine.dealing.table import Table
from blackjack_gui.engine.errors import IllegalActionError, InputError
from blackjack_gui.engine.hand import parse_actions
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.side_bets.bets import profit, side_bet
from blackjack_gui.engine.side_bets.pay_tables import read_odds
from blackjack_gui.engine.side_bets.wagers import SideWager
from blackjack_gui.storage.history.stored_game import wager_from
from tests.figures import figures

chances = cache(chances_of)


@pytest.mark.parametrize("row", figures("side_bets"), ids=lambda row: row["name"])
def test_edges(row):
    bet = side_bet(row["name"])
    found = price(bet, tuple(row["pays"]), chances(bet, Rules(**row["rules"])))
    assert found.edge_percent == pytest.approx(row["edge_percent"], abs=1e-5)


def test_an_infinite_shoe_pairs_one_card_in_52_with_itself():
    found = chances(side_bet("perfect-pairs"), Rules(decks="infinite"))
    assert list(found.values()) == pytest.approx([1 / 52, 1 / 52, 2 / 52])


@pytest.mark.parametrize(
    ("name", "cards", "actions", "odds", "used"),
    [  # dealt to the player, the dealer, the player, the dealer
        ("21+3", "Qh Kh Ah 9c", "", 40, 4),
        ("21+3", "Kh 2d Ah 9c", "", -1, 4),
        ("21+3", "2s Ah 3d 9c", "decline surrender", 10, 4),
        ("21+3", "Ks Js 10s 9c", "stand", 5, 4),
        ("perfect-pairs", "8h 7c 8d Ks Ks Ks", "split stand stand", 12, 6),
        ("perfect-pairs", "Kh 7c Qh Ks", "stand", -1, 4),
        ("lucky-ladies", "Qh As Qh Kd", "decline", 1000, 4),
        ("lucky-ladies", "Qh As Qh 9d", "decline stand", 125, 4),
        ("lucky-ladies", "As 7c 9s Kd", "stand", 9, 4),
        ("lucky-lucky", "7s 7s 7s Kd", "surrender", 200, 4),
        ("lucky-lucky", "As As 9d 9d", "decline stand", 3, 4),
        ("match-the-dealer", "Ks Ks Kd Qd", "stand", 15, 4),
        ("match-the-dealer", "Qs Ks Jd Qd", "stand", -1, 4),
    ],
)
def test_rounds(name, cards, actions, odds, used):
    wager = SideWager(0, side_bet(name), side_bet(name).usual_odds(Rules()), 300)
    played, _ = replay(Rules(), parse_cards(cards), parse_actions(actions), [1000], [wager])
    assert (played.side_wagers[0].net, len(played.drawn)) == (300 * odds, used)
    assert played.net == 300 * odds + sum(hand.net for hand in played.hands)


def test_with_no_hole_card_the_dealer_draws_for_the_queens_of_hearts_alone():
    wager = SideWager(0, side_bet("lucky-ladies"), (1000, 125, 19, 9, 4.25), 100)
    for cards, net, used in (("Qh Ks Qh 9d As", 100_000, 5), ("Qh Ks Qd 9d As", 425, 4)):
        script = parse_cards(cards), parse_actions("hit"), [1000], [wager]
        played, _ = replay(Rules(dealer_peeks=False), *script)
        assert (played.net, len(played.drawn)) == (net - 1000, used)


def test_a_side_bet_needs_a_main_bet_and_the_money_for_both():
    table = Table(Rules(), Shoe.for_rules(Rules()), 1000)
    for spot, stake, why in ((1, 100, "needs a main bet"), (0, 600, "only"), (0, 50, "whole")):
        with pytest.raises(IllegalActionError, match=why):
            table.deal(500, 0, side=[SideWager(spot, side_bet("21+3"), (9,) * 5, stake)])
    assert table.bankroll == 1000


@pytest.mark.parametrize(
    "typed",
    [
        "25,12,6",
        "25/12/6",
        "25-12-6",
        "25:1, 12:1 6 to 1",
        " 25; 12 6.0",
        "25-1 12-1 6-1",
        "25/1,12/1,6/1",
    ],
)
def test_pay_tables_as_people_write_them(typed):
    assert read_odds(side_bet("Perfect Pairs"), typed) == (25, 12, 6)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("25,12", "Perfect Pairs needs 3 odds, not 2"),
        ("25,-12,6", "0 to 100,000, with two decimals at most, or lose, not '-12'"),
        ("5,10,30", "wrong way round"),
        ("1000000,12,6", "'same suit' must be"),
        ("25,12,nan", "'mixed' must be"),
        ("25,12,6.125", "two decimals"),
        ("1," * 200, "at most 200 characters"),
    ],
)
def test_a_bad_pay_table_is_refused_by_name(typed, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_odds(side_bet("perfect-pairs"), typed)


@pytest.mark.parametrize("top", ["1,000 to 1, ", "1000,", "1,000,", "1,000:1; "])
def test_a_comma_within_odds_marks_thousands(top):
    assert read_odds(side_bet("lucky-ladies"), f"{top}125,19,9,4") == (1000, 125, 19, 9, 4)


def test_an_outcome_may_push_or_lose():
    bet = side_bet("perfect-pairs")
    found = price(bet, read_odds(bet, "30, 0, lose"), chances(bet, Rules()))
    assert found.edge_percent == pytest.approx(100 * (300 - 5 * 30) / 311)
    match = side_bet("match-the-dealer")
    assert profit(read_odds(match, "11 lose"), (0, 1)) == 11


def test_odds_stored_in_any_order_still_open():
    assert wager_from(0, "perfect-pairs", "6, 12, 25", 500).odds == (6, 12, 25)


def test_usual_odds_are_those_of_the_shoe_or_there_are_none(capsys):
    assert run(["side-bets", "match-the-dealer", "--decks", "2", "--json"]) == 0
    (found,) = json.loads(capsys.readouterr().out)["side_bets"]
    assert found["edge_percent"] == pytest.approx(3.31, abs=0.005)  # as published, for 19 and 4
    assert run(["side-bets", "perfect-pairs", "--decks", "1"]) == 2
    assert "--pays" in capsys.readouterr().err
    assert run(["side-bets", "--decks", "1", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert len(listed["side_bets"]) == 3 and "Match the Dealer" in listed["notes"][1]


def test_the_command(capsys):
    assert run(["side-bets", "match-the-dealer", "--decks", "8", "--json"]) == 0
    (found,) = json.loads(capsys.readouterr().out)["side_bets"]
    assert found["edge_percent"] == pytest.approx(3.673826, abs=1e-5)
    assert [each["pays"] for each in found["outcomes"]] == [14, 3, 28, 17, 6]
    assert run(["side-bets", "perfect-pairs", "--pays", "30,10,5"]) == 0
    assert "30 to 1" in capsys.readouterr().out
    for line, cause in (
        ("lucky-lady", "did you mean lucky-ladies"),
        ("--pays 1", "needs the name"),
    ):
        assert run(["side-bets", *line.split()]) == 2
        assert cause in capsys.readouterr().err
