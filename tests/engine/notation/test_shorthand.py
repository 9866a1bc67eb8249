from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_gui.engine.errors import RulesError
from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.notation import shorthand as module
from blackjack_gui.engine.notation.shorthand import read_listing, shorthand
from blackjack_gui.engine.rules import RULES, Rules

BARE = {"surrender": "none", "double_after_split": False}
ANY_RULES = st.builds(
    Rules,
    cut_card=st.integers(0, 10_000).map(lambda n: f"{n / 100}%"),
    **{key: st.sampled_from(list(rule.options)) for key, rule in RULES.items() if rule.options},
)


def read(line):
    return Rules(**read_listing(line).settings)


@pytest.mark.parametrize(
    ("words", "key", "value"),
    [
        *((f"{n}D", "decks", n) for n in range(1, 9)),
        ("SD", "decks", 1),
        ("DD", "decks", 2),
        ("S17", "hit_soft_17", False),
        ("H17", "hit_soft_17", True),
        ("DAS DS", "double_after_split", True),
        ("NDAS", "double_after_split", False),
        ("DOA DA2", "double_on", "any"),
        ("D9", "double_on", "9-11"),
        ("D10", "double_on", "10-11"),
        ("LS", "surrender", "late"),
        ("ES", "surrender", "early"),
        ("ES10", "surrender", "early_vs_ten"),
        ("NS", "surrender", "none"),
        ("RSA", "resplit_aces", True),
        ("NRSA", "resplit_aces", False),
        ("HSA", "hit_split_aces", True),
        *((f"SP{n}", "max_hands", n) for n in (2, 3, 4)),
        ("ENHC", "dealer_peeks", False),
        ("CSM", "cut_card", 0),
        ("3:2 3/2", "blackjack_pays", "3:2"),
        ("6:5 6/5 6-5 6to5 blackjack_pays=1.2 blackjack-pays=6/5", "blackjack_pays", "6:5"),
        ("50% 3/6 156/312 cut3 156 cut_card=156 cut_card=0.5", "cut_card", 156),
        ("75", "cut_card", 75),
        ("charlie=5", "charlie", 5),
    ],
)
def test_each_word_sets_its_rule_and_unnamed_surrender_and_das_are_off(words, key, value):
    for word in words.split():
        assert read(word) == read(word.lower()) == Rules(**BARE | {key: value})


