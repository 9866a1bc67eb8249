"""Every claim of every reason, against a recursion that shares nothing with the solver."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

import pytest

from blackjack_gui.engine.cards import UPCARDS, parse_card, parse_cards, value_name
from blackjack_gui.engine.hand import ANSWERS, ONE_BET, Action, Question, Shape, Stake, first_plays
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.settlement import Outcome, payoffs
from blackjack_gui.engine.situation import ShoeAsSeen, Situation
from blackjack_gui.trainer.grading.grades import advise
from blackjack_gui.trainer.grading.standards import ExactCards, PrintedChart
from blackjack_gui.trainer.reasons.explanations import explain
from tests.recursion import Recursion
from tests.rule_reader import contradictions, read
from tests.solved import solve

STAND, HIT, DOUBLE, SPLIT, SURRENDER = list(Action)[:5]
SIMPLE = {"decks": "infinite", "max_hands": 2}
GAMES = {
    "classic": Rules(**SIMPLE),
    "european": Rules(**SIMPLE, dealer_peeks=False, surrender="early_vs_ten", charlie=5),
    "free bet": Rules(**SIMPLE, free_bets=True, dealer_22_pushes=True),
    "spanish": Rules(
        **SIMPLE,
        spanish_deck=True,
        spanish_bonuses=True,
        twenty_one_wins=True,
        double_any_cards=True,
        double_rescue=True,
    ),
}
LONG = ["2 4 5", "3 4 9", "4 4 9", "A 2 5", "2 2 2 4", "2 3 4 5", "A 2 2 3", "2 2 3 4 5"]


def advice_for(rules, cards, up, standard=PrintedChart, hands=1, stake=ONE_BET, without=()):
    held, upcard = tuple(parse_cards(cards)), parse_card(up)
    shape = Shape.of([card.value for card in held], hands, stake)
    legal = tuple(play for play in first_plays(rules, shape, upcard.value) if play not in without)
    now = Situation(Question.PLAY, held, upcard, legal, 1000, hands, stake=stake)
    return advise(standard(solve(rules)), now)


def hands_of(rules):
    """One hand for each total and pair, some long ones, and those with other stakes."""
    two = {}
    for values in combinations_with_replacement(range(1, 11), 2):
        hand = Shape.of(values)
        two.setdefault((hand.total, hand.soft, hand.pair), " ".join(map(value_name, values)))
    for cards in [*two.values(), *LONG]:
        yield cards.replace("10", "K"), {}
    yield "8 8", {"hands": 2}
    if rules.free_bets:
        for cards in ("4 6", "7 9", "8 9", "7 A", "9 A"):
            yield cards, {"hands": 2, "stake": Stake(0, 1)}
    if rules.double_rescue:
        for cards in ("5 6 3", "5 6 6", "5 6 8"):
            yield cards, {"stake": Stake(2)}


@cache
def corrections(rules):
    found = []
    for cards, history in hands_of(rules):
        for up in UPCARDS if rules is GAMES["classic"] else (5, 10, 1):
            advice = advice_for(rules, cards, value_name(up), **history)
            found += [(advice, a, explain(advice, a)) for a in advice.values if a != advice.best]
    return found


def false_claims(advice, rival, cause, recursion):
    """Each part of a cause that says something, with what must then be so."""
    now, best = advice.situation, advice.best
    hand, out = now.shape, recursion.out(*now.values)
    ev = {action: recursion.value(hand, out, action) for action in now.legal}
    if advice.rules.spanish_bonuses and hand.run:  # the recursion knows no suits
        ev = advice.values
    assert all(abs(advice.values[action] - ev[action]) < 1e-9 for action in ev)
    paid, book = payoffs(advice.rules, hand), recursion.rulebook
    wins = sum(chance for end, chance in recursion.dealer(out).items() if paid[end] > 0)
    busts = sum(p for card, p in recursion.draws(out).items() if hand.hard + card > 21)
    other = rival if best is SURRENDER else best
    kept = max(value for action, value in ev.items() if action is not SPLIT)
    own = hand.stake.own
    figures = {
        r"busts you ([\d.]+)%": lambda: busts,
        r"busts(?: past 22)?: just ([\d.]+)%": lambda: wins,
        r"is better, by ([\d.]+)¢": lambda: advice.values[rival] - advice.values[best],
    }
    facts = {
        "cannot bust|No card can bust": lambda: not busts,
        "may bust": lambda: busts,
        "only if the dealer busts": lambda: all(paid[end] <= 0 for end in list(Outcome)[:5]),
        "past 22": lambda: advice.rules.dealer_22_pushes,
        "(gives up|loses only) half": lambda: ev[SURRENDER] == pytest.approx(-0.5),
        "at least half": lambda: ev[SURRENDER] < -0.5,
        "even to a blackjack": lambda: not advice.rules.dealer_peeks,
        "A rescue gives up": lambda: ev[SURRENDER] == pytest.approx(-1),
        "loses more, on": lambda: ev[other] < ev[SURRENDER],
        "loses less, on": lambda: ev[SURRENDER] < ev[other] <= 0,
        "makes money, on": lambda: ev[other] > 0,
        r"escapes \d+, a loser|As one hand, \d+ loses": lambda: kept < 0,
        "lose less": lambda: kept < ev[SPLIT] <= 0,
        r"from \d+ make (money|more)": lambda: ev[SPLIT] > max(0, kept),
        r"As one hand, \d+ makes money|a winning hand": lambda: kept > 0,
        "one losing hand into two": lambda: ev[SPLIT] < kept <= 0,
        r"lose money\.": lambda: ev[SPLIT] < 0,
        "make less": lambda: 0 <= ev[SPLIT] < kept,
        "pays for the split|split is free": lambda: not book.new_hand_stake(hand.pair).own,
        "house puts up": lambda: book.after(hand, DOUBLE).stake.own == own,
        "another bet at risk|own money": lambda: book.after(hand, DOUBLE).stake.own > own,
        "the favourite|twice the bet,? makes": lambda: ev[DOUBLE] > 0,
        "second bet on a losing": lambda: ev[DOUBLE] < 0 and ev[best] <= 0,
        "into a loser": lambda: ev[DOUBLE] < 0 < ev[best],
        r"Standing on .* loses money": lambda: ev[STAND] <= 0,
        r"Standing on .* makes money, but": lambda: 0 < ev[STAND] < ev[DOUBLE],
        "weak": lambda: 2 <= now.up.value <= 6,
        "would take both": lambda: recursion.dealer(out).get(Outcome.BLACKJACK, 0) > 0,
        "Charlie": lambda: hand.cards + 1 == advice.rules.charlie,
        "bonus": lambda: advice.rules.spanish_bonuses,
    }
    rest = cause
    for pattern, figure in figures.items():
        if found := re.search(pattern, cause):
            places, rest = len(found[1].partition(".")[2]), rest.replace(found[0], "")
            if abs(float(found[1]) - 100 * figure()) > 0.5001 * 10**-places:
                yield pattern
    yield from re.findall("[%¢]", rest)
    yield from (words for words, holds in facts.items() if re.search(words, cause) and not holds())
    if (", though, " in cause) != advice.grade(rival).verdict.correct:
        yield "the verdict"


@pytest.mark.parametrize("game", GAMES)
def test_every_cause_is_true(game):
    recursion = cache(lambda up: Recursion(GAMES[game], up))
    for advice, rival, (*_, cause) in corrections(GAMES[game]):
        wrong = list(false_claims(advice, rival, cause, recursion(advice.situation.up.value)))
        assert not wrong, (advice.situation, cause)


@pytest.mark.parametrize(("cards", "up"), [("T 6", "9"), ("9 5", "6"), ("4 5 7", "8")])
def test_the_figures_are_for_the_very_cards(cards, up):
    advice = advice_for(Rules(decks=1), cards, up)
    recursion = Recursion(advice.rules, advice.situation.up.value)
    for rival in advice.values.keys() - {advice.best}:
        assert not list(false_claims(advice, rival, explain(advice, rival).cause, recursion))


def assert_agrees(advice, words):
    """The rule must settle this hand as the verdict does, and say what the strip shows."""
    (rule,) = read(words)
    up = advice.situation.up.value
    assert (up in rule.ups and not rule.never) == (rule.play is advice.best), words
    assert up in rule.ups or rule.only, words
    for up, shown in advice.strip.items():
        if up not in rule.ups:
            assert shown is not rule.play or rule.never, (advice.situation, words)
        elif rule.never:
            assert shown is not rule.play, (advice.situation, words)
        else:
            assert shown in {rule.play, *rule.after.get(up, ())}, (advice.situation, words)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_agrees_with_the_verdict_and_the_strip(game):
    for advice, _, said in corrections(GAMES[game]):
        assert_agrees(advice, said.rule)


@pytest.mark.parametrize(
    ("words", "cell"),
    [
        ("Surrender hard 16 against a dealer’s 9, 10 or ace.", "a pair of 8s against a 9"),
        ("If you cannot surrender hard 17 or more, stand.", "hard 18 against a 2"),
        ("Always hit soft 17.", "soft 17 against a 3"),
        ("Double hard 9 only against a dealer’s 4 to 6.", "hard 9 against a 3"),
        ("Never stand on hard 12.", "hard 12 against a 4"),
    ],
)
def test_the_reader_finds_a_rule_that_misleads(words, cell):
    assert cell in contradictions(words, solve(Rules()).chart)


def test_rules_agree_for_split_aces_and_at_an_early_offer():
    rules = Rules(**SIMPLE, surrender="early", double_split_aces=True)
    for up in map(value_name, UPCARDS):
        for cards in ("A 2", "A 7", "A A"):
            advice = advice_for(rules, cards, up, hands=2)
            for chosen in advice.values:
                assert_agrees(advice, explain(advice, chosen).rule)
    question = Question.EARLY_SURRENDER
    for cards, best, rule, cause in [
        (
            "T 2",
            SURRENDER,
            "Surrender hard 12 and 13 against a dealer’s ace.",
            "Playing on loses more",
        ),
        ("5 4", Action.DECLINE, "Never surrender hard 8 to 11.", "Playing on loses less"),
    ]:
        now = Situation(question, tuple(parse_cards(cards)), parse_card("A"), ANSWERS[question], 1)
        advice = advise(PrintedChart(solve(rules)), now)
        said = explain(advice)
        assert (advice.best, said.rule) == (best, rule) and cause in said.cause


def test_rules_agree_for_exact_cards_and_with_no_money():
    rules = Rules(decks=1)
    for cards in ("T 2", "7 5", "8 7", "7 7", "6 2", "4 5 7", "A 7", "8 8", "6 5"):
        for up in map(value_name, UPCARDS):
            for how in ({"standard": ExactCards}, {"without": (DOUBLE, SPLIT)}):
                advice = advice_for(rules, cards, up, **how)
                for chosen in advice.values:
                    assert_agrees(advice, explain(advice, chosen).rule)


@pytest.mark.parametrize("game", GAMES)
def test_no_two_argue_opposite_ways_from_one_figure(game):
    """The chance of a bust only ever argues against a card, and the dealer's only for one."""
    for advice, rival, said in corrections(GAMES[game]):
        if re.search(r"busts you \d", said.cause):
            assert rival in (HIT, DOUBLE), said
        elif "%" in said.cause:
            assert (advice.best, rival) == (HIT, STAND), said


