"""Several goals, of which the nearest counts."""

from mazeviz.drawings.maze import Maze
from mazeviz.problems.on_a_grid import GridProblem
from mazeviz.problems.problem import Difficulty


class NearestGoal(GridProblem):
    """What are the fewest moves to any of the goals?"""

    name, rank = "goals", 20
    examples = ("exits",)
    searches = "bfs dfs dijkstra astar greedy bidirectional takes_back"
    marks = "G"
    has_mud = has_many_goals = is_plain = True
    tools, more_tools = ("wall", "erase", "mud"), ("goal",)
    exercise_letters, difficulty = "G", Difficulty(5, 14)
    shares = ("mud", "drawn")

    def is_meant_by(self, maze: Maze) -> bool:
        return "G" in maze.marks.values()


PROBLEM = NearestGoal()
