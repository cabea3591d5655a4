"""A maze with keys and doors. The state is the set of keys held, with a bit for each that the maze has."""

import numpy as np

from mazeviz.maze.model import DOORS, KEYS, Maze
from mazeviz.spaces.space import NOBODY
from mazeviz.spaces.states import StateSpace
from mazeviz.words import Text

_KINDS = "." + KEYS + DOORS


class KeysSpace(StateSpace):
    MARKS = "G" + KEYS + DOORS
    OBSTACLE = "locked"
    FIRST_STATE = "–"

    def __init__(self, maze: Maze, order: str = "RDLU", moves: str = "4") -> None:
        super().__init__(maze, order, moves)
        self._keys = sorted(set(self.pins.values()) & set(KEYS))
        kinds = np.zeros(maze.walls.shape, np.int8)
        for cell, letter in self.pins.items():
            kinds[cell] = max(0, _KINDS.find(letter))
        after = [[self._entering(kind, held) for kind in _KINDS] for held in range(2 ** len(self._keys))]
        self._set_states(maze, kinds, after)

    def _entering(self, kind: str, held: int) -> int:
        bit = 1 << self._keys.index(kind.lower()) if kind.lower() in self._keys else 0
        if kind.isupper():
            return held if held & bit else NOBODY
        return held | bit

    def state_value(self, state: int) -> str:
        return "".join(key for at, key in enumerate(self._keys) if state >> at & 1)

    def state_name(self, state: int) -> Text:
        return Text(
            "problem.keys.state" if state else "problem.keys.first_state", keys=list(self.state_value(state))
        )
