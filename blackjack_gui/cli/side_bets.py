"""Defines the `side-bets` command, which prices side bets."""

from typing import Annotated

import typer

from ..engine.errors import InputError
from ..engine.notation.presets import Preset
from ..engine.side_bets.bets import SIDE_BETS, SideBet, side_bet
from ..engine.side_bets.pay_tables import odds_for, odds_text, pays_words
from .options import Json
from .output import print_json, print_table
from .rule_options import with_rules

_NAMES = ", ".join(bet.name for bet in SIDE_BETS)


@with_rules
def side_bets(
    table: Preset,
    name: Annotated[str | None, typer.Argument(help=f"One of {_NAMES}.", metavar="[NAME]")] = None,
    pays: Annotated[
        str | None, typer.Option(metavar="LIST", help="Its odds to 1, best outcome first: 25,12,6.")
    ] = None,
    json: Json = False,
) -> None:
    """The exact house edge of side bets, from a fresh shoe."""
    if pays is not None and name is None:
        raise InputError(f"--pays needs the name of a side bet: {_NAMES}")
    rules = table.rules
    bets = [side_bet(name)] if name is not None else [b for b in SIDE_BETS if b.usual_odds(rules)]
    if name is not None and pays is None and not bets[0].usual_odds(rules):
        raise InputError(f"{_no_odds(bets[0])}: give your own with --pays")
    odds = [odds_for(bet, rules, pays) for bet in bets]
    left_out = [bet for bet in SIDE_BETS if name is None and bet not in bets]
    notes = [f"{_no_odds(bet)}, so it is left out. Name it with --pays." for bet in left_out]
    from ..analysis.side_bets import chances_of, price

    prices = [price(b, each, chances_of(b, rules)) for b, each in zip(bets, odds, strict=True)]
    if json:
        from ..solver.solve import Problem, Solver

        main = -100 * Solver(Problem(rules)).mean()
        listed = [{**p._asdict(), "outcomes": [o._asdict() for o in p.outcomes]} for p in prices]
        shown = {"rules": rules.as_dict(), "main_edge_percent": main, "side_bets": listed}
        print_json(shown | {"notes": notes})
        return
    if name is not None:
        rows = [(o, pays_words(paid), f"{chance:.4%}") for o, paid, chance in prices[0].outcomes]
        print_table(f"{bets[0].title}\n{bets[0].about}", ("Outcome", "Pays", "Chance"), rows)
    rows = [
        (bet.title, odds_text(each), f"{found.edge_percent:.3f}%")
        for bet, each, found in zip(bets, odds, prices, strict=True)
    ]
    notes += ["A negative edge is the player's."] * (min(p.edge_percent for p in prices) < 0)
    note = "\n".join(notes)
    print_table(
        f"From a fresh shoe\n{rules.summary('cut_card')}", ("Bet", "Pays", "House edge"), rows, note
    )


def _no_odds(bet: SideBet) -> str:
    return f"Casinos have no usual odds for {bet.title} with this shoe"
