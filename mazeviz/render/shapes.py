"""Small smooth shapes. Each is drawn large, scaled down, and cached."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect

from mazeviz.style.icons import ICONS
from mazeviz.style.theme import Colour

_FINE = 4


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
    """Return a rounded square, or with a radius of half its size, a disc."""
    canvas = _canvas(size, outline or fill or (0, 0, 0))
    if fill:
        pygame.draw.rect(canvas, fill, canvas.get_rect(), 0, radius * _FINE)
    if outline:
        pygame.draw.rect(canvas, outline, canvas.get_rect(), edge * _FINE, radius * _FINE)
    return pygame.transform.smoothscale(canvas, (size, size))


@lru_cache(128)
def arrow(cell: int, degrees: float, colour: Colour, halo: Colour) -> pygame.Surface:
    """Return an arrow. It lies across the border of two cells, whose colours differ, and so needs a halo."""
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
    """How a rounded box looks."""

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
    """Draw smooth corners, with plain rectangles between them."""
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
