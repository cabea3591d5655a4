"""A maze or a graph as text: the native formats and the two judge formats."""

import json
import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeviz.drawings.edge_list import EdgeList
from mazeviz.drawings.graph import Drawing, Graph
from mazeviz.drawings.maze import Maze
from mazeviz.words import Text

FORMATS = ("maze", "01", "12")
NEWEST = {"maze": 3, "graph": 2}  # the versions that are written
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
    head = [title, f"mazeviz {kind} {NEWEST[kind]}", *map(" ".join, stored.settings)]
    body = _graph_text(drawing) if isinstance(drawing, Graph) else _maze_text(drawing)
    return "".join(f"{line}\n" for line in head if line) + body


def native_form(drawing: Drawing) -> str:
    """Return "maze" or "graph", which names the drawing's own format and ends its file's name."""
    return "graph" if isinstance(drawing, Graph) else "maze"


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
    parts = {
        "directed": graph.directed,
        "order": graph.order,
        "start": graph.start,
        "goal": graph.goal,
        "nodes": {name: graph.places.get(name) for name in graph.neighbours},
        "edges": graph.edges,
    }
    lines = (f' "{name}": {json.dumps(part, ensure_ascii=False)}' for name, part in parts.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def losses(maze: Drawing, form: str) -> list[Text]:
    """Return what a format cannot hold of this drawing."""
    lost: list[Text] = []
    if isinstance(maze, Graph):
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
    version = 2 if drawing.marks or drawing.startless else 1
    return f"mazeviz maze {version}\n" + write(drawing).partition("\n")[2]
