"""A maze as text: the native format, the two judge formats, and a drawing with its path."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazeviz.maze.model import Cell, Maze
from mazeviz.words import Text

FORMATS = ("maze", "01", "12")
NATIVE_VERSION = 1
WALL, FLOOR, MUD = "#", ".", "~"


def write(maze: Maze, form: str = "maze") -> str:
    start, goal = (f"{row + 1} {col + 1}" for row, col in (maze.start, maze.goal))
    if form == "maze":
        return f"mazeviz maze {NATIVE_VERSION}\nstart {start}\ngoal {goal}\n{_lines(_symbols(maze))}"
    spaced = np.full((maze.rows, 2 * maze.cols - 1), ord(" "), np.uint8)
    spaced[:, ::2] = maze.walls + np.uint8(ord(form[0]))
    ends = f"{start}\n{goal}\n" if form == "12" else ""
    return f"{maze.rows} {maze.cols}\n{_lines(spaced)}{ends}"


def losses(maze: Maze, form: str) -> list[Text]:
    """What a format cannot hold of this maze."""
    lost = []
    if form == "01" and not runs_corner_to_corner(maze):
        lost.append(Text("write.loses_ends"))
    if form != "maze" and maze.mud.any():
        lost.append(Text("write.loses_mud", form=form))
    return lost


def runs_corner_to_corner(maze: Maze) -> bool:
    return (maze.start, maze.goal) == ((0, 0), (maze.rows - 1, maze.cols - 1))


def drawing(maze: Maze, path: Sequence[Cell] = ()) -> str:
    """For people to look at: S and G are marked, and `o` is the path."""
    symbols = _symbols(maze)
    for cell in path:
        symbols[cell] = ord("o")
    symbols[maze.goal] = ord("G")
    symbols[maze.start] = ord("S")
    return _lines(symbols)


def _symbols(maze: Maze) -> NDArray[np.uint8]:
    kinds = bytearray((maze.walls + maze.mud * np.uint8(2)).tobytes())
    symbols = kinds.translate(bytes.maketrans(b"\0\1\2", (FLOOR + WALL + MUD).encode()))
    return np.frombuffer(symbols, np.uint8).reshape(maze.walls.shape)


def _lines(symbols: NDArray[np.uint8]) -> str:
    return "".join(row.tobytes().decode() + "\n" for row in symbols)
