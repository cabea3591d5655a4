"""Undo and redo, within a fixed amount of memory."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from mazeviz.drawings.graph import Drawing, Graph
from mazeviz.drawings.maze import Cell, Mask, Maze
from mazeviz.session.editor.document import Document

HISTORY_BYTES = 32 * 2**20
_OVERHEAD = 512  # Python's own share of one snapshot
_ITEM = 128  # and of a mark or an edge


class PackedMaze(NamedTuple):
    """At one bit a cell, or two where it has mud."""

    shape: tuple[int, int]
    start: Cell
    goal: Cell
    walls: bytes
    mud: bytes
    marks: Mapping[Cell, str]
    startless: bool

    @property
    def size(self) -> int:
        return len(self.walls) + len(self.mud) + _ITEM * len(self.marks)

    def unpack(self) -> Maze:
        walls, mud = self._mask(self.walls), self._mask(self.mud) if self.mud else None
        return Maze(walls, self.start, self.goal, mud, marks=self.marks, startless=self.startless)

    def _mask(self, bits: bytes) -> Mask:
        rows, cols = self.shape
        return np.unpackbits(np.frombuffer(bits, np.uint8), count=rows * cols).reshape(rows, cols).view(bool)


class PackedGraph(NamedTuple):
    """One that can be drawn is small enough as it is."""

    graph: Graph

    @property
    def size(self) -> int:
        return _ITEM * (4 * len(self.graph.neighbours) + len(self.graph.edges))

    def unpack(self) -> Graph:
        return self.graph


def pack(maze: Drawing) -> PackedMaze | PackedGraph:
    if isinstance(maze, Graph):
        return PackedGraph(maze)
    walls, mud = np.packbits(maze.walls).tobytes(), np.packbits(maze.mud).tobytes() if maze.mud.any() else b""
    return PackedMaze((maze.rows, maze.cols), maze.start, maze.goal, walls, mud, maze.marks, maze.startless)


class Snapshot(NamedTuple):
    packed: PackedMaze | PackedGraph
    document: Document

    @property
    def size(self) -> int:
        return self.packed.size + _OVERHEAD


class History:
    def __init__(self) -> None:
        self.past: deque[Snapshot] = deque()
        self.future: deque[Snapshot] = deque()
        self.size = 0

    def remember(self, snapshot: Snapshot) -> None:
        self.size += snapshot.size - sum(undone.size for undone in self.future)
        self.future.clear()
        self.past.append(snapshot)
        while self.size > HISTORY_BYTES:
            self.size -= self.past.popleft().size

    def undo(self, present: Snapshot) -> Snapshot:
        return self._move(present, self.past, self.future)

    def redo(self, present: Snapshot) -> Snapshot:
        return self._move(present, self.future, self.past)

    def _move(self, present: Snapshot, source: deque[Snapshot], target: deque[Snapshot]) -> Snapshot:
        target.append(present)
        self.size += present.size - source[-1].size
        return source.pop()
