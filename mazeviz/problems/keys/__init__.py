"""A maze with keys and doors. The state is the set of keys held, with a bit for each that the maze has."""

from collections.abc import Sequence

import numpy as np

from mazeviz.drawings.maze import DOORS, KEYS, Maze
from mazeviz.problems.problem import Difficulty, Rules
from mazeviz.problems.states import StateProblem, StateSpace
from mazeviz.search.space import NOBODY, Ints
from mazeviz.words import Text

_KINDS = "." + KEYS + DOORS


class KeysSpace(StateSpace):
    """A maze with one board for each set of keys held."""

    FIRST_STATE = "–"

    def __init__(self, maze: Maze, rules: Rules) -> None:
        super().__init__(maze, rules)
        self._keys = sorted(set(self.pins.values()) & set(KEYS))
        kinds = np.zeros(maze.walls.shape, np.int8)
        for cell, letter in self.pins.items():
            kinds[cell] = max(0, _KINDS.find(letter))
        after = [[self._entering(kind, held) for kind in _KINDS] for held in range(2 ** len(self._keys))]
        self.set_states(kinds, after)

    def moves(self, node: int) -> Sequence[int]:
        if not self._sides:
            return super().moves(node)
        return [near.node - node for near in self.neighbours(node) if not near.obstacle]

    def targets(self, nodes: Ints) -> Ints:
        targets = super().targets(nodes).reshape(len(nodes), self.most_neighbours)
        states, cells = np.divmod(nodes, self.area)
        for direction, sides in self._sides.items():
            kinds = self._kinds.take(np.add.outer(cells, sides), mode="clip")
            is_locked = (self._after_array[states[:, None], kinds] == NOBODY).any(axis=1)
            targets[is_locked, self.directions.index(direction)] = nodes[is_locked]
        return targets.ravel()

    def _is_closed(self, node: int, move: int) -> bool:
        """Tell whether a corner may not be cut. A locked door has corners, as a wall has."""
        state, cell = divmod(node, self.area)
        return super()._is_closed(node, move) or self._after[state][self._kind_of[cell + move]] == NOBODY

    def _entering(self, kind: str, held: int) -> int:
        bit = 1 << self._keys.index(kind.lower()) if kind.lower() in self._keys else 0
        if kind.isupper():
            return held if held & bit else NOBODY
        return held | bit

    def beats(self, state: int, other: int) -> bool:
        return state & other == other

    def state_value(self, state: int) -> str:
        return "".join(key for at, key in enumerate(self._keys) if state >> at & 1)

    def state_name(self, state: int) -> Text:
        return Text(
            "problem.keys.state" if state else "problem.keys.first_state", keys=list(self.state_value(state))
        )


class KeysAndDoors(StateProblem):
    """What are the fewest moves to the goal, if each door needs its key?"""

    name, rank = "keys", 60
    examples = ("keys",)
    grid = KeysSpace
    marks = "G" + KEYS + DOORS
    more_tools = ("key", "door")
    exercise_shape, exercise_letters, difficulty = (4, 5), "aA", Difficulty(9, 18)
    likely_inputs = ("marked",)

    def is_meant_by(self, maze: Maze) -> bool:
        return any(letter in self.letters for letter in maze.marks.values())


PROBLEM = KeysAndDoors()
