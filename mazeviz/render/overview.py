"""The board from afar: an array of states becomes a palette picture, scaled to fit."""

from functools import cache
from math import ceil

import numpy as np
import pygame
from numpy.typing import NDArray

from mazeviz.render.camera import Viewport
from mazeviz.render.theme import Colour, Theme, mix
from mazeviz.replay.frame import Moment
from mazeviz.replay.record import TINTS
from mazeviz.spaces.grid import Ints

# A done cell's state is its tint, from 1 to TINTS. Any state may have MUDDY added.
FLOOR, WALL, QUEUED, CURRENT, MUDDY = 0, TINTS + 1, TINTS + 2, TINTS + 3, 128
PATH = 255  # every bit is set, so that `|` lays it over any other state
States = NDArray[np.uint8]
Crop = tuple[slice, slice]

_GRID_LINES_FROM = 9  # pixels a cell
_PATH_WIDTH = 3
_TILE = 96  # pixels a side, roughly


@cache
def palette(theme: Theme) -> list[Colour]:
    tints = [mix(theme.done_near, theme.done_far, 1 - abs(2 * tint / TINTS - 1)) for tint in range(TINTS)]
    plain = [theme.floor, *tints, theme.wall, theme.queued, theme.current]
    plain += [theme.floor] * (MUDDY - len(plain))
    return [*plain, theme.mud, *(mix(colour, theme.mud, 0.45) for colour in plain[1:-1]), theme.path]


def states(moment: Moment, crop: Crop) -> States:
    """The state of every cell in view. One comparison with the record says which are done."""
    record, maze = moment.trace.record, moment.trace.maze
    result: States = maze.walls[crop].view(np.uint8) * np.uint8(WALL)
    done = (moment.on_board(record.first_take)[crop] < moment.taken).view(np.uint8)
    done *= moment.on_board(record.tint)[crop]
    result |= done
    waiting = record.cell.values[moment.waiting]
    _paint(result, crop, moment, waiting[record.first_take[waiting] >= moment.taken], QUEUED)
    if moment.current:
        _paint(result, crop, moment, np.array([moment.trace.grid.number(moment.current.cell)]), CURRENT)
    if maze.mud.any():
        result |= maze.mud[crop].view(np.uint8) * np.uint8(MUDDY)
    return result


def in_view(crop: Crop, moment: Moment, cells: Ints) -> tuple[Ints, Ints, Ints]:
    """For the cells that are in view: where they are in the list, and their rows and columns in the crop."""
    rows = cells // moment.trace.grid.width
    rows, cols = rows - (1 + crop[0].start), cells - rows * moment.trace.grid.width - (1 + crop[1].start)
    height, width = (part.stop - part.start for part in crop)
    inside = np.flatnonzero((rows >= 0) & (rows < height) & (cols >= 0) & (cols < width))
    return inside.astype(np.int32), rows[inside], cols[inside]


def _paint(picture: States, crop: Crop, moment: Moment, cells: Ints, state: int) -> None:
    _, rows, cols = in_view(crop, moment, cells)
    picture.ravel()[rows * picture.shape[1] + cols] = state


def _add_path(cells: States, view: Viewport, moment: Moment) -> None:
    """Small cells would hide the path, so it takes in its neighbours until it is wide enough to see."""
    path, reach = np.zeros_like(cells), int(_PATH_WIDTH / view.size / 2)
    _paint(path, view.crop, moment, moment.traced[:: max(1, reach)], PATH)
    path = _widened(path, reach)
    if view.size < 1:  # walls and floor blur into a dark ground, so it needs a rim of plain floor
        cells &= ~_widened(path, reach)
    cells |= path


def _widened(mask: States, reach: int) -> States:
    """Grown by `reach` cells on every side, in steps that double."""
    mask = mask.copy()
    for step in range(reach.bit_length()):
        by = min(2**step, reach + 1 - 2**step)
        for axis in (mask, mask.T):
            axis[by:] |= axis[:-by]
            axis[:-by] |= axis[by:]
    return mask


class Overview:
    """It paints in tiles, and only those in which a cell has changed since the last time."""

    def __init__(self) -> None:
        self._cells: States = np.empty((0, 0), np.uint8)
        self._look: object = None

    def forget(self) -> None:
        """Something else has painted on the surface."""
        self._look = None

    def draw(self, surface: pygame.Surface, theme: Theme, view: Viewport, moment: Moment) -> None:
        crop, look = view.crop, (surface, theme, view)
        cells = states(moment, crop)
        if len(moment.traced):
            _add_path(cells, view, moment)
        changed = cells != self._cells if look == self._look else np.ones(cells.shape, bool)
        self._cells, self._look = cells, look

        picture = pygame.image.frombuffer(cells.data, cells.shape[::-1], "P")
        picture.set_palette(palette(theme))
        side, (top, left) = ceil(_TILE / view.size), (part.start for part in crop)
        lefts = np.arange(0, cells.shape[1], side)
        for y in range(0, len(cells), side):
            for x in lefts[np.logical_or.reduceat(changed[y : y + side].any(axis=0), lefts)].tolist():
                tile = picture.get_rect().clip(x, y, side, side)
                target = view.span(slice(top + y, top + tile.bottom), slice(left + x, left + tile.right))
                _draw_tile(surface, theme, picture.subsurface(tile), target, view.size)


def _draw_tile(
    surface: pygame.Surface, theme: Theme, cells: pygame.Surface, target: pygame.Rect, size: float
) -> None:
    # Below a pixel a cell, plain scaling would skip whole walls.
    scale = pygame.transform.scale if size >= 1 else pygame.transform.smoothscale
    tile = scale(cells.convert(surface), target.size)
    if size >= _GRID_LINES_FROM:
        pixels = pygame.surfarray.pixels2d(tile)
        pixels[:: int(size)] = pixels[:, :: int(size)] = np.int64(tile.map_rgb(theme.card))
        del pixels  # unlocks the tile
    surface.blit(tile, target)
