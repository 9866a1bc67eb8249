import pytest

from blackjack_gui.counting.indices import NO_INDICES, Index, Indices
from blackjack_gui.counting.systems import HI_LO
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.play.named_counter import chosen_indices
from blackjack_gui.storage.index_files import indices_csv, parse_indices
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
        ("hand,up,play,index", "'otherwise' is missing"),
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
        chosen_indices(choice, Rules(), HI_LO)
