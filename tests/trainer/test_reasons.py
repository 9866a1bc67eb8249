"""Every claim of every reason, against a calculation that shares nothing with the solver."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.trainer.grading import advise
from blackjack_gui.trainer.reasons import DOING, reason
from blackjack_gui.trainer.standards import PrintedChart
from blackjack_gui.trainer.syllabus import Syllabus
from tests.solved import solve

TABLES = [
    Rules(),
    Rules(decks=1, hit_soft_17=False, surrender="none"),
    Rules(decks=2, dealer_peeks=False, double_on="9-11"),
    Rules(decks="infinite", charlie=5, surrender="early"),
]


def total(cards):
    return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)


def draws(rules, out):
    left = {v: n - (not rules.infinite) * out.count(v) for v, n in enumerate(rules.shoe_counts, 1)}
    return {value: count / sum(left.values()) for value, count in left.items() if count}


def dealer_totals(rules, cards, up):
    @cache
    def ends(hand):
        now = total(hand)
        if now > 17 or (now == 17 and not (rules.hit_soft_17 and sum(hand) == 7)):
            return {"blackjack" if now == 21 and len(hand) == 2 else min(now, 22): 1}
        found = Counter()
        for value, chance in draws(rules, (*cards, *hand)).items():
            for end, share in ends(tuple(sorted((*hand, value)))).items():
                found[end] += chance * share
        return found

    return Counter(ends((up,)))


def claims(rules, advice, rival):
    """Each pattern that a reason may hold, with the figure that it must then show."""
    cards, up, values = advice.situation.values, advice.situation.up.value, advice.values
    dealer = dealer_totals(rules, cards, up)
    blackjack = dealer["blackjack"]
    before_check = Action.INSURE in values or (
        rules.surrender == "early" and Action.SURRENDER in values
    )
    if rules.dealer_peeks and not before_check:
        dealer = {
            end: chance / (1 - blackjack) for end, chance in dealer.items() if end != "blackjack"
        }
    beaten = sum(p for end, p in dealer.items() if end == "blackjack" or total(cards) < end < 22)

    def next_card(test):
        return 100 * sum(
            p for value, p in draws(rules, (*cards, up)).items() if test(total((*cards, value)))
        )

    name, least, often = "ace" if up == 1 else up, max(17, total(cards) + 1), r"(\d+)% of the time"
    found = {
        rf"A dealer {name} busts {often}": 100 * dealer.get(22, 0),
        rf"A dealer {name} beats this hand {often}": 100 * beaten,
        rf"Standing on {total(cards)} wins or ties {often}": 100 * (1 - beaten),
        rf"one more card busts you {often}": next_card(lambda after: after > 21),
        rf"one more card lowers it {often}": next_card(lambda after: after < total(cards)),
        rf"one card gives you {least} or better {often}": next_card(
            lambda after: least <= after <= 21
        ),
        r"needs a blackjack one time in three; from a full shoe the chance is ([\d.]+)%": 100
        * blackjack,
        (
            f"The chart says {advice.best}, but for these exact "
            rf"cards {DOING[rival]} is better, by ([\d.]+)¢"
        ): 100 * (values[rival] - values[advice.best]),
    }
    if len(cards) + 1 == rules.charlie:
        found[rf"One more card makes a winning Charlie {often}"] = next_card(
            lambda after: after <= 21
        )
    for action in (advice.best, rival):
        found[rf"{DOING[action]} {'loses' if values[action] < 0 else 'makes'} ([\d.]+)¢"] = (
            100 * abs(values[action])
        )
    return found


@pytest.mark.parametrize("rules", TABLES, ids=Rules.summary)
def test_every_claim_for_every_cell(rules):
    syllabus, chance = Syllabus(solve(rules)), Random(1)
    for cell in syllabus.topics:
        advice = advise(PrintedChart(syllabus.solved), syllabus.deal(cell, chance))
        assert advice.cell == cell
        for rival in advice.values.keys() - {advice.best}:
            sentence = rest = reason(advice, rival)
            for pattern, figure in claims(rules, advice, rival).items():
                if found := re.search(pattern, rest):
                    places = len(found[1].partition(".")[2])
                    assert abs(float(found[1]) - figure) <= 0.5001 * 10**-places, sentence
                    rest = rest.replace(found[0], "")
            assert rest != sentence and not re.search(r"\d", rest), sentence
            assert sentence.endswith(".") and ". " not in sentence
            assert "cannot bust" not in sentence or sum(advice.situation.values) <= 11
            assert ("is better" in sentence) == (advice.values[rival] > advice.values[advice.best])
            assert ("worth a second bet" not in sentence) or advice.best is Action.DOUBLE
