"""The right answer. It is the referee's, so that no edit to our BFS can get a correct program blamed."""

from functools import lru_cache

from mazeviz.checker.problem.rules import judged_problem
from mazeviz.drawings.maze import Maze
from mazeviz.jobs import finish
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.setup import Setup
from mazeviz.trace.referee import count_islands, distances, least

NO_PATH = -1


def grid_for(maze: Maze, rules: Setup) -> GridSpace:
    """Make the Space that a program is judged on. A judge knows no mud."""
    rules = rules.for_drawing(maze) if maze.marks else rules
    maze = maze.without_mud()
    return judged_problem(rules).space(maze, rules.rules)


@lru_cache(256)
def truth(maze: Maze, rules: Setup) -> int:
    """Return the right answer for a maze, or NO_PATH."""
    space = grid_for(maze, rules)
    if space.starting == "scanned":
        return finish(count_islands(space))
    if not space.seeks_a_goal:
        reached = distances(space)
        return max(reached.values(), default=0) if len(reached) == space.open_nodes else NO_PATH
    amount = finish(least(space, rules.problem.measure))
    return NO_PATH if amount is None else amount
