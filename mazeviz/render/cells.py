"""How cells look from near: rounded, with their distances, the arrows to their parents, and the path."""

from functools import lru_cache
from math import atan2, degrees

import numpy as np
import pygame
from pygame import Rect

from mazeviz.drawings.maze import DOORS, KEYS, Cell
from mazeviz.render import fonts, shapes
from mazeviz.render.camera import Viewport
from mazeviz.render.overview import are_within
from mazeviz.scene.parts import UNREACHED_TINT, Board, Crop, State, Visited
from mazeviz.style.palette import MUDDY, palette, palette_indices
from mazeviz.style.theme import Colour, Theme, mix

_SMALLEST_TEXT = 8
_GAP, _ROUNDING = 1 / 22, 0.13  # between cells, and of their corners, as shares of a side
OVERHANG = 2  # cells that a badge, an arrow or the path may reach into
MUD_DOTS = ((0.2, 0.22), (0.8, 0.2), (0.18, 0.8), (0.78, 0.78))


def _around(block: Crop) -> Crop:
    rows, cols = (slice(part.start - OVERHANG, part.stop + OVERHANG) for part in block)
    return rows, cols


def draw_block(surface: pygame.Surface, theme: Theme, view: Viewport, board: Board, block: Crop) -> None:
    """Draw some of the cells in view, with all that lies on them."""
    size, corner = int(view.size), view.span(*block)
    (rows, cols), (top, left) = block, (part.start for part in board.crop)
    indices = palette_indices(board)[rows.start - top : rows.stop - top, cols.start - left : cols.stop - left]
    tiles = {index: _tile(theme, size, index) for index in set(indices.tobytes())}
    surface.fblits(
        (tiles[index], (corner.x + col * size, corner.y + row * size))
        for row, line in enumerate(indices.tolist())
        for col, index in enumerate(line)
    )
    on_path = _draw_path(surface, theme, view, board, block)
    if board.visited is None:
        return
    _draw_broken_walls(surface, theme, view, board)
    covered = _draw_pins(surface, theme, view, board, block)
    still_to_follow = {tuple(cell) for cell in board.path[-1:].tolist()}
    _draw_arrows(surface, theme, view, board, block, left_out=on_path - still_to_follow)
    inside = are_within(block, board.visited.cells)
    cells, distances = board.visited.cells[inside].tolist(), board.visited.distances[inside].tolist()
    for (row, col), distance in zip(cells, distances, strict=True):
        if (row, col) in covered:
            continue
        x, y = view.left + col * size + size // 2, view.top + row * size + size // 2
        fill = palette(theme)[indices[row - rows.start, col - cols.start] % MUDDY]
        if (row, col) in on_path:
            fill = theme.path
            _stamp(surface, shapes.square(round(0.7 * size), size, fill, None, 0), x, y)
        _write(surface, str(distance), x, y, view, theme.ink_on(fill))
    _draw_repeats(surface, theme, view, board.visited, block)


