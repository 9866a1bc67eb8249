import pickle

import pytest

from blackjack_gui.counting.conventions import Conventions, Resolution, Rounding
from blackjack_gui.counting.count import Count, why_not_count
from blackjack_gui.counting.ramp import Ramp, parse_ramp
from blackjack_gui.counting.systems import HI_LO, SYSTEMS, parse_system, read_system
from blackjack_gui.engine.cards import parse_cards
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.rules import Rules
from blackjack_gui.trainer.counting.readings import Reading


def test_the_true_count_is_floored():
    count, seen = Count(HI_LO, Rules(decks=2)), (1, 3, 3, 3, 3, 2, 2, 2, 2, 5)
    assert (count.running(seen), count.of(8, sum(seen))) == (8, 5)  # 8 over a deck and a half
    assert Reading.after(count, parse_cards("K")).count == -1
    assert Count(HI_LO, Rules()).of(15, 312 - 60) == 13
    assert Count(HI_LO, Rules()).of(-15, 312 - 60) == -13


@pytest.mark.parametrize(
    ("resolution", "left", "decks"),
    [
        ("half", 65, 1.5),
        ("half", 64, 1),
        ("half", 3, 0.5),
        ("whole", 78, 2),
        ("whole", 9, 1),
        ("quarter", 59, 1.25),
        ("quarter", 58, 1),
        ("quarter", 2, 0.25),
    ],
)
def test_decks_are_rounded_with_ties_upwards_and_never_to_none(resolution, left, decks):
    assert (
        Count(HI_LO, Rules(), Conventions(Resolution(resolution))).decks_left(312 - left) == decks
    )


@pytest.mark.parametrize(
    ("rounding", "counts"),
    [
        ("floor", [-2, -2, -1, -1, 0, 1]),
        ("truncate", [-1, -1, -1, 0, 0, 1]),
        ("round", [-2, -1, -1, 0, 1, 2]),
    ],
)
def test_a_count_is_made_whole_by_the_rounding_chosen(rounding, counts):
    """With four decks left, these are −1.75, −1.5, −1, −0.25, +0.5 and +1.5."""
    count = Count(HI_LO, Rules(), Conventions(rounding=Rounding(rounding)))
    assert [count.of(running, 104) for running in (-7, -6, -4, -1, 2, 6)] == counts


def test_surplus_aces_raise_the_count_for_a_bet_alone():
    """80 cards are taken for a deck and a half, which would hold 6 aces. 8 are left."""
    own = Conventions(Resolution.QUARTER, ace_side_count=2)
    count = Count(SYSTEMS["hi-opt-2"], Rules(decks=2), own)
    assert (count.of(5, 24), count.for_bet(5, 24, 0), count.for_bet(5, 24, 5)) == (3, 6, -1)


def test_a_ramp_may_bet_on_several_spots():
    ramp = parse_ramp("0=0, 1=2, 2=2 x 3, TC 4+: 3 spots of 6")
    assert str(ramp) == "0=0,1=2,2=2x3,4=3x6"
    assert [ramp.total(count) for count in (-5, 1, 3, 9)] == [0, 2, 6, 18]


def test_an_unbalanced_count_is_its_running_count():
    ko, red = Count(SYSTEMS["ko"], Rules()), Count(SYSTEMS["red-7"], Rules())
    assert (ko.start, red.start) == (-20, -12)
    cards = parse_cards("7H 7D 7S 2C")
    assert (Reading.after(ko, cards).count, Reading.after(red, cards).count) == (-16, -9)


def test_a_spanish_shoe_starts_as_if_its_tens_had_been_dealt():
    count = Count(HI_LO, Rules(spanish_deck=True))
    assert (count.start, count.off_the_top) == (-24, -4)
    assert "−24" in count.note
    assert Count(HI_LO, Rules()).note is None


