"""How cells look from near: rounded, with their distances, the arrows to their parents, and the path."""

from collections.abc import Collection
from functools import lru_cache
from math import atan2, degrees

import numpy as np
import pygame
from pygame import Rect

from mazeviz.maze.model import Cell
from mazeviz.render import fonts, shapes
from mazeviz.render.camera import Viewport
from mazeviz.render.overview import MUDDY, are_within, palette, palette_indices
from mazeviz.render.theme import Colour, Theme, mix
from mazeviz.scene.parts import Board, Crop, State, Visited

_SMALLEST_TEXT = 8
OVERHANG = 2  # cells that a badge or the path may reach into
_MUD_DOTS = ((0.2, 0.22), (0.8, 0.2), (0.18, 0.8), (0.78, 0.78))


def _around(block: Crop) -> Crop:
    rows, cols = (slice(part.start - OVERHANG, part.stop + OVERHANG) for part in block)
    return rows, cols


def draw_block(surface: pygame.Surface, theme: Theme, view: Viewport, board: Board, block: Crop) -> None:
    """Some of the cells in view, with all that lies on them."""
    draw_cells(surface, theme, view, board, block, left_blank={board.maze.start, board.maze.goal})
    _draw_ends(surface, theme, view, board)
    if board.visited:
        _draw_goals_arrow(surface, theme, view, board, board.visited)
        _draw_repeats(surface, theme, view, board.visited, block)


def draw_cells(
    surface: pygame.Surface,
    theme: Theme,
    view: Viewport,
    board: Board,
    block: Crop,
    left_blank: Collection[Cell] = (),
) -> None:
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

    inside = are_within(block, board.visited.cells)
    cells, distances, parents, _ = (column[inside].tolist() for column in board.visited)
    for (row, col), distance, parent in zip(cells, distances, parents, strict=True):
        if (row, col) in left_blank:
            continue
        x, y = view.left + col * size + size // 2, view.top + row * size + size // 2
        if (row, col) in on_path:
            fill = theme.path
            _stamp(surface, shapes.square(round(0.66 * size), size, fill, None, 0), x, y)
        else:
            fill = palette(theme)[indices[row - rows.start, col - cols.start] % MUDDY]
            _draw_arrow(surface, view, (row, col), parent, theme.ink_on(fill))
        _write(surface, str(distance), x, y, size, theme.ink_on(fill))


@lru_cache(512)
def _tile(theme: Theme, size: int, index: int) -> pygame.Surface:
    """Opaque, with its share of the gap between cells, because that is quicker to draw."""
    plain, gap = index % MUDDY, max(1, int(size * theme.gap))
    fill = palette(theme)[index if plain == State.UNSEEN else plain]
    rim = mix(fill, (0, 0, 0), 0.45) if plain == State.QUEUED else None
    radius = round(size * (0.34 if plain == State.CURRENT else theme.rounding))
    tile = pygame.Surface((size, size))
    tile.fill(theme.card)
    tile.blit(shapes.square(size - gap, radius, fill, rim, max(1, size // 28)), (gap // 2, gap // 2))
    if index >= MUDDY:
        dot = shapes.square(max(3, size // 6), size, theme.mud_dots, None, 0)
        for x, y in _MUD_DOTS:
            _stamp(tile, dot, round(x * size), round(y * size))
    return tile


def _stamp(surface: pygame.Surface, picture: pygame.Surface, x: int, y: int) -> None:
    surface.blit(picture, (x - picture.get_width() // 2, y - picture.get_height() // 2))


def _write(surface: pygame.Surface, text: str, x: int, y: int, size: int, ink: Colour) -> None:
    pixels = round(min(max(0.38 * size, min(11, 0.52 * size)), 1.02 * size / len(text)))
    if pixels >= _SMALLEST_TEXT:
        picture, middle = fonts.glyphs(text, pixels, ink, "bold")
        surface.blit(picture, (x - picture.get_width() // 2, y - middle))


def _draw_arrow(surface: pygame.Surface, view: Viewport, cell: Cell, parent: Cell, ink: Colour) -> None:
    down, right = parent[0] - cell[0], parent[1] - cell[1]
    if not (down or right):
        return
    arrow = shapes.icon("arrow", max(5, round(0.2 * view.size)), ink, degrees(atan2(down, right)))
    reach = view.size * (0.33 if down and right else 0.38) / max(abs(down), abs(right))
    x, y = view.rect(cell).center
    _stamp(surface, arrow, round(x + right * reach), round(y + down * reach))


def _draw_path(surface: pygame.Surface, theme: Theme, view: Viewport, board: Board, block: Crop) -> set[Cell]:
    """Draw the line through the traced cells, and return those near the block."""
    path = board.path
    near = are_within(board.crop, path) & are_within(_around(block), path)
    for at in np.flatnonzero(near[:-1] | near[1:]).tolist():
        here, there = (pygame.Vector2(view.rect(cell).center) for cell in path[at : at + 2].tolist())
        side = (there - here).normalize().rotate(90) * view.size * 0.11
        pygame.draw.polygon(surface, theme.path, [here + side, there + side, there - side, here - side])
    return {(row, col) for row, col in path[near].tolist()}


def _draw_ends(surface: pygame.Surface, theme: Theme, view: Viewport, board: Board) -> None:
    """Smaller than a cell, so that the cell's own state shows around them."""
    maze, size = board.maze, int(view.size)
    ends = [(maze.goal, theme.goal, board.goal_letter), (maze.start, theme.start, board.start_letter)]
    if maze.start == maze.goal:
        ends = [(maze.start, theme.start, board.start_letter + board.goal_letter)]
    for cell, fill, letter in ends:
        x, y = view.rect(cell).center
        _stamp(surface, shapes.square(round(0.74 * size), round(0.12 * size), fill, None, 0), x, y)
        _write(surface, letter, x, y, size, theme.ink_on(fill))


def _draw_goals_arrow(
    surface: pygame.Surface, theme: Theme, view: Viewport, board: Board, visited: Visited
) -> None:
    """It lies over the goal's square, until the path takes its place."""
    if len(board.path) < 2:
        is_goal = (visited.cells == board.maze.goal).all(axis=1)
        for parent in visited.parents[is_goal].tolist():
            _draw_arrow(surface, view, board.maze.goal, parent, theme.ink)


def _draw_repeats(
    surface: pygame.Surface, theme: Theme, view: Viewport, visited: Visited, block: Crop
) -> None:
    """A badge on each cell that is in the queue more than once, or again after it was taken."""
    repeated = (visited.repeats > 0) & are_within(_around(block), visited.cells)
    pixels = max(_SMALLEST_TEXT, round(0.23 * view.size))
    for cell, count in zip(visited.cells[repeated].tolist(), visited.repeats[repeated].tolist(), strict=True):
        label = f"×{count}" if count < 1000 else f"×{count // 1000}k"
        picture, middle = fonts.glyphs(label, pixels, theme.ink_on(theme.bad), "bold")
        badge = Rect(0, 0, picture.get_width() + 4, pixels + 2)
        badge.topright = view.rect(cell).topright
        pygame.draw.rect(surface, theme.bad, badge, border_radius=pixels // 3)
        surface.blit(picture, (badge.x + 2, badge.centery - middle))
