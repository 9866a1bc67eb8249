"""Rehearses a trip at the table. Its cash is a bankroll of its own, so results are kept apart."""

from ..engine.money import Cents
from ..storage.history.stored_game import Rehearsal
from .application import Application
from .table.bankroll import REHEARSAL_IDS, Bankroll


def begin_rehearsal(application: Application, cash: Cents, bet: Cents, rounds: int) -> None:
    """Put the practice bankroll aside."""
    play, sitting = application.play, application.sitting
    play.refuse_in_rehearsal()
    trip = Rehearsal(
        cash,
        rounds,
        played=0,
        kept_bankroll=sitting.table.bankroll,
        kept_bankroll_id=play.bankroll.id,
        kept_celebrated=play.bankroll.celebrated,
        kept_bet=max(sitting.bets.amounts) or max(sitting.bets.last),
    )
    number = REHEARSAL_IDS + application.recorder.history.last_round_id() + 1
    play.change_bankroll(Bankroll(number, celebrated=True, rehearsal=trip), cash, bet)
    application.begin_sitting()


def end_rehearsal(application: Application) -> None:
    """Bring back the practice bankroll."""
    if trip := application.play.bankroll.rehearsal:
        kept = Bankroll(trip.kept_bankroll_id, trip.kept_celebrated)
        application.play.change_bankroll(kept, trip.kept_bankroll, trip.kept_bet)
        application.begin_sitting()
