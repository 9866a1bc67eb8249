import numpy as np
import pygame
import pytest

from blackjack_gui.ui.kit.box import Box
from blackjack_gui.ui.kit.page import Page
from blackjack_gui.ui.kit.painter import Painter
from blackjack_gui.ui.kit.plots import Plot
from blackjack_gui.ui.kit.sketches import Outline, Sketch, SketchPainter

RED, BLUE = (255, 0, 0), (0, 0, 255)


def filled(colour):
    area = Outline(np.linspace(0, 1, 21), np.zeros(21), colour, up_to=np.full(21, 10))
    return Sketch((area,), (0, 10))


def share_of(colour, painter, sketch, scale):
    """Of the pixels across the plot."""
    surface, page = pygame.Surface((700, 200)), Page((700, 200), scale)
    plot = Plot(page, Box(3.3, 0, 401.7, 100), (0, 1), sketch.ys, str, about=str)
    painter.put(page, plot, sketch)
    Painter().paint(surface, page)
    xs = range(round(plot.box.x * scale), round(plot.box.right * scale))
    return sum(surface.get_at((x, 47))[:3] == colour for x in xs) / len(xs)


@pytest.mark.parametrize("scale", [1, 1.6])
def test_a_sketch_sweeps_over_the_last_leaves_no_seam_and_comes_to_rest(scale):
    pygame.display.init()
    painter, old, new = SketchPainter(), filled(RED), filled(BLUE)
    assert share_of(RED, painter, old, scale) == 1
    shares = []
    while painter.advance(new):
        shares.append(share_of(BLUE, painter, new, scale))
    assert shares == sorted(shares) and shares[0] < 0.2 and shares[-1] == 1
