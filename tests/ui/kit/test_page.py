from blackjack_gui.ui.kit.box import Box
from blackjack_gui.ui.kit.marks import Plate
from blackjack_gui.ui.kit.page import Page, remembered

BOX, RED, BLUE = Box(0, 0, 10, 10), (255, 0, 0), (0, 0, 255)


def test_a_remembered_piece_is_laid_out_again_only_for_other_arguments_or_another_scale():
    laid_out = []

    @remembered(4)
    def put(page, colour):
        laid_out.append((page.scale, colour))
        page.plate(BOX, colour)
        return page.scale

    for scale, colour in (1, RED), (1, RED), (1, BLUE), (2, RED), (1, RED):
        page = Page((100, 100), scale)
        assert put(page, colour) == scale and page.marks == [Plate(BOX, colour)]
        page.plate(BOX, colour)  # what follows is no part of the piece
    assert laid_out == [(1, RED), (1, BLUE), (2, RED)]
