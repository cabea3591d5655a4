"""The adapter that turns any hashable states into the numbered nodes that the searches work on."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from mazeviz.drawings.maze import MazeError
from mazeviz.search.space import Ints, Space

MOST_STATES = 200_000


class NumberedStates(Space):
    """A Space that gives each state a number when it is first found. The start is 0."""

    is_sparse = True
    size = MOST_STATES

    def __init__(
        self,
        start: Hashable,
        next_states: Callable[[Any], Iterable[Hashable]],
        is_goal: Callable[[Any], bool],
    ) -> None:
        self._next_states, self._is_goal = next_states, is_goal
        self._states: list[Hashable] = []
        self._numbers: dict[Hashable, int] = {}
        self.goals: set[int] = set()
        self.open_nodes = self.most_neighbours = 0  # as far as is known
        self.starts = [self._number(start)]

    def moves(self, node: int) -> Sequence[int]:
        states = dict.fromkeys(self._next_states(self._states[node]))  # two moves may lead to one state
        self.most_neighbours = max(self.most_neighbours, len(states))
        return [self._number(state) - node for state in states]

    def names_of(self, nodes: Ints) -> list[Any]:
        return [self._states[node] for node in nodes.tolist()]

    def _number(self, state: Hashable) -> int:
        if state not in self._numbers:
            if self.open_nodes == self.size:
                raise MazeError("maze.endless", limit=self.size)
            if self._is_goal(state):
                self.goals.add(self.open_nodes)
            self._numbers[state] = self.open_nodes
            self._states.append(state)
            self.open_nodes += 1
        return self._numbers[state]
