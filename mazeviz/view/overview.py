"""The board from afar: an array of states becomes a palette picture, scaled to fit."""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from mazeviz.search.frame import Moment
from mazeviz.search.grid import Ints
from mazeviz.search.record import TINTS
from mazeviz.view.camera import Viewport
from mazeviz.view.theme import Colour, Theme, mix

# A done cell is DONE plus its tint, and any state may have MUDDY added.
FLOOR, WALL, QUEUED, CURRENT, PATH, DONE, MUDDY = 0, 1, 2, 3, 4, TINTS, 2 * TINTS
States = NDArray[np.uint8]

_GRID_LINES_FROM = 6  # pixels a cell
_PATH_WIDTH = 3


@cache
def palette(theme: Theme) -> list[Colour]:
    plain = [theme.floor, theme.wall, theme.queued, theme.current, theme.path]
    plain += [theme.floor] * (DONE - len(plain))
    plain += [mix(theme.done_near, theme.done_far, 1 - abs(2 * tint / TINTS - 1)) for tint in range(TINTS)]
    muddy = [mix(colour, theme.mud, 0.45) for colour in plain]
    muddy[FLOOR], muddy[PATH] = theme.mud, theme.path
    return plain + muddy


def states(moment: Moment, crop: tuple[slice, slice]) -> States:
    """The state of every cell in view, from two comparisons with the record."""
    record, maze = moment.trace.record, moment.trace.maze
    done = (moment.on_board(record.first_take)[crop] < moment.taken).view(np.uint8)
    seen = (moment.on_board(record.first_entry)[crop] < moment.added).view(np.uint8)
    result: States = np.maximum(seen * np.uint8(QUEUED), done * (moment.on_board(record.tint)[crop] | DONE))
    result |= maze.walls[crop].view(np.uint8)
    if moment.current:
        paint(result, crop, moment, np.array([moment.trace.grid.number(moment.current.cell)]), CURRENT)
    result |= maze.mud[crop].view(np.uint8) * np.uint8(MUDDY)
    return result


def in_view(crop: tuple[slice, slice], moment: Moment, cells: Ints) -> tuple[Ints, Ints, Ints]:
    """For the cells that are in view: where they are in the list, and their rows and columns in the crop."""
    rows, cols = np.divmod(cells, moment.trace.grid.width)
    rows, cols = rows - 1 - crop[0].start, cols - 1 - crop[1].start
    height, width = (part.stop - part.start for part in crop)
    inside = np.flatnonzero((rows >= 0) & (rows < height) & (cols >= 0) & (cols < width))
    return inside.astype(np.int32), rows[inside], cols[inside]


def paint(picture: States, crop: tuple[slice, slice], moment: Moment, cells: Ints, state: int) -> None:
    _, rows, cols = in_view(crop, moment, cells)
    picture[rows, cols] = state


def draw_overview(surface: pygame.Surface, theme: Theme, view: Viewport, moment: Moment) -> None:
    crop = view.crop
    cells, target = states(moment, crop), view.span(*crop)
    if view.size >= _PATH_WIDTH:
        paint(cells, crop, moment, moment.traced, PATH)
    picture = pygame.image.frombuffer(cells.data, cells.shape[::-1], "P")
    picture.set_palette(palette(theme))
    # Below a pixel a cell, plain scaling would skip whole walls.
    scale = pygame.transform.scale if view.size >= 1 else pygame.transform.smoothscale
    surface.blit(scale(picture.convert(surface), target.size), target)
    if view.size >= _GRID_LINES_FROM:
        for x in range(target.left, target.right, int(view.size)):
            pygame.draw.line(surface, theme.card, (x, target.top), (x, target.bottom - 1))
        for y in range(target.top, target.bottom, int(view.size)):
            pygame.draw.line(surface, theme.card, (target.left, y), (target.right - 1, y))
    if view.size < _PATH_WIDTH and len(moment.traced):
        _draw_thick_path(surface, theme, view, moment)


def _draw_thick_path(surface: pygame.Surface, theme: Theme, view: Viewport, moment: Moment) -> None:
    """Cells this small would hide the path, so it is drawn over them at a fixed width."""
    crop, target = view.crop, view.span(*view.crop)
    _, rows, cols = in_view(crop, moment, moment.traced[:: max(1, int(1 / view.size))])
    mask = np.zeros((target.h + _PATH_WIDTH, target.w + _PATH_WIDTH), np.uint8)
    mask[((rows + 0.5) * view.size).astype(int), ((cols + 0.5) * view.size).astype(int)] = 1
    for _ in range(_PATH_WIDTH - 1):
        mask[1:] |= mask[:-1]
        mask[:, 1:] |= mask[:, :-1]
    line = pygame.image.frombuffer(mask.data, mask.shape[::-1], "P")
    line.set_palette([theme.card, theme.path])
    line.set_colorkey(0)
    surface.blit(line, target.move(-1, -1))
