from random import Random

import pygame
import pytest

from blackjack_gui.ui.kit.box import Box
from blackjack_gui.ui.kit.marks import Plate
from blackjack_gui.ui.kit.page import Page
from blackjack_gui.ui.kit.painter import Painter

SIZE = 300, 200


def any_plate(chance):
    most = chance.choice([6, 40, 250])
    box = Box(*(chance.uniform(-20, 150) for _ in "xy"), *(chance.uniform(1, most) for _ in "wh"))
    fill, border = (tuple(chance.randbytes(3)) for _ in range(2))
    return chance.choice([
        Plate(box, fill, chance.choice([0, 9, 200])),
        Plate(box, fill, chance.choice([0, 9]), border, chance.choice([1, 14])),
        Plate(box, None, 4, border),
        Plate(box, fill, alpha=128),
    ])  # fmt: skip


@pytest.mark.parametrize("scale", [0.88, 1.6])
def test_what_shows_round_corners_and_through_veils_is_repainted_too(scale):
    chance, painter = Random(1), Painter()
    surface, afresh, page = pygame.Surface(SIZE), pygame.Surface(SIZE), Page(SIZE, scale)
    page.marks = [any_plate(chance) for _ in range(12)]
    for _ in range(400):
        place, taken, put = chance.randrange(12), chance.randrange(2), chance.randrange(2)
        page.marks[place : place + taken] = [any_plate(chance)] * put
        painter.paint(surface, page)
        Painter().paint(afresh, page)
        assert surface.get_buffer().raw == afresh.get_buffer().raw
