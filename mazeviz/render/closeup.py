"""The board from near, kept up to date cell by cell."""

import numpy as np
import pygame

from mazeviz.drawings.maze import Mask
from mazeviz.render.camera import Viewport
from mazeviz.render.cells import OVERHANG, draw_block
from mazeviz.render.overview import are_within, widened
from mazeviz.scene.parts import Board, Crop, WholeNumbers
from mazeviz.style.palette import cell_facts, in_crop
from mazeviz.style.theme import Theme

_FEW_CELLS = 12


class Closeup:
    """A painter of large cells. It paints one view again and again, but only the cells that have changed."""

    def __init__(self, surface: pygame.Surface, theme: Theme, view: Viewport) -> None:
        self._surface, self._theme, self._view = surface, theme, view
        self._facts: WholeNumbers | None = None
        self._path: WholeNumbers = np.empty((0, 2), np.int32)

    def paint(self, board: Board) -> None:
        for block in _blocks(self._changed_cells(board), board.crop):
            self._surface.set_clip(self._view.span(*block))
            draw_block(self._surface, self._theme, self._view, board, block)
        self._surface.set_clip(None)

    def _changed_cells(self, board: Board) -> Mask:
        old_facts, old_path = self._facts, self._path
        self._facts, self._path = cell_facts(board), board.path
        if old_facts is None:
            return np.ones(board.states.shape, bool)
        differs = self._facts != old_facts
        overhanging = differs[..., -1].astype(np.uint8)  # a badge, or the path, reaches into other cells
        rerouted = _rerouted(old_path, board.path)
        overhanging[in_crop(board.crop, rerouted[are_within(board.crop, rerouted)])] = 1
        arrows = differs[..., 2:5].any(axis=2).view(np.uint8)
        changed: Mask = differs.any(axis=2) | (widened(overhanging, OVERHANG) | widened(arrows, 1)).view(bool)
        return changed


def _rerouted(old: WholeNumbers, new: WholeNumbers) -> WholeNumbers:
    """Return the cells of two paths, from the last that they share."""
    shared = min(len(old), len(new))
    same = int(np.cumprod((old[:shared] == new[:shared]).all(axis=1)).sum())
    first = same if len(old) == len(new) == same else max(0, same - 1)
    return np.concatenate([old[first:], new[first:]])


def _blocks(changed: Mask, crop: Crop) -> list[Crop]:
    """Return the blocks to paint.

    A few cells are painted one by one, and more as the rectangle around them.
    """
    cells = np.argwhere(changed) + np.array([crop[0].start, crop[1].start])
    if len(cells) <= _FEW_CELLS:
        return [(slice(row, row + 1), slice(col, col + 1)) for row, col in cells.tolist()]
    (top, left), (bottom, right) = cells.min(axis=0).tolist(), cells.max(axis=0).tolist()
    return [(slice(top, bottom + 1), slice(left, right + 1))]
