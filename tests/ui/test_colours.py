"""Fills that mean different things can be told apart by lightness alone."""

from itertools import combinations

import numpy as np
import pytest

from blackjack_gui.ui.style import theme

# The luminance of linear red, green and blue: to the usual eye, and through the matrices for full
# protanopia and deuteranopia of Machado, Oliveira and Fernandes (2009).
USUAL = np.array([0.2126, 0.7152, 0.0722])
EYES = {
    "grey": USUAL,
    "protan": USUAL @ [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": USUAL @ [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize("fills", [theme.ACTION_COLOURS, theme.HEAT], ids=["plays", "accuracy"])
def test_fills_differ_in_lightness_from_each_other_and_from_a_blank(fills, eye):
    colours = np.array([theme.RAISED, *(fill for fill, _ in fills.values())])
    for one, other in combinations((colours / 255) ** 2.2 @ EYES[eye] + 0.05, 2):
        assert max(one, other) / min(one, other) > 1.35
