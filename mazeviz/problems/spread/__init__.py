"""Many starts at once, and no goal."""

from typing import Any

from mazeviz.drawings.maze import Cell, Maze
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.on_a_grid import GridProblem
from mazeviz.problems.problem import Difficulty, Findings, Rules, steps_in_words
from mazeviz.search.outlines import Outline


class SpreadSpace(GridSpace):
    """A maze in which every start joins the queue before the search begins."""

    starting = "many"

    @classmethod
    def pins_of(cls, maze: Maze, rules: Rules) -> dict[Cell, str]:
        pins = super().pins_of(maze, rules)
        if maze.startless and maze.marks.get(maze.start) != "S":
            del pins[maze.start]
        return pins


class Spread(GridProblem):
    """How many moves does it take until every cell is reached?"""

    name, rank = "spread", 30
    examples = ("fires",)
    grid = SpreadSpace
    searches = "bfs dfs dijkstra takes_back"
    ends = marks = "S"
    more_tools = ("start",)
    exercise_shape, exercise_letters, difficulty = (4, 6), "SS", Difficulty(4, 17)
    shares = ("many", "drawn")
    usual_input, likely_inputs = "starts", ("starts",)

    def is_meant_by(self, maze: Maze) -> bool:
        return "S" in maze.marks.values() or maze.startless

    def answer(self, found: Findings) -> int | None:
        return None if found.unreached else found.furthest

    def answer_in_words(self, found: Findings) -> str:
        if found.unreached:
            return f"No solution!\nCells never reached: {found.unreached}"
        return steps_in_words(found, found.furthest)

    def more_facts(self, found: Findings) -> dict[str, Any]:
        return {"unreached": found.unreached}

    def outline(self, usual: Outline) -> Outline:
        return usual.without("parent")._replace(starts="many", start="mark_start start")


PROBLEM = Spread()