@pytest.mark.parametrize(
    ("cards", "up", "chosen", "rule", "cause"),
    [
        ("T 4", "5", HIT, "Never hit hard 13 to 16 against a dealer’s 2 to 6.", "busts you 46%"),
        ("T 4", "5", DOUBLE, "Never double hard 12 or more.", "busts you 46%"),
        ("5 3", "6", DOUBLE, "Never double hard 8 or less.", "allows only one"),
        ("A 2", "6", HIT, "Double soft 13 and 14 against a dealer’s 5 or 6.", "pay twice"),
        ("A 6", "8", STAND, "Never stand on soft 17 or less.", "No card can bust you"),
        ("T 7", "6", HIT, "Never hit hard 17 or more.", "busts you 69%"),
        (
            "8 8",
            "9",
            HIT,
            "Split 8s against a dealer’s 2 to 10, and against an ace if you cannot surrender.",
            "escapes 16",
        ),
        ("T K", "6", SPLIT, "Never split 5s or 10s.", "breaks up 20"),
        (
            "T 6",
            "T",
            HIT,
            "Surrender hard 16 against a dealer’s 9, 10 or ace. A pair of 8s has its own rule.",
            "half your bet",
        ),
        ("A 4 3", "4", HIT, "Never hit soft 18 against a dealer’s 2 to 8.", "more harm"),
    ],
)
def test_the_published_rules_are_quoted(cards, up, chosen, rule, cause):
    said = explain(advice_for(Rules(), cards, up), chosen)
    assert said.rule == rule and cause in said.cause


