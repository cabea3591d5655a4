"""The maze that is being drawn, and every way to change it."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from mazeviz.editor.history import Document, History, Snapshot, pack
from mazeviz.editor.stroke import Brush, Stroke
from mazeviz.maze.model import Cell, Maze, check_size
from mazeviz.words import Text


class Editor:
    def __init__(self, maze: Maze, name: str | Text, path: Path | None = None) -> None:
        self._maze = maze
        self._stroke: Stroke | None = None
        self.document = Document(name, path, hash(maze))
        self.history = History()

    @property
    def maze(self) -> Maze:
        return self._stroke.maze if self._stroke else self._maze

    @property
    def shape(self) -> tuple[int, int]:
        """Asked for at every mouse event, so it does not make the stroke's new maze."""
        return self._maze.rows, self._maze.cols

    @property
    def drawing(self) -> bool:
        return self._stroke is not None

    @property
    def unsaved(self) -> bool:
        """A stroke that has changed anything counts, which spares a hash at every move of the mouse."""
        return self.maze is not self._maze or hash(self._maze) != self.document.saved

    def begin_stroke(self, cell: Cell, brush: Brush) -> None:
        self.end_stroke()
        self._stroke = Stroke(self._maze, cell, brush)

    def extend_stroke(self, cell: Cell, in_view: tuple[slice, slice]) -> None:
        if self._stroke:
            self._stroke.extend(cell, in_view)

    def end_stroke(self) -> None:
        drawn, self._stroke = self.maze, None
        self.change(drawn)

    def clear(self) -> None:
        self.end_stroke()
        self.change(
            replace(self._maze, walls=np.zeros_like(self._maze.walls), mud=np.zeros_like(self._maze.mud))
        )

    def resize(self, rows: int, cols: int) -> None:
        """Keep the top left of the drawing. A goal in the far corner stays in the corner."""
        check_size(rows, cols)
        self.end_stroke()
        old = self._maze
        extra = ((0, max(0, rows - old.rows)), (0, max(0, cols - old.cols)))
        walls, mud = (np.pad(layer, extra)[:rows, :cols] for layer in (old.walls, old.mud))
        goal = (rows, cols) if old.goal == (old.rows - 1, old.cols - 1) != old.start else old.goal
        start, goal = ((min(row, rows - 1), min(col, cols - 1)) for row, col in (old.start, goal))
        walls[start] = walls[goal] = False
        self.change(Maze(walls, start, goal, mud))

    def open(self, maze: Maze, name: str | Text, path: Path | None = None) -> None:
        self.end_stroke()
        self.history.remember(self._snapshot())
        self._maze, self.document = maze, Document(name, path, hash(maze))

    def saved_as(self, path: Path) -> None:
        self.document.name, self.document.path = path.name, path
        self.document.saved = hash(self.maze)

    def undo(self) -> None:
        self.end_stroke()
        if self.history.past:
            self._restore(self.history.undo(self._snapshot()))

    def redo(self) -> None:
        self.end_stroke()
        if self.history.future:
            self._restore(self.history.redo(self._snapshot()))

    def change(self, maze: Maze) -> None:
        if maze != self._maze:
            self.history.remember(self._snapshot())
        self._maze = maze

    def _snapshot(self) -> Snapshot:
        return Snapshot(pack(self._maze), self.document)

    def _restore(self, snapshot: Snapshot) -> None:
        self._maze, self.document = snapshot.maze.unpack(), snapshot.document
