import pygame
import pytest

from blackjack_gui.ui.desktop.display import Display, find_display, x11_scale
from tests.player import Player


@pytest.mark.parametrize(
    ("resources", "gdk_scale", "scale"),
    [
        ("", "", 1),
        ("Xft.antialias:\t1\nXft.dpi:\t144\n", "", 1.5),
        ("Xft.dpi: 120.0", "", 1.25),
        ("Xft.dpi:\t192", "2", 2),
        ("Xft.dpi:\t96", "2", 2),
        ("Xft.dpi:\t0", "large", 1),
        ("Xft.dpi:\t99999", "", 4),
    ],
)
def test_the_scale_that_an_x11_desktop_states(resources, gdk_scale, scale):
    assert x11_scale(resources, gdk_scale) == scale


@pytest.mark.parametrize(
    ("display", "least", "first"),
    [
        (Display((1920, 1080)), (1024, 640), (1440, 900)),
        (Display((1024, 640)), (1024, 640), (1024, 640)),
        (Display((3840, 2160), stated_scale=2), (2048, 1280), (2880, 1800)),
        (Display((1920, 1080), density=2), (1024, 640), (1440, 900)),  # the same, in points
        (Display((2560, 1600), stated_scale=1.5), (1536, 960), (2160, 1350)),
    ],
)
def test_the_window_s_sizes_follow_the_scale(display, least, first):
    assert (display.least_size, display.first_size) == (least, first)


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2, 3])
@pytest.mark.parametrize("pixels", [(1366, 768), (1920, 1080), (1080, 1920), (3840, 2160)])
def test_the_window_fits_the_screen(pixels, scale):
    points = round(pixels[0] / scale), round(pixels[1] / scale)
    for display in (Display(pixels, stated_scale=scale), Display(points, density=scale)):
        for side in (0, 1):
            assert display.least_size[side] <= display.first_size[side] < display.desktop[side]


@pytest.mark.parametrize(
    ("driver", "reported"), [("windows", (2880, 1800)), ("cocoa", (1440, 900))]
)
def test_the_desktop_is_measured_as_a_window_is(monkeypatch, driver, reported):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [reported])
    assert find_display(density=2) == Display((1440, 900), density=2)


def test_text_grows_with_the_scale_as_far_as_the_layout_fits(home):
    player = Player(home, (1600, 1000), ready=False)
    player.app.display_scale = 1.5
    assert player.app.lay_out().scale == pytest.approx(0.88 * 1.5)
    player.app.display_scale = 3
    assert player.app.lay_out().box[2:] == (1024, 640)
