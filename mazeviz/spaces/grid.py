"""The maze as a search sees it, and the words in which a search reports."""

from array import array
from collections.abc import Generator, Sequence
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.maze.model import MUD_COST, Cell, Maze, MazeError

# A search yields (kind, cell, distance) whenever its queue changes.
START, TAKE, ADD, SKIP = range(4)
Events = Generator[tuple[int, int, int], None, Any]

UNSEEN = -1
NOBODY = -1
_LONGEST_LIST = 20_000

Ints = NDArray[np.int32]

STEPS = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
ORDERS = ["".join(order) for order in permutations(STEPS)]
DIAGONAL_STEPS = {"DR": (1, 1), "DL": (1, -1), "UL": (-1, -1), "UR": (-1, 1)}


def checked_order(order: str) -> str:
    if not isinstance(order, str) or sorted(order.upper()) != sorted(STEPS):
        raise MazeError("maze.bad_order", order=order)
    return order.upper()


class Grid:
    """Cells are numbered row by row, so a neighbour is just `cell + move`.

    A ring of wall surrounds the maze, so no search has to check for the edge.
    """

    def __init__(self, maze: Maze, order: str = "RDLU", diagonal: bool = False) -> None:
        self.width = maze.cols + 2
        self.size = (maze.rows + 2) * self.width
        self.start, self.goal = self.number(maze.start), self.number(maze.goal)
        self.diagonal = diagonal
        self.right, self.down = 1, self.width
        self.steps = {name: STEPS[name] for name in order} | (DIAGONAL_STEPS if diagonal else {})
        self.moves = tuple(down * self.width + right for down, right in self.steps.values())
        price = np.zeros((maze.rows + 2, self.width), np.uint8)
        price[1:-1, 1:-1] = ~maze.walls + maze.mud * np.uint8(MUD_COST - 1)
        # What it costs to enter each cell. A wall has 0, so the same table says what is open.
        self.price = self.is_open = price.tobytes()

    def table(self, value: int) -> list[int] | memoryview:
        """One number for each cell. A list is the quickest, but takes ten times the memory."""
        return (
            [value] * self.size if self.size <= _LONGEST_LIST else memoryview(array("i", [value]) * self.size)
        )

    def estimate(self, cell: int) -> int:
        """The moves to the goal if there were no walls: never too many."""
        down = abs(cell // self.width - self.goal // self.width)
        across = abs(cell % self.width - self.goal % self.width)
        return max(down, across) if self.diagonal else down + across

    def estimates(self, cells: Ints) -> Ints:
        offsets = np.abs(np.array(np.divmod(cells, self.width)).T - divmod(self.goal, self.width))
        estimates: Ints = offsets.max(axis=1) if self.diagonal else offsets.sum(axis=1)
        return estimates

    def number(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.width + cell[1] + 1

    def cell(self, number: int) -> Cell:
        row, col = divmod(int(number), self.width)
        return row - 1, col - 1

    def cells(self, numbers: Ints) -> list[Cell]:
        rows, cols = np.divmod(numbers, self.width)
        return list(zip((rows - 1).tolist(), (cols - 1).tolist(), strict=True))


def trace_back(grid: Grid, parent: Sequence[int]) -> list[int]:
    """The path, found by walking from the goal to each cell's parent."""
    cell = grid.goal
    path = [cell]
    while cell != grid.start:
        cell = parent[cell]
        if cell == NOBODY:
            return []
        path.append(cell)
    return path[::-1]
