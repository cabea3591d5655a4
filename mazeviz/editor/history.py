"""Undo and redo, within a fixed amount of memory."""

import os
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mazeviz.maze.model import Cell, Mask, Maze
from mazeviz.words import Text

HISTORY_BYTES = 32 * 2**20
_OVERHEAD = 512  # Python's own share of one snapshot


class Packed(NamedTuple):
    """A maze at one bit a cell, or two where it has mud."""

    shape: tuple[int, int]
    start: Cell
    goal: Cell
    walls: bytes
    mud: bytes

    def unpack(self) -> Maze:
        return Maze(self._mask(self.walls), self.start, self.goal, self._mask(self.mud) if self.mud else None)

    def _mask(self, bits: bytes) -> Mask:
        rows, cols = self.shape
        return np.unpackbits(np.frombuffer(bits, np.uint8), count=rows * cols).reshape(rows, cols).view(bool)


def pack(maze: Maze) -> Packed:
    mud = np.packbits(maze.mud).tobytes() if maze.mud.any() else b""
    return Packed((maze.rows, maze.cols), maze.start, maze.goal, np.packbits(maze.walls).tobytes(), mud)


@dataclass(eq=False)
class Document:
    """Where a maze came from. Undo brings it back with the maze, so that Save writes the right file."""

    name: str | Text
    path: Path | None = None  # only ever a native file, which Save may overwrite
    saved: int | None = None  # the hash of the maze as it was opened or last saved
    key: str = field(default_factory=lambda: os.urandom(4).hex())


class Snapshot(NamedTuple):
    maze: Packed
    document: Document

    @property
    def size(self) -> int:
        return len(self.maze.walls) + len(self.maze.mud) + _OVERHEAD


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
