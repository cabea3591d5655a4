"""A maze: walls, mud, a start and a goal. It never changes; an edit makes a new one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from operator import index
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazeviz.words import Text, UserError

Cell = tuple[int, int]  # (row, column), counted from 0
Mask = NDArray[np.bool_]

MAX_SIDE = 2048
MOST_MARKS = 100_000
MUD_COST = 5
KEYS, DOORS = "abcdef", "ABCDEF"
MARKS = "SG" + KEYS + DOORS
WALL, FLOOR, MUD = "#", ".", "~"


class MazeError(UserError):
    """A maze, or an option for searching it, that cannot be used."""


class Extent(NamedTuple):
    """How large a maze or a graph is, for the limits of lessons and web pages."""

    side: int = 0
    cells: int = 0
    edges: int = 0


def check_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SIDE:
        raise MazeError("maze.too_large", rows=rows, cols=cols, limit=MAX_SIDE)
    if min(rows, cols) < 1:
        raise MazeError("maze.too_small", rows=rows, cols=cols)


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Maze:
    """A grid in which true is a wall. Start and goal default to the first and last corners.

    `mud` marks cells that cost 5 to enter. `notes` lists what a reader had to assume. `marks` has a letter
    for each further start (S) or goal (G), key (a to f) and door (A to F). A problem uses only its own.
    """

    walls: Mask
    start: Cell
    goal: Cell
    mud: Mask
    notes: tuple[str, ...]
    marks: Mapping[Cell, str]
    startless: bool  # `start` does not count where there may be any number of starts

    def __init__(
        self,
        walls: ArrayLike,
        start: Cell = (0, 0),
        goal: Cell | None = None,
        mud: ArrayLike | None = None,
        notes: tuple[str, ...] = (),
        marks: Mapping[Cell, str] | None = None,
        startless: bool = False,
    ) -> None:
        walls = _mask(walls)
        rows, cols = walls.shape
        mud = np.zeros_like(walls) if mud is None else _mask(mud)
        if mud.shape != walls.shape:
            raise MazeError("maze.mud_shape")
        mud &= ~walls
        marks = _marks_on_floor(marks or {}, walls)
        for cell in marks:
            mud[cell] = False
        walls.flags.writeable = mud.flags.writeable = False
        start = _cell_on_grid("start", start, rows, cols)
        goal = _cell_on_grid("goal", (rows - 1, cols - 1) if goal is None else goal, rows, cols)
        vars(self).update(walls=walls, start=start, goal=goal, mud=mud, notes=notes)
        vars(self).update(marks=marks, startless=startless)

    @property
    def rows(self) -> int:
        return int(self.walls.shape[0])

    @property
    def cols(self) -> int:
        return int(self.walls.shape[1])

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def is_open(self, cell: Cell) -> bool:
        return self.contains(cell) and not self.walls[cell]

    @property
    def extent(self) -> Extent:
        return Extent(side=max(self.rows, self.cols), cells=self.walls.size)

    @property
    def frame(self) -> object:
        """The start, the goal and the size, which a lesson's task does not let the student change."""
        return self.start, self.goal, self.walls.shape

    def without_mud(self) -> "Maze":
        return replace(self, mud=np.zeros_like(self.mud)) if self.mud.any() else self

    def cleared(self) -> "Maze":
        return Maze(np.zeros_like(self.walls), self.start, self.goal)

    def as_text(self, letters: Mapping[Cell, str], path: Sequence[Cell] = ()) -> str:
        """Draw the maze in symbols, with `o` for the path. Of two letters on one cell, the first shows."""
        kinds = bytearray((self.walls + self.mud * np.uint8(2)).tobytes())
        text = kinds.translate(bytes.maketrans(b"\0\1\2", (FLOOR + WALL + MUD).encode()))
        symbols = np.frombuffer(text, np.uint8).reshape(self.walls.shape)
        for cell in path:
            symbols[cell] = ord("o")
        for cell, letter in letters.items():
            symbols[cell] = ord(letter[0])
        return "".join(row.tobytes().decode() + "\n" for row in symbols)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Maze)
            and (self.start, self.goal, self.startless) == (other.start, other.goal, other.startless)
            and self.marks == other.marks
            and np.array_equal(self.walls, other.walls)
            and np.array_equal(self.mud, other.mud)
        )

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        layers = (np.packbits(layer).tobytes() for layer in (self.walls, self.mud))
        return hash(
            (self.start, self.goal, self.startless, frozenset(self.marks.items()), self.walls.shape, *layers)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the maze at one bit a cell, for undo and for child processes."""
        layers = [np.packbits(layer) if layer.any() else None for layer in (self.walls, self.mud)]
        return _unpacked, (
            self.walls.shape,
            layers,
            self.start,
            self.goal,
            self.notes,
            self.marks,
            self.startless,
        )

    def __repr__(self) -> str:
        return f"<Maze {self.rows}x{self.cols} from {self.start} to {self.goal}>"


def _unpacked(shape: tuple[int, int], layers: list[Any], start: Cell, goal: Cell, *rest: Any) -> Maze:
    walls, mud = (
        np.zeros(shape, bool)
        if bits is None
        else np.unpackbits(bits, count=prod(shape)).reshape(shape).view(bool)
        for bits in layers
    )
    return Maze(walls, start, goal, mud, *rest)


def _mask(grid: ArrayLike) -> Mask:
    """Return a private copy. Anything but 0 and 1 is refused: a 1/2 grid would turn into solid wall."""
    try:
        array = np.asarray(grid)
    except ValueError:
        raise MazeError("maze.not_a_grid") from None
    if array.ndim != 2 or array.dtype.kind not in "biuf":
        raise MazeError("maze.not_a_grid")
    check_size(*array.shape)
    if array.dtype != bool and not np.isin(array, (0, 1)).all():
        raise MazeError("maze.not_a_grid")
    return np.array(array, dtype=bool, order="C")


def _marks_on_floor(marks: Mapping[Cell, str], walls: Mask) -> dict[Cell, str]:
    rows, cols = walls.shape
    if not all(0 <= row < rows and 0 <= col < cols for row, col in marks) or set(marks.values()) - set(MARKS):
        raise MazeError("maze.bad_marks")
    return {cell: letter for cell, letter in marks.items() if not walls[cell]}


def checked_cell(cell: Cell, end: str) -> Cell:
    try:
        row, col = map(index, cell)
    except (TypeError, ValueError):
        raise MazeError("maze.not_a_cell", end=Text(f"end.{end}")) from None
    return row, col


def _cell_on_grid(end: str, cell: Cell, rows: int, cols: int) -> Cell:
    row, col = checked_cell(cell, end)
    if not (0 <= row < rows and 0 <= col < cols):
        raise MazeError(
            "maze.off_grid", end=Text(f"end.{end}"), cell=(row, col), first=(0, 0), last=(rows - 1, cols - 1)
        )
    return row, col
