"""Small smooth shapes. Each is drawn large, scaled down, and cached."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sin
from typing import NamedTuple

import pygame
from pygame import Rect

from mazeviz.style.theme import Colour

_FINE = 4
Points = Sequence[tuple[float, float]]


def _arc(x: float, y: float, radius: float, first: int, last: int) -> Points:
    return [(x + radius * cos(radians(a)), y + radius * sin(radians(a))) for a in range(first, last + 1, 15)]


def _mirrored(icon: Sequence[Points]) -> list[Points]:
    return [[(-x, y) for x, y in points] for points in icon]


# Strokes on a square from -8 to 8. A stroke that ends where it began is filled.
_FORWARD: list[Points] = [[(-3, -6), (3, 0), (-3, 6)]]
_LAST: list[Points] = [[(-5, -5.5), (3, 0), (-5, 5.5), (-5, -5.5)], [(5.5, -6), (5.5, 6)]]
_UNDO: list[Points] = [
    [(-2.5, -6.5), (-6, -3), (-2.5, 0.5)],
    [(-6, -3), *_arc(2, 1.5, 4.5, -90, 90), (-2, 6)],
]
ICONS: dict[str, list[Points]] = {
    "play": [[(-4, -6), (6, 0), (-4, 6), (-4, -6)]],
    "pause": [[(x, -6), (x + 2, -6), (x + 2, 6), (x, 6), (x, -6)] for x in (-4.5, 2.5)],
    "forward": _FORWARD,
    "back": _mirrored(_FORWARD),
    "last": _LAST,
    "first": _mirrored(_LAST),
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "plus": [[(-6, 0), (6, 0)], [(0, -6), (0, 6)]],
    "minus": [[(-6, 0), (6, 0)]],
    "fit": [[(2.5 * x, 6.5 * y), (6.5 * x, 6.5 * y), (6.5 * x, 2.5 * y)] for x in (-1, 1) for y in (-1, 1)],
    "pan": [
        [(-7, 0), (7, 0)],
        [(0, -7), (0, 7)],
        *([(5 * s, -2), (7 * s, 0), (5 * s, 2)] for s in (-1, 1)),
        *([(-2, 5 * s), (0, 7 * s), (2, 5 * s)] for s in (-1, 1)),
    ],
    "follow": [_arc(0, 0, 6, 0, 345), [(5.8, -1.5), (6, 0)], [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, 0)]],
    "check": [[(-6, 0), (-2, 4.5), (6, -5)]],
    "cross": [[(-5, -5), (5, 5)], [(-5, 5), (5, -5)]],
    "unequal": [[(-6, -2.5), (6, -2.5)], [(-6, 2.5), (6, 2.5)], [(3, -7), (-3, 7)]],
    "copy": [
        [(-2, -2), (6, -2), (6, 7), (-2, 7), (-2, -1.9)],
        [(-5, 3), (-6, 3), (-6, -6), (2, -6), (2, -5)],
    ],
    "moon": [[*_arc(0, 0, 6, 15, 255), *_arc(3.4, -3.4, 5.4, 75, 195)[::-1], _arc(0, 0, 6, 15, 15)[0]]],
    "question": [[*_arc(0, -3, 3.5, 180, 405), (0, 1.5), (0, 2.5)], [(0, 6.2), (0, 6.5)]],
    "down": [[(-4, -2), (4, -2), (0, 3), (-4, -2)]],
    "arrow": [[(-3, -5.5), (4, 0), (-3, 5.5), (-3, -5.5)]],
}


def _canvas(size: int, colour: Colour) -> pygame.Surface:
    canvas = pygame.Surface((size * _FINE, size * _FINE), pygame.SRCALPHA)
    canvas.fill((*colour, 0))  # clear pixels take the shape's colour, or scaling would darken its rim
    return canvas


@lru_cache(512)
def icon(name: str, size: int, colour: Colour, degrees: float = 0) -> pygame.Surface:
    canvas, unit = _canvas(size, colour), size * _FINE / 16
    for stroke in ICONS[name]:
        points = [(pygame.Vector2(point).rotate(degrees) + pygame.Vector2(8)) * unit for point in stroke]
        if stroke[0] == stroke[-1]:
            pygame.draw.polygon(canvas, colour, points)
        for a, b in pairwise(points):
            side = (b - a).normalize().rotate(90) * 0.9 * unit
            pygame.draw.polygon(canvas, colour, [a + side, b + side, b - side, a - side])
        for point in points:
            pygame.draw.circle(canvas, colour, point, 0.9 * unit)
    return pygame.transform.smoothscale(canvas, (size, size))


@lru_cache(1024)
def square(size: int, radius: int, fill: Colour | None, outline: Colour | None, edge: int) -> pygame.Surface:
    """A rounded square, or with a radius of half its size, a disc."""
    canvas = _canvas(size, outline or fill or (0, 0, 0))
    if fill:
        pygame.draw.rect(canvas, fill, canvas.get_rect(), 0, radius * _FINE)
    if outline:
        pygame.draw.rect(canvas, outline, canvas.get_rect(), edge * _FINE, radius * _FINE)
    return pygame.transform.smoothscale(canvas, (size, size))


@lru_cache(128)
def arrow(cell: int, degrees: float, colour: Colour, halo: Colour) -> pygame.Surface:
    """It lies across the border of two cells, whose colours differ, and so needs a halo."""
    size = 2 * round(0.36 * cell)
    canvas, middle = _canvas(size, halo), pygame.Vector2(size / 2)
    half = max(0.027, 0.7 / cell)  # of its shaft's thickness
    side = [(-0.24, half), (0.04, half), (0.04, 0.125)]
    outline = [*side, (0.27, 0), *((x, -y) for x, y in reversed(side))]
    points = [(middle + cell * pygame.Vector2(point).rotate(degrees)) * _FINE for point in outline]
    pygame.draw.polygon(canvas, (*halo, 150), points, 2 * _FINE)
    pygame.draw.polygon(canvas, colour, points)
    return pygame.transform.smoothscale(canvas, (size, size))


class BoxStyle(NamedTuple):
    radius: int
    fill: Colour | None
    outline: Colour | None
    edge: int


@lru_cache(128)
def box(size: tuple[int, int], style: BoxStyle) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    draw_box(picture, picture.get_rect(), style)
    return picture


def draw_box(surface: pygame.Surface, rect: Rect, style: BoxStyle) -> None:
    """Smooth corners, with plain rectangles between them."""
    radius, inside, outline, edge = style
    corners = square(2 * radius, *style)
    for x, source_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, source_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            surface.blit(corners, (x, y), (source_x, source_y, radius, radius))
    wide, tall = rect.inflate(0, -2 * radius), rect.inflate(-2 * radius, 0)
    if inside:
        fill(surface, inside, wide)
        for y in (rect.top, rect.bottom - radius):
            fill(surface, inside, Rect(tall.x, y, tall.w, radius))
    if outline:
        for x, y in (rect.topleft, (rect.right - edge, rect.bottom - edge)):
            fill(surface, outline, Rect(x, wide.y, edge, wide.h))
            fill(surface, outline, Rect(tall.x, y, tall.w, edge))


def fill(surface: pygame.Surface, colour: Colour, rect: Rect) -> None:
    # Clipped first: pygame moves a rectangle that hangs over the left or top, instead of cutting it.
    surface.fill(colour, rect.clip(surface.get_clip()))
