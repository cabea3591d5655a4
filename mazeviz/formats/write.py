"""A maze or a graph as text: the native formats and the two judge formats."""

import json
import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.edge_list import EdgeList
from mazeviz.drawings.graph import Graph
from mazeviz.drawings.maze import Maze, MazeError
from mazeviz.drawings.puzzle import Puzzle, PuzzleSettings
from mazeviz.words import Text

FORMATS = ("maze", "01", "12")
NEWEST = {"maze": 3, "graph": 2, "puzzle": 1}  # the versions that are written
STARTLESS = "startless"


class Stored(NamedTuple):
    """What a mazeviz file holds besides its drawing."""

    title: str = ""
    settings: tuple[tuple[str, str], ...] = ()  # the problem and its rules, each as a name and a value


def write(drawing: Drawing, form: str = "maze", stored: Stored = Stored()) -> str:
    if isinstance(drawing, Maze) and form != "maze":
        return _for_a_judge(drawing, form)
    kind = native_form(drawing)
    title = re.sub(r"(?im)^(?=\s*mazeviz\s)", "> ", stored.title)  # or it could pass for the version line
    settings = stored.settings
    if isinstance(drawing, PuzzleSettings) and not settings:
        settings = (("problem", drawing.problem),)
    head = [title, f"mazeviz {kind} {NEWEST[kind]}", *map(" ".join, settings)]
    return "".join(f"{line}\n" for line in head if line) + _body(drawing)


def _body(drawing: Drawing) -> str:
    if isinstance(drawing, Puzzle):
        raise MazeError("puzzle.not_saved")
    if isinstance(drawing, PuzzleSettings):
        return json.dumps(drawing.values, ensure_ascii=False, indent=1) + "\n"
    return _graph_text(drawing) if isinstance(drawing, Graph) else _maze_text(drawing)


def native_form(drawing: Drawing) -> str:
    """Return the word that names the drawing's own format, and ends its file's name."""
    if isinstance(drawing, Maze):
        return "maze"
    return "graph" if isinstance(drawing, Graph) else "puzzle"


def _ends(maze: Maze) -> list[str]:
    return [f"{row + 1} {col + 1}" for row, col in (maze.start, maze.goal)]


def _maze_text(maze: Maze) -> str:
    start, goal = _ends(maze)
    return f"start {start}\ngoal {goal}\n" + f"{STARTLESS}\n" * maze.startless + maze.as_text(maze.marks)


def _for_a_judge(maze: Maze, form: str) -> str:
    start, goal = _ends(maze)
    spaced = np.full((maze.rows, 2 * maze.cols - 1), ord(" "), np.uint8)
    spaced[:, ::2] = maze.walls + np.uint8(ord(form[0]))
    ends = f"{start}\n{goal}\n" if form == "12" else ""
    rows = "".join(row.tobytes().decode() + "\n" for row in spaced)
    return f"{maze.rows} {maze.cols}\n{rows}{ends}"


def _graph_text(graph: Graph) -> str:
    """Write every name as text. In a Graph that a program made, a name may be a number or a tuple."""
    parts = {
        "directed": graph.directed,
        "order": graph.order,
        "start": None if graph.start is None else str(graph.start),
        "goal": None if graph.goal is None else str(graph.goal),
        "nodes": {str(name): graph.places.get(name) for name in graph.neighbours},
        "edges": [(str(name), str(near), weight) for name, near, weight in graph.edges],
    }
    lines = (f' "{name}": {json.dumps(part, ensure_ascii=False)}' for name, part in parts.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def losses(maze: Drawing, form: str) -> list[Text]:
    """Return what a format cannot hold of this drawing."""
    lost: list[Text] = []
    if not isinstance(maze, Maze):
        return lost
    if form == "01" and not runs_corner_to_corner(maze):
        lost.append(Text("write.loses_ends"))
    if form != "maze" and maze.mud.any():
        lost.append(Text("write.loses_mud", form=form))
    if form != "maze" and maze.marks:
        lost.append(Text("write.loses_marks", form=form))
    return lost


def runs_corner_to_corner(maze: Maze) -> bool:
    return (maze.start, maze.goal) == ((0, 0), (maze.rows - 1, maze.cols - 1))


def as_first_stored(drawing: Drawing) -> str:
    """Write a drawing as maze 1 or 2, or graph 1, did. A page's stored progress depends on this text."""
    if isinstance(drawing, Graph):
        edges = sorted(drawing.edges, key=lambda edge: drawing.neighbours.numbers[edge[0]])
        text = write(replace(drawing, neighbours=EdgeList.of(drawing.neighbours, edges)))
        return "mazeviz graph 1\n" + text.partition("\n")[2].replace(' "order": "sorted",\n', "")
    if not isinstance(drawing, Maze):
        return write(drawing)
    version = 2 if drawing.marks or drawing.startless else 1
    return f"mazeviz maze {version}\n" + write(drawing).partition("\n")[2]