def test_insurance_that_happens_to_pay_is_owned_up_to():
    """One deck, with two spots dealt no ten: 16 of the 47 unseen cards."""
    cards, shoe = tuple(parse_cards("5 4")), ShoeAsSeen(on_table=(1, 0, 1, 1, 1, 1, 0, 0, 0, 0))
    question = Question.INSURANCE
    now = Situation(question, cards, parse_card("A"), ANSWERS[question], 1000, shoe=shoe)
    chart, exact = (standard(solve(Rules(decks=1))) for standard in (PrintedChart, ExactCards))
    *_, rule, cause = explain(advise(chart, now))
    assert rule.startswith("By the chart, never") and "This once" in cause
    assert cause.endswith(f"with the cards on the table the chance is {16 / 47:.1%}.")
    assert "over a third" in explain(advise(exact, now)).rule
    natural = replace(now, cards=tuple(parse_cards("A K")), shoe=ShoeAsSeen())
    *_, rule, cause = explain(advise(chart, natural), Action.INSURE)
    assert rule == "Never take insurance or even money." and cause.startswith("Even money is")
    assert cause.endswith(f"from a full shoe the chance is {15 / 49:.1%}.")


def test_a_rescue_with_the_houses_money_is_said_as_it_is():
    rules = Rules(**SIMPLE, free_bets=True, double_rescue=True)
    wholly_free = advice_for(rules, "4 5 4", "9", hands=2, stake=Stake(0, 2))
    assert wholly_free.values[SURRENDER] == 0
    assert "saves you nothing" in explain(wholly_free, SURRENDER).cause
    doubled_free = advice_for(rules, "4 5 4", "9", stake=Stake(1, 1))
    assert "free hand" not in f"{explain(doubled_free)} {doubled_free.cell.row.section}".lower()


def test_with_no_hole_card_11_against_a_ten_is_not_doubled_for_fear_of_a_blackjack():
    advice = advice_for(GAMES["european"], "6 5", "T")
    assert advice.values[DOUBLE] > 0 and "would take both" in explain(advice, DOUBLE).cause
