"""A path may enter any wall, but each wall costs 1 and floor costs 0."""

import numpy as np

from mazeviz.drawings.maze import Mask, Maze
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.on_a_grid import GridProblem
from mazeviz.problems.problem import Difficulty, Findings, Rules
from mazeviz.problems.zero_one.adds_at_back import adds_at_back
from mazeviz.problems.zero_one.zero_one_bfs import zero_one_bfs
from mazeviz.search.catalogue import Algorithm
from mazeviz.search.outlines import Outline
from mazeviz.search.space import Ints


class ZeroOneSpace(GridSpace):
    """A maze in which every cell can be entered, and only a wall has a price."""

    def __init__(self, maze: Maze, rules: Rules) -> None:
        super().__init__(maze, rules)
        self.is_weighted = True
        self._price = maze.walls.ravel().view(np.uint8).data

    def barriers(self) -> Mask:
        return np.broadcast_to(False, self.maze.walls.shape)

    def cost(self, node: int, near: int) -> int:
        return self._price[near]

    def prices(self, nodes: Ints) -> Ints:
        return self.maze.walls.ravel().take(nodes).astype(np.int64)

    def estimate(self, node: int) -> int:
        """Return 0, since the rest of the way may be all floor, however far it is."""
        return 0

    def estimates(self, nodes: Ints) -> Ints:
        return np.zeros_like(nodes)


_WITH_A_DEQUE = Algorithm(
    "zero_one_bfs",
    zero_one_bfs,
    "deque",
    Outline(neighbour="near if_outside price if_blocked mark if_front add", shares=("cheapest",)),
    weighs=True,
    promises="cost",
    stands_for="bfs",
)
_WITH_A_QUEUE = Algorithm(
    "adds_at_back",
    adds_at_back,
    "queue",
    Outline(faulty="add"),
    weighs=True,
    exposed_by="quarry",
    diagnosis="diagnosis.adds_at_back",
)


class FewestWalls(GridProblem):
    """What are the fewest walls that a path from the start to the goal must enter?"""

    name, rank = "zero-one", 45
    examples = ("quarry",)
    grid = ZeroOneSpace
    own_searches = (_WITH_A_DEQUE, _WITH_A_QUEUE)
    searches = "dijkstra"
    measure = "cost"
    ends_in_walls = "SG"
    marks = "G"
    counts_moves = False
    exercise_shape, exercise_walls, difficulty = (4, 5), 0.6, Difficulty(3, 15)
    wall_shares = (0.4, 0.6, 0.8)

    def answer_in_words(self, found: Findings) -> str:
        if found.cost is None:
            return super().answer_in_words(found)
        return f"The {'least number' if found.is_least('cost') else 'number'} of walls is: {found.cost}"


PROBLEM = FewestWalls()
