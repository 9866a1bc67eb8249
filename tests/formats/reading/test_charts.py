import io
import json
import re
from datetime import date
from itertools import zip_longest
from pathlib import Path

import openpyxl
import pytest

from blackjack_gui.engine.cards import UPCARDS
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.rules import Rules
from blackjack_gui.formats.printing.csv_files import chart_csv
from blackjack_gui.formats.reading.chart_words import Section, entry, rows_named
from blackjack_gui.formats.reading.charts import parse_chart, read_chart
from blackjack_gui.strategy.notation import hand_name
from blackjack_gui.strategy.rows import Cell, Kind, Row
from tests.solved import solve

CARD = (Path(__file__).parents[2] / "charts" / "gift-shop.txt").read_text("utf-8")
TABLE = [re.findall(r"8 or less|\S+", line) for line in CARD.splitlines()]


def row(text, kind, value, **rules):
    plays = parse_chart(text.encode()).at(Rules(**rules))
    return " ".join(str(plays[Cell(Row(Kind(kind), value), up)]) for up in UPCARDS)


def joined(separator, table=TABLE):
    return "\n".join(separator.join(fields) for fields in table)


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for fields in TABLE:
        book.active.append([None, *(int(f) if f.isdigit() else f for f in fields)])
    book.save(file)
    return file.getvalue()


def test_a_printed_card_means_what_its_reader_would_do():
    assert row(CARD, "hard", 16) == "S S S S S H H Rh Rh Rh"
    assert row(CARD, "hard", 5) == "H H H H H H H H H H"
    assert row(CARD, "soft", 18) == "S Ds Ds Ds Ds S S H H H"
    assert row(CARD, "pair", 5) == "Dh Dh Dh Dh Dh Dh Dh Dh H H"
    assert row(CARD, "pair", 8) == "Ps Ps Ps Ps Ps Ph Ph Prh Prh Prh"
    assert row(CARD, "pair", 3) == "Ph Ph Ph Ph Ph Ph H H H H"
    assert row(CARD, "pair", 3, double_after_split=False) == "H H Ph Ph Ph Ph H H H H"
    assert parse_chart(CARD.encode()).notes == ()


def test_ph_splits_only_with_das_but_in_our_own_files():
    text = CARD.replace("Y/N", "Ph")
    assert row(text, "pair", 4, double_after_split=False) == "H H H H H H H H H H"
    ours = text.replace("            2  3", "kind hand 2 3")
    assert row(ours, "pair", 4, double_after_split=False) == "H H H Ph Ph H H H H H"


@pytest.mark.parametrize(
    "data",
    [
        *(joined(separator).encode() for separator in (",", ", ", ";", "\t", "\t\t", " | ")),
        *(CARD.encode(encoding) for encoding in ("utf-16", "utf-8-sig", "utf-32")),
        CARD.replace("-", "–").replace("\n", "\r\n").encode("cp1252"),
        joined(",").replace("\n2,3,4", '\n"You\t&amp; yours",2,3,4', 1).encode(),
        CARD.lower().encode(),
        CARD.replace("T  A", "10 11").replace("Y/N", "Y-N").encode(),
        re.sub("Hard totals|Soft totals|Pair splitting", "", CARD).encode(),
        CARD.replace("Late surrender", "").encode(),
        joined(",", [[*f[:-10], f[-1], *f[-10:-1]] if len(f) > 9 else f for f in TABLE]).encode(),
        workbook(),
    ],
    ids=lambda _: "",
)
def test_however_it_is_saved_it_is_the_same_chart(data):
    chart = parse_chart(data)
    assert chart.at(Rules()) == parse_chart(CARD.encode()).at(Rules()) and not chart.notes


@pytest.mark.parametrize(
    ("names", "first", "last"),
    [
        ("16|hard 16|h16|16.0", "hard 16", "hard 16"),
        (
            "a:7|a+7|ace seven|a,7 (18)|18 (a7)|18 (soft)|a7|a,7|a-7|7a|ace 7|soft 18|s18",
            "soft 18",
            "soft 18",
        ),
        ("8-8|88|8,8|8/8|8s|pair of 8s|pair 8|8:8|8+8|eights|p8", "pair 8", "pair 8"),
        ("pt|tt|10,10|10-10|1010|tens|t,t", "pair 10", "pair 10"),
        ("1111|11,11|pa|aa|a,a|aces|pair 11", "pair A", "pair A"),
        ("17+|17 or more|17 and up|≥17|>16|17-21|17 to 21|over 16", "hard 17", "hard 21"),
        ("8 or less|≤8|<9|up to 8|8-", "hard 2", "hard 8"),
        ("a8+|a,8-10|a8-a10|soft 19+", "soft 19", "soft 21"),
        ("2,2-3,3|22/33|2-2, 3-3", "pair 2", "pair 3"),
    ],
)
def test_names_of_rows(names, first, last):
    for name in names.split("|"):
        rows, _ = rows_named(name, Section())
        assert (hand_name(rows[0]), hand_name(rows[-1])) == (first, last), name


