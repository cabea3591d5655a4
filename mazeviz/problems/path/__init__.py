"""The shortest path from the start to the goal. Every other problem is a variation of this one."""

from pathlib import Path

from mazeviz.bundle import ASSETS
from mazeviz.problems.on_a_grid import GridProblem
from mazeviz.search.outlines import Outline


class ShortestPath(GridProblem):
    """What are the fewest moves from the start to the goal?"""

    name, rank = "path", 10
    examples = ("first", "sample", "room", "rooms", "spiral", "sealed", "turn_back", "swamp", "trap")
    searches = "bfs dfs dijkstra astar greedy bidirectional takes_back marks_late never_marks right_and_down"
    has_mud = is_plain = True
    tools = ("wall", "erase", "mud")
    shares = ("mud",)
    usual_input = "01"

    def outline(self, usual: Outline) -> Outline:
        return usual

    def example(self, name: str) -> Path:
        return ASSETS / "mazes" / f"{name}.maze"  # the manual and users' scripts name these files


PROBLEM = ShortestPath()
