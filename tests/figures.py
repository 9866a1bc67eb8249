"""The outside figures, and random rule sets."""

import json
from pathlib import Path
from random import Random

import pytest

from blackjack_gui.engine.rules import RULES, Rules


def figures(name):
    return json.loads((Path(__file__).parent / "reference" / f"{name}.json").read_text())


def random_rules(seed, **fixed):
    """Rules that vary every rule, leaning to the small shoes where most can go wrong."""
    chance = Random(seed)
    picks = {key: chance.choice(list(rule.options)) for key, rule in RULES.items() if rule.options}
    picks["decks"] = chance.choice([1, 1, 2, 6, "infinite", picks["decks"]])
    size = Rules(**{**picks, **fixed}).shoe_size
    picks["cut_card"] = chance.choice([0, size, chance.randint(0, size), None])
    return Rules(**{**picks, **fixed})


def seeds(count, usual):
    """Those past the usual ones run with `-m more_seeds`."""
    further = (pytest.param(seed, marks=pytest.mark.more_seeds) for seed in range(usual, count))
    return [*range(usual), *further]