@pytest.mark.parametrize(
    "line",
    [
        "8D S17 DAS LS RSA 75%",
        "s17,ds,ls,rsa,6/8,8d",
        "75%/RSA/LS/DAS/3:2/S17/8D",
        "8D-S17-DAS-LS-RSA-75%",
        " 8-deck; S17, DAS (LS)\xa0RSA\u200b | 3 to 2 | 75 %.\n",
        "8 decks · S17 · DAS · late surrender · RSA · blackjack pays 3:2 · 75%",
        "8D 8D S17 DAS DS LS resplit aces 75% cut 2 blackjack pays 1.5",
    ],
)
def test_any_order_case_and_separator(line):
    assert read(line) == Rules(decks=8, hit_soft_17=False, resplit_aces=True, cut_card=312)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("6D H17 DASS", "unknown word 'DASS'; did you mean DAS?"),
        ("6D xyzzy", "unknown word 'xyzzy'"),
        ("6D no LS", "unknown word 'no'"),
        ("6D BJ 1.3", "'BJ 1.3' is unclear: a blackjack pays"),
        ("6D 1.5/6", "'1.5/6' is unclear: write cut 1.5 for the decks cut off, or 25%"),
        ("6D pen 1.5", "'pen 1.5' is unclear: write the share"),
        ("8D 5/6", "'5/6' contradicts '8D'"),
        ("6D 62/104", "'62/104' contradicts '6D'"),
        ("6D 5/6 cut 2", "'cut 2' contradicts '5/6'"),
        ("6D 7/6", "'7/6' is not the decks or cards dealt"),
        ("6D 75/100", "'75/100' is not the decks or cards dealt"),
        ("H17 6/8 decks", "'6/8 decks' is unclear"),
        ("2D cut 2", "'cut 2' leaves no cards to deal"),
        ("6D cut 78", "'cut 78' leaves no cards to deal"),
        ("6D cut 25%", "is unclear"),
        ("6D $25", "'$25' is not read: write both limits"),
        ("6D $500-$25", "the minimum bet must not be over the maximum"),
        ("6D $2.50-$25", "whole dollars"),
        ("6D $5-$50 $10-$50", "'$10-$50' contradicts '$5-$50'"),
        ("nm pv", "no rule is named"),
        ("6D 0", "write CSM, or cut_card=0"),
        ("1 2D", "'1' alone is unclear"),
        ("6D 1.0", "'1.0' alone is unclear"),
        ("6D BJ 1.5 6:5", "'6:5' contradicts 'BJ 1.5'"),
        ("6D 75% 233", "'233' contradicts '75%'"),
        ("OBO peek", "'peek' contradicts 'OBO'"),
        ("6D RAS", "did you mean RSA?"),
        ("6D Pontoon", "'Pontoon' is not a game that is dealt here"),
        ("H17 DAS s17", "'s17' contradicts 'H17'"),
        ("DAS no DAS", "'no DAS' contradicts 'DAS'"),
        ("SD 6D", "'6D' contradicts 'SD'"),
        ("CSM 75%", "'75%' contradicts 'CSM'"),
        ("LS surrender=early", "'surrender=early' contradicts 'LS'"),
        ("6 H17", "'6' alone is unclear"),
        ("6D 175%", "'175%'"),
        ("6D -5%", "'-5%'"),
        ("21D", "'21D'"),
        ("6D dekcs=2", "unknown rule 'dekcs'"),
        (" , ", "no rule is named"),
        ("LS " * 400, "at most 1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_word_is_named(line, message):
    with pytest.raises(RulesError) as refusal:
        read(line)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("lines", "settings"),
    [
        ("BJ 1.5|pays 1.50|BJ 1,5|BJ pays 1.5|3/2/6D", {"blackjack_pays": "3:2"}),
        (
            "BJ 1.2|pays 1,2|blackjack_pays=1,2|blackjack_pays = 6 to 5",
            {"blackjack_pays": "6:5"},
        ),
        ("BJ 2|pays 2.0", {"blackjack_pays": "2:1"}),
        ("CSM 0%|6D 0% CSM|cut_card=0,6D|cut_card=0,6 decks|cut_card=0,3:2", {"cut_card": 0}),
        ("cut_card=0,50|cut_card=50 %|cut_card=50,0%|6D 156 50%", {"cut_card": 156}),
        ("cut_card=1.0", {"cut_card": 1}),
        ("decks=1,40", {"decks": 1, "cut_card": 40}),
        ("LS10|LS ls10", {"surrender": "late", "surrender_vs_ace": False}),
        ("OBO|ENHC/obo", {"dealer_peeks": False, "blackjack_takes": "original"}),
        ("BB+1|6D,bb+1,3:2|BB + 1", {"dealer_peeks": False, "blackjack_takes": "busted_plus_one"}),
        ("OBBO", {"dealer_peeks": False, "blackjack_takes": "original_and_busted"}),
    ],
    ids=lambda value: str(value)[:12],
)
def test_other_ways_to_write_a_rule(lines, settings):
    for line in lines.split("|"):
        assert read(line) == Rules(**BARE | settings), line


@pytest.mark.parametrize("word", ["21D", "nan", "S18", "D12", "SP9", "LS9", "ESA", "OB"])
def test_another_rule_is_not_offered_as_if_it_were_a_slip(word):
    with pytest.raises(RulesError, match="write a line such as"):
        read(word)


@pytest.mark.parametrize(
    ("game", "key"),
    [("FB", "free_bets"), ("free bet", "dealer_22_pushes"), ("Spanish 21", "spanish_bonuses")],
)
def test_the_name_of_a_game_is_answered_with_words_that_can_be_read(game, key):
    with pytest.raises(RulesError, match=f"'{game}' is a game of several rules") as refusal:
        read(f"6D {game} H17")
    assert getattr(read(str(refusal.value).partition("such as")[2]), key) is True


@pytest.mark.parametrize(
    "number", ["0.8", ".8", "0,75", "1.2", "1,5", "1.4", "1.50", "2.0", "75.0"]
)
def test_a_bare_decimal_is_refused(number):
    for line in (f"2D H17 {number}", f"{number} 8D", f"6D,s17,{number},ds"):
        with pytest.raises(RulesError, match=f"'{number}' alone is unclear"):
            read(line)


