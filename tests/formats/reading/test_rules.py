import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_gui.engine.cards import parse_cards
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action, parse_actions
from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.notation.presets import Preset
from blackjack_gui.engine.rules import RULES, Rules
from blackjack_gui.engine.venue import Pace, Venue
from blackjack_gui.formats.printing.csv_files import chart_csv
from blackjack_gui.formats.printing.html_page import chart_html
from blackjack_gui.formats.reading.rules import parse_preset, read_rules_file
from blackjack_gui.storage.presets import find_preset, save_preset, saved_presets
from tests.solved import solve

CLEAN = '# café\ndecks = 2\nblackjack_pays = "6:5"\nhit_soft_17 = false\ndouble_on = "9-11"\n'
MEANT = Rules(decks=2, blackjack_pays="6:5", hit_soft_17=False, double_on="9-11")
NAMES = [
    "../../escape",
    "a/b\\c",
    "CON",
    ".hidden",
    "<b>x</b>",
    '=1+1;"=2',
    "100% Zürich ♠",
    "x.toml",
    "%41",
]


def read(tmp_path, data):
    (tmp_path / "rules.toml").write_bytes(data)
    return read_rules_file(tmp_path / "rules.toml").rules


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending(tmp_path, encoding, newline):
    assert read(tmp_path, CLEAN.replace("\n", newline).encode(encoding)) == MEANT


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("decks = 2", 'DECKS = "2"'),
        ("decks = 2", "decks\xa0= 2.0"),
        ("hit_soft_17 = false", 'Hit-Soft-17 = "No"'),
        ("hit_soft_17 = false", "hit_soft_17 = False"),
        ('"6:5"', '"6/5"'),
        ('"6:5"', "“6 to 5”"),
        ('"6:5"', "6/5"),
        ('"6:5"', "6 to 5  # mean"),
        ('"9-11"', '"9–11"'),
        ('"6:5"', "1.2"),
        ('"6:5"', "1,2"),
        ("decks = 2", "decks = 2D"),
        *(
            ("decks = 2", f"decks = 2\ncut_card = {cut}")
            for cut in ("75%", '"75 %"', "0.75", ".75")
        ),
    ],
)
def test_keys_and_values_as_people_type_them(tmp_path, clean, typed):
    assert read(tmp_path, CLEAN.replace(clean, typed).encode()) == MEANT


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dekcs = 2", "unknown rule 'dekcs'; did you mean decks?"),
        ("decks = 21", 'decks must be 1 to 20 or "infinite", not 21'),
        ("decks = 2\n\nsurrender = \n", "line 3"),
        ('decks = 2\nsurrender = "late\n', "line 2"),
        ("decks = [\n", "end of document"),
        ("decks = = 2", "bad TOML"),
        ("decks = 2\ndecks = 2", "line 2"),
        ("decks = 2\nDecks = 4", "decks is given twice"),
        ("decks 2\nhit_soft_17 = false", "line 1"),
        ("6D H17 DSS", "unknown word 'DSS'"),
        ('{"decks": 2\n"charlie": 5}', "line 2 is not JSON"),
        ('{"decks": 2, "decks": 4}', "'decks' is given twice"),
        ('{"rules": {"decks": 0}}', "decks must be"),
        ('{"bankroll": 1000}', "unknown rule 'bankroll'"),
        ('{"a":' * 5000, "too deeply nested"),
        ("[rules]\ndecks = 2", "flat"),
        ("decks = " + "[" * 600, "too deeply nested"),
        ("a." * 9000 + "a = 1", "line 1 is longer"),
        ("#" * 1_000_001, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_its_fault(tmp_path, text, message):
    with pytest.raises(InputError, match=r"rules\.toml") as refusal:
        read(tmp_path, text.encode())
    assert message in str(refusal.value)
    assert len(str(refusal.value)) < 160


@pytest.mark.parametrize(
    "text",
    [
        "2D S17 DAS LS 6:5 D9",
        f"```toml\n{CLEAN}```",
        '```json\n// Reno\n{"decks": 2, "blackjack_pays": "6:5", "hit_soft_17": false,\n'
        '"double_on": "9-11",\n}\n```',
        "# Downtown\r\n\r\ndd, s17, das, ls,\r\n6/5, d9  # weekdays\r\n",
        "DD S17 DAS LS blackjack_pays=1.2 double_on=9-11",
        '{"decks": 2, "blackjack_pays": 1.2, "hit_soft_17": false, "double_on": "9-11"}',
        '\n{"rules": {"Decks": "2", "blackjack-pays": "6/5", "hit_soft_17": "no",\n'
        '"double_on": "9-11", "cut_card": "75%"}, "exact": {"edge_percent": 1.7}}',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_may_be_json_or_a_line_whatever_its_name(tmp_path, text, encoding):
    assert read(tmp_path, text.encode(encoding)) == MEANT


@pytest.mark.parametrize("text", ["", "# nothing", "decks=6", '"decks" = 6 # a = b', "{}"])
def test_only_shorthand_turns_off_what_it_does_not_name(tmp_path, text):
    assert read(tmp_path, text.encode()) == Rules()


LINES = st.builds(
    "{} = {}".format,
    st.sampled_from(list(RULES)),
    st.text('0123456789"[]{}.:/-eftrulasn _=\n', max_size=9),
)


@settings(max_examples=600)
@given(
    st.binary(max_size=60)
    | st.lists(LINES | st.text(max_size=12), max_size=4).map(lambda ls: "\n".join(ls).encode())
)
def test_any_bytes_give_rules_or_a_refusal(data):
    with suppress(InputError):
        rules = Rules(**parse_preset(data).settings)
        assert Rules(**rules.as_dict()) == rules


@settings(max_examples=400)
@given(
    st.text(max_size=20)
    | st.text("AaTtJQK0123456789, \tshdc", max_size=12)
    | st.lists(st.sampled_from([*Action, "HIT", ",", "x"])).map(" ".join)
)
def test_any_text_gives_cards_or_actions_or_a_refusal(text):
    for parse in (parse_cards, parse_actions):
        with suppress(InputError):
            parsed = parse(text)
            assert parse(",".join(map(str, parsed))) == parsed


@pytest.mark.parametrize("name", NAMES)
def test_a_preset_name_stays_text(home, name):
    path = save_preset(home, name, Venue(MEANT))
    assert path.parent == home / "presets"
    assert [(preset.title, preset.rules) for preset in saved_presets(home)] == [(name, MEANT)]
    assert find_preset(home, name).rules == MEANT
    chart = solve(MEANT).chart
    assert "<b>" not in chart_html(chart, name)
    rows = list(csv.reader(io.StringIO(chart_csv(chart, name).removeprefix("\ufeff"))))
    assert rows[0][0] == f"Basic strategy: {name}"
    assert not any(cell.startswith(("=", "+", "@")) for row in rows for cell in row)


def test_built_in_presets_are_found_by_name_or_title(home):
    assert find_preset(home, "Single-deck 6:5") == find_preset(home, "single-deck-6-5")
    with pytest.raises(InputError, match="did you mean european"):
        find_preset(home, "europe")
    with pytest.raises(InputError, match="built-in"):
        save_preset(home, "European", Venue(MEANT))


@pytest.mark.parametrize("line", ["decks=2 H17", "decks=2,H17", "decks = 2 75%", "charlie=0 2D"])
def test_a_line_of_shorthand_may_begin_with_a_key(tmp_path, line):
    assert read(tmp_path, line.encode()) == Rules(
        decks=2, surrender="none", double_after_split=False
    )


@pytest.mark.parametrize(
    "line", ["cut_card = 75 %", "blackjack_pays = 3 to 2", "cut_card = 0,75", "surrender = late"]
)
def test_one_setting_in_several_words_leaves_the_other_defaults(tmp_path, line):
    assert read(tmp_path, line.encode()) == Rules()


def test_limits_are_saved_with_a_preset_which_is_still_a_rules_file(home):
    path = save_preset(home, "Reno", Venue(MEANT, Limits(25, 2000), Pace(3, 65)))
    assert find_preset(home, "reno").pace == Pace(3, 65)
    assert read_rules_file(path).rules == MEANT
    assert find_preset(home, "reno").limits == Limits(25, 2000)
    path.write_text(CLEAN, encoding="utf-8")
    assert [(p.rules, p.limits) for p in saved_presets(home)] == [(MEANT, None)]


@pytest.mark.parametrize(
    "text", ['Min-Bet = "$10"\nMAX_BET = "1,000"', '{"min_bet": 10.0, "max bet": 1000}']
)
def test_limits_are_read_as_people_write_them(text):
    assert parse_preset(text.encode()) == Preset("", "", {}, limits=Limits(10, 1000))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("min_bet = 5", "need max_bet too"),
        ("min_bet = 50\nmax_bet = 5", "over the maximum"),
        ("min_bet = true\nmax_bet = 5", "minimum bet must be"),
        ("min_bet = 5\nmax_bet = 7.5", "maximum bet must be"),
        ("min_bet = 0\nmax_bet = 5", "minimum bet must be"),
    ],
)
def test_bad_limits_are_refused_by_name(tmp_path, text, cause):
    with pytest.raises(InputError, match=f"rules.toml: .*{cause}"):
        read(tmp_path, text.encode())
