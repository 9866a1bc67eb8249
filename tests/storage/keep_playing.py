"""Plays for ever, and reports the game before and after each move. The kill test runs this."""

import json
import sys
from pathlib import Path
from random import Random

from blackjack_gui.analysis.analyst import Analyst
from blackjack_gui.play.application import Application
from blackjack_gui.storage.store import Store


def state(game):
    table, read = game.sitting.table, game.store.history.database.read
    counts = read("SELECT (SELECT count(*) FROM rounds), (SELECT count(*) FROM decisions)")[0]
    shoe = "".join(map(str, table.shoe.order))
    return [table.bankroll, shoe, table.shoe.dealt, repr(table.situation), *counts]


if __name__ == "__main__":
    game, chance = Application(Store(Path(sys.argv[1])), Analyst(None)), Random(sys.argv[2])
    game.store.start_backup()
    game.play.save()
    while True:
        print(json.dumps(state(game)), flush=True)
        if game.sitting.table.in_round:
            game.play.choose(chance.choice(game.sitting.table.legal_actions()))
        else:
            game.play.deal()