@lru_cache(512)
def _tile(theme: Theme, size: int, index: int) -> pygame.Surface:
    """Return one cell's picture. It is opaque, with its share of the gap, because that is quicker to draw."""
    plain, gap = index % MUDDY, max(1, int(size * _GAP))
    fill = palette(theme)[index if plain == State.UNSEEN else plain]
    rim = mix(fill, (0, 0, 0), 0.45) if plain == State.QUEUED else None
    radius = round(size * (0.34 if plain == State.CURRENT else _ROUNDING))
    tile = pygame.Surface((size, size))
    tile.fill(theme.card)
    tile.blit(shapes.square(size - gap, radius, fill, rim, max(1, size // 28)), (gap // 2, gap // 2))
    if plain == UNREACHED_TINT:
        _stamp(tile, shapes.icon("cross", size // 2, theme.bad), size // 2, size // 2)
    if index >= MUDDY:
        dot = shapes.square(max(3, size // 6), size, theme.mud_dots, None, 0)
        for x, y in MUD_DOTS:
            _stamp(tile, dot, round(x * size), round(y * size))
    return tile


def _stamp(surface: pygame.Surface, picture: pygame.Surface, x: int, y: int) -> None:
    surface.blit(picture, (x - picture.get_width() // 2, y - picture.get_height() // 2))


def _write(surface: pygame.Surface, text: str, x: int, y: int, view: Viewport, ink: Colour) -> None:
    """Write on a cell.

    A larger interface makes the cells smaller, but not their lettering, for as long as that fits.
    """
    usual = view.usual_size
    wanted = min(max(0.42 * usual, min(11, 0.52 * usual)), 1.02 * usual / len(text))
    pixels = round(min(wanted, 0.8 * view.size, 1.6 * view.size / len(text)))
    if pixels >= _SMALLEST_TEXT:
        picture, middle = fonts.glyphs(text, pixels, ink, "bold")
        surface.blit(picture, (x - picture.get_width() // 2, y - middle))


def _draw_arrows(
    surface: pygame.Surface, theme: Theme, view: Viewport, board: Board, block: Crop, left_out: set[Cell]
) -> None:
    """Draw an arrow from each cell into its parent.

    If an edit has put that far away, it points towards it.
    """
    visited = board.visited
    assert visited
    near, size = are_within(_around(block), visited.cells), int(view.size)
    offsets = visited.parents[near] - visited.cells[near]
    for (row, col), (down, right) in zip(visited.cells[near].tolist(), offsets.tolist(), strict=True):
        if (down or right) and (row, col) not in left_out:
            ink = theme.good if (row, col) in board.arrivals else theme.ink
            arrow = shapes.arrow(size, degrees(atan2(down, right)), ink, theme.card)
            reach = 2 * max(abs(down), abs(right))
            x, y = view.left + col * size + size // 2, view.top + row * size + size // 2
            aside = size // 4 * ((row, col) in board.arrivals)  # clear of any arrow that comes back
            _stamp(
                surface,
                arrow,
                x + (size * right - 2 * aside * down) // reach,
                y + (size * down + 2 * aside * right) // reach,
            )


def _draw_path(surface: pygame.Surface, theme: Theme, view: Viewport, board: Board, block: Crop) -> set[Cell]:
    """Draw the line through the traced cells, and return those near the block."""
    path = board.path
    near = are_within(board.crop, path) & are_within(_around(block), path)
    for at in np.flatnonzero(near[:-1] | near[1:]).tolist():
        here, there = (pygame.Vector2(view.rect(cell).center) for cell in path[at : at + 2].tolist())
        side = (there - here).normalize().rotate(90) * view.size * 0.11
        pygame.draw.polygon(surface, theme.path, [here + side, there + side, there - side, here - side])
    return {(row, col) for row, col in path[near].tolist()}


def _draw_broken_walls(surface: pygame.Surface, theme: Theme, view: Viewport, board: Board) -> None:
    """Draw a rim of the wall's colour on each wall that has been entered."""
    size, (top, left) = int(view.size), (part.start for part in board.crop)
    rim = shapes.square(size - 1, round(size * _ROUNDING), None, theme.wall, max(2, size // 9))
    for row, col in np.argwhere(board.maze.walls[board.crop] & (board.states != State.WALL)).tolist():
        _stamp(surface, rim, *view.rect((top + row, left + col)).center)


def _draw_pins(surface: pygame.Surface, theme: Theme, view: Viewport, board: Board, block: Crop) -> set[Cell]:
    """Draw the pins, smaller than a cell so that its state shows.

    Return the cells with no room for a distance.
    """
    size, covered, (rows, cols) = int(view.size), set(), block
    numbered = (
        {(row, col) for row, col in board.visited.cells.tolist()} if board.title and board.visited else ()
    )
    for cell, letter in board.pins.items():
        if not (rows.start <= cell[0] < rows.stop and cols.start <= cell[1] < cols.stop):
            continue
        fill, rect = theme.pin(letter), view.rect(cell)
        if letter in DOORS:
            _stamp(
                surface,
                shapes.square(size - 1, round(size * _ROUNDING), None, fill, max(2, size // 12)),
                *rect.center,
            )
        share = 0.42 if cell in numbered else 0.62 if len(letter) == 1 else 0.74
        x, y = (rect.x + round(0.22 * size), rect.y + round(0.22 * size)) if cell in numbered else rect.center
        radius = size if letter in KEYS else round(0.12 * size)
        _stamp(surface, shapes.square(round(share * size), radius, fill, None, 0), x, y)
        lettering = view._replace(usual_size=view.usual_size * 0.78) if cell in numbered else view
        _write(surface, letter, x, y, lettering, theme.ink_on(fill))
        if cell not in numbered:
            covered.add(cell)
    return covered


def _draw_repeats(
    surface: pygame.Surface, theme: Theme, view: Viewport, visited: Visited, block: Crop
) -> None:
    """Draw a badge on each cell that is in the queue more than once, or again after it was taken."""
    repeated = (visited.repeats > 0) & are_within(_around(block), visited.cells)
    pixels = max(_SMALLEST_TEXT, round(0.23 * view.size))
    for cell, count in zip(visited.cells[repeated].tolist(), visited.repeats[repeated].tolist(), strict=True):
        label = f"×{count}" if count < 1000 else f"×{count // 1000}k"
        picture, middle = fonts.glyphs(label, pixels, theme.ink_on(theme.bad), "bold")
        badge = Rect(0, 0, picture.get_width() + 4, pixels + 2)
        badge.topright = view.rect(cell).topright
        pygame.draw.rect(surface, theme.bad, badge, border_radius=pixels // 3)
        surface.blit(picture, (badge.x + 2, badge.centery - middle))
