"""A maze as a Space: each cell is a node, numbered row by row."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import permutations

import numpy as np

from mazeviz.maze.model import MUD_COST, Cell, Maze, MazeError
from mazeviz.spaces.space import NOBODY, Edges, Ints, Neighbour
from mazeviz.words import cell_name

STRAIGHT = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
DIAGONAL = {"DR": (1, 1), "DL": (1, -1), "UL": (-1, -1), "UR": (-1, 1)}
DIRECTIONS = STRAIGHT | DIAGONAL
ORDERS = ["".join(order) for order in permutations(STRAIGHT)]


def checked_order(order: str) -> str:
    if not isinstance(order, str) or order.upper() not in ORDERS:
        raise MazeError("maze.bad_order", order=order)
    return order.upper()


class GridSpace:
    def __init__(self, maze: Maze, order: str = "RDLU", diagonal: bool = False) -> None:
        self._maze = maze
        self._cols = maze.cols
        self._diagonal = diagonal
        self._directions = [*order, *DIAGONAL] if diagonal else list(order)
        self.size = maze.walls.size
        self.open_nodes = self.size - int(np.count_nonzero(maze.walls))
        self.most_neighbours = len(self._directions)
        self.starts: Sequence[int] = [self.node(maze.start)] if maze.is_open(maze.start) else []
        self.goals: Collection[int] = {self.node(maze.goal)} if maze.is_open(maze.goal) else set()

        vectors = [DIRECTIONS[direction] for direction in self._directions]
        offsets = tuple(down * self._cols + right for down, right in vectors)
        self._exits = _exits(maze, vectors)
        self._exit_array = np.frombuffer(self._exits, np.uint8)
        self._moves, self._offset_rows = _moves_by_exits(offsets)
        self._mud = maze.mud.ravel().data

    def moves(self, node: int) -> Sequence[int]:
        return self._moves[self._exits[node]]

    def cost(self, node: int, near: int) -> int:
        return MUD_COST if self._mud[near] else 1

    def estimate(self, node: int) -> int:
        """The moves to the goal if there were no walls."""
        row, col = divmod(node, self._cols)
        down = abs(row - self._maze.goal[0])
        across = abs(col - self._maze.goal[1])
        return max(down, across) if self._diagonal else down + across

    def neighbours(self, node: int) -> list[Neighbour]:
        row, col = self.position(node)
        neighbours = []
        for direction in self._directions:
            down, right = DIRECTIONS[direction]
            cell = (row + down, col + right)
            if not self._maze.contains(cell):
                neighbours.append(Neighbour(direction, cell, NOBODY, "edge"))
            else:
                obstacle = "wall" if self._maze.walls[cell] else ""
                neighbours.append(Neighbour(direction, cell, self.node(cell), obstacle))
        return neighbours

    def label(self, node: int) -> str:
        return cell_name(self.position(node))

    def position(self, node: int) -> Cell:
        return divmod(int(node), self._cols)

    def targets(self, nodes: Ints) -> Ints:
        offsets = self._offset_rows.take(self._exit_array.take(nodes), axis=0)
        targets: Ints = offsets.ravel() + nodes.repeat(self.most_neighbours)
        return targets

    def edges(self, nodes: Ints) -> Edges:
        targets = self.targets(nodes)
        allowed = np.flatnonzero(targets != nodes.repeat(self.most_neighbours))
        costs = np.where(self._maze.mud.ravel()[targets[allowed]], MUD_COST, 1)
        return Edges(allowed // self.most_neighbours, targets[allowed], costs)

    def estimates(self, nodes: Ints) -> Ints:
        rows, cols = np.divmod(nodes, self._cols)
        down = np.abs(rows - self._maze.goal[0])
        across = np.abs(cols - self._maze.goal[1])
        estimates: Ints = np.maximum(down, across) if self._diagonal else down + across
        return estimates

    def node(self, cell: Cell) -> int:
        return cell[0] * self._cols + cell[1]

    def nodes(self, cells: Ints) -> Ints:
        return cells[:, 0] * self._cols + cells[:, 1]

    def positions(self, nodes: Ints) -> Ints:
        """A row and a column for each node."""
        return np.column_stack(np.divmod(nodes, self._cols))

    def cells(self, nodes: Ints) -> list[Cell]:
        return [(row, col) for row, col in self.positions(nodes).tolist()]


def _exits(maze: Maze, vectors: Sequence[tuple[int, int]]) -> bytearray:
    """A byte for each cell, in which bit k says that the k-th move leads to floor."""
    floor = np.zeros((maze.rows + 2, maze.cols + 2), np.uint8)  # beyond the edge is no floor
    np.logical_not(maze.walls, out=floor[1:-1, 1:-1].view(bool))
    exits = bytearray(maze.walls.size)
    bits = np.frombuffer(exits, np.uint8).reshape(maze.walls.shape)
    for down, right in reversed(vectors):
        bits += bits  # a shift to the left, but quicker
        bits |= floor[1 + down :, 1 + right :][: maze.rows, : maze.cols]
    return exits


@lru_cache(64)
def _moves_by_exits(offsets: tuple[int, ...]) -> tuple[list[tuple[int, ...]], Ints]:
    """For each byte of exits: its moves as a tuple that cells share, and as a row with 0 for the others."""
    rows = [
        [offset if exits >> bit & 1 else 0 for bit, offset in enumerate(offsets)]
        for exits in range(2 ** len(offsets))
    ]
    return [tuple(filter(None, row)) for row in rows], np.array(rows, np.intp)
