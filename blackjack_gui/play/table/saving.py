"""Saves the game in progress, and resumes it."""

import logging
from collections.abc import Callable
from dataclasses import replace
from random import Random

from ...engine.dealing.shoe import Shoe
from ...engine.errors import InputError
from ...engine.money import dollars, money
from ...engine.rules import Rules
from ...storage.history.stored_game import SavedGame
from ...storage.recovery.notices import Notice
from ...storage.settings.values import Settings
from ...storage.store import Store
from ...trainer.counting.bet_grades import LEAVING
from .bankroll import REHEARSAL_IDS, Bankroll
from .bets import Bets
from .coach import Coach
from .side_offers import SideOffers
from .sitting import Sitting

_log = logging.getLogger(__name__)


def saved_game(sitting: Sitting, coach: Coach, bankroll: Bankroll) -> SavedGame:
    table = sitting.table
    return SavedGame(
        rules=table.rules,
        bankroll=table.opening_bankroll,
        order=tuple(table.shoe.order),
        dealt=table.shoe.round_start if table.in_round else table.shoe.dealt,
        bets=table.round.bets if table.in_round else sitting.bets.last,
        seating=sitting.bets.seating,
        actions=tuple(table.round.actions) if table.in_round else None,
        stop=coach.stop,
        hinted=coach.hinted,
        stopped_bets=coach.stopped_bets,
        count_gain=coach.count_gain,
        next_rules=sitting.next_rules,
        bankroll_id=bankroll.id,
        celebrated=bankroll.celebrated,
        rehearsal=bankroll.rehearsal,
        side_wagers=sitting.bets.last_side,
        side_bets=sitting.side_offers.on_felt,
        pay_tables=sitting.side_offers.edited,
    )


def resume(store: Store, coach: Coach, chance: Random | None) -> tuple[Sitting, Bankroll]:
    """Return a table that can be played at, whatever is stored."""
    history = store.history
    saved = history.game() or _unsaved_game(store)
    try:
        sitting = _replayed(saved, lambda: store.settings, chance)
    except InputError as error:
        _log.warning("The saved round is void (%s): %s", error, history.saved_text())
        store.notices.append(_void_notice(saved, readable=history.game() is not None))
        saved = SavedGame(
            saved.rules,
            saved.bankroll,
            next_rules=saved.next_rules,
            bankroll_id=saved.bankroll_id,
            celebrated=saved.celebrated,
            rehearsal=saved.rehearsal,
            side_bets=saved.side_bets,
            pay_tables=saved.pay_tables,
        )
        sitting = _replayed(saved, lambda: store.settings, chance)
        with history.transaction():
            history.void_round(history.last_round_id() + 1)
            history.save_game(saved)
    coach.stop, coach.hinted, sitting.next_rules = saved.stop, saved.hinted, saved.next_rules
    coach.stopped_bets, coach.count_gain = saved.stopped_bets, saved.count_gain
    coach.is_leaving = saved.stopped_bets == LEAVING
    sitting.side_offers = SideOffers(saved.side_bets, saved.pay_tables)
    sitting.prepare_next_round()
    sitting.take_steps()
    return sitting, Bankroll(saved.bankroll_id, saved.celebrated, saved.rehearsal)


def _replayed(saved: SavedGame, settings: Callable[[], Settings], chance: Random | None) -> Sitting:
    rules, bets, in_round = saved.rules, saved.bets, saved.actions is not None
    if saved.garbled or len(bets) not in (0, saved.seating.spots):
        raise InputError("it cannot be read")
    shoe = Shoe.for_rules(rules, chance)
    if saved.order or in_round:
        if not (rules.infinite or len(saved.order) == rules.shoe_size):
            raise InputError("its shoe is of the wrong size")
        if in_round and saved.dealt >= len(saved.order):
            raise InputError("it starts past the end of its shoe")
        shoe.order, shoe.dealt = list(saved.order), saved.dealt
        shoe.start_round()
    own = Bets(saved.seating, bets, saved.side_wagers)
    sitting = Sitting(rules, shoe, saved.bankroll, own, settings, chance)
    if saved.actions is not None:
        sitting.deal(bets, saved.side_wagers)
        for action in saved.actions:
            sitting.play(action)
    if sitting.table.in_round != in_round or (saved.stop and sitting.why_not(saved.stop.action)):
        raise InputError("its actions do not fit its cards")
    return sitting


def _unsaved_game(store: Store) -> SavedGame:
    """Return a first game or, if the saved one is unreadable, one rebuilt from past rounds."""
    history, start = store.history, dollars(store.settings.starting_bankroll)
    garbled = history.saved_text() is not None
    last = history.round(history.last_round_id()) if garbled else None
    game = SavedGame(Rules(), start, celebrated=Bankroll.fresh(1, start).celebrated)
    if last:
        runs = [(n, run.net) for n, _, run in history.results_from(1) if n < REHEARSAL_IDS]
        number = runs[-1][0] if runs else 1
        cents = max(0, start + sum(net for n, net in runs if n == number))
        game = replace(game, rules=last.rules, bankroll=cents, bankroll_id=number)
    return replace(game, garbled=garbled)


def _void_notice(saved: SavedGame, *, readable: bool) -> Notice:
    have = f"your bankroll is {money(saved.bankroll)}"
    money_now = f"Its bets are returned, so {have}" if readable else f"By your past rounds, {have}"
    return Notice(
        "The last round is void",
        f"The round that was saved could not be taken up again. {money_now}. "
        "The shoe is shuffled, and your history is kept.",
    )
