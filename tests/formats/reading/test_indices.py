from dataclasses import replace

import pytest

from blackjack_gui.analysis.indices import computed_indices
from blackjack_gui.counting.count import Count
from blackjack_gui.counting.index_plays.indices import NO_INDICES, Index, Indices
from blackjack_gui.counting.systems import HI_LO
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.formats.printing.csv_files import indices_csv
from blackjack_gui.formats.reading.indices import parse_indices
from blackjack_gui.queries.typed_counter import chosen_indices
from blackjack_gui.strategy.rows import INSURANCE, Cell, Kind, Row

HEADING = "hand,up,play,otherwise,index\n"
CLEAN = (
    f"{HEADING}insurance,A,insure,decline,3\nhard 13,2,stand,hit,-1\n"
    "pair 10,6,split,stand,4\nsoft 19,4,double,stand,3\n"
)
MEANT = Indices(
    (
        Index(INSURANCE, Action.INSURE, Action.DECLINE, 3),
        Index(Cell(Row(Kind.HARD, 13), 2), Action.STAND, Action.HIT, -1),
        Index(Cell(Row(Kind.PAIR, 10), 6), Action.SPLIT, Action.STAND, 4),
        Index(Cell(Row(Kind.SOFT, 19), 4), Action.DOUBLE, Action.STAND, 3),
    )
)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.removeprefix(HEADING),
        CLEAN.upper().replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", " "),
        "sep=;\nMy indices for 6 decks\n\n"
        + CLEAN.replace(",", ";")
        + ";;;;\nFrom my book, page 3",
        "# mine\nInsurance,,yes,no,+3\n13,2,S,H,−1\nT,T,6,P,S,4+\nA,8,4,D,S,3.0\n",
        "| # | Index | Hand | Upcard | Play | Otherwise | Note |\n|---|---|---|---|---|---|---|\n"
        "| 1 | 3 | insurance | ace | insure | decline | |\n| 2 | -1 | 13 | 2 | stand | hit | x |\n"
        "| 3 | 4 | 10,10 | 6 | split | stand | |\n| 4 | 3 | A8 | 4 | double | stand | |\n",
    ],
)
def test_a_file_reads_however_it_was_saved(saved):
    assert parse_indices(saved) == MEANT


def test_every_kind_of_row_comes_back():
    rows = [
        Row(Kind.HARD, 16, 4),
        Row(Kind.SOFT, 18, 6, or_more=True, free=True),
        Row(Kind.PAIR, 7, free=True),
        Row(Kind.PAIR, 1),
        Row(Kind.RESCUE, 17),
    ]
    indices = Indices(tuple(Index(Cell(r, 1), Action.STAND, Action.SURRENDER, -2) for r in rows))
    assert parse_indices(indices_csv(indices)) == indices
    assert parse_indices(indices_csv(NO_INDICES)) == NO_INDICES


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("hard 22,10,stand,hit,0", "'hard 22' is not a hand"),
        ("banana,10,stand,hit,0", "'banana' is not a hand"),
        ("hard 16,12,stand,hit,0", "'12' cannot be the upcard"),
        ("insurance,10,insure,decline,3", "'10' cannot be the upcard"),
        ("hard 16,10,sit,hit,0", "'sit' is not a play"),
        ("hard 16,10,split,hit,0", "'split' is not a play for hard 16"),
        ("hard 16,10,hit,hit,0", "both hit"),
        ("hard 16,10,stand,hit,1.5", "'1.5' is not a whole number"),
        ("hard 16,10,stand,hit,", "'' is not a whole number"),
        ("hard 16,10,stand", "too short"),
        ("hard 13,2,stand,hit,0", "Hard 13 v 2 already has the index -1"),
        ("hard 16,10,hit,stand,0", "Hard 16 v 10 runs against the game"),
        ("insurance,A,decline,insure,3", "Insurance runs against the game"),
        ("hand,up,play,index 1,index 2", "'index 1' and 'index 2' clash"),
    ],
)
def test_a_bad_line_is_refused_with_its_item(line, named):
    with pytest.raises(InputError, match=f"line 6: .*{named}"):
        parse_indices(CLEAN + line)


