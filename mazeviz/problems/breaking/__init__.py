"""A path that may break through some walls. The state is how many it has broken."""

import numpy as np

from mazeviz.drawings.maze import Mask, Maze
from mazeviz.problems.problem import Difficulty, Rules, Setting
from mazeviz.problems.states import StateProblem, StateSpace
from mazeviz.search.space import NOBODY, Neighbour
from mazeviz.words import Text


class BreakSpace(StateSpace):
    """A maze with one board for each number of walls broken."""

    def __init__(self, maze: Maze, rules: Rules) -> None:
        super().__init__(maze, rules)
        breaks = rules.settings["breaks"]
        after = [(broken, broken + 1 if broken < breaks else NOBODY) for broken in range(breaks + 1)]
        self.set_states(maze.walls.view(np.int8), after)
        self.starts = [start for start in self.starts if maze.is_open(self.position(start))]

    def barriers(self) -> Mask:
        return np.broadcast_to(False, self.maze.walls.shape)

    def beats(self, state: int, other: int) -> bool:
        return state <= other

    def state_value(self, state: int) -> int:
        return int(state)

    def state_name(self, state: int) -> Text:
        return Text("problem.break.state" if state else "problem.break.first_state", count=state)

    def state_after(self, neighbour: Neighbour) -> str:
        """Return the count of broken walls.

        A move that breaks one wall too many leads to no state, but the listing counts that wall too.
        """
        return str(self.states) if neighbour.obstacle == "barred" else super().state_after(neighbour)


class BreakingWalls(StateProblem):
    """What are the fewest moves to the goal, if a few walls may be entered?"""

    name, rank = "break", 50
    examples = ("shortcut",)
    grid = BreakSpace
    settings = (Setting("breaks", usual=1, most=10),)
    ends_in_walls = "G"
    exercise_shape, exercise_walls, difficulty = (4, 5), 0.45, Difficulty(6, 18)
    wall_shares = (0.25, 0.4, 0.55)


PROBLEM = BreakingWalls()
