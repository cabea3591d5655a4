"""A file as it was written, to be set beside the maze that was read from it."""

import unicodedata
from collections.abc import Mapping, Sequence

import numpy as np
import pygame
from pygame import Rect
from pygame.colordict import THECOLORS

from mazeviz.formats.grids.block import EXCERPT_LINES, EXCERPT_WIDTH, Excerpt, Pixels
from mazeviz.formats.grids.geometry.rooms import DOWN, LEFT, RIGHT, UP, arms
from mazeviz.formats.picture.colours import colour_of
from mazeviz.render import fonts
from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter, Point
from mazeviz.style.theme import Colour, mix

_LOWEST_LINE, _HIGHEST_LINE, _LOWEST_NUMBERED = 8, 30, 11
_SHADES = {"█": 1, "▓": 0.75, "▒": 0.5, "░": 0.25}


def excerpt_picture(
    p: Painter, size: Point, excerpt: Excerpt, faulty: int | None, if_cut: str
) -> pygame.Surface:
    """Return a picture of a file, since thousands of symbols take too long to draw in every frame."""
    q = Painter(pygame.Surface(size, 0, p.surface), p.theme, p.scale)
    q.surface.fill(p.theme.card)
    rect = q.surface.get_rect()
    if isinstance(excerpt, np.ndarray):
        _draw_pixels(q, rect, excerpt)
    elif not _draw_lines(q, rect, excerpt, faulty):
        caption = cut(rect, "bottom", q.px(20))
        q.fill(q.theme.card, caption)
        q.text(if_cut, caption, 13, q.theme.muted, align="centre")
    return q.surface


def _draw_pixels(p: Painter, rect: Rect, pixels: Pixels) -> None:
    picture = pygame.surfarray.make_surface(pixels.swapaxes(0, 1)).convert(p.surface)
    place = picture.get_rect().fit(p.inset(rect, 2, 2))
    scale = pygame.transform.scale if place.w > 3 * picture.width else pygame.transform.smoothscale
    p.fill(p.theme.line, place.inflate(2, 2))
    p.surface.blit(scale(picture, place.size), place)


def _draw_lines(p: Painter, rect: Rect, lines: Mapping[int, Sequence[str]], faulty: int | None) -> bool:
    """Draw lines as large as fits, down to a smallest size. Return whether that was the whole source."""
    longest = max(map(len, lines.values()))
    is_square = any(not isinstance(line, str) or any(map(_is_wide, set(line))) for line in lines.values())
    aspect = 1 if is_square else 0.6
    gutter = p.width(str(max(lines)), 11) + p.px(10)
    fitting = min(rect.h / len(lines), (rect.w - gutter) / (aspect * max(1, longest)))
    height = int(min(p.px(_HIGHEST_LINE), max(p.px(_LOWEST_LINE), fitting)))
    width = int(aspect * height)
    rest = Rect(0, 0, gutter + longest * width, len(lines) * height).move_to(center=rect.center)
    rest.topleft = max(rest.x, rect.x), max(rest.y, rect.y)
    is_whole = rect.contains(rest) and len(lines) < EXCERPT_LINES and longest < EXCERPT_WIDTH
    for number, line in lines.items():
        row = cut(rest, "top", height)
        if number == faulty:
            p.fill(p.theme.highlight, row)
        margin = cut(row, "left", gutter - p.px(8), p.px(8))
        if height >= p.px(_LOWEST_NUMBERED) or number % 5 == 0:
            p.text(str(number), margin, 11, p.theme.muted, align="right")
        for at, symbol in enumerate(line):
            if not symbol.isspace() and p.shows(place := Rect(row.x + at * width, row.y, width, height)):
                draw_symbol(p, place, symbol)
    return is_whole


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) == "W"


def draw_symbol(p: Painter, rect: Rect, symbol: str) -> None:
    """Draw one symbol.

    Blocks and lines are drawn to join up. The fonts have no emoji, so those get a colour or an initial.
    """
    if colour := _colour(p, symbol):
        p.fill(colour, rect)
    elif arms(symbol) and (rect.h < p.px(_LOWEST_NUMBERED) or not symbol.isascii()):
        _draw_arms(p, rect, arms(symbol))
    else:
        if (name := fonts.legible(symbol)) != symbol:
            p.box(rect, p.theme.line, radius=3)
            symbol = name[0]
        size = max(4, round(min(0.75 * rect.h, 1.6 * rect.w / min(5, len(symbol)))))
        picture, middle = fonts.glyphs(symbol[:5], size, p.theme.ink, "mono")
        p.surface.blit(picture, (rect.centerx - picture.width // 2, rect.centery - middle))


def _colour(p: Painter, symbol: str) -> Colour | None:
    if symbol in _SHADES:
        return mix(p.theme.card, p.theme.ink, _SHADES[symbol])
    words = fonts.legible(symbol).split()
    named = [THECOLORS[word] for word in words if word in THECOLORS and words[-1] in ("square", "circle")]
    return mix(named[0][:3], p.theme.muted, 0.25) if named else colour_of(symbol)


def _draw_arms(p: Painter, rect: Rect, directions: int) -> None:
    thickness = max(1, rect.h // 12)
    middle = Rect(rect.center, (thickness, thickness))
    ends = {
        UP: middle.move_to(top=rect.top),
        DOWN: middle.move_to(bottom=rect.bottom),
        LEFT: middle.move_to(left=rect.left),
        RIGHT: middle.move_to(right=rect.right),
    }
    for direction, end in ends.items():
        if directions & direction:
            p.fill(p.theme.ink, middle.union(end))
