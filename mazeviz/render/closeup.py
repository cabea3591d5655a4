"""The board from near: rounded cells with their distances, the arrows to their parents, and the path."""

from functools import lru_cache
from math import atan2, degrees

import numpy as np
import pygame

from mazeviz.maze.model import Cell
from mazeviz.render import fonts, shapes
from mazeviz.render.camera import Viewport
from mazeviz.render.overview import CURRENT, FLOOR, MUDDY, QUEUED, WALL, in_view, palette, states
from mazeviz.render.theme import Colour, Theme, mix
from mazeviz.replay.frame import Moment
from mazeviz.spaces.grid import NOBODY
from mazeviz.words import say

_SMALLEST_TEXT = 8
_MUD_SPOTS = ((0.2, 0.22), (0.8, 0.2), (0.18, 0.8), (0.78, 0.78))


def draw_closeup(surface: pygame.Surface, theme: Theme, view: Viewport, moment: Moment) -> None:
    crop, size = view.crop, int(view.size)
    cells, corner = states(moment, crop), view.span(*crop)
    tiles = {state: _tile(theme, size, state) for state in set(cells.tobytes())}
    surface.fblits(
        (tiles[state], (corner.x + col * size, corner.y + row * size))
        for row, line in enumerate(cells.tolist())
        for col, state in enumerate(line)
    )
    on_path = _draw_path(surface, theme, view, moment)

    grid, record, maze = moment.trace.grid, moment.trace.record, moment.trace.maze
    rows, cols = np.nonzero((cells % MUDDY != FLOOR) & (cells != WALL))
    numbers = ((rows + crop[0].start + 1) * grid.width + cols + crop[1].start + 1).astype(np.int32)
    entries = moment.entries_on_board(numbers)
    facts = (numbers, cells[rows, cols], record.dist.values[entries], record.parents_of(entries))
    for number, state, dist, parent in zip(*(fact.tolist() for fact in facts), strict=True):
        cell = grid.cell(number)
        if cell in (maze.start, maze.goal):
            continue
        x, y = view.left + cell[1] * size + size // 2, view.top + cell[0] * size + size // 2
        fill = theme.path if number in on_path else palette(theme)[state % MUDDY]
        if number in on_path:
            _stamp(surface, shapes.square(round(0.66 * size), size, fill, None, 0), x, y)
        elif parent != NOBODY:
            _draw_arrow(surface, view, cell, grid.cell(parent), theme.ink_on(fill))
        _write(surface, str(dist), x, y, size, theme.ink_on(fill))
    _draw_ends(surface, theme, view, moment)
    _draw_repeats(surface, theme, view, moment)


@lru_cache(512)
def _tile(theme: Theme, size: int, state: int) -> pygame.Surface:
    """Opaque, with its share of the gap between cells, because that is quicker to draw."""
    plain, gap = state % MUDDY, max(1, size // 22)
    fill = palette(theme)[state if plain == FLOOR else plain]
    rim = mix(fill, (0, 0, 0), 0.45) if plain == QUEUED else None
    radius = round(size * (0.34 if plain == CURRENT else 0.13))
    tile = pygame.Surface((size, size))
    tile.fill(theme.card)
    tile.blit(shapes.square(size - gap, radius, fill, rim, max(1, size // 28)), (gap // 2, gap // 2))
    if state >= MUDDY:
        spot = shapes.square(max(3, size // 6), size, mix(theme.mud, (0, 0, 0), 0.4), None, 0)
        for x, y in _MUD_SPOTS:
            _stamp(tile, spot, round(x * size), round(y * size))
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
    arrow = shapes.icon("arrow", max(5, round(0.2 * view.size)), ink, degrees(atan2(down, right)))
    reach = view.size * (0.33 if down and right else 0.38)
    x, y = view.rect(cell).center
    _stamp(surface, arrow, round(x + right * reach), round(y + down * reach))


def _draw_path(surface: pygame.Surface, theme: Theme, view: Viewport, moment: Moment) -> set[int]:
    """Draw the line through the traced cells, and return those in view."""
    traced, grid = moment.traced, moment.trace.grid
    inside, _, _ = in_view(view.crop, moment, traced)
    for at in inside.tolist():
        here = pygame.Vector2(view.rect(grid.cell(traced[at])).center)
        for other in (at - 1, at + 1):
            if 0 <= other < len(traced):
                there = pygame.Vector2(view.rect(grid.cell(traced[other])).center)
                side = (there - here).normalize().rotate(90) * view.size * 0.11
                pygame.draw.polygon(
                    surface, theme.path, [here + side, there + side, there - side, here - side]
                )
    return set(traced[inside].tolist())


def _draw_ends(surface: pygame.Surface, theme: Theme, view: Viewport, moment: Moment) -> None:
    """Smaller than a cell, so that the cell's own state shows around them."""
    maze, size = moment.trace.maze, int(view.size)
    ends = [(maze.goal, theme.goal, say("board.goal")), (maze.start, theme.start, say("board.start"))]
    if maze.start == maze.goal:
        ends = [(maze.start, theme.start, say("board.start") + say("board.goal"))]
    for cell, fill, letter in ends:
        x, y = view.rect(cell).center
        _stamp(surface, shapes.square(round(0.74 * size), round(0.12 * size), fill, None, 0), x, y)
        _write(surface, letter, x, y, size, theme.ink_on(fill))
    goal = moment.entry_at(maze.goal)
    if goal and goal.parent and len(moment.traced) < 2:
        _draw_arrow(surface, view, goal.cell, goal.parent, theme.ink)


def _draw_repeats(surface: pygame.Surface, theme: Theme, view: Viewport, moment: Moment) -> None:
    """A badge on each cell that is in the queue more than once, or again after it was taken."""
    record, grid = moment.trace.record, moment.trace.grid
    waiting = record.cell.values[moment.waiting]
    cells, counts = np.unique(waiting[in_view(view.crop, moment, waiting)[0]], return_counts=True)
    repeated = (counts > 1) | (record.first_take[cells] < moment.taken)
    pixels = max(_SMALLEST_TEXT, round(0.23 * view.size))
    for cell, count in zip(grid.cells(cells[repeated]), counts[repeated].tolist(), strict=True):
        label = f"×{count}" if count < 1000 else f"×{count // 1000}k"
        picture, middle = fonts.glyphs(label, pixels, theme.ink_on(theme.bad), "bold")
        badge = pygame.Rect(0, 0, picture.get_width() + 4, pixels + 2)
        badge.topright = view.rect(cell).topright
        pygame.draw.rect(surface, theme.bad, badge, border_radius=pixels // 3)
        surface.blit(picture, (badge.x + 2, badge.centery - middle))