def test_some_tables_cannot_be_counted():
    assert "infinite" in why_not_count(Rules(decks="infinite"))
    assert "every round" in why_not_count(Rules(cut_card=0))
    assert why_not_count(Rules()) is None


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("HiLo", "hi-lo"),
        ("Hi-Opt II", "hi-opt-2"),
        ("red 7", "red-7"),
        ("[−1, +1, 1, 1, 1, 1, 1, 0, 0, -1]", "ko"),
        ("-1 ½ 1 1 1½ 1 1/2 0 -.5 -1", "halves"),
        ("-1,0,0,0,1,0,0,0,-0,0.0", "-1,0,0,0,1,0,0,0,0,0"),
    ],
)
def test_a_system_is_read_as_it_is_typed(text, name):
    system = parse_system(text)
    assert system.name == name
    assert parse_system(str(system)) == system == pickle.loads(pickle.dumps(system))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("hi-mid", "'hi-mid' is not a system"),
        ("1,1,1", "has 3"),
        ("-1,1,1,x,1,1,0,0,0,-1", "a 4 is 'x'"),
        ("-1,1,1,1,1,1,,0,0,-1", "a 7 is ''"),
        ("nan,1,1,1,1,1,0,0,0,-1", "an ace is 'nan'"),
        ("-1,1,1,1,1,1,0,0.3,0,-1", "an 8 is '0.3'"),
        ("-1,1,1,1,1,1,0,0,0,-99", "a 10 is '-99'"),
        ("0 " * 10, "all alike"),
    ],
)
def test_bad_tags_are_named(text, named):
    with pytest.raises(InputError, match=named):
        parse_system(text)


def test_a_ramp_bets_from_each_count_upwards():
    ramp = parse_ramp("3 = 8, −1=0; +1=2.5")
    assert [ramp.bet(count) for count in range(-2, 5)] == [0, 0, 0, 2.5, 2.5, 8, 8]
    assert str(ramp) == "-1=0,1=2.5,3=8"
    assert str(Ramp.of({-1: 1, 0: 1, 1: 2, 2: 4, 3: 4})) == "0=1,1=2,2=4"


@pytest.mark.parametrize("item", ["2", "x=1", "1.5=2", "2=-1", "2=inf", "2=1001", "0=2", "2="])
def test_a_bad_step_is_named(item):
    with pytest.raises(InputError, match=f"'{item}'"):
        parse_ramp(f"0=1,{item}")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("High-Low", "hi-lo"),
        ("knockout", "ko"),
        ("Hi Opt II", "hi-opt-2"),
        ("the Zen Count", "zen"),
        ("Wong Halves", "halves"),
        ("2-6: +1, 7-9: 0, 10-A: −1", "hi-lo"),
        ("A=0 2=0 3-6=1 7=0 8=0 9=0 10=-1 J=-1 Q=-1 K=-1", "hi-opt-1"),
        ("0,1,1,1,1,1,0,0,-1,-1", "0,1,1,1,1,1,0,0,-1,-1"),  # Revere's plus-minus, ace first
        ("1,1,1,1,1,1,1,1,1,-2", "1,1,1,1,1,1,1,1,1,-2"),  # for insurance
    ],
)
def test_a_system_is_read_as_people_write_it(typed, name):
    assert read_system(typed).name == name


@pytest.mark.parametrize("name", SYSTEMS)
def test_tags_from_two_to_ace_are_refused_but_stored_ones_still_open(name):
    ace, *others = SYSTEMS[name].tags
    typed = ",".join(map(str, [*others, ace]))
    with pytest.raises(InputError, match="two to ace"):
        read_system(typed)
    assert parse_system(typed).tags == (*others, ace)


@pytest.mark.parametrize(
    "typed",
    [
        "TC 0: 1 unit; TC +1: 2 units; TC 3+: 8 units",
        "≤0 → 1, 1 → 2, ≥3 → 8",
        "<1: 1u, tc1: 2u, >2: 8u",
        "0 or less = 1, 1 = 2, 3 or more = 8",
    ],
)
def test_a_ramp_is_read_as_people_write_it(typed):
    assert str(parse_ramp(typed)) == "0=1,1=2,3=8"