def test_codes_of_cells():
    meant = {
        "Dh": "d dh d/h h/d dd double",
        "Ds": "ds d/s s/d",
        "P": "p sp y split",
        "Rh": "r su sur rh r/h uh",
        "Rp": "rp usp",
        "S": "s st stand",
    }
    for plays, codes in meant.items():
        assert {str(entry(code).plays) for code in codes.split()} == {plays}
    assert [entry(code) for code in ("x", "hs", "d*", "1", "hh")] == [None] * 5


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("12,H,H,S", "12,H,,S", "line 8: row hard 12, column 3 is missing"),
        ("12,H,H,S", "12,H,X,S", "row hard 12, column 3 is 'X'"),
        ("12,H,H,S", "12,H,Y,S", "row hard 12, column 3 is 'Y', which only a pair"),
        ("S,S,H,H,H\nA,6", "S,S,H,H\nA,6", "row soft 18 (A,7), column A is missing"),
        ("12,H,H,S", "12,H,H,H,S", "row hard 12 has 11 cells"),
        ("13-16", "14-16", "row hard 13 is missing"),
        ("13-16", "12-16", "row hard 12, column 2 is given twice"),
        ("13-16", "stiffs", "'stiffs' names no row"),
        ("15,N,Su,N", "15 Su", "row hard 15 does not show which columns"),
    ],
)
def test_a_fault_is_named_by_row_and_column(old, new, message):
    text = joined(",").replace(old, new, 1)
    with pytest.raises(InputError, match=re.escape(message)):
        parse_chart(text.encode())


def test_rows_that_cards_leave_out_are_filled_in_and_said():
    text = re.sub(r"5,5.*\n", "", CARD.replace("17+", "17").replace("8 or less", "8"))
    chart = parse_chart(text.encode())
    assert chart.at(Rules())[Cell(Row(Kind.PAIR, 5), 6)] == ("double", "hit")
    assert [note.split(" for ")[1] for note in chart.notes] == [
        "hard 5 to 7, which is played as hit.",
        "hard 18 to 20, which is played as stand.",
        "pair 5, which is played as its total.",
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"x" * 1_000_001, "1 MB"),
        (b"x\n" * 6_000, "2,000"),
        (b"x" * 10_001, "line 1: .*limit is 10,000"),
        (b"1,2,3,S\n" * 10 + b"x," * 1_001, "limit is 1,000"),
        (b"", "no chart"),
        (bytes(range(256)) * 9, "no chart"),
        (b"PK\3\4 torn", "save it as CSV"),
    ],
    ids=lambda _: "",
)
def test_what_is_no_chart_is_refused(tmp_path, data, message):
    (tmp_path / "mine.csv").write_bytes(data)
    with pytest.raises(InputError, match=f"mine.csv: .*{message}"):
        read_chart(tmp_path / "mine.csv")


HARD, SOFT, PAIRS = (
    "".join(f"{name} {plays}\n" for name in names.split())
    for names, plays in [
        ("5 6 7 8 9 10 11 12 13 14 15 16 17+", "H " * 10),
        ("A2 A3 A4 A5 A6 A7 A8+", "Ds " * 10),
        ("22 33 44 55 66 77 88 99 TT AA", "P " * 10),
    ]
)
UPS = "2 3 4 5 6 7 8 9 10 A\n"
TITLES = (
    "Free Blackjack Card|Split aces once|6 D H17 DAS|2 Deck Split Double Surrender|8 D DAS|"
    "Pair-a-Dice Casino|After Dark Casino"
)


@pytest.mark.parametrize(
    "text",
    [
        *(f"{title}\n{UPS}{HARD}{SOFT}{PAIRS}" for title in TITLES.split("|")),
        f"{UPS}{HARD}{SOFT}{PAIRS}6 D H17 DAS",
        f"{UPS}Pairs\n{PAIRS}{SOFT}{HARD}",
        f"{UPS}Pairs\n{PAIRS}{HARD}{SOFT}",
        f"{UPS}Soft\n{SOFT}{HARD}{PAIRS}",
        f"{UPS}{HARD}{PAIRS}Soft hands with ace\n13-21 {'Ds ' * 10}",
    ],
    ids=lambda _: "",
)
def test_titles_and_headings_leave_the_chart_as_it_is(text):
    plain = parse_chart(f"{UPS}{HARD}{SOFT}{PAIRS}".encode())
    assert parse_chart(text.encode()).at(Rules()) == plain.at(Rules())


