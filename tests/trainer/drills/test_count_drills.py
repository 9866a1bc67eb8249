from dataclasses import replace
from fractions import Fraction
from math import floor, trunc
from random import Random

import pytest

from blackjack_gui.counting.conventions import Conventions, Resolution, Rounding
from blackjack_gui.counting.index_plays.indices import NO_INDICES, Index, Indices
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.storage.settings.values import Settings
from blackjack_gui.strategy.rows import INSURANCE, Cell, Kind, Row
from blackjack_gui.trainer.counting.skills import CountingSkill
from blackjack_gui.trainer.course.syllabus import syllabus_of
from blackjack_gui.trainer.drills.counting_drills import subjects_of
from blackjack_gui.trainer.drills.questions import LEAVES
from tests.playing import changed
from tests.solved import solve

# As the books print them, from 2 to the ace.
TAGS = {
    "hi-lo": "1 1 1 1 1 0 0 0 -1 -1",
    "ko": "1 1 1 1 1 1 0 0 -1 -1",
    "halves": ".5 1 1 1.5 1 .5 0 -.5 -1 -1",
    "red-7": "1 1 1 1 1 0 0 0 -1 -1",
    "-9,5,6,7,11,6,4,0,-2,-7": "5 6 7 11 6 4 0 -2 -7 -9",
}
SIXTEEN = Index(Cell(Row(Kind.HARD, 16), 10), Action.STAND, Action.HIT, 0)
TENS = Index(Cell(Row(Kind.PAIR, 10), 5), Action.SPLIT, Action.STAND, 5)
INSURE = Index(INSURANCE, Action.INSURE, Action.DECLINE, 3)


def subjects(rules=None, indices=NO_INDICES, setup=None, **settings):
    syllabus = syllabus_of(solve(Rules(**rules or {})))
    own = replace(changed(Settings(), **settings).count_setup, **setup or {})
    return subjects_of(own, syllabus, indices, None)


def problems(subject, times=5):
    chance = Random(1)
    dealt = [item.deal(chance) for item in subject.items for _ in range(times)]
    assert dealt and all(p.answer in p.choices and len(p.choices) <= 15 for p in dealt)
    return dealt


def figures(problem):
    return [Fraction(sign.figure.replace("−", "-")) for sign in problem.exhibit.signs]


@pytest.mark.parametrize("system", TAGS)
def test_cards_are_counted_by_the_systems_tags(system):
    def tag(card):
        red_seven = system == "red-7" and str(card) in ("7H", "7D")
        return float(TAGS[system].split()[(card.value - 2) % 10]) + red_seven

    found = subjects(count_system=system)
    for skill in (CountingSkill.TAGS, CountingSkill.PAIRS, CountingSkill.COUNTDOWN):
        for problem in problems(found[skill]):
            assert problem.answer == sum(map(tag, problem.deck or problem.exhibit.cards))
    assert len(found[CountingSkill.TAGS].items) == 10 + (system == "red-7")


def test_a_spanish_deck_is_counted_down_without_its_tens():
    for problem in problems(subjects({"spanish_deck": True})[CountingSkill.COUNTDOWN]):
        cards = {*problem.deck, *problem.exhibit.cards}
        assert len(cards) == 48 and all(card.rank != "10" for card in cards)
        assert "A whole deck counts +4" in problem.working


@pytest.mark.parametrize(
    ("decks", "resolution", "step"), [(6, "exact", 0.5), (6, "whole", 1), (2, "exact", 0.25)]
)
def test_the_tray_is_read_to_the_chosen_step_and_is_never_a_toss_up(decks, resolution, step):
    dealt = problems(
        subjects({"decks": decks}, count_resolution=Resolution(resolution))[CountingSkill.TRAY]
    )
    for problem in dealt:
        assert abs(decks * (1 - problem.exhibit.filled) - problem.answer) <= step / 4 + 1e-9
        assert problem.answer % step == 0
    assert {decks, decks - step, 1} <= {problem.answer for problem in dealt}


@pytest.mark.parametrize(
    ("rules", "system"),
    [({}, "hi-lo"), ({}, "halves"), ({"spanish_deck": True}, "hi-lo")],
)
def test_the_true_count_is_floored(rules, system):
    dealt = problems(subjects(rules, count_system=system)[CountingSkill.TRUE_COUNT], 10)
    quotients = [running / left for running, left in map(figures, dealt)]
    assert [problem.answer for problem in dealt] == list(map(floor, quotients))
    assert any(-1 < each < 0 for each in quotients) and any(each > 1 for each in quotients)


