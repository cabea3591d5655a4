"""One drag of the mouse across the board."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from mazeviz.maze.model import Cell, Maze

Brush = Literal["wall", "erase", "mud"]


class Stroke:
    """It paints on arrays of its own, so that many mouse events make only one new Maze."""

    def __init__(self, maze: Maze, cell: Cell, brush: Brush) -> None:
        self._maze, self._last, self._changed = maze, cell, False
        self._walls, self._mud = maze.walls.copy(), maze.mud.copy()
        self._ends = {"start": maze.start, "goal": maze.goal}
        self._held = next((end for end, at in self._ends.items() if at == cell and maze.is_open(at)), None)
        painted = {"wall": maze.walls, "mud": maze.mud}.get(brush)
        starts_on_paint = painted is not None and maze.contains(cell) and painted[cell]
        self._brush = "erase" if starts_on_paint else brush
        if maze.contains(cell):
            self._touch(cell)

    def extend(self, to: Cell, in_view: tuple[slice, slice]) -> None:
        """Only cells in view are touched, wherever the mouse strays."""
        rows, cols = in_view
        for row, col in cells_between(self._last, to):
            if rows.start <= row < rows.stop and cols.start <= col < cols.stop:
                self._touch((row, col))
        self._last = to

    def _touch(self, cell: Cell) -> None:
        if self._held:
            if not self._walls[cell] and self._ends[self._held] != cell:
                self._ends[self._held], self._changed = cell, True
        elif self._brush == "erase" or cell not in self._ends.values():
            paint = (self._brush == "wall", self._brush == "mud")
            if (self._walls[cell], self._mud[cell]) != paint:
                (self._walls[cell], self._mud[cell]), self._changed = paint, True

    @property
    def maze(self) -> Maze:
        if self._changed:
            start, goal = self._ends.values()
            self._maze = replace(self._maze, walls=self._walls, mud=self._mud, start=start, goal=goal)
            self._changed = False
        return self._maze


def cells_between(first: Cell, last: Cell) -> Iterator[Cell]:
    """A line whose cells share edges, so that not even a diagonal move slips through it."""
    row, col = first
    rows, cols = abs(last[0] - row), abs(last[1] - col)
    down = across = 0
    yield first
    while down < rows or across < cols:
        if (2 * down + 1) * cols < (2 * across + 1) * rows:
            down, row = down + 1, row + (1 if last[0] > row else -1)
        else:
            across, col = across + 1, col + (1 if last[1] > col else -1)
        yield row, col
