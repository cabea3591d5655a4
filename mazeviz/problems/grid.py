"""A maze as a Space: each cell is a node, numbered row by row. The other problems on a grid build on it."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np

from mazeviz.drawings.maze import MUD_COST, Cell, Mask, Maze
from mazeviz.problems.moves import DIAGONAL, DIRECTIONS, directions
from mazeviz.problems.problem import Rules
from mazeviz.search.space import NOBODY, Edges, Ints, Neighbour, Space
from mazeviz.words import Text, cell_name, count_from

_REACH = 2  # of the longest move


class GridSpace(Space):
    """A maze whose cells are the nodes. It works out every cell's moves at once, with numpy."""

    states = 1  # how many nodes each cell stands for

    def __init__(self, maze: Maze, rules: Rules = Rules()) -> None:
        self.maze, moves = maze, rules.moves
        self._has_mud = bool(maze.mud.any())
        self.is_weighted = self._has_mud
        self.directions = directions(rules.order, moves)
        self.size = self.area = maze.walls.size
        self.span = max(maze.walls.shape)
        self._barriers = self.barriers()
        self.open_nodes = self.size - int(np.count_nonzero(self._barriers))
        self.most_neighbours = len(self.directions)
        self.pins = self.pins_of(maze, rules)
        self.starts: Sequence[int] = self._pinned("S")
        self.goals: Collection[int] = set(self._pinned("G"))
        self.seeks_a_goal = "G" in rules.ends

        self._cols, self._way_of_moving = maze.cols, moves
        self._goal_cells = [cell for cell, letters in self.pins.items() if "G" in letters] or [maze.goal]
        self._exits = _exits(self._barriers, maze.walls, self.directions, moves == "8-strict")
        self._exit_array = np.frombuffer(self._exits, np.uint8)
        vectors = (DIRECTIONS[direction] for direction in self.directions)
        self._moves, self._offset_rows = _moves_by_exits(
            tuple(down * maze.cols + right for down, right in vectors)
        )
        # For each direction that may not cut a corner, the moves to the two cells beside it.
        corners = DIAGONAL if moves == "8-strict" else {}
        self._sides = {name: (down * maze.cols, right) for name, (down, right) in corners.items()}
        self._mud = self.maze.mud.ravel().data

    @classmethod
    def pins_of(cls, maze: Maze, rules: Rules) -> dict[Cell, str]:
        """Return the letters that stand on the board. Those of other problems are left out."""
        pins = {cell: letter for cell, letter in maze.marks.items() if letter in rules.marks}
        ends = {"S": maze.start, "G": maze.goal}
        for cell in map(ends.__getitem__, rules.ends):
            pins[cell] = "".join(letter for letter in rules.ends if ends[letter] == cell)
        return pins

    @property
    def ends(self) -> tuple[object, object]:
        return self.maze.start, self.maze.goal

    def has_a_buried_end(self) -> bool:
        has_a_start = any("S" in letters for letters in self.pins.values())
        return (has_a_start and not self.starts) or (self.seeks_a_goal and not self.goals)

    @cached_property
    def pinned_nodes(self) -> Ints:
        return np.fromiter(map(self.node, self.pins), np.intp)

    def _pinned(self, letter: str) -> list[int]:
        cells = (cell for cell, letters in self.pins.items() if letter in letters)
        return sorted(self.node(cell) for cell in cells if not self._barriers[cell])

    def barriers(self) -> Mask:
        """Return the cells that can never be entered."""
        return self.maze.walls

    def can_enter(self, node: int) -> bool:
        return not self._barriers[self.position(node)]

    def scan(self) -> Ints:
        return np.flatnonzero(~self._barriers)

    def moves(self, node: int) -> Sequence[int]:
        return self._moves[self._exits[node]]

    def cost(self, node: int, near: int) -> int:
        return MUD_COST if self._has_mud and self._mud[near] else 1

    def estimate(self, node: int) -> int:
        row, col = self.position(node)
        return min(int(self._fewest(abs(row - r), abs(col - c), max)) for r, c in self._goal_cells)

    def _fewest(self, down: Any, across: Any, larger: Any) -> Any:
        """Return the moves that it takes at least to go so far. A knight goes three cells at once."""
        if self._way_of_moving == "knight":
            return (down + across + 2) // 3
        return down + across if self._way_of_moving == "4" else larger(down, across)

    @property
    def backwards(self) -> Self:
        return self

    def without_state(self, node: int) -> int:
        return node % self.area

    def neighbours(self, node: int) -> list[Neighbour]:
        return [self._neighbour(node, direction) for direction in self.directions]

    def _neighbour(self, node: int, direction: str) -> Neighbour:
        (row, col), (down, right) = self.position(node), DIRECTIONS[direction]
        cell = (row + down, col + right)
        if not self.maze.contains(cell):
            return Neighbour(direction, cell, NOBODY, "edge")
        near = node + down * self._cols + right
        if any(self._is_closed(node, side) for side in self._sides.get(direction, ())):
            return Neighbour(direction, cell, near, "corner")
        return Neighbour(direction, cell, near, "wall" if self._barriers[cell] else "")

    def _is_closed(self, node: int, move: int) -> bool:
        """Whether the cell that is this move away has a corner that may not be cut."""
        return bool(self.maze.walls[self.position(node + move)])

    def label(self, node: int) -> str:
        return cell_name(self.position(node))

    @property
    def widest_label(self) -> str:
        return self.label(self.size - 1)

    def position(self, node: int) -> Cell:
        return divmod(int(node) % self.area, self._cols)

    def state_of(self, node: int) -> int:
        return int(node) // self.area

    def state_name(self, state: int) -> Text | None:
        """Return the title of one state's board, if there are several."""
        return None

    def place_name(self, place: Cell) -> object:
        return place

    def node_at(self, cell: Cell, state: int) -> int | None:
        return self.node(cell, state) if self.maze.contains(cell) and state < self.states else None

    def names_of(self, nodes: Ints) -> list[Any]:
        return self.cells(nodes)

    def as_visited(self, is_visited: Mask) -> Any:
        return is_visited.reshape(self.maze.walls.shape)

    def without_brackets(self, label: str, comma: str = ",") -> str:
        return label.strip("()").replace(",", comma)

    def facts(self, path: Ints) -> dict[str, Any]:
        maze, last = self.maze, self.cells(path[-1:])
        start = _as_counted(maze.start) if "S" in self.pins.get(maze.start, "") else None
        goal = _as_counted(last[0] if last else maze.goal) if self.seeks_a_goal else None
        return {"rows": maze.rows, "cols": maze.cols, "start": start, "goal": goal}

    def path_for_json(self, path: Ints) -> list[Any]:
        return list(map(_as_counted, self.cells(path)))

    def path_lines(self, path: Ints) -> list[str]:
        return self.maze.as_text(self.pins, self.cells(path)).splitlines()

    def distance_lines(self, nodes: Ints, distances: Sequence[float]) -> Iterator[str]:
        """Write a table of distances for each state that was reached."""
        width = len(str(max(distances, default=0)))
        states, cells = np.divmod(nodes, self.area)
        for state in np.unique(states).tolist() or [0]:
            if name := self.state_name(state):
                yield name.spoken("en")
            table = np.where(self.maze.walls, "#", "-").astype(object)
            table.flat[cells[states == state]] = np.array(distances)[states == state].tolist()
            for row in table.tolist():
                yield " ".join(f"{cell:>{width}}" for cell in row)

    def tries(self, nodes: Ints) -> int:
        return self.most_neighbours

    def targets(self, nodes: Ints) -> Ints:
        offsets = self._offset_rows.take(self._exit_array.take(nodes), axis=0)
        targets: Ints = offsets.ravel() + nodes.repeat(self.most_neighbours)
        return targets

    def edges(self, nodes: Ints) -> Edges:
        targets = self.targets(nodes)
        allowed = np.flatnonzero(targets != nodes.repeat(self.most_neighbours))
        return Edges(allowed // self.most_neighbours, targets[allowed], self.prices(targets[allowed]))

    def prices(self, nodes: Ints) -> Ints:
        """Return what it costs to enter each of these nodes."""
        return np.where(self.maze.mud.ravel().take(nodes, mode="wrap"), MUD_COST, 1)

    def estimates(self, nodes: Ints) -> Ints:
        rows, cols = self.positions(nodes).T
        least: Ints = np.full(len(nodes), self.area)
        for row, col in self._goal_cells:
            np.minimum(least, self._fewest(np.abs(rows - row), np.abs(cols - col), np.maximum), out=least)
        return least

    def node(self, cell: Cell, state: int = 0) -> int:
        return state * self.area + cell[0] * self.maze.cols + cell[1]

    def nodes(self, cells: Ints, state: int = 0) -> Ints:
        return state * self.area + cells[:, 0] * self._cols + cells[:, 1]

    def positions(self, nodes: Ints) -> Ints:
        """Return a row and a column for each node."""
        cells = np.empty((len(nodes), 2), nodes.dtype)
        np.divmod(nodes % self.area if self.states > 1 else nodes, self._cols, out=(cells[:, 0], cells[:, 1]))
        return cells

    def cells(self, nodes: Ints) -> list[Cell]:
        return [(row, col) for row, col in self.positions(nodes).tolist()]


def _as_counted(cell: Cell) -> list[int]:
    return [cell[0] + count_from(), cell[1] + count_from()]


def _exits(barriers: Mask, walls: Mask, tried: Sequence[str], is_strict: bool) -> bytearray:
    """Return a byte for each cell, in which bit k says that the k-th move may be made."""
    rows, cols = walls.shape

    def beside(open_cells: Mask, down: int, right: int) -> Mask:
        return open_cells[_REACH + down :, _REACH + right :][:rows, :cols]

    enterable = np.pad(~barriers, _REACH)  # beyond the edge is no floor
    floor = np.pad(~walls, _REACH) if is_strict else enterable
    exits = bytearray(walls.size)
    bits = np.frombuffer(exits, np.uint8).reshape(walls.shape)
    for direction in reversed(tried):
        down, right = DIRECTIONS[direction]
        allowed = beside(enterable, down, right)
        if is_strict and direction in DIAGONAL:
            allowed = allowed & beside(floor, down, 0) & beside(floor, 0, right)
        bits += bits  # a shift to the left, but quicker
        bits |= allowed.view(np.uint8)
    return exits


@lru_cache(64)
def _moves_by_exits(offsets: tuple[int, ...]) -> tuple[list[tuple[int, ...]], Ints]:
    """Return the moves for each byte of exits: as a shared tuple, and as a row with 0 for the others."""
    rows = [
        [offset if exits >> bit & 1 else 0 for bit, offset in enumerate(offsets)]
        for exits in range(2 ** len(offsets))
    ]
    return [tuple(filter(None, row)) for row in rows], np.array(rows, np.intp)
