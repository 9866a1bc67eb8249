"""Rehearses a trip at the table. Its cash is a bankroll of its own, so results are kept apart."""

from dataclasses import replace

from ..engine.money import Cents
from ..storage.history.stored_game import Rehearsal
from ..storage.settings.values import Mode
from .application import Application
from .table.bankroll import REHEARSAL_IDS, Bankroll


def begin_rehearsal(application: Application, cash: Cents, bet: Cents, rounds: int) -> None:
    """Put the practice bankroll aside. As in a casino, no mistake is stopped before it costs."""
    play, sitting, settings = application.play, application.sitting, application.settings
    play.refuse_in_rehearsal()
    trip = Rehearsal(
        cash,
        rounds,
        played=0,
        kept_bankroll=sitting.table.bankroll,
        kept_bankroll_id=play.bankroll.id,
        kept_celebrated=play.bankroll.celebrated,
        kept_bet=max(sitting.bets.amounts) or max(sitting.bets.last),
        kept_stopping=settings.mode is Mode.STOP,
    )
    number = REHEARSAL_IDS + application.recorder.history.last_round_id() + 1
    play.change_bankroll(Bankroll(number, celebrated=True, rehearsal=trip), cash, bet)
    if trip.kept_stopping:
        application.save_settings(replace(settings, mode=Mode.AFTER))


def end_rehearsal(application: Application) -> None:
    """Bring back the practice bankroll, and the trainer's mode unless another has been chosen."""
    if trip := application.play.bankroll.rehearsal:
        # The mode goes first, so that a kill between the two writes cannot lose it.
        if trip.kept_stopping and application.settings.mode is Mode.AFTER:
            application.save_settings(replace(application.settings, mode=Mode.STOP))
        kept = Bankroll(trip.kept_bankroll_id, trip.kept_celebrated)
        application.play.change_bankroll(kept, trip.kept_bankroll, trip.kept_bet)
