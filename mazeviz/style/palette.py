"""Which colour each cell has. A cell's place in the palette is its state, plus its tint, plus MUDDY."""

from functools import cache

import numpy as np

from mazeviz.scene.parts import LAND, SHADES, UNREACHED_TINT, WATER, Board, Bytes, Crop, WholeNumbers
from mazeviz.style.theme import Colour, Theme, mix

MUDDY = 128


@cache
def palette(theme: Theme, by_bands: bool = False) -> list[Colour]:
    tints = [theme.layers[tint // SHADES if by_bands else tint % SHADES] for tint in range(SHADES**2)]
    plain = [theme.floor, theme.queued, theme.wall, theme.current, *tints]
    plain += [*theme.islands, *theme.goal_layers]
    plain += [theme.floor] * (MUDDY - len(plain))
    plain[UNREACHED_TINT], plain[LAND], plain[WATER] = theme.unreached, theme.land, theme.water
    return [*plain, theme.mud, *(mix(colour, theme.mud, 0.45) for colour in plain[1:-1]), theme.path]


def palette_indices(board: Board) -> Bytes:
    indices: Bytes = board.states + board.tints
    mud = board.maze.mud[board.crop]
    if mud.any():
        indices |= mud.view(np.uint8) * np.uint8(MUDDY)
    return indices


def cell_facts(board: Board) -> WholeNumbers:
    """Return for each cell in view: its colour, distance, arrow down and across, kind of arrow, and badge."""
    facts = np.zeros((*board.states.shape, 6), np.int64)
    facts[..., 0] = palette_indices(board)
    if board.visited:
        cells, distances, parents, repeats = board.visited
        facts[*in_crop(board.crop, cells), 1:] = np.column_stack(
            [distances, parents - cells, np.ones(len(cells)), repeats]
        )
    for row, col in board.arrivals:
        facts[row - board.crop[0].start, col - board.crop[1].start, 4] += 1
    return facts


def in_crop(crop: Crop, cells: WholeNumbers) -> tuple[WholeNumbers, WholeNumbers]:
    return cells[:, 0] - crop[0].start, cells[:, 1] - crop[1].start
