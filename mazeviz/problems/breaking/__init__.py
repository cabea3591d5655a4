"""A path that may break through some walls. The state is how many it has broken."""

import numpy as np

from mazeviz.drawings.maze import Mask, Maze
from mazeviz.problems.states import StateSpace
from mazeviz.search.space import NOBODY
from mazeviz.words import Text

MOST_BREAKS = 10


class BreakSpace(StateSpace):
    MARKS = "G"
    OBSTACLE = "spent"

    def __init__(self, maze: Maze, order: str = "RDLU", moves: str = "4", breaks: int = 1) -> None:
        super().__init__(maze, order, moves)
        after = [(broken, broken + 1 if broken < breaks else NOBODY) for broken in range(breaks + 1)]
        self._set_states(maze, maze.walls.view(np.int8), after)

    def _barriers(self) -> Mask:
        return np.broadcast_to(False, self.maze.walls.shape)

    def state_value(self, state: int) -> int:
        return int(state)

    def state_name(self, state: int) -> Text:
        return Text("problem.break.state" if state else "problem.break.first_state", count=state)
