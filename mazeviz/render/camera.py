"""Which part of the maze is in view, and where each cell is on the screen."""

from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

from pygame import Rect

from mazeviz.drawings.maze import Cell
from mazeviz.render.painter import Point


class Viewport(NamedTuple):
    """The maze laid over a rectangle of the screen."""

    window: tuple[int, int, int, int]
    rows: int
    cols: int
    left: int
    top: int
    size: float  # of a cell, in pixels
    usual_size: float = 0  # what that would be at the interface's usual size, which the lettering keeps to

    def cell_at(self, point: Point) -> Cell:
        return floor((point[1] + 0.5 - self.top) / self.size), floor((point[0] + 0.5 - self.left) / self.size)

    def moved(self, across: int, down: int) -> "Viewport":
        x, y, width, height = self.window
        return self._replace(
            window=(x + across, y + down, width, height), left=self.left + across, top=self.top + down
        )

    @property
    def whole(self) -> Rect:
        return self.span(slice(0, self.rows), slice(0, self.cols))

    def span(self, rows: slice, cols: slice) -> Rect:
        left, top = round(cols.start * self.size), round(rows.start * self.size)
        width, height = round(cols.stop * self.size) - left, round(rows.stop * self.size) - top
        return Rect(self.left + left, self.top + top, max(1, width), max(1, height))

    def rect(self, cell: Cell) -> Rect:
        return self.span(slice(cell[0], cell[0] + 1), slice(cell[1], cell[1] + 1))

    @property
    def shown(self) -> Rect:
        """The part of the window that the maze covers."""
        return self.whole.clip(self.window)

    def shows(self, cell: Cell) -> bool:
        return all(part.start <= at < part.stop for at, part in zip(cell, self.crop, strict=True))

    @property
    def crop(self) -> tuple[slice, slice]:
        """The rows and columns that are at least partly in view."""
        x, y, width, height = self.window
        return self._range(y - self.top, height, self.rows), self._range(x - self.left, width, self.cols)

    def _range(self, offset: int, extent: int, count: int) -> slice:
        first = min(count - 1, max(0, floor(offset / self.size)))
        return slice(first, max(first + 1, min(count, ceil((offset + extent) / self.size))))


@dataclass
class Camera:
    """How far the user has zoomed in, and on which place."""

    zoom: float = 1.0  # 1 fits the whole maze
    centre: tuple[float, float] = (0.0, 0.0)  # in rows and columns

    def viewport(self, window: Rect, rows: int, cols: int, largest: int) -> Viewport:
        fitting = max(0.01, min(window.w / cols, window.h / rows, largest))
        size = min(fitting * self.zoom, largest)
        size = floor(size) if size >= 6 else size  # whole pixels keep every cell the same size
        left = window.x + _offset(window.w, cols * size, self.centre[1] * size)
        top = window.y + _offset(window.h, rows * size, self.centre[0] * size)
        return Viewport((window.x, window.y, window.w, window.h), rows, cols, left, top, size)

    def zoom_at(self, view: Viewport, point: Point, factor: float, largest: int) -> None:
        """Zoom so that what is under `point` stays there."""
        window = Rect(view.window)
        fitting = min(window.w / view.cols, window.h / view.rows, largest)
        self.zoom = min(max(1.0, self.zoom * factor), largest / fitting)
        size = self.viewport(window, view.rows, view.cols, largest).size
        self.centre = (
            (point[1] - view.top) / view.size + (window.centery - point[1]) / size,
            (point[0] - view.left) / view.size + (window.centerx - point[0]) / size,
        )

    def pan(self, view: Viewport, across: int, down: int) -> None:
        x, y = Rect(view.window).center
        self.centre = ((y - view.top - down) / view.size, (x - view.left - across) / view.size)

    def keep_in_view(self, view: Viewport, target: Rect) -> None:
        """Move just enough to keep a cell or a dot away from the window's edges."""
        window = Rect(view.window)
        moved = target.clamp(window.inflate(-window.w // 3, -window.h // 3))
        self.pan(view, moved.x - target.x, moved.y - target.y)


def _offset(window: int, maze: float, centre: float) -> int:
    """Return where a maze begins along one side.

    A maze smaller than the window is centred; a larger one never leaves a margin.
    """
    if maze <= window:
        return round((window - maze) / 2)
    return round(min(0, max(window - maze, window // 2 - centre)))
