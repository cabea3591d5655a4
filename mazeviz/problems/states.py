"""Where what you have done matters as well as where you are, a node is a cell and a state."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mazeviz.drawings.maze import Mask, MazeError
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.on_a_grid import GridProblem
from mazeviz.search.outlines import Outline
from mazeviz.search.space import NOBODY, Ints, Neighbour

MOST_STATE_NODES = 12_000_000


class StateSpace(GridSpace):
    """The nodes of state 0 come first, then those of state 1, and so on. A search starts in state 0."""

    has_states = True
    FIRST_STATE = "0"  # as a label shows it

    def set_states(self, kinds: Ints, after: Sequence[Sequence[int]]) -> None:
        """Say how states change.

        Entering a cell leads to the state `after[state][kind of the cell]`, unless that is NOBODY.
        """
        self.states = len(after)
        self.size = self.states * self.area
        if self.size > MOST_STATE_NODES:
            sizes = {
                "rows": self.maze.rows,
                "cols": self.maze.cols,
                "states": self.states,
                "nodes": self.size,
            }
            raise MazeError("maze.too_many_states", limit=MOST_STATE_NODES, **sizes)
        self._kinds, self._after, self._after_array = kinds.ravel(), after, np.array(after)
        self._kind_of = self._kinds.data
        goals = [cell for cell, letters in self.pins.items() if "G" in letters]
        self.goals = {self.node(cell, state) for cell in goals for state in range(self.states)}
        counts = np.bincount(kinds[~self._barriers]).tolist()
        states_on = ({row[kind] for row in after} - {NOBODY} for kind in range(len(counts)))
        self.open_nodes = sum(count * len(states) for count, states in zip(counts, states_on, strict=True))

    def moves(self, node: int) -> Sequence[int]:
        state, cell = divmod(node, self.area)
        after = self._after[state]
        return [
            move + (new_state - state) * self.area
            for move in self._moves[self._exits[cell]]
            if (new_state := after[self._kind_of[cell + move]]) != NOBODY
        ]

    def targets(self, nodes: Ints) -> Ints:
        near = super().targets(nodes % self.area)
        nodes = nodes.repeat(self.most_neighbours)
        states, cells = np.divmod(nodes, self.area)
        new_states = self._after_array[states, self._kinds[near]]
        return np.where((near != cells) & (new_states != NOBODY), new_states * self.area + near, nodes)

    def _neighbour(self, node: int, direction: str) -> Neighbour:
        neighbour = super()._neighbour(node, direction)
        if neighbour.obstacle:
            return neighbour
        state, cell = divmod(neighbour.node, self.area)
        new_state = self._after[state][self._kind_of[cell]]
        if new_state == NOBODY:
            return neighbour._replace(obstacle="barred")
        return neighbour._replace(node=new_state * self.area + cell)

    def label(self, node: int) -> str:
        return f"{super().label(node)[:-1]},{self.state_label(node // self.area)})"

    def state_label(self, state: int) -> str:
        return str(self.state_value(state) or self.FIRST_STATE)

    def state_value(self, state: int) -> int | str:
        raise NotImplementedError

    def state_after(self, neighbour: Neighbour) -> str:
        return self.state_label(self.state_of(neighbour.node))

    def names_of(self, nodes: Ints) -> list[Any]:
        return [(*self.position(node), self.state_value(self.state_of(node))) for node in nodes.tolist()]

    def as_visited(self, is_visited: Mask) -> Any:
        return set(self.names_of(np.flatnonzero(is_visited)))


class StateProblem(GridProblem):
    """A problem in which what you have done so far matters, as well as where you are."""

    marks = "G"
    searches = "bfs dfs dijkstra astar greedy marks_cells"
    shares = ("states", "drawn")
    noun = "node"

    def outline(self, usual: Outline) -> Outline:
        return usual.without("parent").with_tests("state if_barred")