@pytest.mark.parametrize(
    ("lines", "decks", "cards"),
    [
        ("6D 4.5/6|4.5/6|6D/4.5/6/H17|4,5/6|6D 4.5 / 6|234/312|234/312 cards|234/6D", 6, 234),
        (
            "cut 1.5|6 decks cut 1.5|CUT=1,5|6D cut 1.5 decks|1.5 decks cut off 6D|cut 1.5/6D",
            6,
            234,
        ),
        ("75% dealt|pen 75%|75% penetration|4.5/6 decks dealt|pen: 4.5/6|cut_card=4.5/6", 6, 234),
        ("H17,7/8|cut 1,8D|8D cut off 1|SP4/7/8|8 decks, cut 1, 3:2|3:2/7/8", 8, 364),
        ("DD 62/104|62/104|2D cut .8|2D cut 0,8|1.2/2", 2, 62),
        ("SD 31/52|1D cut 0.4|0.6/1", 1, 31),
        ("Spanish deck 5/6|240/288 Spanish deck|cut 1 Spanish deck", 6, 240),
    ],
    ids=lambda value: str(value)[:12],
)
def test_the_depth_is_read_as_listings_give_it(lines, decks, cards):
    for line in lines.split("|"):
        assert (read(line).decks, read(line).cut_card) == (decks, cards), line


@pytest.mark.parametrize(
    "limits",
    ["$25-$2000", "$25-$2,000", "$25 – 2,000", "$25 to $2,000", "$25-$2K", "$25/$2000.00"],
)
def test_limits_are_read_wherever_they_stand(limits):
    for line in (f"2D S17 50% {limits}", f"{limits},50%,2D,S17", f"S17/{limits}/2D/52"):
        assert read_listing(line).limits == Limits(25, 2000), line
        assert read(line) == read("2D S17 50%")


def test_survey_codes_are_passed_over_and_named():
    listing = read_listing("8D shoe s17,NMS,ds,sc,notch,nm,pv,nm")
    assert listing.passed_over == ("shoe", "NMS", "sc", "notch", "nm", "pv")
    assert listing.limits is None
    assert Rules(**listing.settings) == Rules(decks=8, hit_soft_17=False, surrender="none")


def test_lines_are_written_as_players_write_them():
    assert shorthand(Rules(resplit_aces=True)) == "6D H17 DAS LS RSA 75%"
    assert (
        shorthand(Rules(decks=8, charlie=5, **BARE)) == "8D, H17, NDAS, NS, 5-card Charlie, 81.2%"
    )
    assert shorthand(Rules(decks=1, blackjack_pays="6:5", cut_card=0)) == "1D 6:5 H17 DAS LS CSM"


@settings(max_examples=200, derandomize=True)
@given(ANY_RULES)
def test_any_rules_come_back_from_their_line_and_their_summary(rules):
    assert read(shorthand(rules)) == rules
    assert read(rules.summary()).summary() == rules.summary()


@settings(max_examples=300, derandomize=True)
@given(st.text(max_size=20) | st.text('0123456789%.,:/=-$" DHSLadecksut', max_size=14))
def test_any_text_gives_rules_or_a_refusal(text):
    with suppress(RulesError):
        rules = read(text)
        assert read(shorthand(rules)) == rules


def test_no_two_rules_declare_one_word():
    words = [word.upper() for rule in RULES.values() for word in rule.words]
    assert len(words) == len(set(words))


def test_a_word_may_set_several_rules(monkeypatch):
    both = {"ACES": {"resplit_aces": True, "hit_split_aces": True}}
    monkeypatch.setitem(RULES, "charlie", replace(RULES["charlie"], words=both))
    for name in ("_declared", "_vocabulary"):
        monkeypatch.setattr(module, name, getattr(module, name).__wrapped__)
    assert shorthand(read("RSA HSA")) == "6D H17 NDAS NS ACES 75%"
    assert read("aces") == read("RSA HSA")
    with pytest.raises(RulesError, match="'ACES' contradicts 'NRSA'"):
        read("NRSA ACES")
