"""Make a failing maze as small and as plain as it can be while it still fails in the same way."""

from collections.abc import Iterator
from time import monotonic

import numpy as np

from mazeviz.checker.trial import Judge, Trial
from mazeviz.maze.model import Maze


def shrink(judge: Judge, failing: Trial, deadline: float) -> Trial:
    while True:
        for maze in _simpler(failing.maze):
            if monotonic() > deadline:
                return failing
            if judge.allows(maze) and judge.trial(maze).fault == failing.fault:
                failing = judge.trial(maze)
                break
        else:
            return failing


def _simpler(maze: Maze) -> Iterator[Maze]:
    """The boldest changes first: drop bands of rows or columns, then knock out walls."""
    if maze.walls.any():
        yield Maze(np.zeros_like(maze.walls), maze.start, maze.goal)
    band = max(maze.walls.shape) // 2
    while band:
        bands = [
            [(axis, first) for first in range(0, side - band + 1, band)][::-1][: 3 if side > 12 else None]
            for axis, side in enumerate(maze.walls.shape)
            if band < side
        ]
        if len(bands) == 2:
            for (_, row), (_, col) in zip(*bands, strict=False):
                yield _without(_without(maze, 0, row, band), 1, col, band)
        yield from (_without(maze, axis, first, band) for axis_bands in bands for axis, first in axis_bands)
        band //= 2
    for row, col in np.argwhere(maze.walls).tolist() if maze.walls.size <= 144 else ():
        walls = maze.walls.copy()
        walls[row, col] = False
        yield Maze(walls, maze.start, maze.goal)


def _without(maze: Maze, axis: int, first: int, count: int) -> Maze:
    """An end that stood in the dropped band moves to its edge, so a corner stays a corner."""
    walls = np.delete(maze.walls, slice(first, first + count), axis)
    ends = []
    for cell in (maze.start, maze.goal):
        moved = list(cell)
        if moved[axis] >= first:
            moved[axis] = min(max(first, moved[axis] - count), walls.shape[axis] - 1)
        walls[moved[0], moved[1]] = False
        ends.append((moved[0], moved[1]))
    return Maze(walls, ends[0], ends[1])
