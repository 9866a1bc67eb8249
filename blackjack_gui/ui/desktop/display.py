"""Finds the display's scale, and from that the window's size.

On Windows, macOS and Wayland a window is measured in points, and its surface has more pixels than
that. On X11 it is measured in pixels, and the desktop states its scale apart.
"""

import ctypes
import os
import re
from typing import NamedTuple

import pygame

from ..style import theme

Size = tuple[int, int]

_XLIB = "libX11.so.6"  # PyInstaller would bundle it if it stood in the call itself
_USUAL_DPI, _LARGEST_SCALE = 96, 4
_ROOM = (0.92, 0.88)  # of the desktop, less a title bar and the system's own bars
_USUAL_HEIGHT = 1080  # of a desktop on which the window opens at its design size


class Display(NamedTuple):
    desktop: Size  # in the units that a window is measured in
    stated_scale: float = 1  # those units to a point
    density: float = 1  # pixels to one of those units

    @property
    def scale(self) -> float:
        """A point is this many pixels: 1.5 on a display set to 150%."""
        return self.stated_scale * self.density

    @property
    def least_size(self) -> Size:
        zoom = max(1 / self.density, min(self.stated_scale, self._room_for(theme.SMALLEST)))
        return _zoomed(theme.SMALLEST, zoom)

    @property
    def first_size(self) -> Size:
        wanted = max(self.stated_scale, self.desktop[1] / _USUAL_HEIGHT)
        size = _zoomed(theme.DESIGN_SIZE, min(wanted, self._room_for(theme.DESIGN_SIZE)))
        return max(size, self.least_size)

    def _room_for(self, size: Size) -> float:
        return min(_ROOM[side] * self.desktop[side] / size[side] for side in (0, 1))


def find_display(density: float) -> Display:
    """Measure the first display, given the pixel density of a window on it."""
    driver, desktop = pygame.display.get_driver(), pygame.display.get_desktop_sizes()[0]
    if driver == "x11":
        return Display(desktop, x11_scale(_x11_resources(), os.environ.get("GDK_SCALE", "")))
    if driver == "windows":  # which gives the desktop in pixels, though a window is in points
        desktop = _zoomed(desktop, 1 / density)
    return Display(desktop, density=density)


def x11_scale(resources: str, gdk_scale: str) -> float:
    """Return the larger of the two scales. A desktop that sets both includes one in the other."""
    dpi = re.search(r"^Xft\.dpi:\s*([0-9]+(?:\.[0-9]+)?)", resources, re.MULTILINE)
    by_dpi = float(dpi[1]) / _USUAL_DPI if dpi else 1
    by_gdk = float(gdk_scale) if gdk_scale.isdecimal() else 1
    return min(_LARGEST_SCALE, max(1, by_dpi, by_gdk))


def _x11_resources() -> str:
    """Return what `xrdb -query` prints, from the library that the window uses anyway."""
    try:
        xlib = ctypes.CDLL(_XLIB)
    except OSError:
        return ""
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XResourceManagerString.restype = ctypes.c_char_p
    if not (connection := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return ""
    resources: bytes = xlib.XResourceManagerString(connection) or b""
    xlib.XCloseDisplay(connection)
    return resources.decode(errors="replace")


def _zoomed(size: Size, zoom: float) -> Size:
    return round(size[0] * zoom), round(size[1] * zoom)
