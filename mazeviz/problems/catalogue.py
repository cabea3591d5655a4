"""The list of problems. They look different, and the same searches solve them all."""

from typing import NamedTuple

from mazeviz.drawings.graph import Drawing, Graph
from mazeviz.drawings.maze import DOORS, KEYS
from mazeviz.problems.breaking import BreakSpace
from mazeviz.problems.goals import GoalsSpace
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.islands import IslandsSpace
from mazeviz.problems.keys import KeysSpace
from mazeviz.problems.network import GraphSpace
from mazeviz.problems.spread import SpreadSpace
from mazeviz.words import Text


class Problem(NamedTuple):
    grid: type[GridSpace] | None  # None for a graph
    searches: str  # those that suit it


_SOUND = "bfs dfs dijkstra astar greedy"

PROBLEMS = {
    "path": Problem(GridSpace, f"{_SOUND} bidirectional takes_back marks_late never_marks right_and_down"),
    "goals": Problem(GoalsSpace, f"{_SOUND} bidirectional takes_back"),
    "spread": Problem(SpreadSpace, "bfs dfs dijkstra takes_back"),
    "islands": Problem(IslandsSpace, "bfs dfs dijkstra"),
    "break": Problem(BreakSpace, f"{_SOUND} marks_cells"),
    "keys": Problem(KeysSpace, f"{_SOUND} marks_cells"),
    "graph": Problem(None, "bfs dfs dijkstra bidirectional takes_back"),
}


def left_out(drawing: Drawing, problem: str) -> list[Text]:
    """Notes on what the drawing has and the problem takes for plain floor."""
    grid = PROBLEMS[problem].grid
    if grid is None or isinstance(drawing, Graph):
        return []
    name, letters = Text(f"problem.{problem}.name"), sorted(set(drawing.marks.values()) - set(grid.MARKS))
    notes = [Text("note.marks_left_out", problem=name, letters=letters)] if letters else []
    return notes + (
        [Text("note.mud_left_out", problem=name)] if drawing.mud.any() and not grid.HAS_MUD else []
    )


def space_for(drawing: Drawing, problem: str, order: str, moves: str, breaks: int) -> GridSpace | GraphSpace:
    if isinstance(drawing, Graph):
        return GraphSpace(drawing)
    if problem == "break":
        return BreakSpace(drawing, order, moves, breaks)
    return (PROBLEMS[problem].grid or GridSpace)(drawing, order, moves)


def problem_for(drawing: Drawing, wanted: str | None) -> str:
    """With none wanted, the one that the drawing's marks are for. A path leads to the nearest goal."""
    if isinstance(drawing, Graph):
        return "graph"
    letters = set(drawing.marks.values())
    if wanted in (None, "graph"):
        if letters & set(KEYS + DOORS):
            return "keys"
        if "S" in letters or drawing.startless:
            return "spread"
        wanted = "path"
    return "goals" if wanted == "path" and "G" in letters else str(wanted)


def problem_to_keep(drawing: Drawing, present: str) -> str:
    """For a drawing that is opened: the present problem, unless that would leave out some of its marks."""
    grid = PROBLEMS[present].grid
    fits = grid and not isinstance(drawing, Graph) and set(drawing.marks.values()) <= set(grid.MARKS)
    return present if fits else problem_for(drawing, None)
