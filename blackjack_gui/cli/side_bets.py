"""The command that prices side bets."""

from typing import Annotated

import typer

from ..engine.errors import InputError
from ..engine.pay_tables import odds_text, read_odds
from ..engine.presets import Preset
from ..engine.side_bets import SIDE_BETS, side_bet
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
    rules, bets = table.rules, SIDE_BETS if name is None else [side_bet(name)]
    odds = [bet.usual_odds(rules) if pays is None else read_odds(bet, pays) for bet in bets]
    from ..analysis import questions
    from ..analysis.side_bets import chances_of, price
    from ..solver.solve import Problem

    prices = [price(b, each, chances_of(b, rules)) for b, each in zip(bets, odds, strict=True)]
    main = next(questions.edge(Problem(rules), None)).exact.edge_percent
    if json:
        listed = [{**p._asdict(), "outcomes": [o._asdict() for o in p.outcomes]} for p in prices]
        print_json({"rules": rules.as_dict(), "main_edge_percent": main, "side_bets": listed})
        return
    if name is not None:
        rows = [(o, f"{paid:g} to 1", f"{chance:.4%}") for o, paid, chance in prices[0].outcomes]
        print_table(f"{bets[0].title}\n{bets[0].about}", ("Outcome", "Pays", "Chance"), rows)
    rows = [
        (bet.title, odds_text(each), f"{found.edge_percent:.3f}%")
        for bet, each, found in zip(bets, odds, prices, strict=True)
    ]
    rows.append(("The main bet, by basic strategy", "", f"{main:.3f}%"))
    note = "A negative edge is the player's." * (min(main, *(p.edge_percent for p in prices)) < 0)
    print_table(f"From a fresh shoe\n{rules.summary()}", ("Bet", "Pays", "House edge"), rows, note)
