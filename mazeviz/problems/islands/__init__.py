"""No start and no goal: the search begins again on each piece of land that it has not seen."""

from typing import Any

from mazeviz.drawings.maze import Maze
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.on_a_grid import GridProblem
from mazeviz.problems.problem import Difficulty, Findings
from mazeviz.problems.spread import Spread
from mazeviz.search.outlines import Outline


class IslandsSpace(GridSpace):
    """A maze whose floor is the land, and whose walls are the water."""

    starting = "scanned"


class Islands(GridProblem):
    """How many connected groups of land are there?"""

    name, rank = "islands", 40
    examples = ("islands",)
    grid = IslandsSpace
    searches = "bfs dfs dijkstra"
    ends = ""
    has_land = True
    exercise_walls, difficulty = 0.5, Difficulty(4, 15)
    shares = ("many", "drawn")
    counts_moves = False
    usual_input, likely_inputs = "unmarked", ("unmarked", "01", "packed")
    wall_shares = (0.25, 0.4, 0.55)

    def answer(self, found: Findings) -> int:
        return len(found.island_sizes)

    def answer_in_words(self, found: Findings) -> str:
        return f"The number of islands is: {self.answer(found)}"

    def more_facts(self, found: Findings) -> dict[str, Any]:
        return {"sizes": found.island_sizes}

    def outline(self, usual: Outline) -> Outline:
        return usual.without("parent")._replace(starts="scanned", start="if_passed count mark_start start")

    def as_followed(self, maze: Maze) -> tuple[Maze, GridProblem]:
        """Show a program's run as one flood with many starts, since it finds islands in its own order."""
        return Maze(maze.walls, startless=True), Spread()


PROBLEM = Islands()
