"""Draws the table's edge: a cross-section of leather, wood and brass, swept round the outline."""

import numpy as np
import pygame
from numpy.random import default_rng

from .palette import rgb

RAIL = 24
CORNER = 150

# Design units in from the outer edge, the colour there, and its opacity.
_Section = tuple[tuple[float, str, float], ...]
_PLAYERS_EDGE: _Section = (
    (0.0, "leather-dark", 1),
    (3.0, "leather", 1),
    (7.0, "leather", 1),
    (10.0, "leather-light", 1),
    (13.5, "leather", 1),
    (16.5, "leather-dark", 1),
    (17.2, "wood-dark", 1),
    (19.5, "wood-light", 1),
    (21.8, "wood", 1),
    (22.2, "brass", 1),
    (23.0, "gold", 1),
    (RAIL - 0.3, "brass", 1),
    (RAIL + 0.3, "black", 0.6),
    (RAIL + 4.0, "black", 0.28),
    (RAIL + 10.0, "black", 0.09),
    (RAIL + 18.0, "black", 0),
)
_DEALERS_EDGE: _Section = (
    (0.0, "wood-dark", 1),
    (2.0, "wood-light", 1),
    (4.0, "wood", 1),
    (4.4, "gold", 1),
    (5.4, "brass", 1),
    (6.0, "black", 0.5),
    (10.0, "black", 0.16),
    (18.0, "black", 0),
)
_SAMPLES = 8  # A cross-section has this many to the pixel.
_STITCH_DEPTH, _STITCH_PITCH = 4.2, 6.0
_GRAIN = 0.1


def _profile(section: _Section, scale: float) -> np.ndarray:
    """Return RGBA at each depth, averaged over a pixel so that thin lines are antialiased."""
    depths = [depth * scale for depth, _, _ in section]
    colours = np.array([(*rgb(name), 255 * opacity) for _, name, opacity in section])
    at = (np.arange(int((depths[-1] + 3) * _SAMPLES)) - _SAMPLES / 2) / _SAMPLES
    box = np.full(_SAMPLES, 1 / _SAMPLES)
    channels = [np.convolve(np.interp(at, depths, column), box, "valid") for column in colours.T]
    return np.stack(channels, axis=-1).astype(np.float32)


def _sweep(profile: np.ndarray, depth: np.ndarray) -> np.ndarray:
    return np.asarray(profile.take((depth * _SAMPLES).astype(np.intp), axis=0, mode="clip"))


def _surface(pixels: np.ndarray) -> pygame.Surface:
    rows, columns, _ = pixels.shape
    return pygame.image.frombytes(pixels.astype(np.uint8).tobytes(), (columns, rows), "RGBA")


def _leather(
    depth: np.ndarray, along: np.ndarray, scale: float, backdrop: tuple[int, int, int]
) -> pygame.Surface:
    """Draw a piece of rail, given each pixel's distance in from the edge and along it."""
    depth, along = np.broadcast_arrays(depth, along)
    pixels = _sweep(_profile(_PLAYERS_EDGE, scale), depth)
    colour = pixels[..., :3]
    colour *= 1 - _GRAIN * default_rng(21).random((*depth.shape, 1), dtype=np.float32)

    thread = np.clip(0.5 + 0.35 * scale - np.abs(depth - _STITCH_DEPTH * scale), 0, 1)
    seam = thread > 0
    dash = np.clip(0.9 + 1.5 * np.sin(along[seam] * (2 * np.pi / (_STITCH_PITCH * scale))), 0, 1)
    colour[seam] += (rgb("brass") - colour[seam]) * (0.4 * thread[seam] * dash)[:, None]

    edge = depth < 0.5
    colour[edge] += (backdrop - colour[edge]) * np.clip(0.5 - depth[edge], 0, 1)[:, None]
    return _surface(pixels)


def _centres(count: int) -> np.ndarray:
    return np.arange(count, dtype=np.float32) + 0.5


def add_rail(table: pygame.Surface, scale: float, backdrop: tuple[int, int, int]) -> None:
    width, height = table.size
    radius = min(round(CORNER * scale), width // 2, height)
    reach = min(int(_PLAYERS_EDGE[-1][0] * scale) + 1, radius)

    top = _sweep(_profile(_DEALERS_EDGE, scale), _centres(reach)[:, None])
    table.blit(pygame.transform.scale(_surface(top), (width, reach)))

    x, y = radius - _centres(radius), _centres(radius)[:, None]
    corner = _leather(radius - np.hypot(x, y), np.arctan2(y, x) * radius, scale, backdrop)
    side = _leather(_centres(reach), _centres(height - radius)[:, None], scale, backdrop)
    for piece, at in ((side, 0), (corner, height - radius)):
        table.blit(piece, (0, at))
        table.blit(pygame.transform.flip(piece, True, False), (width - piece.width, at))
    bottom = _leather(_centres(reach)[::-1, None], _centres(width - 2 * radius), scale, backdrop)
    table.blit(bottom, (radius, height - reach))