def test_a_fault_under_a_title_is_still_named():
    text = f"Split aces once\n{UPS}{HARD}{SOFT}{PAIRS}".replace("99 P P", "99 P X")
    with pytest.raises(InputError, match=r"row pair 9 .*column 3 is 'X'"):
        parse_chart(text.encode())


def test_another_programs_corner_cell_does_not_make_it_ours():
    text = CARD.replace("Y/N", "Ph").replace("            2  3", "Kind 2 3")
    assert row(text, "pair", 4, double_after_split=False) == "H H H H H H H H H H"


def sheets(**tables):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in tables.items():
        sheet = book.create_sheet(title)
        for cells in rows:
            sheet.append([*[None] * 30, *cells])
    book.save(file)
    return file.getvalue()


def other_layouts():
    """The chart for a game with no DAS, where `Ph` would mean something else in another's file."""
    chart = solve(Rules(double_after_split=False)).chart
    ours, ups = chart_csv(chart), UPS.split()
    table = {kind: rows for kind, rows in chart.as_dict().items() if kind != "rules"}
    cells = [
        (k, n, *c) for k in table for n in table[k] for c in zip(ups, table[k][n], strict=True)
    ]
    dated = {**table["pair"]}
    dated |= {date(2030, n, n): dated.pop(str(n)) for n in range(2, 11)}
    words = "Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Ace"
    yield ours.upper().encode()
    yield ours.replace("kind,hand", "Type,Total").replace(",".join(ups), words).encode()
    yield re.sub(r"pair,(\d+)", r"\1/\1/2030", ours).replace("pair,A", "AA").encode()
    yield re.sub(r"pair,8", "8-Aug", ours).encode()
    yield json.dumps(chart.as_dict()).encode()
    yield json.dumps(
        [dict(zip(["type", "hand", "dealer", "move"], c, strict=True)) for c in cells]
    ).encode()
    yield "\n".join(";".join(cell) for cell in cells).encode()
    by_dealer = (f"{up},{play},{kind} {name}" for kind, name, up, play in cells)
    yield "\n".join(["Dealer shows,Action,Your hand", *by_dealer]).encode()
    parts = {"Hard totals": table["hard"], "Soft": table["soft"], "Sheet3": dated}
    parts["Sheet3"]["AA"] = parts["Sheet3"].pop("A")
    yield sheets(
        **{t: [["", *ups], *([n, *c] for n, c in rows.items())] for t, rows in parts.items()}
    )


def test_every_layout_of_one_chart_means_the_same():
    rules = Rules(double_after_split=False)
    meant = parse_chart(chart_csv(solve(rules).chart).encode()).at(rules)
    assert meant[Cell(Row(Kind.PAIR, 2), 4)] == ("split", "hit")
    for number, data in enumerate(other_layouts()):
        assert parse_chart(data).at(rules) == meant, number


@pytest.mark.parametrize(
    "rules",
    [
        {"spanish_deck": True, "spanish_bonuses": True, "double_rescue": True},
        {"free_bets": True},
        {"charlie": 5},
    ],
)
def test_our_json_reads_like_our_csv(rules):
    chart = solve(Rules(**rules)).chart
    assert parse_chart(json.dumps(chart.as_dict()).encode()) == parse_chart(
        chart_csv(chart).encode()
    )


def test_columns_are_never_taken_by_their_place_against_the_sense():
    ace_first = [[*f[:-10], f[-1], *f[-10:-1]] for f in TABLE if len(f) > 10]
    with pytest.raises(InputError, match="not in the order 2 to A"):
        parse_chart(joined(",", ace_first).encode())
    with pytest.raises(InputError, match="'zehn' is among the upcards"):
        parse_chart(f"2 3 4 5 6 7 8 9 Zehn A\n{HARD}{SOFT}{PAIRS}".encode())


def test_a_workbook_that_repeats_one_long_text_is_refused_by_the_limit():
    with pytest.raises(InputError, match="limit is 1,000,000"):
        parse_chart(sheets(Mine=[["x" * 9_000]] * 120))


def test_tables_side_by_side_and_surrenders_in_a_footnote_are_read():
    tables = [
        [["", *UPS.split()], *map(str.split, each.splitlines())] for each in (HARD, SOFT, PAIRS)
    ]
    rows = zip_longest(*tables, fillvalue=[""] * 11)
    text = "\n".join(",,".join(map(",".join, row)) for row in rows)
    chart = parse_chart(f"{text}\nSurrender 15-16 vs 10".encode())
    assert set(chart.entries) == set(parse_chart(f"{UPS}{HARD}{SOFT}{PAIRS}".encode()).entries)
    assert chart.surrenders == {Cell(Row(Kind.HARD, total), 10) for total in (15, 16)}
