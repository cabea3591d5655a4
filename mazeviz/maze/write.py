"""A maze or a graph as text: the native formats, the two judge formats, and a drawing with its path."""

import json
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from mazeviz.maze.graph import Drawing, Graph
from mazeviz.maze.model import Cell, Maze
from mazeviz.words import Text

FORMATS = ("maze", "01", "12")
NATIVE_VERSION, GRAPH_VERSION = 2, 1
WALL, FLOOR, MUD = "#", ".", "~"
STARTLESS = "startless"


def write(maze: Drawing, form: str = "maze") -> str:
    if isinstance(maze, Graph):
        return _graph_text(maze)
    start, goal = (f"{row + 1} {col + 1}" for row, col in (maze.start, maze.goal))
    if form == "maze":
        version = NATIVE_VERSION if maze.marks or maze.startless else 1  # which every release can open
        head = f"mazeviz maze {version}\nstart {start}\ngoal {goal}\n" + f"{STARTLESS}\n" * maze.startless
        return head + drawing(maze, maze.marks)
    spaced = np.full((maze.rows, 2 * maze.cols - 1), ord(" "), np.uint8)
    spaced[:, ::2] = maze.walls + np.uint8(ord(form[0]))
    ends = f"{start}\n{goal}\n" if form == "12" else ""
    return f"{maze.rows} {maze.cols}\n{_lines(spaced)}{ends}"


def _graph_text(graph: Graph) -> str:
    parts = {
        "directed": graph.directed,
        "start": graph.start,
        "goal": graph.goal,
        "nodes": {name: graph.places.get(name) for name in graph.neighbours},
        "edges": graph.edges,
    }
    lines = (f' "{name}": {json.dumps(part, ensure_ascii=False)}' for name, part in parts.items())
    return f"mazeviz graph {GRAPH_VERSION}\n{{\n" + ",\n".join(lines) + "\n}\n"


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