def test_an_index_is_asked_on_both_sides_with_hands_that_it_decides():
    subject = subjects(indices=Indices((INSURE, SIXTEEN, TENS)))[CountingSkill.INDICES]
    answers = {1: (3, "insure", "decline"), 10: (0, "stand", "hit"), 5: (5, "split", "stand")}
    met = set()
    for problem in problems(subject, 20):
        (count,), up = figures(problem), problem.exhibit.situation.up.value
        index, play, otherwise = answers[up]
        assert problem.answer == (play if count >= index else otherwise)
        assert (
            up != 10 or len(problem.exhibit.situation.cards) > 2
        )  # two cards are surrendered at any count
        met.add((up, count - index))
    assert met >= {(up, beyond) for up in answers for beyond in (-1, 0)}


def test_bets_are_asked_on_both_sides_of_each_rise():
    dealt = problems(subjects(count_system="ko", ramp="-20=0,-4=1,-3=1,2=10")[CountingSkill.BETS])
    bets = {figures(problem)[0]: problem.answer for problem in dealt}
    assert bets == {-7: 0, -5: 0, -4: 5, 1: 5, 2: 50, 4: 50}
    assert (
        dealt[0].exhibit.signs[0].name == "Running count"
        and "of −7, you sit out" in dealt[0].working
    )


@pytest.mark.parametrize(
    ("choices", "refused", "reason"),
    [
        ({"count_system": "ko", "ramp": "-4=1,0=5"}, "tray true_count", "unbalanced"),
        ({"rules": {"decks": "infinite"}}, "tray true_count indices bets", "infinite"),
        ({"rules": {"cut_card": 0}}, "tray true_count indices bets", "every round"),
        (
            {"rules": {"decks": 1}, "count_resolution": Resolution.WHOLE},
            "tray true_count",
            "never change",
        ),
        ({"ramp": "0=2,3=2"}, "bets", "the same"),
        ({"indices": NO_INDICES}, "indices", "no indices"),
        (
            {"indices": Indices((Index(TENS.cell, Action.SURRENDER, Action.HIT, 1),))}
            | {"rules": {"surrender": "none"}},
            "indices",
            "applies",
        ),
    ],
)
def test_a_drill_that_makes_no_sense_says_why(choices, refused, reason):
    for skill, subject in subjects(**{"indices": Indices((INSURE,))} | choices).items():
        chained = {"tray_to_bet": {"tray", "bets"}, "tray_to_play": {"tray", "indices"}}
        needs = chained.get(skill, {skill})
        assert bool(subject.items) is needs.isdisjoint(refused.split())
        assert subject.items or reason in subject.why_not


def test_a_ramps_spots_and_its_leaving_are_asked():
    drill = subjects(ramp="0=1,2=2x6", setup={"leaving": Leaving(-2)})[CountingSkill.BETS]
    bets = {figures(problem)[0]: problem.answer for problem in problems(drill)}
    assert bets == {-4: LEAVES, -2: LEAVES, -1: 5, 1: 5, 2: (2, 30), 4: (2, 30)}


def test_the_true_count_is_asked_as_the_player_makes_it():
    own = Conventions(Resolution.QUARTER, Rounding.TRUNCATE)
    drill = subjects(setup={"conventions": own})[CountingSkill.TRUE_COUNT]
    dealt = problems(drill)
    assert all(p.answer == trunc(figures(p)[0] / figures(p)[1]) for p in dealt)
    assert Fraction(13, 4) in {figures(p)[1] for p in dealt} and "truncated" in drill.prompt


def hi_lo(cards):
    return sum((2 <= card.value <= 6) - (card.value in (1, 10)) for card in cards)


def test_the_speed_drills_ask_the_sum_of_every_card_shown():
    drills = subjects()
    assert all(p.answer == hi_lo(p.deck) for p in problems(drills[CountingSkill.KEEPING_UP]))
    for problem in problems(drills["whole_table"]):
        table = problem.exhibit
        assert problem.answer == hi_lo(table.dealer) + sum(map(hi_lo, table.hands))


@pytest.mark.parametrize("weight", [0, 2])
def test_the_chain_goes_from_the_tray_and_any_aces_to_the_bet(weight):
    own = {"conventions": Conventions(ace_side_count=weight)}
    dealt = problems(subjects(ramp="0=1,2=4,4=8", setup=own)["tray_to_bet"])
    for problem in dealt:
        decks, signs = Fraction(round(12 * (1 - problem.exhibit.filled)), 2), problem.exhibit.signs
        running = Fraction(signs[0].figure.replace("−", "-"))
        running += weight and weight * (24 - int(signs[1].figure) - 4 * decks)
        true = floor(running / decks)
        assert problem.answer == (40 if true >= 4 else 20 if true >= 2 else 5)
    assert {problem.answer for problem in dealt} == {5, 20, 40}


def test_the_chain_goes_from_the_tray_to_the_play():
    dealt = problems(subjects(indices=Indices((INSURE,)))["tray_to_play"])
    for problem in dealt:
        true = figures(problem)[0] / Fraction(round(12 * (1 - problem.exhibit.tray)), 2)
        assert problem.answer is (Action.INSURE if true >= 3 else Action.DECLINE)
    assert len({problem.answer for problem in dealt}) == 2
