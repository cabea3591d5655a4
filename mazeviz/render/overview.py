"""The board from afar: an array of states becomes a palette picture, scaled to fit."""

from functools import lru_cache
from math import ceil

import numpy as np
import pygame

from mazeviz.drawings.maze import Mask
from mazeviz.render.camera import Viewport
from mazeviz.scene.parts import Board, Bytes, Crop, WholeNumbers
from mazeviz.style.palette import palette, palette_indices
from mazeviz.style.theme import Theme

_PATH = 255  # every bit is set, so that `|` lays it over any other colour

_GRID_LINES_FROM = 9  # pixels a cell
_LAYERS_FROM = 9
_PATH_WIDTH = 3
_TILE = 96  # pixels a side, roughly


def are_within(crop: Crop, cells: WholeNumbers) -> Mask:
    rows, cols = crop
    row, col = cells.T
    inside: Mask = (rows.start <= row) & (row < rows.stop) & (cols.start <= col) & (col < cols.stop)
    return inside


def _add_path(cells: Bytes, view: Viewport, board: Board) -> None:
    """Add the path.

    Small cells would hide the path, so it takes in its neighbours until it is wide enough to see.
    """
    reach = int(_PATH_WIDTH / view.size / 2)
    sampled = board.path[:: max(1, reach)]
    rows, cols = sampled[are_within(board.crop, sampled)].T
    path = np.zeros_like(cells)
    path[rows - board.crop[0].start, cols - board.crop[1].start] = _PATH
    path = widened(path, reach)
    if view.size < 1:  # walls and floor blur into a dark ground, so it needs a rim of plain floor
        cells &= ~widened(path, reach)
    cells |= path


def widened(mask: Bytes, reach: int) -> Bytes:
    """Return a mask that has grown by `reach` cells on every side. It grows in steps that double."""
    mask = mask.copy()
    for step in range(reach.bit_length()):
        by = min(2**step, reach + 1 - 2**step)
        for axis in (mask, mask.T):
            axis[by:] |= axis[:-by]
            axis[:-by] |= axis[by:]
    return mask


class Overview:
    """A painter of small cells. It paints one view again and again, but only where a cell has changed."""

    def __init__(self, surface: pygame.Surface, theme: Theme, view: Viewport) -> None:
        self._surface, self._theme, self._view = surface, theme, view
        self._cells: Bytes | None = None

    def paint(self, board: Board) -> None:
        cells = palette_indices(board)
        if len(board.path):
            _add_path(cells, self._view, board)
        changed = np.ones(cells.shape, bool) if self._cells is None else cells != self._cells
        self._cells = cells
        self._paint_tiles(cells, changed)

    def _paint_tiles(self, cells: Bytes, changed: Mask) -> None:
        """Paint whole tiles. Scaling blends neighbours, so it is always done on the same tiles."""
        view = self._view
        side, (top, left) = ceil(_TILE / view.size), (part.start for part in view.crop)
        lefts = np.arange(0, cells.shape[1], side)
        for y in range(0, len(cells), side):
            for x in lefts[np.logical_or.reduceat(changed[y : y + side].any(axis=0), lefts)].tolist():
                tile = cells[y : y + side, x : x + side]
                rows, cols = tile.shape
                target = view.span(slice(top + y, top + y + rows), slice(left + x, left + x + cols))
                self._surface.blit(_tile(self._theme, tile.tobytes(), cols, target.size, view.size), target)


@lru_cache(256)
def _tile(theme: Theme, cells: bytes, cols: int, pixels: tuple[int, int], size: float) -> pygame.Surface:
    """Return a tile's picture.

    It is kept, because away from the frontier a tile is all unseen or all done.
    """
    picture = pygame.image.frombuffer(cells, (cols, len(cells) // cols), "P")
    picture.set_palette(palette(theme, size < _LAYERS_FROM))
    # Below a pixel a cell, plain scaling would skip whole walls.
    scale = pygame.transform.scale if size >= 1 else pygame.transform.smoothscale
    tile = scale(picture.convert(32), pixels)
    if size >= _GRID_LINES_FROM:
        colours = pygame.surfarray.pixels2d(tile)
        colours[:: int(size)] = colours[:, :: int(size)] = np.int64(tile.map_rgb(theme.card))
        del colours  # unlocks the tile
    return tile
