from blackjack_gui.counting.conventions import Conventions, Resolution, Rounding
from blackjack_gui.counting.count import Count
from blackjack_gui.counting.systems import HI_LO
from blackjack_gui.engine.rules import Rules
from blackjack_gui.storage.history.count_calls import call_from, stored_call
from blackjack_gui.trainer.counting.readings import Reading
from blackjack_gui.trainer.grading.index_plays import CountCall


def test_a_decision_keeps_the_conventions_that_it_was_made_under():
    own = Conventions(Resolution.QUARTER, Rounding.TRUNCATE, ace_side_count=2)
    call = CountCall(Reading(Count(HI_LO, Rules(), own), -7, 104), 18, is_pending=True)
    kept = call_from(stored_call(call), Rules())
    assert kept == call and kept.reading.count == -1


def test_a_decision_stored_without_conventions_is_floored():
    kept = call_from('{"count": ["hi-lo", "half", -7, 104], "choice": 18}', Rules())
    assert kept.reading.count == -2
