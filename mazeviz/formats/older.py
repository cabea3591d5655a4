"""A lesson of version 1 or 2 keeps the drawings that it had, though some defaults have changed since."""

import re
from dataclasses import replace

import numpy as np

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.edge_list import EdgeList
from mazeviz.drawings.graph import Graph
from mazeviz.drawings.maze import Maze
from mazeviz.formats.options import Options
from mazeviz.formats.read import read
from mazeviz.formats.reading import Reading
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import USUAL_PROBLEM, usual_problem
from mazeviz.problems.problem import Problem

# A title or a comment did not say which way the edges go. In JSON or XML, the word is a key.
_DIRECTION = re.compile(r"(?i)\b(?:un)?directed\b(?![\"'=]| \d)|[有无]向")


def read_as_before_version_3(text: str, problem: Problem | None) -> Reading:
    problem = problem or USUAL_PROBLEM
    reading = finish(read(text, Options(problem=problem)))
    drawing, notes = reading.drawing, {note.key for note in reading.notes}
    if reading.form in ("maze", "graph") or not isinstance(drawing, Maze | Graph):
        return reading
    if isinstance(drawing, Graph):
        graph = _without_loops(
            finish(read(_DIRECTION.sub("", text), Options(problem=usual_problem(Graph)))).drawing
        )
        start = graph.start if "note.named_end" in notes else graph.neighbours.names[0]
        return reading._replace(drawing=replace(graph, start=start, order="sorted"))
    if "note.one_is_land" in notes:
        return reading._replace(drawing=replace(drawing, walls=~drawing.walls))
    if problem.has_goal and reading.form != "01" and reading.cells and not drawing.walls.all():
        _, roles, stated = reading.cells
        drawing = _off_the_walls(
            drawing, given={*stated.ends, *roles.values()}, may_break_in="G" in problem.ends_in_walls
        )
    return reading._replace(drawing=drawing)


def _without_loops(graph: Drawing) -> Graph:
    assert isinstance(graph, Graph)
    edges = [edge for edge in graph.edges if edge[0] != edge[1]]
    return replace(graph, neighbours=EdgeList.of(graph.neighbours, edges))


def _off_the_walls(maze: Maze, given: set[str], may_break_in: bool) -> Maze:
    """Move the ends off the walls.

    If a corner was a wall, an end that the text did not give went to the first or last floor cell.
    """
    if not (maze.walls[maze.start] or (maze.walls[maze.goal] and not may_break_in)):
        return maze
    first, last = map(tuple, np.argwhere(~maze.walls)[[0, -1]].tolist())
    return replace(
        maze, start=maze.start if "start" in given else first, goal=maze.goal if "goal" in given else last
    )