@pytest.mark.parametrize(
    ("choice", "named"),
    [("some", "'some'"), ("-3", "'-3'"), ("lost.csv", "cannot read"), ("notes.txt", "no index")],
)
def test_a_bad_choice_is_refused(choice, named, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Buy milk")
    with pytest.raises(InputError, match=named):
        chosen_indices(choice, Count(HI_LO, Rules()))


PUBLISHED = {
    ("insurance", "A", "insure", "decline", 3),
    ("hard 16", "9", "stand", "hit", 5),
    ("hard 12", "4", "stand", "hit", 0),
    ("hard 13", "3", "stand", "hit", -2),
    ("hard 10", "A", "double", "hit", 4),
    ("pair 10", "5", "split", "stand", 5),
    ("soft 19", "6", "double", "stand", 1),
    ("hard 15", "10", "surrender", "hit", 0),
}
LAYOUTS = {
    "sentences": """My deviations, 6 decks
        1. Take insurance at +3 or higher
        2. Stand on 16 vs. 9 at +5
        3. 12v4: hit below 0
        4. 13 against a 3, hit if TC ≤ −3
        5. Double 10 v A at TC >= 4
        6. T,T v 5 split 5+
        7. A,8 v 6: stand < 1
        8. 15 v 10 surrender 0+
        See page 62 for 18 more.""",
    "only the index": """Order;Play;Index
        1;Insurance;+3\n2;16 Vs. 9;+5\n3;12 Vs. 4;0\n4;13 Vs. 3;-2\n5;10 Vs. A;+4\n6;10,10 Vs. 5;+5
        7;A,8 Vs. 6;1\nFab 4\n1;15 Vs. 10;0""",
    "the usual play first": """Hand\tDealer's upcard\tBasic\tDeviation\tTrue count\tNotes
        Insurance\t\tDon't take\tTake\t3\tthe most valuable of all
        16\t9\tH\tS\t5\n12\t4\tS\tH\t0-\n13\t3\tS\tH\t-3-\n10\tAce\tH\tD\t4
        10-Oct\t5\tS\tP\t5\nSoft 19\t6\tStand\tDs\t1\n15\t10\tSurrender\tHit\t<0""",
    "an index for each game": """Dealer,Player,S17 index,H17 index,Action
        A,Insurance,3,3,Insure\n9,16,5,5,Stand\n4,12,0,0,Hit\n3,13,-2,-2,Hit\nA,10,9,4,Double
        5,10,10,5,5,Split\n6,A8,3,1,Double\n10,15,0,0,Hit""",
    "grids": """Hard,2,3,4,5,6,7,8,9,10,A
        16,S,S,S,S,S,H,H,5,H,H\n13,S,-2,S,S,S,H,H,H,H,H\n12,,,0-\n10,D,D,D,D,D,D,D,D,H,4+
        Soft,2,3,4,5,6,7,8,9,10,A\n19,S,S,S,S,D 1+,S,S,S,S,S
        Pairs,2,3,4,5,6,7,8,9,10,A\n10,N,N,N,5+,N,N,N,N,N,N
        Surrender,9,10,A\n15,,0-,\nInsurance or even money: take at 3+""",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_game_says_which_play_belongs_to_the_higher_count(layout):
    text = "\n".join(map(str.strip, LAYOUTS[layout].splitlines()))
    assert {tuple(index.as_dict().values()) for index in parse_indices(text)} == PUBLISHED


def test_a_line_that_looks_like_an_index_is_never_passed_over():
    for line in (
        "16 v 10: stand at zero or 1",
        "16,10,stand,0,4",
        "17 v 12 stand 3",
        "TT v 5/6: +5/+4",
    ):
        with pytest.raises(InputError, match="line 2"):
            parse_indices(f"12 v 3 stand 2\n{line}")


@pytest.mark.long
@pytest.mark.parametrize("rules", [Rules(), Rules(decks=2, surrender="early", hit_soft_17=False)])
def test_the_solvers_indices_read_back_with_their_plays_in_either_order(rules):
    found = computed_indices(Count(HI_LO, rules)).best
    assert parse_indices(indices_csv(found), rules) == found
    turned = indices_csv(
        Indices(tuple(replace(i, play=i.otherwise, otherwise=i.play) for i in found))
    )
    assert parse_indices(turned.replace("otherwise", "else"), rules) == found


@pytest.mark.parametrize(
    "text",
    [
        "Splits\n10,10 v 5 split 5\nDoubles\n10 v A double 4\n12 v 2 3",
        "Fab 4\nSplits\nTT v 5 5\nOther plays\n10 v A 4\n12 v 2 3",
        "Play,Index\nTT v 5,+5\n10 v A,4\n12 v 2,3",
    ],
)
def test_a_title_ends_a_section_and_a_short_line_is_no_heading(text):
    assert [str(index).partition(" at ")[0] for index in parse_indices(text)] == [
        "10,10 v 5: split",
        "Hard 10 v A: double",
        "Hard 12 v 2: stand",
    ]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Hand,Dealer,Index\n20,5,5", "10,10 v 5: split at +5"),
        (",2,3,4,5,6,7\n16,S,S,S,S,S,9", "Hard 16 v 7: stand at +9"),
        ("Hand,Upcard,Play,Direction,Index\n13,2,Hit,<=,-2", "Hard 13 v 2: stand at −1"),
        ("Hand,Upcard,Play,TC at or below\n12,4,Hit,-1", "Hard 12 v 4: stand at 0"),
        (
            "6 decks H17 DAS late surrender\nSplit tens against a six at +4",
            "10,10 v 6: split at +4",
        ),
        ("Hand,Up,Play,Index\nFab 4 Surrenders\n14,10,,3", "Hard 14 v 10: surrender at +3"),
    ],
)
def test_what_a_line_leaves_unsaid_is_taken_from_its_place_in_the_file(text, meant):
    (index,) = parse_indices(text)
    assert str(index).startswith(meant)
