"""One drag of the mouse across a maze."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from mazeviz.drawings.editing.stroke import Pointer
from mazeviz.drawings.maze import Cell, Maze


class Paint(NamedTuple):
    """What a cell holds. With nothing, it erases."""

    is_wall: bool = False
    is_mud: bool = False
    letter: str = ""


class MazeStroke:
    """A stroke on a maze.

    It paints on arrays of its own, so that many mouse events make only one new Maze.

    `pins` are the letters that the problem shows. Any of them can be dragged, and no paint covers it.
    """

    edge_under_way = None

    def __init__(self, maze: Maze, cell: Cell, paint: Paint, pins: Mapping[Cell, str]) -> None:
        self._maze, self._last, self._changed = maze, cell, False
        self._walls, self._mud, self._marks = maze.walls.copy(), maze.mud.copy(), dict(maze.marks)
        self._ends = {"S": maze.start, "G": maze.goal}
        self._shown_ends = [end for end, at in self._ends.items() if end in pins.get(at, "")]
        self._pins = set(pins)
        starts_on_paint = maze.contains(cell) and self._paint_on(cell) == paint
        self._paint = Paint() if starts_on_paint else paint
        self._held_end = next(
            (end for end in self._shown_ends if self._ends[end] == cell and maze.is_open(cell)), ""
        )
        self._held_mark = (
            cell if cell in self._pins and self._paint != Paint() and cell in self._marks else None
        )
        if maze.contains(cell):
            self._touch(cell)

    def extend(self, pointer: Pointer) -> None:
        """Paint on to the pointer. Only cells in view are touched, wherever the mouse strays."""
        rows, cols = pointer.in_view or (slice(0, self._maze.rows), slice(0, self._maze.cols))
        for row, col in cells_between(self._last, pointer.at):
            if rows.start <= row < rows.stop and cols.start <= col < cols.stop:
                self._touch((row, col))
        self._last = pointer.at

    def _paint_on(self, cell: Cell) -> Paint:
        letter = self._marks.get(cell, "") if cell in self._pins else ""
        return Paint(bool(self._walls[cell]), bool(self._mud[cell]), letter)

    def _touch(self, cell: Cell) -> None:
        is_free = not self._walls[cell] and not (cell in self._pins and cell in self._marks)
        is_an_end = any(self._ends[end] == cell for end in self._shown_ends)
        if self._held_end:
            if is_free and self._ends[self._held_end] != cell:
                self._ends[self._held_end], self._changed = cell, True
        elif self._held_mark:
            if is_free and not is_an_end and not self._mud[cell] and cell not in self._marks:
                self._marks[cell] = self._marks.pop(self._held_mark)
                self._held_mark, self._changed = cell, True
        elif self._paint == Paint() or not (is_an_end or self._paint_on(cell).letter):
            self._apply(cell)

    def _apply(self, cell: Cell) -> None:
        if self._paint_on(cell) != self._paint:
            self._walls[cell], self._mud[cell], letter = self._paint
            self._marks.pop(cell, None)
            if letter:
                self._marks[cell] = letter
                self._pins.add(cell)
            self._changed = True

    @property
    def drawing(self) -> Maze:
        if self._changed:
            start, goal = self._ends.values()
            self._maze = replace(
                self._maze, walls=self._walls, mud=self._mud, start=start, goal=goal, marks=self._marks
            )
            self._changed = False
        return self._maze

    def finished(self) -> Maze:
        return self.drawing


def cells_between(first: Cell, last: Cell) -> Iterator[Cell]:
    """Give the cells of a line. They share edges, so that not even a diagonal move slips through it."""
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
