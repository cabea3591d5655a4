"""The right answer. It is the referee's, so that no edit to our BFS can get a correct program blamed."""

from functools import lru_cache

from mazeviz.drawings.maze import Maze
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import problem_for, space_for
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.islands import IslandsSpace
from mazeviz.problems.setup import Setup
from mazeviz.trace.referee import count_islands, distances, least

NO_PATH = -1


def grid_for(maze: Maze, rules: Setup) -> GridSpace:
    space = space_for(maze, problem_for(maze, rules.problem), rules.order, rules.moves, rules.breaks)
    assert isinstance(space, GridSpace)
    return space


@lru_cache(256)
def truth(maze: Maze, rules: Setup) -> int:
    """In moves, or for islands their number."""
    space = grid_for(maze, rules)
    if isinstance(space, IslandsSpace):
        return finish(count_islands(space))
    if not space.seeks_a_goal:
        reached = distances(space)
        return max(reached.values(), default=0) if len(reached) == space.open_nodes else NO_PATH
    moves = finish(least(space, "moves"))
    return NO_PATH if moves is None else moves
