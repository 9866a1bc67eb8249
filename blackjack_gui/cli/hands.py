"""Defines the commands about playing hands: `hand` and `replay`."""

import sys
from typing import Annotated

import typer

from ..analysis import checks
from ..engine.cards import Card, parse_cards
from ..engine.errors import InputError, quoted
from ..engine.hand import Shape, parse_actions
from ..engine.money import dollars, money
from ..engine.notation.presets import Preset
from .options import Json, StrategyName
from .output import print_json, print_table, progress_bar
from .rule_options import with_rules

_MOST_BET = 10**9


@with_rules
def hand(
    table: Preset,
    cards: Annotated[
        list[str],
        typer.Argument(
            metavar="CARDS", help="The hand: A,7 or A7, soft 18, 16; or with the upcard, 88 v T."
        ),
    ],
    up: Annotated[str | None, typer.Option(metavar="CARD", help="The dealer's upcard.")] = None,
    shoe: Annotated[
        str | None, typer.Option(metavar="COUNTS", help="Ten counts, ace to ten, before the deal.")
    ] = None,
    strategy: StrategyName = "hand",
    played: Annotated[
        str | None, typer.Option(metavar="ACTION", help="A play to hear the trainer's word on.")
    ] = None,
    json: Json = False,
) -> None:
    """The exact value of each action in one hand, why, and the dealer's chances."""
    counts, plays = None if shoe is None else checks.read_shoe(shoe), checks.read_strategy(strategy)
    rules = table.rules
    typed = checks.checked_hand(rules, " ".join(cards), up, counts)
    held, upcard, taken_for, _ = typed
    values = [card.value for card in held]
    from ..queries.typed_plays import read_play

    play = None if played is None else read_play(played, rules, held, upcard)
    from ..analysis import questions
    from ..queries.explained_hand import explained_hand
    from ..solver.solve import Problem

    problem = Problem(rules, plays, shoe=counts)
    if wait := questions.long_wait(problem, pairs=int(bool(Shape.of(values).pair))):
        print(wait, file=sys.stderr)
    with progress_bar("Solving") as show:
        report, reason = explained_hand(problem, typed, play, show)
    dealer = report.dealer
    if json:
        asked = {
            "rules": rules.as_dict(),
            "cards": _ranks(held),
            "up": upcard.rank,
            "strategy": plays,
            **({"taken_for": taken_for} if taken_for else {}),
            **({"played": play} if play else {}),
        }
        found = {"ev": report.ev, "best": report.best, "basic": report.basic, "dealer": dealer}
        print_json({**asked, **found, "reason": str(reason)})
    else:
        ranks = ",".join(_ranks(held))
        named = f"{taken_for.capitalize()}, taken as {ranks}," if taken_for else ranks
        title = f"{named} against {upcard.rank}\n{rules.summary()}"
        best = f"Best: {report.best}. Basic strategy: {report.basic}."
        note = f"{best}\n\n{reason.verdict}\n{reason.rule}\n{reason.cause}\n"
        print_table(
            title,
            ("Action", "Value per bet"),
            [(a, f"{v:+.6f}") for a, v in report.ev.items()],
            note,
        )
        print_table("The dealer ends on", dealer, [[f"{chance:.2%}" for chance in dealer.values()]])


@with_rules
def replay(
    table: Preset,
    cards: Annotated[
        str,
        typer.Option(
            "--cards", metavar="CARDS", help="The shoe, from the first card dealt. Required."
        ),
    ],
    actions: Annotated[
        str, typer.Option(metavar="WORDS", help='The plays in order, such as "split hit stand".')
    ] = "",
    bet: Annotated[int, typer.Option(metavar="N", help="The bet, in whole dollars.")] = 10,
    json: Json = False,
) -> None:
    """Play one round from given cards and actions."""
    if not 1 <= bet <= _MOST_BET:
        raise InputError(f"the bet must be 1 to {_MOST_BET:,} dollars, not {quoted(bet)}")
    from ..engine.dealing import replay as replaying

    played, _ = replaying.replay(
        table.rules, parse_cards(cards), parse_actions(actions), [dollars(bet)]
    )
    insurance = played.net - sum(hand.net for hand in played.hands)
    if json:
        hands = [
            {**_json(h.cards), "bet": h.stake / 100, "result": h.result, "net": h.net / 100}
            for h in played.hands
        ]
        money_made = {"net": played.net / 100, "insurance": insurance / 100}
        print_json(
            {
                "rules": table.rules.as_dict(),
                **money_made,
                "cards_used": len(played.drawn),
                "hands": hands,
                "dealer": _json(played.dealer),
            }
        )
    else:
        rows = [
            (f"Hand {n}", _text(h.cards), money(h.stake), str(h.result), money(h.net, signed=True))
            for n, h in enumerate(played.hands, start=1)
        ]
        rows += [("Insurance", "", "", "", money(insurance, signed=True))] if insurance else []
        rows += [("Dealer", _text(played.dealer), "", "", "")]
        note = f"Net {money(played.net, signed=True)}, with {len(played.drawn)} cards used."
        print_table(table.rules.summary(), (" ", "Cards", "Bet", "Result", "Net"), rows, note)


def _ranks(cards: list[Card]) -> list[str]:
    return [card.rank for card in cards]


def _json(cards: list[Card]) -> dict[str, object]:
    return {"cards": _ranks(cards), "total": Shape.of(card.value for card in cards).total}


def _text(cards: list[Card]) -> str:
    return f"{' '.join(_ranks(cards))} ({_json(cards)['total']})"
