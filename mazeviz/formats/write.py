"""A maze or a graph as text: the native formats, the two judge formats, and a drawing with its path."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.drawings.graph import Drawing, Graph
from mazeviz.drawings.maze import Cell, Maze
from mazeviz.words import Text

FORMATS = ("maze", "01", "12")
NEWEST = {"maze": 3, "graph": 2}  # the versions that are written
WALL, FLOOR, MUD = "#", ".", "~"
STARTLESS = "startless"


class Stored(NamedTuple):
    """What a mazeviz file holds besides its drawing."""

    title: str = ""
    settings: tuple[tuple[str, str], ...] = ()  # the problem and its rules, each as a name and a value


def write(drawing: Drawing, form: str = "maze", stored: Stored = Stored()) -> str:
    if isinstance(drawing, Maze) and form != "maze":
        return _for_a_judge(drawing, form)
    kind = "graph" if isinstance(drawing, Graph) else "maze"
    title = re.sub(r"(?im)^(?=\s*mazeviz\s)", "> ", stored.title)  # or it could pass for the version line
    head = [title, f"mazeviz {kind} {NEWEST[kind]}", *map(" ".join, stored.settings)]
    body = _graph_text(drawing) if isinstance(drawing, Graph) else _maze_text(drawing)
    return "".join(f"{line}\n" for line in head if line) + body


def _ends(maze: Maze) -> list[str]:
    return [f"{row + 1} {col + 1}" for row, col in (maze.start, maze.goal)]


def _maze_text(maze: Maze) -> str:
    start, goal = _ends(maze)
    return f"start {start}\ngoal {goal}\n" + f"{STARTLESS}\n" * maze.startless + drawing(maze, maze.marks)


def _for_a_judge(maze: Maze, form: str) -> str:
    start, goal = _ends(maze)
    spaced = np.full((maze.rows, 2 * maze.cols - 1), ord(" "), np.uint8)
    spaced[:, ::2] = maze.walls + np.uint8(ord(form[0]))
    ends = f"{start}\n{goal}\n" if form == "12" else ""
    return f"{maze.rows} {maze.cols}\n{_lines(spaced)}{ends}"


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


def losses(maze: Maze, form: str) -> list[Text]:
    """What a format cannot hold of this maze."""
    lost = []
    if form == "01" and not runs_corner_to_corner(maze):
        lost.append(Text("write.loses_ends"))
    if form != "maze" and maze.mud.any():
        lost.append(Text("write.loses_mud", form=form))
    if form != "maze" and maze.marks:
        lost.append(Text("write.loses_marks", form=form))
    return lost


def runs_corner_to_corner(maze: Maze) -> bool:
    return (maze.start, maze.goal) == ((0, 0), (maze.rows - 1, maze.cols - 1))


def drawing(maze: Maze, letters: Mapping[Cell, str], path: Sequence[Cell] = ()) -> str:
    """With `o` for the path. Of two letters on one cell, the first shows."""
    symbols = _symbols(maze)
    for cell in path:
        symbols[cell] = ord("o")
    for cell, letter in letters.items():
        symbols[cell] = ord(letter[0])
    return _lines(symbols)


def _symbols(maze: Maze) -> NDArray[np.uint8]:
    kinds = bytearray((maze.walls + maze.mud * np.uint8(2)).tobytes())
    symbols = kinds.translate(bytes.maketrans(b"\0\1\2", (FLOOR + WALL + MUD).encode()))
    return np.frombuffer(symbols, np.uint8).reshape(maze.walls.shape)


def _lines(symbols: NDArray[np.uint8]) -> str:
    return "".join(row.tobytes().decode() + "\n" for row in symbols)
